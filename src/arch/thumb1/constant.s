// Loads a constant a byte at a time, and spoils the flags. A literal would be data in the code.
.macro cs.constant register, value
    .if (\value) < 256
        movs \register, #\value
    .else
        cs.constant \register, ((\value) >> 8)
        lsls \register, #8
        .if (\value) & 255; adds \register, #(\value) & 255; .endif
    .endif
.endm
