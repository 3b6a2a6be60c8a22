// The reduction for p = φ² − φ − 1, with φ = 2^224. In halves of seven words, a product L + H·φ² is congruent to
// T = (L₀ + H₀ + H₁) + (L₁ + H₀ + 2H₁)·φ.
//
// The top words alone give a quotient q that is never too small, and at most one too large. So one pass finds T − q·p,
// and a second adds p if that is negative.
//
//   slots 0 to 6: S = H₀ + H₁ + q, and then the high half      slots 7 to 10: words from the frame
//   r0: what has carried out of the top, less q      r1: the carry of a chain of products      r2: 1

// Assembles `body` for each word in the slots from 0, with `other` as the same word of the half at word `index` of the frame.
.macro cs.p448_half index, body:vararg
    .set .Lcs.i, 0
    .rept 7
        .if .Lcs.i % 4 == 0
            cs.load_slots 7, (4 - .Lcs.i / 4), sp, (\index + .Lcs.i)
        .endif
        cs.bind cs.word, .Lcs.i
        cs.bind cs.other, (7 + .Lcs.i % 4)
        \body
        .set .Lcs.i, .Lcs.i + 1
    .endr
.endm

// A link of a carry chain on `other`, which is stored as a word of the low half at `base`.
.macro cs.p448_low addend, base
    .if .Lcs.i == 0
        adds.w cs.other, cs.other, \addend
    .else
        adcs.w cs.other, cs.other, \addend
    .endif
    str.w cs.other, [\base, #4 * .Lcs.i]
.endm

.macro cs.p448
    cs.load_slots 0, 7, sp, 14
    ldr.w r12, [sp, #4 * 13]
    ldr.w lr, [sp, #4 * 27]
    // The lower words carry less than 8 into the top one.
    mov r0, #8
    mov r2, #1
    mov r1, #2
    cs.mul_add 0, r12, r0, r11, r2
    cs.end_chain r0
    umlal r12, r0, lr, r1
    mov.w r1, r0

    cs.p448_half 21, cs.mul_add .Lcs.i, cs.word, r1, cs.other, r2
    cs.end_chain r1
    sub.w r0, r1, r0
    // L₀ + S and L₁ + S. What carried out of S in the low half enters with H₁.
    cs.p448_half 0, cs.p448_low cs.word, sp
    cs.p448_half 7, adcs.w cs.word, cs.word, cs.other
    adc r0, r0, #0
    cs.p448_half 21, cs.mul_add .Lcs.i, cs.word, r1, cs.other, r2
    cs.end_chain r1
    add.w r1, r1, r0                    // All ones if T − q·p is negative, and otherwise 0.

    ldr.w r0, [sp, #{frame}]
    cs.p448_half 0, cs.p448_low r1, r0
    .set .Lcs.i, 7
    .rept 7
        cs.bind cs.word, .Lcs.i - 7
        cs.add_masked .Lcs.i
        str cs.word, [r0, #4 * .Lcs.i]
        .set .Lcs.i, .Lcs.i + 1
    .endr
.endm
