// Makes the operand of a square from the folded numbers at r1 and r2, by the methods of folded.s. It goes to eight.s in
// r9..r12, r8, lr, r1 and r2, and so is neither stored nor loaded again.

// a + b, with the top word first.
.macro cs.sum
    cs.load r2, 7, r6
    cs.load r2, 0, r0, r5
    movs r3, #1
    movs r4, #0
    umlal r7, r4, r6, r3
    movw r6, #{fold} / 2
    adds r7, r7
    adcs r4, r4
    mul r4, r4, r6
    umaal r9, r4, r0, r3
    umaal r10, r4, r5, r3
    cs.load r2, 2, r0, r5, r6
    umaal r11, r4, r0, r3
    umaal r12, r4, r5, r3
    umaal r8, r4, r6, r3
    cs.load r2, 5, r0, r5
    umaal lr, r4, r0, r3
    umaal r1, r4, r5, r3
    add r2, r4, r7, lsr #1
.endm

.macro cs.difference
    cs.load r2, 0, r0, r3, r4, r5, r6
    subs r9, r0
    sbcs r10, r3
    sbcs r11, r4
    sbcs r12, r5
    sbcs r8, r6
    cs.load r2, 5, r0, r3, r4
    sbcs lr, r0
    sbcs.w r1, r1, r3
    sbcs r2, r7, r4
    movw r3, #{fold}
    sbc r0, r0, r0
    and r0, r0, r3
    subs r9, r0
    .irp register, r10, r11, r12, r8, lr, r1, r2
        sbcs \register, \register, #0
    .endr
    sbc r0, r0, r0
    mla r9, r0, r3, r9
.endm

// b if the mask in r3 is true, and otherwise a.
.macro cs.either
    cs.load r2, 0, r0, r3, r4, r5, r6
    sel r9, r0, r9
    sel r10, r3, r10
    sel r11, r4, r11
    sel r12, r5, r12
    sel r8, r6, r8
    cs.load r2, 5, r0, r3, r4
    sel lr, r0, lr
    sel r1, r3, r1
    sel r2, r4, r7
.endm

.macro cs.make_operand
    .if {way} == {EITHER}
        uadd8 r3, r3, r3                // Sets every GE flag if the mask is true.
    .endif
    cs.load r1, 7, r7
    cs.load r1, 0, r9, r10, r11, r12, r8, lr, r1
    .if {way} == {SUM}
        cs.sum
    .elseif {way} == {EITHER}
        cs.either
    .else
        cs.difference
    .endif
    .irp name, cs.sum, cs.difference, cs.either, cs.make_operand
        .purgem \name
    .endr
.endm
