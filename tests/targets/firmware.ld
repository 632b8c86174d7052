/* For both 32-bit chips. The command line defines flash and ram. */
ENTRY(reset)
SECTIONS
{
    .text flash : { KEEP(*(.vectors)) *(.text* .rodata* .srodata*) }
    . = ram;
    .data : { *(.data* .sdata*) }
    .bss : { *(.bss* .sbss*) }
    /DISCARD/ : { *(.ARM.exidx* .eh_frame) }
}
