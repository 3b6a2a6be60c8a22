// SHA-256's compression. The frame is the whole schedule, and lr points to its end.

// Writes the next word W(t) at r3. `w` goes from W(t − 2) to W(t), `old` is W(t − 16), and `new` gets W(t − 15).
.macro cs.expand w, old, new
    ldr \new, [r3, #-60]
    ldr r1, [r3, #-28]
    ror r0, \w, #17
    eor r0, r0, \w, ror #19
    eor \w, r0, \w, lsr #10
    ror r0, \new, #7
    eor r0, r0, \new, ror #18
    eor r0, r0, \new, lsr #3
    add \w, \old
    add \w, r1
    add \w, r0
    stm r3!, {{\w}}
.endm

// A round on W(t) at r1 and K(t) at r2, which leaves the new a in h and the new e in d. `bc` is b ⊕ c, and `ab` gets
// a ⊕ b for the next round. The rotations of each Σ share their last.
.macro cs.round a, b, c, d, e, f, g, h, ab, bc
    ldr r0, [r1], #4
    ldr \ab, [r2], #4
    add \h, r0
    add \h, \ab
    eor r0, \e, \e, ror #5
    eor r0, r0, \e, ror #19
    add \h, \h, r0, ror #6
    eor r0, \f, \g
    and r0, r0, \e
    eor r0, r0, \g
    add \h, r0                          // T₁
    add \d, \h
    eor r0, \a, \a, ror #11
    eor r0, r0, \a, ror #20
    add \h, \h, r0, ror #2
    eor \ab, \a, \b
    and \bc, \bc, \ab
    eor \bc, \bc, \b
    add.w \h, \h, \bc                   // Wide, so that the loads after it are aligned.
.endm

    push {{r0, r4-r11, lr}}
    sub sp, #256
    mov r3, sp
    .rept 2
        ldm r1!, {{r4-r11}}
        stm r3!, {{r4-r11}}
    .endr
    add lr, sp, #256
    mov r4, r10
    mov r5, r11
    ldr r6, [sp]
    .p2align 2
1:  cs.expand r4, r6, r7
    cs.expand r5, r7, r6
    cmp r3, lr
    bne 1b

    ldr r0, [sp, #256]
    ldm r0, {{r4-r11}}
    mov r1, sp
    eor r12, r5, r6
    .p2align 2
2:  cs.round r4, r5, r6, r7, r8, r9, r10, r11, r3, r12
    cs.round r11, r4, r5, r6, r7, r8, r9, r10, r12, r3
    cs.round r10, r11, r4, r5, r6, r7, r8, r9, r3, r12
    cs.round r9, r10, r11, r4, r5, r6, r7, r8, r12, r3
    cs.round r8, r9, r10, r11, r4, r5, r6, r7, r3, r12
    cs.round r7, r8, r9, r10, r11, r4, r5, r6, r12, r3
    cs.round r6, r7, r8, r9, r10, r11, r4, r5, r3, r12
    cs.round r5, r6, r7, r8, r9, r10, r11, r4, r12, r3
    cmp r1, lr
    bne 2b

    add sp, #256
    pop {{r0}}
    ldm r0, {{r1-r3, r12}}
    add r4, r1
    add r5, r2
    add r6, r3
    add r7, r12
    stm r0!, {{r4-r7}}
    ldm.w r0, {{r4-r7}}
    add r4, r8
    add r5, r9
    add r6, r10
    add r7, r11
    stm r0!, {{r4-r7}}
    pop {{r4-r11, pc}}

.purgem cs.expand
.purgem cs.round
