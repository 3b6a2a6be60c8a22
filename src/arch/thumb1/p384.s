// Replaces the 12 words t at r0 by (q·p − t) / R, for the q below R = 2^384 that makes the division exact.
//
// Since p = R − 2^128 − 2^96 + 2^32 − 1, word i of q is qᵢ₋₁ − qᵢ₋₃ − qᵢ₋₄ − tᵢ plus a carry, which is never positive.
// r0-r3 hold the last four words of q, r4 the carry, and r6 zero.

.macro cs.column at, oldest, third, newest
    negs r5, r4
    subs \oldest, \newest, \oldest; sbcs r4, r4
    subs \oldest, r5; sbcs r4, r6
    subs \oldest, \third; sbcs r4, r6
    ldr r5, [r7, #\at]
    subs \oldest, r5; sbcs r4, r6
.endm
.macro cs.lower first, next, low, high
    ldr r4, [r7]; ldr r5, [r7, #4]
    \first r4, \low; \next r5, \high
    stm r7!, {{r4, r5}}
.endm

push {{r4-r7, lr}}
movs r7, r0; adds r0, #48; mov r12, r0
movs r0, #0; movs r1, #0; movs r2, #0; movs r3, #0; movs r4, #0; movs r6, #0
1:  cs.column 0, r0, r1, r3
    cs.column 4, r1, r2, r0
    cs.column 8, r2, r3, r1
    cs.column 12, r3, r0, r2
    stm r7!, {{r0-r3}}
    cmp r7, r12
    bne 1b

// What the four terms and the carry take from the columns above, in r0-r3 and r6. The result is q less that.
negs r4, r4; subs r4, r3; sbcs r5, r5
adds r0, r1; adcs r1, r2; adcs r2, r3; adcs r3, r6; adcs r6, r6
adds r0, r4; adcs r1, r5; adcs r2, r5; adcs r3, r5; adcs r6, r5
subs r7, #48
cs.lower subs, sbcs, r0, r1
cs.lower sbcs, sbcs, r2, r3
movs r0, #0
cs.lower sbcs, sbcs, r6, r0
.rept 3
    cs.lower sbcs, sbcs, r0, r0
.endr
pop {{r4-r7, pc}}
.purgem cs.column; .purgem cs.lower
