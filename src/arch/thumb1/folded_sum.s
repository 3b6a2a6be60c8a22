// a + b or a − b modulo 2^256 − fold. A C function of out, a and b.
//
// A carry or a borrow is worth one fold. If taking that in gives another, the lowest word has room for it.
// The words stay where combine.s leaves them.

// r2 ← the fold if the last chain carried or borrowed, and otherwise 0.
.macro cs.overflow
    sbcs r5, r5; movs r2, #{fold}
    .if {subtract}; ands r2, r5; .else; bics r2, r5; .endif
.endm
.macro cs.operate first, next
    cs.combine \first, \next
    cs.overflow

    mov r5, r12; \first r5, r2; mov r12, r5
    movs r2, #0
    mov r6, lr; \next r6, r2
    pop {{r7}}
    str r6, [r7, #4]
    pop {{r5, r6}}
    \next r5, r2; \next r6, r2; \next r0, r2; \next r1, r2; \next r3, r2; \next r4, r2
    str r5, [r7, #8]; str r6, [r7, #12]
    cs.overflow

    mov r5, r12; \first r5, r2; str r5, [r7]
    adds r7, #16
    stm r7!, {{r0, r1, r3, r4}}
.endm

push {{r4-r7, lr}}
.if {subtract}
    cs.operate subs, sbcs
.else
    cs.operate adds, adcs
.endif
pop {{r4-r7, pc}}
.purgem cs.combine; .purgem cs.overflow; .purgem cs.operate
