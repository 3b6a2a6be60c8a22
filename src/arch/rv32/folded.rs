//! Kernels on folded numbers of eight words.
//!
//! Each takes the pointers of an `Op` on numbers that [`has_products`] accepts, and writes all of `out`.

use super::registers::{self, multiply, restore};
use crate::arch::choices::SMALL_PRIME_KERNELS;
use crate::arch::{Folding, Word};

/// Whether [`mul`] serves numbers of so many words.
pub const fn has_products(words: usize) -> bool {
    words == registers::WORDS && !SMALL_PRIME_KERNELS
}

/// Whether [`add`] does, which takes any fold.
pub const fn has_sums(words: usize, _fold: Word) -> bool {
    has_products(words)
}

/// a + b, or a − b if `SUBTRACT`.
#[unsafe(naked)]
pub unsafe extern "C" fn add<F: Folding<N>, const N: usize, const SUBTRACT: bool>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
) {
    kernel!(F: "add|sub[{subtract}](out, a, b)" =>
        include_str!("folded.s"); fold = const F::FOLD, reduce = const 0, subtract = const SUBTRACT as u8)
}

/// a·b, or a² if `SQUARE`.
#[unsafe(naked)]
pub unsafe extern "C" fn mul<F: Folding<N>, const N: usize, const SQUARE: bool>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
) {
    kernel!(F: "mul|square[{square}](out, a, b)" =>
        multiply!(), "jump {reduce}, a0";
        skip = const 0,
        square = const SQUARE as u8,
        reduce = sym reduce_and_leave::<F, N>,
    )
}

/// The end of [`mul`], which jumps here.
#[unsafe(naked)]
unsafe extern "C" fn reduce_and_leave<F: Folding<N>, const N: usize>() {
    kernel!("part" =>
        include_str!("folded.s"), restore!(), "ret"; fold = const F::FOLD, reduce = const 1, subtract = const 0)
}
