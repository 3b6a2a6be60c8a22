// Pops a product, and writes it modulo 2^256 − c to the address that lies above it, where c = c0 + c1·2^32.
//
// c0 is below 2^15. If c1 is 0 the result is any number of eight words, and if it is 1 the result is fully reduced.
// r2 is the carry, r6 zero and r7 c0. Words 0 to 4 wait in r8-r12, and the rest in r0, r1 and r5.

// Adds the word at `at` times c0, by its halves. Above the lowest column, also the carry, and c1 times the word below.
.macro cs.column low, at, lowest=0
    ldr r4, [sp, #\at]
    lsrs r3, r4, #16; uxth r4, r4
    muls r3, r7, r3; muls r4, r7, r4
    .if \lowest == 0; adds r4, r2; .endif
    lsrs r2, r3, #16; lsls r3, #16
    adds r4, r3; adcs r2, r6
    adds \low, r4; adcs r2, r6
    .if {c1} && \lowest == 0; ldr r4, [sp, #\at - 4]; adds \low, r4; adcs r2, r6; .endif
.endm
// Carries into words 2 to 7, or borrows from them, and stores the first three of them at r4.
.macro cs.ripple op
    mov r3, r10; \op r3, r6; str r3, [r4, #8]
    mov r3, r11; \op r3, r6; str r3, [r4, #12]
    mov r3, r12; \op r3, r6; str r3, [r4, #16]
    \op r0, r6; \op r1, r6; \op r5, r6
.endm

movs r6, #0; cs.constant r7, {c0}
pop {{r0, r1, r5}}
cs.column r0, 20, 1; cs.column r1, 24; cs.column r5, 28
mov r8, r0; mov r9, r1; mov r10, r5
pop {{r0, r1}}
cs.column r0, 24; cs.column r1, 28
mov r11, r0; mov r12, r1
pop {{r0, r1, r5}}
cs.column r0, 20; cs.column r1, 24; cs.column r5, 28

.if {c1}
    // The sum overflows by some k ≤ c. The rest plus k·c is an x below 2p, and x + c carries just if x ≥ p.
    // So (k + 1)·c is added, and c is taken back unless that carried.
    ldr r3, [sp, #28]; adds r2, #1; adds r3, r2
    movs r4, #0; adcs r4, r4
    push {{r3, r4}}
    mov lr, r5; mov r5, r8; cs.column r5, 0, 1; mov r8, r5; mov r5, lr
    pop {{r3, r4}}
    muls r7, r4, r7; adds r2, r7; adds r2, r3; adcs r4, r6
    mov r3, r9; adds r3, r2; mov r9, r3
    mov r3, r10; adcs r3, r4; mov r10, r3
    mov r3, r11; adcs r3, r6; mov r11, r3
    mov r3, r12; adcs r3, r6; mov r12, r3
    adcs r0, r6; adcs r1, r6; adcs r5, r6
    sbcs r2, r2; cs.constant r7, {c0}; ands r7, r2; negs r2, r2
    ldr r4, [sp, #32]
    mov r3, r8; subs r3, r7; str r3, [r4]
    mov r3, r9; sbcs r3, r2; str r3, [r4, #4]
    cs.ripple sbcs
.else
    // The carry comes back in. If that carries too, what is left is small, and the lowest word has room for another c.
    ldr r4, [sp, #32]
    muls r2, r7, r2; mov r3, r8; adds r2, r3
    mov r3, r9; adcs r3, r6; str r3, [r4, #4]
    cs.ripple adcs
    adcs r6, r6; muls r6, r7, r6; adds r2, r6
    str r2, [r4]
.endif
adds r4, #20
stm r4!, {{r0, r1, r5}}
add sp, #32
.purgem cs.constant; .purgem cs.column; .purgem cs.ripple
