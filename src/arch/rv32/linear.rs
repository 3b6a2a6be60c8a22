//! Sums, differences and halves of any length, unrolled. The modulus comes by pointer, so fields can share them.
//!
//! In every kernel here, each pointer is to `N` words, and any two are equal or do not overlap.

use crate::arch::Word;

/// Defines `chain op, x, y, carry, mask, to`, one carry chain over the words at x and y, which uses a4, a5 and t2.
///
/// The words of y are masked if a mask is named, and the result is stored if a pointer is.
macro_rules! chain {
    () => {
        r"
        .macro cs.chain op, x, y, carry, mask, to
            .set .Lcs.at, 0
            .rept {n}
                lw a4, .Lcs.at(\x); lw a5, .Lcs.at(\y)
                .ifnb \mask; and a5, a5, \mask; .endif
                .ifc \op, add
                    add a4, a4, a5
                    .if .Lcs.at == 0
                        sltu \carry, a4, a5
                    .else
                        sltu a5, a4, a5; add a4, a4, \carry; sltu \carry, a4, \carry; add \carry, \carry, a5
                    .endif
                .else
                    .if .Lcs.at == 0
                        sltu \carry, a4, a5; sub a4, a4, a5
                    .else
                        sltu t2, a4, a5; sub a4, a4, a5; sltu a5, a4, \carry
                        .ifnb \to; sub a4, a4, \carry; .endif
                        add \carry, t2, a5
                    .endif
                .endif
                .ifnb \to; sw a4, .Lcs.at(\to); .endif
                .set .Lcs.at, .Lcs.at + 4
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
        cs.chain add, a1, a2, t0, , a0
        cs.chain sub, a0, a3, a1
        sltu a1, t0, a1; addi a1, a1, -1                // whether the sum carried or reaches p
        cs.chain sub, a0, a3, a2, a1, a0
        ret
        .purgem cs.chain
        ";
        n = const N,
    )
}

/// a + b as integers.
#[unsafe(naked)]
pub unsafe extern "C" fn add_lazy<const N: usize>(out: *mut Word, a: *const Word, b: *const Word) {
    kernel!(N: "add_lazy(out, a, b)" => chain!(), "cs.chain add, a1, a2, a3, , a0; ret; .purgem cs.chain"; n = const N)
}

/// a − b mod p.
#[unsafe(naked)]
pub unsafe extern "C" fn sub<const N: usize>(out: *mut Word, a: *const Word, b: *const Word, p: *const Word) {
    kernel!(N: "sub(out, a, b, p)" =>
        chain!(),
        r"
        cs.chain sub, a1, a2, t0, , a0
        neg a1, t0
        cs.chain add, a0, a3, a2, a1, a0
        ret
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
        lw a3, 0(a1); slli a3, a3, 31; srai a3, a3, 31
        cs.chain add, a1, a2, t0, a3, a0
        mv a4, t0
        .rept {n}
            .set .Lcs.at, .Lcs.at - 4
            slli a5, a4, 31; lw a4, .Lcs.at(a0); srli a3, a4, 1; or a3, a3, a5; sw a3, .Lcs.at(a0)
        .endr
        ret
        .purgem cs.chain
        ";
        n = const N,
    )
}
