//! Regular digits, in constant time.
//!
//! An odd k below 2^L is Σ ±2^j over j < L, where the sign of 2^j is bit j + 1 of k and the top sign is plus. Any group
//! of these signs is an odd digit and never zero: neighbours make a window, and evenly spaced ones a comb's column.

use crate::arch::{Mask, Plain, Word, bits_from, low_bits, uint, wipe, words, words_mut, xor_bits_at};
use crate::group::parameters::{Parameters, Uint};

/// An odd digit, as an index into a table of the positive ones and a sign.
#[derive(Clone, Copy)]
pub struct Digit {
    /// The index.
    pub index: Word,
    /// Whether the entry is subtracted.
    pub negative: Mask,
}

impl Digit {
    /// The digit of `count` signs, in which a set bit is a plus. Its own sign is the top one.
    #[inline]
    pub fn from_signs(signs: Word, count: usize) -> Self {
        let top = count.wrapping_sub(1);
        let negative = !Mask::from_low_bit(signs.wrapping_shr(top as u32));
        Self { index: (signs ^ negative.word()) & low_bits(top), negative }
    }

    /// Window `position` of a string of signs.
    #[inline]
    pub fn window(signs: &[Word], position: usize, width: usize) -> Self {
        Self::from_signs(bits_from(signs, position.wrapping_mul(width)), width)
    }

    /// The column of a comb that begins at `first`.
    #[inline]
    pub fn column(signs: &[Word], first: usize, spacing: usize, teeth: usize) -> Self {
        let mut column = 0;
        for tooth in (0..teeth).rev() {
            column = column << 1 | uint::bit(signs, first.wrapping_add(tooth.wrapping_mul(spacing)));
        }
        Self::from_signs(column, teeth)
    }
}

/// Turns an odd magnitude into its `length` signs, flipped if the number is `negative`.
#[inline(never)]
pub fn to_signs(odd: &mut [Word], length: usize, negative: Mask) {
    uint::shift_right(odd, 1, 0);
    xor_bits_at(odd, length.wrapping_sub(1), 1);
    for word in odd {
        *word ^= negative.word();
    }
}

/// Writes the signs of k < n. An even k is taken as −(n − k), so that 0 becomes −n.
#[inline]
pub fn scalar_signs<C: Parameters, T: Plain>(signs: &mut T, k: &Uint<C>, length: usize) {
    debug_assert!(uint::less(words(k), words(&C::N)).declassify(), "the scalar is not below n");
    wipe(signs);
    let (signs, even) = (words_mut(signs), !Mask::from_low_bit(uint::bit(words(k), 0)));
    uint::add(signs, words(k));
    uint::negate_if(even, signs);
    uint::add_if(even, signs, words(&C::N));
    to_signs(signs, length, even);
}
