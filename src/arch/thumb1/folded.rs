//! Kernels on folded numbers of eight words.
//!
//! Each takes the pointers of an `Op` on numbers of that length, and writes all of `out`.

use super::karatsuba::{self, leave, with_product};
use crate::arch::{Folding, Word};

/// Whether [`add`] serves the numbers. The fold must fit `movs`.
pub const fn has_sums(words: usize, fold: Word) -> bool {
    has_products(words) && fold < 256
}

/// Whether [`mul`] does.
pub const fn has_products(words: usize) -> bool {
    words == karatsuba::WORDS
}

/// a + b, or a − b if `SUBTRACT`.
#[unsafe(naked)]
pub unsafe extern "C" fn add<F: Folding<N>, const N: usize, const SUBTRACT: bool>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
) {
    kernel!(F: "add|sub[{subtract}](out, a, b)" =>
        include_str!("combine.s"),
        include_str!("folded_sum.s");
        fold = const F::FOLD as u8,
        subtract = const SUBTRACT as u8,
    )
}

/// a·b, or a² if `SQUARE`.
#[unsafe(naked)]
pub unsafe extern "C" fn mul<F: Folding<N>, const N: usize, const SQUARE: bool>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
) {
    with_product!(F: "mul|square[{square}](out, a, b)" => SQUARE, "bl {reduce}", reduce = sym reduce_and_leave::<F, N>)
}

/// The end of [`mul`].
#[unsafe(naked)]
unsafe extern "C" fn reduce_and_leave<F: Folding<N>, const N: usize>() {
    kernel!("part" => include_str!("constant.s"), include_str!("fold.s"), leave!(); c0 = const F::FOLD, c1 = const 0)
}
