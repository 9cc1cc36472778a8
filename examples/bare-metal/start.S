/* The machine: QEMU's "virt" board starts us at EL1, with the MMU off. */
#define UART_DATA 0x09000000
#define PSCI_SYSTEM_OFF 0x84000008
#define EL0_WITHOUT_INTERRUPTS 0x3c0
#define EL0_MAY_INCREMENT (1 << 1)

.macro function name
    .global \name
\name:
.endm

    .text
function start
    ldr x0, =stack_top
    mov sp, x0
    adr x0, vectors
    msr vbar_el1, x0
    isb
    bl main
power_off:
    ldr x0, =PSCI_SYSTEM_OFF
    hvc #0

/* A system register's address is bits 5..20 of the instruction, so these build that instruction. */
function write_register
    ldr w2, =0xd5000001 /* msr ..., x1 */
    b 1f
function read_register
    ldr w2, =0xd5200000 /* mrs x0, ... */
1:  orr w2, w2, w0, lsl #5
    adr x3, 2f
    str w2, [x3]
    dsb sy
    ic ivau, x3
    dsb sy
    isb
2:  nop
    isb
    ret

function run_loops
    mov x4, x30
    mrs x2, pmuserenr_el0
    orr x2, x2, #EL0_MAY_INCREMENT
    msr pmuserenr_el0, x2
    mov x2, #0x7fffffff
    bl loop
    mov x0, x1
    adr x3, at_el0
    msr elr_el1, x3
    mov x3, #EL0_WITHOUT_INTERRUPTS
    msr spsr_el1, x3
    eret
at_el0:
    bl loop
    svc #0
back_at_el1:
    msr pmcr_el0, xzr
    isb
    ret x4

loop:
    cbz x0, 2f
1:  msr pmswinc_el0, x2
    subs x0, x0, #1
    b.ne 1b
2:  ret

function put_char
    mov x1, #UART_DATA
    strb w0, [x1]
    ret

/* A C compiler may call these from any code. */
function memcpy
1:  cbz x2, 2f
    sub x2, x2, #1
    ldrb w3, [x1, x2]
    strb w3, [x0, x2]
    b 1b
function memset
1:  cbz x2, 2f
    sub x2, x2, #1
    strb w1, [x0, x2]
    b 1b
2:  ret

/* The ninth vector takes the call from EL0. Any other exception ends the run. */
    .balign 2048
vectors:
    .rept 8
    b power_off
    .balign 128
    .endr
    b back_at_el1
    .rept 7
    .balign 128
    b power_off
    .endr

    .bss
    .balign 16
    .space 65536
stack_top:

    .section .note.GNU-stack, "", %progbits
