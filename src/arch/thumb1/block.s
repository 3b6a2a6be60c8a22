// The product or the square of a block of four words, which is cut into 16-bit digits, since `muls` keeps 32 bits.
//
// The products of one multiplier with every other digit do not overlap and `muls` leaves the carry flag alone, so such
// a row costs three cycles per product. Rows whose weight is an odd multiple of 2^16 are summed apart and shifted once.
//
// Digits 0 to 4 of the block in r0-r3 go to r8-r12, digit 5 to lr, digit 6 to [sp], and digit 7 to r6, and in a square
// to [sp, #4] too. The return address comes next, and the result goes above it.

.macro cs.digit to, k
    .if \k == 0; mov \to, r8; .endif
    .if \k == 1; mov \to, r9; .endif
    .if \k == 2; mov \to, r10; .endif
    .if \k == 3; mov \to, r11; .endif
    .if \k == 4; mov \to, r12; .endif
    .if \k == 5; mov \to, lr; .endif
    .if \k >= 6; ldr \to, [sp, #4 * (\k - 6)]; .endif
.endm
.macro cs.times to, k, by
    cs.digit \to, \k
    muls \to, \by, \to
.endm
// Shifts a word of a longer number left.
.macro cs.funnel word, below, count, spare
    lsls \word, #\count; lsrs \spare, \below, #32 - \count; orrs \word, \spare
.endm

sub sp, #32
uxth r5, r3; lsrs r6, r3, #16
.if {square}; push {{r5, r6, lr}}; .else; push {{r5, lr}}; .endif
uxth r3, r0; mov r8, r3; lsrs r0, #16; mov r9, r0
uxth r3, r1; mov r10, r3; lsrs r1, #16; mov r11, r1
uxth r3, r2; mov r12, r3; lsrs r2, #16; mov lr, r2

.if {square}
    // With E and O for the even and the odd digits as numbers in base 2^32, it is E² + O²·2^32 + E·O·2^17.

    // The products of unlike digits in E² + O²·2^32, with word i in ri.
    // Digits 4 to 7 are still in r3, r2, r5 and r6.
    muls r6, r2, r6
    cs.times r4, 2, r5
    cs.digit r0, 0
    movs r2, r3; muls r2, r0, r2
    cs.times r1, 2, r0
    muls r0, r5, r0; muls r5, r3, r5
    cs.times r7, 2, r3
    adds r3, r0, r7
    cs.digit r0, 3
    cs.times r7, 5, r0; adcs r4, r7
    cs.times r7, 7, r0; adcs r5, r7
    movs r7, #0; adcs r6, r7
    cs.digit r0, 1
    cs.times r7, 3, r0; adds r2, r7
    cs.times r7, 5, r0; adcs r3, r7
    cs.times r7, 7, r0; adcs r4, r7
    movs r7, #0; adcs r5, r7; adcs r6, r7

    // Twice those, and the squares of the digits.
    adds r1, r1; adcs r2, r2; adcs r3, r3; adcs r4, r4; adcs r5, r5; adcs r6, r6; adcs r7, r7
    cs.times r0, 0, r0; str r0, [sp, #12]
    cs.times r0, 1, r0; adds r1, r0
    .irp k, 2, 3, 4, 5, 6, 7
        cs.times r0, \k, r0; adcs r\k, r0
    .endr
    add r0, sp, #16
    stm r0!, {{r1-r7}}

    // E·O, with word i in ri. A row turns its multiplier into its top word, which has room for the carry.
    .macro cs.row k, w0, w1, w2, w3
        cs.digit \w3, \k
        cs.times r7, 1, \w3; adds \w0, r7
        cs.times r7, 3, \w3; adcs \w1, r7
        cs.times r7, 5, \w3; adcs \w2, r7
        cs.digit r7, 7; muls \w3, r7, \w3
        movs r7, #0; adcs \w3, r7
    .endm
    cs.digit r7, 0
    cs.times r0, 1, r7; cs.times r1, 3, r7; cs.times r2, 5, r7; cs.times r3, 7, r7
    cs.row 2, r1, r2, r3, r4
    cs.row 4, r2, r3, r4, r5
    cs.row 6, r3, r4, r5, r6

    lsrs r7, r6, #15; mov r8, r7
    cs.funnel r6, r5, 17, r7; cs.funnel r5, r4, 17, r7; cs.funnel r4, r3, 17, r7
    cs.funnel r3, r2, 17, r7; cs.funnel r2, r1, 17, r7; cs.funnel r1, r0, 17, r7; lsls r0, #17
    ldr r7, [sp, #8]; mov lr, r7
    add sp, #12
    pop {{r7}}; adds r0, r7; mov r9, r0
    pop {{r0, r7}}; adcs r1, r0; adcs r2, r7
    pop {{r0, r7}}; adcs r3, r0; adcs r4, r7
    pop {{r0, r7}}; adcs r5, r0; adcs r6, r7
    pop {{r7}}; mov r0, r8; adcs r7, r0
    mov r0, r9
    push {{r0-r7}}
    bx lr
    .purgem cs.row
.else
    // r0-r3 are a window that slides up the sum, r4 is the multiplier, and r5 is spare. The top word of the window is
    // 0 or 1 after a slide and a product is at most 2^32 − 2^17 + 1, so only the second row in each place can carry out.

    // Adds digit j of b times the even (0) or the odd (1) digits of a.
    .macro cs.row odd, j, w0, w1, w2, w3
        ldrh r4, [r7, #2 * \j]
        cs.times r5, \odd, r4; adds \w0, r5
        cs.times r5, (\odd + 2), r4; adcs \w1, r5
        cs.times r5, (\odd + 4), r4; adcs \w2, r5
        .if \odd
            muls r4, r6, r4; adcs \w3, r4
        .else
            cs.times r5, 6, r4; adcs \w3, r5
        .endif
    .endm
    .macro cs.slide word, place
        str \word, [sp, #8 + 4 * \place]
        movs \word, #0; adcs \word, \word
    .endm

    // Seven rows, by the digits of b from j. They leave three words stored, r3, r0, r1, r2 above them, and a carry.
    .macro cs.rows j
        cs.row 0, \j, r0, r1, r2, r3; cs.slide r0, 0
        cs.row 1, (\j + 1), r1, r2, r3, r0
        cs.row 0, (\j + 2), r1, r2, r3, r0; cs.slide r1, 1
        cs.row 1, (\j + 3), r2, r3, r0, r1
        cs.row 0, (\j + 4), r2, r3, r0, r1; cs.slide r2, 2
        cs.row 1, (\j + 5), r3, r0, r1, r2
        cs.row 0, (\j + 6), r3, r0, r1, r2
    .endm

    // The rows of odd weight.
    ldrh r3, [r7]
    cs.times r0, 1, r3; cs.times r1, 3, r3; cs.times r2, 5, r3; muls r3, r6, r3
    .if {looped}
        adds r7, #2
    1:  cs.rows 0
        movs r4, #0; adcs r4, r4
        lsls r5, r7, #31                                    // b is aligned, so bit 1 of r7 tells the passes apart
        bcc 2f
        subs r7, #2
    .else
        cs.rows 1
        movs r4, #0; adcs r4, r4
    .endif

    // Their sum times 2^16: the high half waits in the result, and the low half starts the window.
    cs.funnel r4, r2, 16, r5; cs.funnel r2, r1, 16, r5; cs.funnel r1, r0, 16, r5; cs.funnel r0, r3, 16, r5
    add r5, sp, #24
    stm r5!, {{r0-r2, r4}}
    add r2, sp, #8
    ldm r2, {{r0-r2}}
    cs.funnel r3, r2, 16, r5; cs.funnel r2, r1, 16, r5; cs.funnel r1, r0, 16, r5; lsls r0, #16

    // The rows of even weight.
    .if {looped}
        b 1b
    2:  str r3, [sp, #20]; movs r3, r4
    .else
        cs.rows 0; cs.slide r3, 3
    .endif
    cs.row 1, 7, r0, r1, r2, r3

    add r7, sp, #24
    ldm r7, {{r4-r7}}
    adds r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7
    add r7, sp, #24
    stm r7!, {{r0-r3}}
    add sp, #4
    pop {{pc}}
    .purgem cs.row; .purgem cs.slide; .purgem cs.rows
.endif
.purgem cs.digit; .purgem cs.times; .purgem cs.funnel
