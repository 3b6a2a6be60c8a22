//! The products of a compact build, at any length: loops over one unrolled row, whose sum stays in registers.
//!
//! Montgomery's modulus comes by pointer, so that the two fields of a curve share them.

use super::looped;
use crate::arch::{Modulus, Shape, Word};

/// The body of one of the routines in `window.s`.
macro_rules! routine {
    ($type:ident: $claim:expr => $operation:expr, $gap:expr) => {
        kernel!($type: $claim =>
            include_str!("window.s");
            operation = const $operation,
            ROW = const ROW,
            MONTGOMERY = const MONTGOMERY,
            FOLD = const FOLD,
            WHOLE = const WHOLE,
            n = const N,
            c0 = const $gap as u32 as i32,
            c1 = const $gap >> 32,
            saved = const saved(N),
            frame = const (saved(N) + if $operation == FOLD { 8 * N } else { 0 }).next_multiple_of(16),
            row = sym add_row::<N>,
            subtract_once = sym looped::subtract_once::<N>,
        )
    };
}

const ROW: u8 = 0;
const MONTGOMERY: u8 = 1;
const FOLD: u8 = 2;
const WHOLE: u8 = 3;

/// The bytes of a frame up to the end of its saved registers.
const fn saved(words: usize) -> usize {
    28 + 4 * words.saturating_sub(8)
}

/// Whether [`pseudo_mersenne_mul`] serves the field. The bounds on c keep its second fold's sums within their words.
pub const fn folds(shape: Shape) -> bool {
    shape.spare_bits == 0 && matches!(shape.offset, 1..=0xffff_fffe | 0x1_0000_0000..0x1_8000_0000)
}

/// Adds t3 times the `N` words at a1 to the window, and carries into t2. Spoils a0 and t1.
///
/// # Safety
///
/// It is for assembly to call. The window's first eight words are t5, t6, a3–a7 and a2.
#[unsafe(naked)]
pub unsafe extern "C" fn add_row<const N: usize>() {
    routine!(N: "part" => ROW, 0u64)
}

/// a·b / R mod p.
///
/// # Safety
///
/// Each pointer is to `N` words, and any two are equal or do not overlap.
#[unsafe(naked)]
pub unsafe extern "C" fn mul<const N: usize>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
    p: *const Word,
    neg_inverse: Word,
) {
    routine!(N: "mul(out, a, b, p, inverse)" => MONTGOMERY, 0u64)
}

/// a·b modulo a pseudo-Mersenne p.
///
/// # Safety
///
/// Each pointer is to `N` words.
#[unsafe(naked)]
pub unsafe extern "C" fn pseudo_mersenne_mul<M: Modulus<N>, const N: usize>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
) {
    routine!(M: "mul(out, a, b)" => FOLD, M::REDUCTION.offset())
}

/// Writes the 2`N` words of a·b.
///
/// # Safety
///
/// `a` and `b` point to `N` words, and `out` to twice as many others.
#[unsafe(naked)]
pub unsafe extern "C" fn product<const N: usize>(out: *mut Word, a: *const Word, b: *const Word) {
    routine!(N: "wide_mul(out, a, b)" => WHOLE, 0u64)
}
