// One division step on ζ (r1), f and its packed row (r2, r3), and g and its packed row (r4, r5). Spoils r6 and r7.
.macro cs.step
    asrs r6, r1, #31; movs r7, #1; orrs r6, r7
    ands r7, r4; muls r6, r7, r6                            // the multiple of f that g takes: −1, 0 or 1
    movs r7, r2; muls r7, r6, r7; adds r4, r7
    movs r7, r3; muls r7, r6, r7; adds r5, r7
    asrs r6, #31                                            // whether the rows change places
    eors r1, r6; subs r1, #1
    movs r7, r4; ands r7, r6; adds r2, r7
    ands r6, r5; adds r3, r6
    lsrs r4, #1; lsls r3, #1
.endm
