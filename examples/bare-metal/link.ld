ENTRY(start)
PHDRS
{
    code PT_LOAD;
    data PT_LOAD;
}
SECTIONS
{
    . = 0x40080000;
    .text : { *(.text*) } :code
    .rodata : { *(.rodata*) }
    .bss : ALIGN(4096) { *(.bss*) } :data
}
