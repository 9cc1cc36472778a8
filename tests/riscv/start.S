/* What count.c cannot say in C. */
    .text
    .globl _start, sbi, read_counter, spin
_start:
    la sp, stack_end
    call kernel_main

sbi:
    ecall
    bnez a0, 1f
    mv a0, a1
1:  ret

/* A CSR's number is part of the instruction, so there is one for each counter. */
read_counter:
    la t0, 1f
    slli a0, a0, 3
    add t0, t0, a0
    jr t0
    .option norvc
1:  .irp index, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18
    csrr a0, 0xc00 + \index
    ret
    .endr

spin:
    addi a0, a0, -1
    bnez a0, spin
    ret

    .bss
    .balign 16
    .space 4096
stack_end:
