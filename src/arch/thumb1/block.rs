//! The product of two blocks of four words, from which Karatsuba's method builds longer ones.

use crate::arch::choices::SMALL_PRIME_KERNELS;

/// The words in a block.
pub const WORDS: usize = 4;

/// Pushes the product of the block in r0–r3 and the block at r7, or the square of the first if `SQUARE`.
///
/// # Safety
///
/// It is for assembly to call: it leaves its result on the stack and spoils every register.
#[unsafe(naked)]
pub unsafe extern "C" fn push_product<const SQUARE: bool>() {
    kernel!("part" => include_str!("block.s"); square = const SQUARE as u8, looped = const SMALL_PRIME_KERNELS as u8)
}
