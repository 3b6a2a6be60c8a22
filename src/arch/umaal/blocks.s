// Copies the value at r1 to r0, or exchanges the two, if the mask in r2 is true. It takes four words at a time, and each
// word of the first value moves down a register as it is chosen.

.macro cs.choose to, first, second
    sel \to, \second, \first
    .if {swap}
        sel \second, \first, \second
    .endif
.endm

.macro cs.block
    ldm r0, {{r3-r5, r8}}
    .if {swap}
        ldm r1, {{r9-r12}}
    .else
        ldm r1!, {{r9-r12}}
    .endif
    cs.choose r2, r3, r9
    cs.choose r3, r4, r10
    cs.choose r4, r5, r11
    cs.choose r5, r8, r12
    .if {swap}
        stm r1!, {{r9-r12}}
    .endif
    stm.w r0!, {{r2-r5}}
.endm

uadd8 r2, r2, r2                        // Sets every GE flag if the mask is true.
.if {blocks} <= 3
    .rept {blocks}
        cs.block
    .endr
    bx lr
.else
    push.w {{lr}}
    mov lr, #{blocks}
1:  cs.block
    subs lr, #1
    bne 1b
    pop {{pc}}
.endif

.purgem cs.block
.purgem cs.choose
