//! The kernels on folded numbers of eight words, such as those of 2^255 − 19.
//!
//! Each is for `call!`, with out, a and b. It touches eight words of each, and reads a word before it writes over it.

use super::operation::*;
use crate::arch::Folding;

/// Whether the kernels serve these numbers. They fold from bit 255, which is worth half a fold.
pub const fn covers<F: Folding<N>, const N: usize>() -> bool {
    N == 8 && F::FOLD.is_multiple_of(2)
}

/// Assembles `folded.s` after the files that are named.
macro_rules! folded_asm {
    ($claim:expr => $operation:expr, [$($file:literal)*] $($operands:tt)*) => {
        kernel!(F: $claim =>
            include_str!("registers.s"), include_str!("folded_words.s"), $(include_str!($file),)* include_str!("folded.s");
            fold = const F::FOLD, operation = const $operation, REDUCE = const REDUCE, SUB = const SUB, $($operands)*
        )
    };
}

#[unsafe(naked)]
pub unsafe extern "C" fn product<F: Folding<N>, const N: usize, const SQUARE: bool>() {
    folded_asm!("mul|square[{square}](out, a, b) keeps=r6,r7" =>
        REDUCE, ["eight.s"] montgomery = const 0, square = const SQUARE as u8)
}

#[unsafe(naked)]
pub unsafe extern "C" fn linear<F: Folding<N>, const N: usize, const OPERATION: u8>() {
    folded_asm!(operation!("(out, a, b, factor) keeps=r0,r6,r7") => OPERATION, [])
}

// What a fused square takes as its operand.
pub const SUM: u8 = 0;
pub const DIFFERENCE: u8 = 1;
pub const EITHER: u8 = 2;

/// It needs the DSP extension. Only `EITHER` reads the mask.
#[unsafe(naked)]
pub unsafe extern "C" fn fused_square<F: Folding<N>, const N: usize, const WAY: u8>() {
    folded_asm!("square_sum|square_difference|square_either[{way}](out, a, b, mask) keeps=r6,r7" =>
        REDUCE, ["fused.s" "eight.s"]
        montgomery = const 0, square = const 2, way = const WAY, SUM = const SUM, EITHER = const EITHER)
}
