//! A two's complement integer that holds the product of any two field elements.

use super::each;
use crate::arch::{Plain, WORD_BITS, Word, words_mut, zeroed};

/// The words in a [`Big`].
pub const WORDS: usize = 20;

/// An integer of 1,280 bits, least word first.
#[derive(Clone, Copy)]
pub struct Big(pub [u64; WORDS]);

impl Big {
    /// 0.
    pub const ZERO: Self = Self([0; WORDS]);
    /// 1.
    pub const ONE: Self = Self::new(1);

    /// A small number.
    pub const fn new(value: i128) -> Self {
        let mut words = [(value >> 127) as u64; WORDS];
        (words[0], words[1]) = (value as u64, (value >> 64) as u64);
        Self(words)
    }

    /// Reads hexadecimal digits, with an optional minus and `0x`, between which blanks, `_` and `:` may stand.
    pub const fn from_hex(text: &str, message: &str) -> Self {
        let (negative, text) = match text.as_bytes().trim_ascii() {
            [b'-', rest @ ..] => (true, rest),
            text => (false, text),
        };
        let (mut text, mut value, mut digits) =
            (if let [b'0', b'x', rest @ ..] = text { rest } else { text }, Self::ZERO, 0);
        while let [rest @ .., last] = text {
            text = rest;
            let digit = match *last {
                b'0'..=b'9' => *last - b'0',
                b'a'..=b'f' | b'A'..=b'F' => (*last | 0x20) - b'a' + 10,
                b' ' | b'\t' | b'\r' | b'\n' | b'_' | b':' => continue,
                _ => panic!("{}", message),
            };
            assert!(digits < 8 * WORDS, "a number has more than 160 digits");
            value.0[digits / 16] |= (digit as u64) << (digits % 16 * 4);
            digits += 1;
        }
        assert!(digits > 0, "{}", message);
        if negative { value.neg() } else { value }
    }

    /// Whether it is below zero.
    pub const fn is_negative(&self) -> bool {
        self.0[WORDS - 1] >> 63 == 1
    }

    /// Whether it is zero.
    pub const fn is_zero(&self) -> bool {
        matches!(self.0, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])
    }

    /// Whether the two are equal.
    pub const fn equals(&self, other: &Self) -> bool {
        self.sub(other).is_zero()
    }

    /// Whether it is less than `other`.
    pub const fn less(&self, other: &Self) -> bool {
        self.sub(other).is_negative()
    }

    /// The place of the highest set bit, plus one.
    pub const fn bits(&self) -> usize {
        let mut i = WORDS - 1;
        while i > 0 && self.0[i] == 0 {
            i -= 1;
        }
        64 * (i + 1) - self.0[i].leading_zeros() as usize
    }

    /// Whether a bit is set.
    pub const fn bit(&self, position: usize) -> bool {
        self.0[position / 64] >> (position % 64) & 1 == 1
    }

    /// self + (other ^ `flip`) + the low bit of `flip`.
    const fn accumulate(mut self, other: &Self, flip: u64) -> Self {
        let mut sum = (flip & 1) as u128;
        each!(i in 0..WORDS => {
            sum += self.0[i] as u128 + (other.0[i] ^ flip) as u128;
            self.0[i] = sum as u64;
            sum >>= 64;
        });
        self
    }

    /// The sum.
    pub const fn add(&self, other: &Self) -> Self {
        self.accumulate(other, 0)
    }

    /// The difference.
    pub const fn sub(&self, other: &Self) -> Self {
        self.accumulate(other, u64::MAX)
    }

    /// The negative.
    pub const fn neg(&self) -> Self {
        Self::ZERO.sub(self)
    }

    /// The magnitude.
    pub const fn abs(&self) -> Self {
        if self.is_negative() { self.neg() } else { *self }
    }

    /// The product.
    pub const fn mul(&self, other: &Self) -> Self {
        let (a, b, mut product) = (self.abs(), other.abs(), Self::ZERO);
        assert!(a.bits() + b.bits() < 64 * (WORDS - 1), "the parameters are too large");
        let row = b.bits() / 64 + 1;
        each!(i in 0..a.bits().div_ceil(64) => {
            let mut sum = 0;
            each!(j in 0..row => {
                sum += a.0[i] as u128 * b.0[j] as u128 + product.0[i + j] as u128;
                product.0[i + j] = sum as u64;
                sum >>= 64;
            });
            product.0[i + row] = sum as u64;
        });
        if self.is_negative() == other.is_negative() { product } else { product.neg() }
    }

    /// The product with a small number.
    pub const fn times(&self, factor: i128) -> Self {
        self.mul(&Self::new(factor))
    }

    /// self·2^`count`.
    pub const fn shl(&self, count: usize) -> Self {
        let (mut shifted, mut pair) = (Self::ZERO, 0u128);
        each!(i in count / 64..WORDS => {
            pair = pair >> 64 | (self.0[i - count / 64] as u128) << 64;
            shifted.0[i] = (pair >> (64 - count % 64)) as u64;
        });
        shifted
    }

    /// ⌊self / 2^`count`⌋ for a number that is not negative.
    pub const fn shr(&self, count: usize) -> Self {
        let mut shifted = Self::ZERO;
        each!(i in count / 64..WORDS => {
            let above = if i + 1 < WORDS { self.0[i + 1] as u128 } else { 0 };
            shifted.0[i - count / 64] = ((above << 64 | self.0[i] as u128) >> (count % 64)) as u64;
        });
        shifted
    }

    /// The quotient and remainder of a number that is not negative by a positive one.
    pub const fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        let (mut quotient, mut remainder, divisor_bits) = (Self::ZERO, *self, divisor.bits());
        // Dividing the leading bits by a rounded-up divisor gives about 60 bits of the quotient, and never too much.
        let dropped = divisor_bits.saturating_sub(64);
        let leading_divisor = divisor.shr(dropped).0[0] as u128 + (dropped > 0) as u128;
        while !remainder.less(divisor) {
            let place = (remainder.bits() - divisor_bits).saturating_sub(60);
            let leading = remainder.shr(dropped + place);
            let digit = ((leading.0[1] as u128) << 64 | leading.0[0] as u128) / leading_divisor;
            let part = Self::new(if digit == 0 { 1 } else { digit as i128 }).shl(place);
            (quotient, remainder) = (quotient.add(&part), remainder.sub(&part.mul(divisor)));
        }
        (quotient, remainder)
    }

    /// The nearest integer to self / `divisor`, for a positive divisor.
    pub const fn div_round(&self, divisor: &Self) -> Self {
        let magnitude = self.abs().add(&divisor.shr(1)).div_rem(divisor).0;
        if self.is_negative() { magnitude.neg() } else { magnitude }
    }

    /// Writes the number, cut or sign-extended, in the target's words.
    pub const fn write(&self, out: &mut [Word]) {
        let top = if self.is_negative() { u64::MAX } else { 0 };
        each!(i in 0..out.len() => {
            let word = if i * WORD_BITS < 64 * WORDS { self.0[i * WORD_BITS / 64] } else { top };
            out[i] = (word >> (i * WORD_BITS % 64)) as Word;
        });
    }

    /// As many of its low words as a `T` has.
    pub const fn narrow<T: Plain>(&self) -> T {
        let mut value = zeroed();
        self.write(words_mut(&mut value));
        value
    }

    /// The number that big-endian bytes spell.
    pub const fn from_bytes(bytes: &[u8]) -> Self {
        let mut value = Self::ZERO;
        each!(i in 0..bytes.len() => value.0[i / 8] |= (bytes[bytes.len() - 1 - i] as u64) << (i % 8 * 8));
        value
    }
}
