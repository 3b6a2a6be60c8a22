//! Regular digits, in constant time.
//!
//! An odd k below 2^L is Σ ±2^j over j < L, where the sign of 2^j is bit j + 1 of k and the top sign is plus. Any group
//! of these signs is an odd digit and never zero: neighbours make a window, and evenly spaced ones a comb's column.

use crate::arch::{Mask, WORD_BITS, Word, add_carry, bits_from, low_bits, uint, word_at, words, xor_bits_at};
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
#[inline]
pub fn to_signs(odd: &mut [Word], length: usize, negative: Mask) {
    let mut above = 0;
    for word in odd.iter_mut().rev() {
        (*word, above) = ((*word >> 1 | above << (WORD_BITS - 1)) ^ negative.word(), *word);
    }
    xor_bits_at(odd, length.wrapping_sub(1), 1);
}

/// Writes the signs of k < n. An even k is taken as −(n − k), so that 0 becomes −n.
#[inline(never)]
pub fn scalar_signs<C: Parameters>(signs: &mut [Word], k: &Uint<C>, length: usize) {
    debug_assert!(uint::less(words(k), words(&C::N)).declassify(), "the scalar is not below n");
    // Where k is even, n − k is n + !k + 1.
    let even = !Mask::from_low_bit(uint::bit(words(k), 0));
    let mut carry = even.word() & 1;
    for (i, word) in signs.iter_mut().enumerate() {
        (*word, carry) = add_carry(word_at(words(k), i) ^ even.word(), word_at(words(&C::N), i) & even.word(), carry);
    }
    to_signs(signs, length, even);
}
