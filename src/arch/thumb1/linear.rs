//! Sums, differences and halves of any length, unrolled. The modulus comes by pointer, so fields can share them.
//!
//! In every kernel here, each pointer is to `N` words, and any two are equal or do not overlap.

use crate::arch::Word;

/// Defines `chain first, next, x, y, mask, to`, one carry chain over the words at x and y, which uses r4–r7.
///
/// The words of y are masked if a mask is named, and the result is stored if a pointer is. Every pointer advances.
macro_rules! chain {
    () => {
        r"
        .macro cs.chain first, next, x, y, mask, to
            .set .Lcs.left, {n}
            .rept ({n} + 1) / 2
                .if .Lcs.left == 1
                    ldm \x!, {{r4}}; ldm \y!, {{r6}}
                .else
                    ldm \x!, {{r4, r5}}; ldm \y!, {{r6, r7}}
                .endif
                .ifnb \mask; ands r6, \mask; ands r7, \mask; .endif
                .if .Lcs.left == {n}; \first r4, r6; .else; \next r4, r6; .endif
                .if .Lcs.left > 1; \next r5, r7; .endif
                .ifnb \to
                    .if .Lcs.left == 1; stm \to!, {{r4}}; .else; stm \to!, {{r4, r5}}; .endif
                .endif
                .set .Lcs.left, .Lcs.left - 2
            .endr
        .endm
        "
    };
}

/// a + b mod p, where a + b < 2p.
#[unsafe(naked)]
pub unsafe extern "C" fn add<const N: usize>(out: *mut Word, a: *const Word, b: *const Word, p: *const Word) {
    kernel!(N: "add(out, a, b, p)" =>
        chain!(),
        r"
        push {{r4-r7, lr}}
        cs.chain adds, adcs, r1, r2, , r0
        sbcs r2, r2
        subs r0, #4 * {n}; movs r1, r0
        cs.chain subs, sbcs, r1, r3
        sbcs r1, r1
        ands r2, r1; mvns r2, r2                            // whether the sum carried or reaches p
        subs r3, #4 * {n}; movs r1, r0
        cs.chain subs, sbcs, r1, r3, r2, r0
        pop {{r4-r7, pc}}
        .purgem cs.chain
        ";
        n = const N,
    )
}

/// a + b as integers.
#[unsafe(naked)]
pub unsafe extern "C" fn add_lazy<const N: usize>(out: *mut Word, a: *const Word, b: *const Word) {
    kernel!(N: "add_lazy(out, a, b)" =>
        chain!(),
        r"
        push {{r4-r7, lr}}
        cs.chain adds, adcs, r1, r2, , r0
        pop {{r4-r7, pc}}
        .purgem cs.chain
        ";
        n = const N,
    )
}

/// a − b mod p.
#[unsafe(naked)]
pub unsafe extern "C" fn sub<const N: usize>(out: *mut Word, a: *const Word, b: *const Word, p: *const Word) {
    kernel!(N: "sub(out, a, b, p)" =>
        chain!(),
        r"
        push {{r4-r7, lr}}
        cs.chain subs, sbcs, r1, r2, , r0
        sbcs r2, r2
        subs r0, #4 * {n}; movs r1, r0
        cs.chain adds, adcs, r1, r3, r2, r0
        pop {{r4-r7, pc}}
        .purgem cs.chain
        ";
        n = const N,
    )
}

/// a / 2 mod p: half of a or of a + p, whichever is even.
#[unsafe(naked)]
pub unsafe extern "C" fn half<const N: usize>(out: *mut Word, a: *const Word, p: *const Word) {
    kernel!(N: "half(out, a, p)" =>
        chain!(),
        r"
        push {{r4-r7, lr}}
        ldr r3, [r1]; lsls r3, #31; asrs r3, #31
        cs.chain adds, adcs, r1, r2, r3, r0
        movs r4, #0; adcs r4, r4
        subs r0, #4 * {n}
        .set .Lcs.at, 4 * {n}
        .rept {n}
            .set .Lcs.at, .Lcs.at - 4
            lsls r6, r4, #31
            ldr r4, [r0, #.Lcs.at]
            lsrs r5, r4, #1; orrs r5, r6
            str r5, [r0, #.Lcs.at]
        .endr
        pop {{r4-r7, pc}}
        .purgem cs.chain
        ";
        n = const N,
    )
}

/// a XOR b.
#[unsafe(naked)]
pub unsafe extern "C" fn xor<const N: usize>(out: *mut Word, a: *const Word, b: *const Word) {
    kernel!(N: "poly_add(out, a, b)" =>
        chain!(),
        r"
        push {{r4-r7, lr}}
        cs.chain eors, eors, r1, r2, , r0
        pop {{r4-r7, pc}}
        .purgem cs.chain
        ";
        n = const N,
    )
}
