// Montgomery's product and square modulo p = 2^256 − 2^224 + 2^192 + 2^96 − 1, with out in r0, a in r1 and b in r2.
//
// As p ≡ −1 modulo 2^96, the quotient's word q[j] is column j of the running sum t, and adding q[j]·p clears that
// column and adds q[j] to columns j + 3 and j + 6, and q[j]·(2^32 − 1) to column j + 7. Up to column 7, the first of
// these terms rides in the spare addends of the product's UMAALs. `reduce` adds all the others.

// (column, w0..w3) ← column + w0..w3 + h0..h3·factor. The low word leaves in `column`, so the window moves up in place.
.macro row column, factor, w0, w1, w2, w3, h0, h1, h2, h3
    umaal \column, \w0, \h0, \factor
    umaal \w0, \w1, \h1, \factor
    umaal \w1, \w2, \h2, \factor
    umaal \w2, \w3, \h3, \factor
.endm

// In: t6 in r0, t7 in r2, q0 in r1, q1 in r7, t8..t11 in r3..r6, t12..t15 in r9..r12, and q2..q5 and out on the stack.
// The flags carry the sum of the terms at j + 6, and r8 that of the terms at j + 7.
.macro reduce
    mov r8, #0
    mov lr, #-1
    adds r0, r1                         // q6
    adcs r2, r7
    umaal r2, r8, r1, lr                // q7
    umaal r3, r8, r7, lr
    pop {{r1, r7}}                      // q2, q3
    adcs r3, r1
    adcs r4, r7
    umaal r4, r8, r1, lr
    umaal r5, r8, r7, lr
    pop {{r1, r7}}                      // q4, q5
    adcs r5, r1
    adcs r6, r7
    umaal r6, r8, r1, lr
    umaal r9, r8, r7, lr
    adcs r9, r0
    adcs r10, r2
    umaal r10, r8, r0, lr
    umaal r11, r8, r2, lr
    adcs r11, #0
    adcs r12, r8
    sbcs r1, r1

    // Adds q5..q7 at columns 8..10 and subtracts p, in one chain: 2^256 − p has the words 1, 0, 0, −1, −1, −1, −2, 0.
    cmp r1, r1
    adcs r3, r7
    adcs r4, r0
    adcs r5, r2
    adcs r6, lr
    adcs r9, lr
    adcs r10, lr
    sbcs r11, #1
    adcs r12, #0
    adc r1, r1, #0                      // All ones if neither chain carried, so that the result is negative.

    pop {{r0}}
    adds r3, r1
    adcs r4, r1
    adcs r5, r1
    adcs r6, #0
    adcs r9, #0
    adcs r10, #0
    adcs r11, r11, r1, lsr #31
    adc r12, r1
    .set .Loffset, 0
    .irp word, r3, r4, r5, r6, r9, r10, r11, r12
        str \word, [r0, #.Loffset]
        .set .Loffset, .Loffset + 4
    .endr
    pop {{r6, r7, pc}}
.endm

// Half of a is held in r0, r1, r7 and r8. The window is r3..r6 for the low half, and r9..r12 for the high one.
.macro low_row column, factor
    row \column, \factor, r3, r4, r5, r6, r0, r1, r7, r8
.endm

.macro high_row column, factor
    row \column, \factor, r9, r10, r11, r12, r0, r1, r7, r8
.endm

.macro product
    // The frame, in the order that it is popped: t8..t11, t6, q0, t7, q1..q5. The pointer a waits in the place of q5.
    .set .Lt8, 0; .set .Lt6, 16; .set .Lq0, 20; .set .Lt7, 24; .set .Lq1, 28
    sub sp, #48
    str r1, [sp, #.Lq1 + 16]
    ldm r1, {{r0, r1, r7, r8}}

    // The first row leaves its low words as the next rows' spare addends, so that nothing needs clearing.
    ldrd r12, lr, [r2]
    umull r11, r3, r0, r12
    str r11, [sp, #.Lq0]
    umull r9, r4, r1, r12
    umull r10, r5, r7, r12
    movs r6, #0
    umaal r11, r6, r8, r12
    low_row r9, lr
    str r9, [sp, #.Lq1]
    ldrd r12, lr, [r2, #8]
    low_row r10, r12
    str r10, [sp, #.Lq1 + 4]
    low_row r11, lr
    str r11, [sp, #.Lq1 + 8]
    // Columns 4..7 take q1..q3 where they lie, and become the next window.
    ldrd r12, lr, [r2, #16]
    low_row r9, r12
    low_row r10, lr
    ldrd r12, lr, [r2, #24]
    low_row r11, r12
    mov r12, #0
    low_row r12, lr
    str r3, [sp, #.Lt8]
    str r4, [sp, #.Lt8 + 4]
    str r5, [sp, #.Lt8 + 8]
    str r6, [sp, #.Lt8 + 12]

    ldr r3, [sp, #.Lq1 + 16]
    ldr lr, [r2]
    ldr r4, [r2, #4]
    ldr r5, [r2, #8]
    ldr r6, [r2, #12]
    ldr r0, [r3, #16]
    ldr r1, [r3, #20]
    ldr r7, [r3, #24]
    ldr r8, [r3, #28]
    movs r3, #0
    high_row r3, lr
    str r3, [sp, #.Lq1 + 12]
    mov lr, #0
    high_row lr, r4
    str lr, [sp, #.Lq1 + 16]
    movs r4, #0
    high_row r4, r5
    str r4, [sp, #.Lt6]
    high_row r3, r6
    str r3, [sp, #.Lt7]
    ldr r3, [sp, #.Lt8]
    ldr r4, [sp, #.Lt8 + 4]
    ldr r5, [r2, #16]
    ldr r6, [r2, #20]
    ldr lr, [r2, #24]
    ldr r2, [r2, #28]
    high_row r3, r5
    high_row r4, r6
    add sp, #8
    pop {{r5, r6}}
    high_row r5, lr
    high_row r6, r2
    pop {{r0, r1, r2, r7}}
.endm

// Rows 1 to 3 of the square of h0..h3, by the method of product.s, with `c1`..`c3` as their columns. Doubles h0..h2.
.macro triangle double, c1, c2, c3, w0, w1, w2, w3, h0, h1, h2, h3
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
    row \c3, \h3, \w0, \w1, \w2, \w3, \h0, \h1, \h2, \h3
.endm

// The low half of a, doubled, is held in r9..r12, and the window is r3..r6.
.macro cross_row column, factor
    row \column, \factor, r3, r4, r5, r6, r9, r10, r11, r12
.endm

.macro square
    // The frame is q0..q5.
    sub sp, #24
    ldm r1!, {{r9-r12}}
    umull r0, r3, r9, r9
    str r0, [sp]
    movs r2, #0
    movs r7, #0
    triangle adds, r2, r7, r0, r3, r4, r5, r6, r9, r10, r11, r12
    adcs r12, r12
    str r2, [sp, #4]
    str r7, [sp, #8]
    str r0, [sp, #12]

    // Columns 4..7 take q1..q4 where they lie. The high half of a stays in r8, lr, r1 and r7.
    ldm r1!, {{r8, lr}}
    cross_row r2, r8
    str r2, [sp, #16]
    cross_row r7, lr
    str r7, [sp, #20]
    ldm r1, {{r1, r7}}
    cross_row r0, r1
    cross_row r2, r7

    sbc r9, r9, r9
    bic r9, r8, r9
    umaal r3, r9, r8, r8
    triangle adcs, r4, r5, r6, r9, r10, r11, r12, r8, lr, r1, r7
    pop {{r1, r7}}
.endm

push {{r0, r6, r7, lr}}
.if {square}
    square
.else
    product
.endif
reduce

.irp name, row, reduce, low_row, high_row, product, triangle, cross_row, square
    .purgem \name
.endr
