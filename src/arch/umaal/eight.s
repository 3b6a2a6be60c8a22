// The product t of eight words at r1 and r2, or the square of those at r1, for p256.s or folded.s to reduce.
// Where `square` is 2, it squares the operand that fused.s makes.
//
// It leaves t0 in r1, t1 in r7, t6 in r0, t7 in r2, t8..t11 in r3..r6 and t12..t15 in r9..r12. On the stack are t2..t5,
// and the saved out, r6, r7 and lr. For Montgomery's reduction by P-256, t0..t4 are also added three columns up.

// Each register holds the finished column three below the one that it is about to begin, as that row's spare addend.
.macro cs.spare registers:vararg
    .if !{montgomery}
        .irp register, \registers
            mov \register, #0
        .endr
    .endif
.endm

// (column, w0..w3) ← column + w0..w3 + h0..h3·factor. The low word leaves in `column`, so the window moves up in place.
// It is stored at `place` on the stack, if one is given, and early, because a load waits for a store just before it.
.macro cs.row_of_four column, factor, w0, w1, w2, w3, h0, h1, h2, h3, place
    cs.mul_add 0, \column, \w0, \h0, \factor
    .ifnb \place
        str \column, [sp, #\place]
    .endif
    cs.mul_add 1, \w0, \w1, \h1, \factor
    cs.mul_add 2, \w1, \w2, \h2, \factor
    cs.mul_add 3, \w2, \w3, \h3, \factor
    cs.end_chain \w3
.endm

// Half of a is held in r0, r1, r7 and r8. The window is r3..r6 for the low half, and r9..r12 for the high one.
.macro cs.low_row column, factor, place
    cs.row_of_four \column, \factor, r3, r4, r5, r6, r0, r1, r7, r8, \place
.endm

.macro cs.high_row column, factor, place
    cs.row_of_four \column, \factor, r9, r10, r11, r12, r0, r1, r7, r8, \place
.endm

// Narrow instructions come in pairs, so that the wide ones after each load are aligned.
.macro cs.product
    // The frame, in the order that it is read: t8..t11, t6, t0, t7, t1..t5. The pointer a waits in the place of t5.
    .set .Lcs.t8, 0; .set .Lcs.t6, 16; .set .Lcs.t0, 20; .set .Lcs.t7, 24; .set .Lcs.t1, 28
    sub sp, #48
    ldr r0, [r1]
    ldr r7, [r1, #8]
    ldr r8, [r1, #12]
    ldr r12, [r2]
    ldr lr, [r2, #4]
    str r1, [sp, #.Lcs.t1 + 16]

    // The first row leaves its low words as the next rows' spare addends, so that nothing needs clearing.
    umull r11, r3, r0, r12
    ldr r1, [r1, #4]
    str r11, [sp, #.Lcs.t0]
    umull r9, r4, r1, r12
    umull r10, r5, r7, r12
    .if {montgomery}
        mov r6, #0
        umlal r11, r6, r8, r12
    .else
        umull r11, r6, r8, r12
    .endif
    cs.low_row r9, lr, .Lcs.t1
    ldrd r12, lr, [r2, #8]
    cs.low_row r10, r12, (.Lcs.t1 + 4)
    cs.low_row r11, lr, (.Lcs.t1 + 8)
    // Columns 4..7 become the next window.
    cs.spare r9, r10, r11
    ldrd r12, lr, [r2, #16]
    cs.low_row r9, r12
    cs.low_row r10, lr
    ldrd r12, lr, [r2, #24]
    cs.low_row r11, r12
    mov r12, #0
    cs.low_row r12, lr
    str r3, [sp, #.Lcs.t8]
    str r4, [sp, #.Lcs.t8 + 4]
    str r5, [sp, #.Lcs.t8 + 8]
    str r6, [sp, #.Lcs.t8 + 12]

    mov lr, #0
    ldr r8, [sp, #.Lcs.t1 + 16]
    ldr r3, [r2]
    ldr r4, [r2, #4]
    ldr r5, [r2, #8]
    ldr r6, [r2, #12]
    ldr r0, [r8, #16]
    ldr r1, [r8, #20]
    ldr r7, [r8, #24]
    ldr r8, [r8, #28]
    cs.high_row lr, r3, (.Lcs.t1 + 12)
    movs r3, #0
    cs.high_row r3, r4, (.Lcs.t1 + 16)
    movs r3, #0
    cs.high_row r3, r5, .Lcs.t6
    cs.spare lr
    cs.high_row lr, r6, .Lcs.t7
    ldr r3, [sp, #.Lcs.t8]
    ldr r4, [sp, #.Lcs.t8 + 4]
    ldr lr, [r2, #16]
    ldr r5, [sp, #.Lcs.t8 + 8]
    ldr r6, [r2, #20]
    cs.high_row r3, lr
    cs.high_row r4, r6
    ldr lr, [r2, #24]
    ldr r6, [sp, #.Lcs.t8 + 12]
    ldr r2, [r2, #28]
    add sp, #16
    cs.high_row r5, lr
    cs.high_row r6, r2
    pop {{r0, r1, r2, r7}}
.endm

// Rows 1 to 3 of the square of h0..h3, by the method of product.s, with `c1`..`c3` as their columns. Doubles h0..h2.
.macro cs.triangle double, c1, c2, c3, w0, w1, w2, w3, h0, h1, h2, h3
    and \w1, \h1, \h0, asr #31
    \double \h0, \h0
    umaal \c1, \w0, \h0, \h1
    umaal \w0, \w1, \h1, \h1
    and \w2, \h2, \h1, asr #31
    adcs \h1, \h1
    umaal \c2, \w0, \h0, \h2
    umaal \w0, \w1, \h1, \h2
    umaal \w1, \w2, \h2, \h2
    and \w3, \h3, \h2, asr #31
    adcs \h2, \h2
    cs.row_of_four \c3, \h3, \w0, \w1, \w2, \w3, \h0, \h1, \h2, \h3
.endm

// The low half of a, doubled, is held in r9..r12, and the window is r3..r6.
.macro cs.cross_row column, factor, place
    cs.row_of_four \column, \factor, r3, r4, r5, r6, r9, r10, r11, r12, \place
.endm

.macro cs.square
    // The frame is t0..t5.
    sub sp, #24
    .if {square} == 2
        cs.make_operand
        str r2, [sp, #20]
    .else
        ldm r1!, {{r9-r12}}
    .endif
    umull r0, r3, r9, r9
    str r0, [sp]
    movs r2, #0
    movs r7, #0
    cs.spare r0
    cs.triangle adds, r2, r7, r0, r3, r4, r5, r6, r9, r10, r11, r12
    str r2, [sp, #4]
    str r7, [sp, #8]
    str r0, [sp, #12]
    adcs r12, r12

    // The high half of a stays in r8, lr, r1 and r7.
    .if {square} == 2
        ldr r7, [sp, #20]
        cs.spare r2, r0
        cs.cross_row r2, r8, 16
        cs.spare r2
        cs.cross_row r2, lr, 20
    .else
        ldm r1!, {{r8, lr}}
        cs.spare r2, r7, r0
        cs.cross_row r2, r8, 16
        cs.cross_row r7, lr, 20
        ldm.w r1, {{r1, r7}}
    .endif
    cs.cross_row r0, r1
    cs.spare r2
    cs.cross_row r2, r7

    sbc r9, r9, r9
    bic r9, r8, r9
    umaal r3, r9, r8, r8
    cs.triangle adcs, r4, r5, r6, r9, r10, r11, r12, r8, lr, r1, r7
    pop {{r1, r7}}
.endm

push {{r0, r6, r7, lr}}
.if {square}
    cs.square
.else
    cs.product
.endif

.irp name, cs.spare, cs.row_of_four, cs.low_row, cs.high_row, cs.product, cs.triangle, cs.cross_row, cs.square
    .purgem \name
.endr
