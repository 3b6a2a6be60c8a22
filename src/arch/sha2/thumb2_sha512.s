// SHA-512's compression, one round per iteration. A word is a pair of registers, or of places, with the low half first.
//
// The frame is b, c, d, f, g and h, then sixteen words of the schedule and room for a copy. Above it are the state's
// address and the end of K.
.set .Lcs.d, 16; .set .Lcs.f, 24; .set .Lcs.h, 40; .set .Lcs.w, 48; .set .Lcs.end, .Lcs.w + 256

// XORs r0 with the half x of the word (x, y) rotated by n bits. A `shift` leaves out the bits of y.
.macro cs.rotate x, y, n, shift=0
    .if \n >= 32
        cs.rotate \y, \x, (\n - 32)
    .else
        eor r0, r0, \x, lsr #\n
        .if !\shift
            eor r0, r0, \y, lsl #32 - \n
        .endif
    .endif
.endm

// Sets r0 to that half of a Σ or a σ, where i is below 32, and keeps the flags.
.macro cs.half x, y, i, j, k, shift
    lsr r0, \x, #\i
    eor r0, r0, \y, lsl #32 - \i
    cs.rotate \x, \y, \j
    cs.rotate \x, \y, \k, \shift
.endm

// Adds to (low, high) a Σ of the word (x, y), or a σ if the third rotation is a `shift`.
.macro cs.add_sigma low, high, x, y, i, j, k, shift=0
    cs.half \x, \y, \i, \j, \k, 0
    adds \low, r0
    cs.half \y, \x, \i, \j, \k, \shift
    adcs \high, r0
.endm

    add r3, r2, #640
    push {{r0, r3-r11, lr}}
    sub sp, #.Lcs.end
    mov r12, r2
    add r3, sp, #.Lcs.w
    add r2, sp, #.Lcs.w + 128
1:  ldm r1!, {{r4, r5}}
    strd r5, r4, [r3], #8
    cmp r3, r2
    bne 1b

    // (r4, r5): a      (r6, r7): e      (r2, r3): T₁, or the new W(t)      r12: K(t)      lr: W(t)      r1: where that ends
    mov r1, r2
    ldm r0!, {{r4-r11}}
    stm sp, {{r6-r11}}
    ldm r0!, {{r6, r7}}
    ldm r0, {{r2, r3, r8-r11}}
    add lr, sp, #.Lcs.f
    stm lr!, {{r2, r3, r8-r11}}
    b 3f

    // W(t) replaces W(t − 16). It is also written sixteen words up, where those after it read it, so that no index wraps.
    .p2align 2
2:  ldr r2, [lr, #72]
    ldr r3, [lr, #76]
    ldr r10, [lr, #112]
    ldr r11, [lr, #116]
    adds r2, r2, r8
    adc r3, r3, r9
    cs.add_sigma r2, r3, r10, r11, 19, 61, 6, 1
    ldrd r8, r9, [lr, #8]
    cs.add_sigma r2, r3, r8, r9, 1, 8, 7, 1
    str r2, [lr, #128]
    str r3, [lr, #132]
    str r3, [lr, #4]
    str r2, [lr], #8
    cmp lr, r1
    bne 2b
    sub lr, #128

    .p2align 2
3:  ldr r2, [sp, #.Lcs.h]
    ldr r3, [sp, #.Lcs.h + 4]
    ldr r8, [r12], #4
    ldr r10, [lr], #4
    ldr r9, [r12], #4
    ldr r11, [lr], #4
    adds r2, r2, r8
    adc r3, r3, r9
    adds r2, r2, r10
    adc r3, r3, r11
    add r0, sp, #.Lcs.f
    ldm r0, {{r8-r11}}
    stm r0!, {{r6-r11}}                 // f, g, h ← e, f, g
    cs.add_sigma r2, r3, r6, r7, 14, 18, 41
    eor r8, r8, r10
    eor r9, r9, r11
    and r6, r6, r8
    and r7, r7, r9
    eor r6, r6, r10
    eor r7, r7, r11
    adds r2, r6                         // T₁
    adcs r3, r7
    ldm sp, {{r8-r11}}
    ldr r6, [sp, #.Lcs.d]
    ldr r7, [sp, #.Lcs.d + 4]
    adds r6, r2                         // e ← d + T₁
    adcs r7, r3
    stm sp, {{r4, r5, r8-r11}}          // b, c, d ← a, b, c
    cs.add_sigma r2, r3, r4, r5, 28, 34, 39
    eor r4, r4, r8
    eor r5, r5, r9
    eor r10, r10, r8
    eor r11, r11, r9
    and r4, r4, r10
    and r5, r5, r11
    eor r4, r4, r8
    eor r5, r5, r9
    adds r4, r2                         // a ← T₁ + Σ₀(a) + Maj(a, b, c)
    adcs r5, r3
    cmp lr, r1
    bne 3b
    sub lr, #128
    ldrd r8, r9, [lr]
    ldr r0, [sp, #.Lcs.end + 4]
    cmp r0, r12
    bne 2b

    // With e and a put in their places, the stack has all eight in order.
    add r0, sp, #.Lcs.f
    ldm r0, {{r2, r3, r8-r11}}
    stm r0!, {{r6, r7}}
    stm r0, {{r2, r3, r8-r11}}
    push {{r4, r5}}
    ldr r0, [sp, #8 + .Lcs.end]
    movs r6, #8
4:  pop {{r2, r3}}
    ldrd r4, r5, [r0]
    adds r2, r4
    adcs r3, r5
    stm r0!, {{r2, r3}}
    subs r6, #1
    bne 4b
    add sp, #.Lcs.end + 8 - 56
    pop {{r4-r11, pc}}

.purgem cs.rotate
.purgem cs.half
.purgem cs.add_sigma
