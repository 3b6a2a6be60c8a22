// SHA-256's compression, one round per iteration. The frame is the whole schedule.

// r3 ← r3 rotated by n bits. Spoils r4.
.macro cs.rotate n
    movs r4, #\n; rors r3, r4
.endm
// r3 ← x rotated by i, XOR x rotated by j, for i < j.
.macro cs.two_rotations x, i, j
    movs r3, \x; cs.rotate (\j - \i); eors r3, \x; cs.rotate \i
.endm
// Adds σ of the word `offset` bytes above r6 to r0.
.macro cs.add_small_sigma offset, i, j, shift
    ldr r1, [r6, #\offset]
    cs.two_rotations r1, \i, \j
    lsrs r1, #\shift; eors r1, r3; adds r0, r1
.endm
// r3 ← Σ(x).
.macro cs.big_sigma x, i, j, k
    cs.two_rotations \x, (\j - \i), (\k - \i); eors r3, \x; cs.rotate \i
.endm
// Adds four variables to the words at r7, and moves past those.
.macro cs.add_to_state w, x, y, z
    movs r6, r7; ldm r6!, {{r2-r5}}
    adds r2, \w; add r3, \x; add r4, \y; add r5, \z
    stm r7!, {{r2-r5}}
.endm

    push {{r4-r7, lr}}
    mov r4, r8; mov r5, r9; mov r6, r10; mov r7, r11
    push {{r0, r4-r7}}
    sub sp, #256
    movs r7, r2
    mov r6, sp
    .rept 4
        ldm r1!, {{r2-r5}}; stm r6!, {{r2-r5}}
    .endr

    // After the first load, r6 points to W(t − 15).
    mov r6, sp; add r5, sp, #192
1:  ldm r6!, {{r0}}; ldr r1, [r6, #32]; adds r0, r1
    cs.add_small_sigma 0, 7, 18, 3
    cs.add_small_sigma 52, 17, 19, 10
    str r0, [r6, #60]
    cmp r6, r5; bne 1b

    // r0, r8, r9, r10: a to d      r1, r11, r12, lr: e to h      r2: T₁      r6: W(t)      r7: K(t)
    ldr r6, [sp, #256]
    ldm r6!, {{r0, r2-r4}}; mov r8, r2; mov r9, r3; mov r10, r4
    ldm r6!, {{r1-r4}}; mov r11, r2; mov r12, r3; mov lr, r4
    mov r6, sp
2:  ldm r6!, {{r2}}; ldm r7!, {{r3}}; adds r2, r3; add r2, lr
    mov r3, r11; mov r4, r12; mov lr, r4; mov r12, r3; mov r11, r1
    eors r3, r4; ands r3, r1; eors r3, r4; adds r2, r3
    cs.big_sigma r1, 6, 11, 25; adds r2, r3
    mov r1, r10; adds r1, r2                        // e ← d + T₁
    mov r3, r8; mov r4, r9; mov r10, r4; mov r9, r3; mov r8, r0
    movs r5, r0; eors r5, r3; eors r4, r3; ands r4, r5; eors r4, r3; adds r2, r4
    cs.big_sigma r0, 2, 13, 22; adds r0, r2, r3     // a ← T₁ + Maj(a, b, c) + Σ₀(a)
    add r3, sp, #256; cmp r6, r3; bne 2b

    add sp, #256
    pop {{r7}}
    cs.add_to_state r0, r8, r9, r10
    cs.add_to_state r1, r11, r12, lr
    pop {{r4-r7}}
    mov r8, r4; mov r9, r5; mov r10, r6; mov r11, r7
    pop {{r4-r7, pc}}

.irp name, cs.rotate, cs.two_rotations, cs.add_small_sigma, cs.big_sigma, cs.add_to_state
    .purgem \name
.endr
