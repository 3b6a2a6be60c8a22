// Montgomery's reduction for reduce.s, modulo p = R − c with c = 1 − B + B³ + B⁴, for B = 2^32 and R = B^12.
//
// As in `montgomery_near_power`, the result is (t + q·c)/R − q, plus p if that is negative. Column j of t + q·c is
// t[j] + q[j] − q[j − 1] + q[j − 3] + q[j − 4], and q[j] makes it zero. UMAAL by 1 keeps a carry outside the flags.
//
//   r0..r3: the last four words of q      r4..r7: four columns      r11, r12: the carries of the terms at 3 and 4      lr: 1

// Finds the four words of q from `first`, which is 4 or 8.
.macro cs.p384_columns first
    ldr r4, [sp, #4 * \first]
    ldr r5, [sp, #4 * \first + 4]
    ldr r6, [sp, #4 * \first + 8]
    ldr r7, [sp, #4 * \first + 12]
    umaal r4, r11, r1, lr
    umaal r4, r12, r0, lr
    sbcs r0, r3, r4
    umaal r5, r11, r2, lr
    umaal r5, r12, r1, lr
    sbcs r1, r0, r5
    umaal r6, r11, r3, lr
    umaal r6, r12, r2, lr
    sbcs r2, r1, r6
    umaal r7, r11, r0, lr
    umaal r7, r12, r3, lr
    sbcs r3, r2, r7
.endm

// Adds the carry r11 to a word above column 15, where lr is 0, and subtracts a word of q.
.macro cs.p384_upper word, quotient
    umaal \word, r11, lr, lr
    sbcs.w \word, \word, \quotient
.endm

.macro cs.p384
    ldm sp, {{r0-r3}}
    mov lr, #1
    mov r11, #0
    mov r12, #0
    rsbs.w r0, r0, #0
    sbcs r1, r0, r1
    sbcs r2, r1, r2
    umaal r3, r11, r0, lr
    sbcs r3, r2, r3
    str r0, [sp]
    str r1, [sp, #4]
    str r2, [sp, #8]
    str r3, [sp, #12]
    cs.p384_columns 4
    str r0, [sp, #16]
    str r1, [sp, #20]
    str r2, [sp, #24]
    str r3, [sp, #28]
    cs.p384_columns 8

    // Columns 12..15. There q[11]·(B² − 1) is taken as two products by B − 1, whose carry r8 starts as the last borrow.
    ldr r4, [sp, #48]
    ldr r5, [sp, #52]
    ldr r6, [sp, #56]
    ldr r7, [sp, #60]
    sbc r8, r8, r8
    rsb r8, r8, #0
    mov r9, #-1
    umaal r4, r11, r1, lr
    umaal r4, r12, r0, lr
    umaal r4, r8, r3, r9
    umaal r5, r11, r2, lr
    umaal r5, r12, r1, lr
    umaal r5, r8, r3, r9
    umaal r6, r11, r8, lr
    umaal r6, r12, r2, lr
    add.w r11, r11, r12
    umaal r7, r11, r3, lr
    ldm sp, {{r8-r10, r12}}
    subs.w r4, r4, r8
    sbcs r5, r5, r9
    sbcs r6, r6, r10
    sbcs r7, r7, r12
    str r4, [sp]
    str r5, [sp, #4]
    str r6, [sp, #8]
    str r7, [sp, #12]
    mov lr, #0

    ldr r4, [sp, #64]
    ldr r5, [sp, #68]
    ldr r6, [sp, #72]
    ldr r7, [sp, #76]
    ldr r8, [sp, #16]
    ldr r9, [sp, #20]
    ldr r10, [sp, #24]
    ldr r12, [sp, #28]
    cs.p384_upper r4, r8
    cs.p384_upper r5, r9
    cs.p384_upper r6, r10
    cs.p384_upper r7, r12
    ldr r8, [sp, #80]
    ldr r9, [sp, #84]
    ldr r10, [sp, #88]
    ldr r12, [sp, #92]
    cs.p384_upper r8, r0
    cs.p384_upper r9, r1
    cs.p384_upper r10, r2
    cs.p384_upper r12, r3

    // Adds p under the mask r1. Its words are −1, 0, 0, −1, −2, and then all −1.
    sbc r1, r11, #0
    ldm sp, {{r2, r3, r11, lr}}
    ldr r0, [sp, #{frame}]
    adds r2, r1
    adcs r3, r3, #0
    adcs r11, r11, #0
    adcs lr, r1
    adcs r4, r4, r1, lsl #1
    .irp register, r5, r6, r7, r8, r9, r10, r12
        adcs \register, r1
    .endr
    .set .Lcs.i, 0
    .irp register, r2, r3, r11, lr, r4, r5, r6, r7, r8, r9, r10, r12
        str \register, [r0, #4 * .Lcs.i]
        .set .Lcs.i, .Lcs.i + 1
    .endr
.endm
