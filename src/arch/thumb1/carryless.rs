//! The whole product of polynomials over GF(2), in constant time.
//!
//! Integer products do the work: with only every third bit of two 16-bit numbers kept, at most six terms meet in a
//! place, so their carries stay in the two holes above it.

use crate::arch::{Polynomial, WORD_BITS, Wide, Word};

/// The bits in the top word of an element.
pub const fn top_bits<P: Polynomial<N>, const N: usize>() -> usize {
    P::DEGREE - (N - 1) * WORD_BITS
}

/// The bits of the top word if they are few enough to be cheaper one by one than as a word, and otherwise 0.
const fn stray_bits<P: Polynomial<N>, const N: usize>() -> usize {
    if N > 1 && top_bits::<P, N>() <= 12 { top_bits::<P, N>() } else { 0 }
}

/// Writes a·b to `t`, from k(k + 1)/2 word products for k whole words. See `portable::binary::karatsuba`.
///
/// r8–r10 hold the three masks, and r6 and r7 the offsets of a pair of words. The stack holds `t`, `a` and `b`.
///
/// # Safety
///
/// `a` and `b` point to `N` words, and `t` may be written and overlaps neither.
#[unsafe(naked)]
pub unsafe extern "C" fn product<P: Polynomial<N>, const N: usize>(t: *mut Wide<N>, a: *const Word, b: *const Word) {
    kernel!(P: "wide_mul(out, a, b)" =>
        include_str!("constant.s"),
        r"
        push {{r4-r7, lr}}
        mov r4, r8; mov r5, r9; mov r6, r10; mov r7, r11
        push {{r0-r2, r4-r7}}
        cs.constant r4, 0x49249249; .purgem cs.constant
        mov r8, r4; lsls r4, #1; mov r9, r4; lsls r4, #1; mov r10, r4
        movs r6, #0
        .rept {k} + 1; stm r0!, {{r6}}; .endr

    1:  ldr r0, [sp, #4]; ldr r1, [sp, #8]; ldr r4, [sp]
        ldr r0, [r0, r6]; ldr r1, [r1, r6]; adds r4, r6
        bl {accumulate}
        adds r6, #4
        cmp r6, #4 * {k}
        bne 1b

        // Each of those belongs to the k places from its own up: a running sum, less itself k places later.
        ldr r0, [sp]; movs r1, r0; movs r2, #0
        .rept {k}; ldr r3, [r1]; eors r2, r3; stm r1!, {{r2}}; .endr
        ldr r3, [r1]; eors r2, r3
        .rept {k}; ldm r0!, {{r3}}; eors r3, r2; stm r1!, {{r3}}; .endr

        .if {k} > 1
            subs r6, #4
        2:  subs r7, r6, #4
        3:  add r5, sp, #0; ldm r5, {{r3-r5}}
            ldr r0, [r4, r6]; ldr r2, [r4, r7]; eors r0, r2
            ldr r1, [r5, r6]; ldr r2, [r5, r7]; eors r1, r2
            adds r4, r3, r6; adds r4, r7
            bl {accumulate}
            subs r7, #4
            bhs 3b
            subs r6, #4
            bne 2b
        .endif

        pop {{r0-r2}}
        .if {stray}
            // Adds the word of a in r3 and that of b in r4, each under the other's stray bits, to r5, and starts r6.
            .macro cs.under_stray_bits both
                .set .Lcs.bit, 0
                .rept {stray}
                    ldr r7, [sp, #8 * .Lcs.bit + 4]; ands r7, r3
                    .if \both; ldr r0, [sp, #8 * .Lcs.bit]; ands r0, r4; eors r7, r0; .endif
                    .if .Lcs.bit == 0
                        eors r5, r7; movs r6, #0
                    .else
                        lsls r0, r7, #.Lcs.bit; eors r5, r0; lsrs r7, #32 - .Lcs.bit; eors r6, r7
                    .endif
                    .set .Lcs.bit, .Lcs.bit + 1
                .endr
            .endm
            ldr r3, [r1, #4 * {k}]; ldr r4, [r2, #4 * {k}]
            .set .Lcs.bit, {stray}
            .rept {stray}
                lsls r5, r3, #32 - .Lcs.bit; asrs r5, #31; lsls r6, r4, #32 - .Lcs.bit; asrs r6, #31
                push {{r5, r6}}
                .set .Lcs.bit, .Lcs.bit - 1
            .endr
            adds r0, #4 * {k}; mov r8, r0
            adds r0, #4 * {k}; mov r9, r0
            mov r0, r8; movs r6, #0
        4:  ldm r1!, {{r3}}; ldm r2!, {{r4}}
            ldr r5, [r0]; eors r5, r6
            mov r8, r0
            cs.under_stray_bits 1
            mov r0, r8
            stm r0!, {{r5}}
            cmp r0, r9
            .if {stray} < 10; bne 4b; .else; beq 5f; b 4b; .endif
        5:  ldr r3, [r1]; movs r5, r6
            cs.under_stray_bits 0
            mov r0, r9
            stm r0!, {{r5, r6}}
            add sp, #8 * {stray}
            .purgem cs.under_stray_bits
        .endif
        pop {{r4-r7}}
        mov r8, r4; mov r9, r5; mov r10, r6; mov r11, r7
        pop {{r4-r7, pc}}
        ";
        k = const N - (stray_bits::<P, N>() > 0) as usize,
        stray = const stray_bits::<P, N>(),
        accumulate = sym accumulate,
    )
}

/// Adds the product of r0 and r1 to the two words at r4, by Karatsuba's method. Keeps only r6–r10, and wants the masks.
#[unsafe(naked)]
unsafe extern "C" fn accumulate() {
    kernel!("part" =>
        r"
        .macro cs.class to, a0, b0, a1, b1, a2, b2
            movs \to, \a0; muls \to, \b0, \to
            movs r7, \a1; muls r7, \b1, r7; eors \to, r7
            movs r7, \a2; muls r7, \b2, r7; eors \to, r7
        .endm
        // The product of the 16 bits in r0 and in r1 is `part` + r0. Their classes are in r2, r3, r0 and r4, r5, r1.
        .macro cs.halves part
            mov r2, r8; ands r2, r0; mov r3, r9; ands r3, r0
            mov r4, r8; ands r4, r1; mov r5, r9; ands r5, r1
            mov r7, r10; ands r0, r7; ands r1, r7
            cs.class r6, r2, r4, r3, r1, r0, r5; mov r7, r8; ands r6, r7; mov \part, r6
            cs.class r6, r2, r5, r3, r4, r0, r1; mov r7, r9; ands r6, r7; add \part, r6
            muls r2, r1, r2; muls r3, r5, r3; muls r0, r4, r0
            eors r0, r2; eors r0, r3; mov r7, r10; ands r0, r7
        .endm

        lsrs r2, r0, #16; lsrs r3, r1, #16; uxth r0, r0; uxth r1, r1
        push {{r0-r4, r6, r7, lr}}
        eors r0, r2; eors r1, r3
        cs.halves r11; add r11, r0
        pop {{r0, r1}}
        cs.halves r12; add r12, r0
        pop {{r0, r1}}
        cs.halves lr; add r0, lr
        mov r1, r11; mov r2, r12
        eors r1, r0; eors r1, r2
        lsls r3, r1, #16; lsrs r1, #16; eors r2, r3; eors r0, r1
        pop {{r4}}
        ldr r1, [r4]; ldr r3, [r4, #4]
        eors r1, r2; eors r3, r0
        stm r4!, {{r1, r3}}
        pop {{r6, r7, pc}}
        .purgem cs.class; .purgem cs.halves
        ",
    )
}
