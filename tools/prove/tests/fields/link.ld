/* No start-up code: the prover calls each entry point directly. */
ENTRY(selections)
SECTIONS {
  . = 0x1000;
  .text : { KEEP(*(.text.entry*)) *(.text .text.*) }
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
  . = 0x20000000;
  .data : { *(.data .data.* .sdata .sdata.* .bss .bss.* .sbss .sbss.*) }
  /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame*) }
}
