//! The compression functions of SHA-2 (FIPS 180-4), in little flash. Imports `assembly`, `choices`, `word` and `portable::unroll`.
//!
//! A block is its big-endian words of 32 bits, whatever the size of the hash's own words.

mod constants;
mod native;
pub mod portable;

pub use constants::{fractions, halved};

use super::{DoubleWord, double_add};
use core::ops::{BitAnd, BitXor, Shr};

/// The word of SHA-256, or that of SHA-384 and SHA-512.
pub trait Sha2Word:
    Copy + Default + BitAnd<Output = Self> + BitXor<Output = Self> + Shr<u32, Output = Self> + 'static
{
    /// Sixteen words.
    type Block: AsRef<[u32]> + AsMut<[u32]> + Copy;
    /// A block of zeros.
    const EMPTY: Self::Block;
    /// The constants K, by eights.
    const K: &'static [[Self; 8]];
    /// The rotations of Σ₀ and Σ₁.
    const BIG_SIGMA: [[u32; 3]; 2];
    /// The two rotations and the shift of σ₀ and σ₁.
    const SMALL_SIGMA: [[u32; 3]; 2];

    /// Takes a block into the state, by the core's kernel if it has one.
    fn compress(state: &mut [Self; 8], block: &Self::Block);
    /// The low bits of a number.
    fn truncated(number: u64) -> Self;
    /// Writes as many of a state's words as `bytes` has room for.
    fn write(state: &[Self; 8], bytes: &mut [u8]);
    /// The sum, which wraps.
    fn plus(self, other: Self) -> Self;
    /// The rotation to the right.
    fn rotated(self, bits: u32) -> Self;
}

const CUBE_ROOTS: [u64; 80] = fractions(3, 0);

// What is forced in line is an instruction or two, or has one caller.
macro_rules! words {
    ($($word:ident, $kernel:ident: $k:expr, $big:expr, $small:expr;)*) => {$(
        impl Sha2Word for $word {
            type Block = [u32; 4 * size_of::<Self>()];
            const EMPTY: Self::Block = [0; _];
            const K: &'static [[Self; 8]] = $k.as_chunks().0;
            const BIG_SIGMA: [[u32; 3]; 2] = $big;
            const SMALL_SIGMA: [[u32; 3]; 2] = $small;

            #[inline(always)]
            fn compress(state: &mut [Self; 8], block: &Self::Block) {
                native::$kernel(state, block);
            }

            #[inline(always)]
            fn truncated(number: u64) -> Self {
                number as _
            }

            #[inline(always)]
            fn write(state: &[Self; 8], bytes: &mut [u8]) {
                for (i, bytes) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
                    *bytes = state[i % 8].to_be_bytes();
                }
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                if const { Self::BITS == DoubleWord::BITS } { double_add(self as _, other as _) as _ } else { self.wrapping_add(other) }
            }

            #[inline(always)]
            fn rotated(self, bits: u32) -> Self {
                self.rotate_right(bits)
            }
        }
    )*};
}

words! {
    u32, sha256: halved::<64>(&CUBE_ROOTS), [[2, 13, 22], [6, 11, 25]], [[7, 18, 3], [17, 19, 10]];
    u64, sha512: CUBE_ROOTS, [[28, 34, 39], [14, 18, 41]], [[1, 8, 7], [19, 61, 6]];
}
