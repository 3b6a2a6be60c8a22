// Arithmetic modulo 2^256 − f for an even f, on any eight words.
//
// A reduction and a sum are both x + y·factor. They take the top words first, and bring what lies from bit 255 up back
// in at the bottom, times f/2. The carry that then reaches the top word is too small to overflow it, so one pass does.

// Leaves twice the low 31 bits of x + y·factor in x, and the worth of the rest in `carry`. Spoils y.
.macro cs.fold_top x, y, factor, carry
    mov \carry, #0
    umlal \x, \carry, \y, \factor
    movw \y, #{fold} / 2
    adds.w \x, \x, \x
    adc \carry, \carry, \carry
    mul \carry, \carry, \y
.endm

.if {operation} == {REDUCE}
    // The product of eight.s.
    movw lr, #{fold}
    cs.fold_top r2, r12, lr, r8
    cs.mul_add 0, r1, r8, r3, lr
    cs.mul_add 1, r7, r8, r4, lr
    pop {{r3, r4, r12}}
    cs.mul_add 2, r3, r8, r5, lr
    cs.mul_add 3, r4, r8, r6, lr
    cs.mul_add 4, r12, r8, r9, lr
    pop {{r5, r6}}
    str r1, [r6]
    cs.mul_add 5, r5, r8, r10, lr
    cs.mul_add 6, r0, r8, r11, lr
    cs.end_chain r8
    add r2, r8, r2, lsr #1
    cs.store r6, 1, r7, r3, r4, r12, r5, r0, r2
    pop {{r6, r7, pc}}
.elseif {operation} == {SUB}
    cs.load r1, 0, r3, r4, r5, r8
    cs.load r2, 0, r9, r10, r11, r12
    subs.w r3, r3, r9
    sbcs r4, r4, r10
    sbcs r5, r5, r11
    sbcs r8, r8, r12
    cs.load r1, 4, r9, r10
    cs.load r2, 4, r11, r12
    sbcs r9, r9, r11
    sbcs r10, r10, r12
    cs.load r1, 6, r11, r12
    cs.load r2, 6, r1, r2
    sbcs r11, r11, r1
    sbcs r12, r12, r2
    // A borrow takes f away. If that borrows too, the lowest word is left within f of all ones, and gives another f.
    movw r2, #{fold}
    sbc r1, r1, r1
    and r1, r1, r2
    subs.w r3, r3, r1
    .irp register, r4, r5, r8, r9, r10, r11, r12
        sbcs \register, \register, #0
    .endr
    sbc r1, r1, r1
    mla r3, r1, r2, r3
    cs.store r0, 0, r3, r4, r5, r8, r9, r10, r11, r12
    bx lr
.else
    // a + b·r3, with the carry in r4 and the top word in r5.
    cs.load r1, 7, r5
    cs.load r2, 7, r12
    cs.load r1, 0, r8, r9
    cs.load r2, 0, r10, r11
    cs.fold_top r5, r12, r3, r4
    cs.mul_add 0, r8, r4, r10, r3
    cs.store r0, 0, r8
    cs.mul_add 1, r9, r4, r11, r3
    cs.load r1, 2, r8, r10
    cs.load r2, 2, r11, r12
    cs.mul_add 2, r8, r4, r11, r3
    cs.store r0, 1, r9, r8
    cs.mul_add 3, r10, r4, r12, r3
    cs.load r1, 4, r8, r9, r1
    cs.load r2, 4, r11, r12, r2
    cs.mul_add 4, r8, r4, r11, r3
    cs.mul_add 5, r9, r4, r12, r3
    cs.mul_add 6, r1, r4, r2, r3
    cs.end_chain r4
    add r5, r4, r5, lsr #1
    cs.store r0, 3, r10, r8, r9, r1, r5
    bx lr
.endif

cs.forget cs.fold_top, cs.store, cs.load
