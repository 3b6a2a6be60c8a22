// Moves runs of words for fused.s and folded.s, which removes these macros.

// Stores the registers at `base`, as the words from `index` on.
.macro cs.store base, index, registers:vararg
    .set .Lcs.i, \index
    .irp register, \registers
        str \register, [\base, #4 * .Lcs.i]
        .set .Lcs.i, .Lcs.i + 1
    .endr
.endm

// Whatever precedes a load is wide, so that it pipelines.
.macro cs.load base, index, registers:vararg
    .set .Lcs.i, \index
    .irp register, \registers
        ldr.w \register, [\base, #4 * .Lcs.i]
        .set .Lcs.i, .Lcs.i + 1
    .endr
.endm
