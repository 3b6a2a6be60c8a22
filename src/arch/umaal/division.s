// All of Bernstein and Yang's division in little code. Its twin, `portable::division`, says why it is right.
// It is a C function of a in r0, the numerator in r1, p in r2 and −1/p in r3, and leaves the quotient in a.
//
// The numbers have N + 1 words, in two's complement. Word i of each lies in record i: f, g, d, e, p and `old`, where a
// row of the transition keeps the number that it replaces. The record below the first takes the bits that are shifted
// out, and holds ζ and the count of batches in the places of p and `old`.
.set .Lcs.record, 24; .set .Lcs.d, 8; .set .Lcs.p, 16; .set .Lcs.old, 20
.set .Lcs.top, .Lcs.record * {n}
.set .Lcs.end, .Lcs.record * ({n} + 2)

// (r9, r10) ← (r9, r10) + `factor`·r3, for a signed factor and the next word of a number in r3.
.macro cs.accumulate factor, pointer
    ldr r3, [\pointer], #.Lcs.record
    umlal r9, r10, r3, \factor
    and r12, r3, \factor, asr #31
    sub r10, r12
.endm

    push {{r0, r3-r11, lr}}
    .irp register, r3, r4, r5, r6
        movs \register, #0
    .endr
    movs r7, #4 * {n}
1:  mov r8, r3
    push {{r3-r6, r8, lr}}
    cbz r7, 2f
    subs r7, #4
    ldr r3, [r2, r7]
    ldr r4, [r0, r7]
    ldr r6, [r1, r7]
    b 1b
2:  sub sp, #.Lcs.record
    subs r0, r7, #1
    str r0, [sp, #.Lcs.p]
    movs r0, #{batches} + 2

    // The steps.      r2, r3: f and g      r4, r5 and r7, r6: their rows, each with its own number's entry first      lr: ζ
3:  str r0, [sp, #.Lcs.old]
    ldr lr, [sp, #.Lcs.p]
    ldrd r2, r3, [sp, #.Lcs.record]
    movs r4, #1
    movs r5, #0
    movs r6, #0
    movs r7, #1
    movs r0, #{steps}
4:  sbfx r1, r3, #0, #1
    and r12, r1, lr, asr #31            // −1 to swap, and otherwise 0.
    sub r1, r1, r12, lsl #1             // 1 to swap, −1 if g is odd otherwise, and else 0.
    mls r3, r2, r1, r3
    mls r6, r4, r1, r6
    mls r7, r5, r1, r7
    mls r2, r3, r12, r2
    mls r4, r6, r12, r4
    mls r5, r7, r12, r5
    lsrs r3, #1
    lsls r4, #1
    lsls r5, #1
    eor lr, r12
    sub lr, #1
    subs r0, #1
    bne 4b
    str lr, [sp, #.Lcs.p]

    // In the last two batches g is 0, so that they only add p to a negative d. They also take the sign of f away.
    ldr r1, [sp, #.Lcs.old]
    cmp r1, #2
    bhi 5f
    ldr r1, [sp, #.Lcs.record + .Lcs.top]
    ands r1, r4
    sub r4, r4, r1, lsl #1

    // A row for each of f, g, d and e.      lr: its place in a record      r0: it      r1: the other of its pair      r2: p
5:  mov lr, r0
    add r2, sp, #.Lcs.record + .Lcs.p
    add r0, sp, #.Lcs.record
    add r0, lr
    lsls r1, lr, #29
    sbc r8, r8, r8                      // All ones for f and g.
    ite pl
    addpl r1, r0, #4
    addmi r1, r2, #.Lcs.old - .Lcs.p
    // r8: the multiple of p that makes the division exact and keeps d and e between −2p and p, or 0 for f and g.
    ldr r3, [r0, #.Lcs.top]
    and r9, r4, r3, asr #31
    ldr r3, [r1, #.Lcs.top]
    and r3, r5, r3, asr #31
    add r9, r3
    ldr r3, [r0]
    muls r3, r4, r3
    ldr r10, [r1]
    mla r3, r10, r5, r3
    ldr r10, [sp, #.Lcs.end + 4]
    mls r3, r3, r10, r9
    bfc r3, #{steps}, #32 - {steps}
    sub r9, r9, r3
    bic r8, r9, r8
    movs r3, #0
    mov r9, r3
    mov r10, r3
6:  cs.accumulate r5, r1
    cs.accumulate r4, r0
    str r3, [r2, #.Lcs.old - .Lcs.p]
    cs.accumulate r8, r2
    lsr r3, r11, #{steps}
    orr r3, r3, r9, lsl #32 - {steps}
    str r3, [r0, #-2 * .Lcs.record]
    mov r11, r9
    mov r9, r10
    asr r10, #31
    add r3, sp, #.Lcs.end
    cmp r2, r3
    blo 6b
    asr r3, r11, #{steps}
    str r3, [r0, #-.Lcs.record]
    push {{r4, r5}}
    mov r4, r7
    mov r5, r6
    pop {{r7}}
    pop {{r6}}
    add r0, lr, #4
    cmp r0, #.Lcs.p
    bne 5b

    ldr r0, [sp, #.Lcs.old]
    subs r0, #1
    bne 3b

    // Of all the numbers, only d and ζ are still secret.
    str r0, [sp, #.Lcs.p]
    ldr r1, [sp, #.Lcs.end]
    movs r2, #{n}
7:  add sp, #.Lcs.record
    ldr r3, [sp, #.Lcs.d]
    str r0, [sp, #.Lcs.d]
    stm r1!, {{r3}}
    subs r2, #1
    bne 7b
    add sp, #2 * .Lcs.record
    pop {{r0, r3-r11, pc}}

.purgem cs.accumulate
