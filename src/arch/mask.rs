//! A secret truth value as wide as a word, which the optimiser cannot see through.

use super::{WORD_BITS, Word, barrier};
use core::ops::{BitAnd, BitOr, BitXor, Not};
use subtle::Choice;

/// All ones for true and all zeros for false.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Mask(Word);

// SAFETY: a transparent wrapper of one word. Other values than the two give wrong answers, not undefined behaviour.
unsafe impl super::Plain for Mask {}

impl Mask {
    /// False.
    pub const NO: Self = Self(0);
    /// True.
    pub const YES: Self = Self(Word::MAX);

    /// Whether the lowest bit of `word` is set.
    #[inline(always)]
    pub fn from_low_bit(word: Word) -> Self {
        Self(barrier((word & 1).wrapping_neg()))
    }

    /// Whether the highest bit of `word` is set.
    #[inline(always)]
    pub fn from_high_bit(word: Word) -> Self {
        Self::from_low_bit(word >> (WORD_BITS - 1))
    }

    /// Whether `word` is zero. Without the inner barrier this becomes a branch on the Cortex-M0.
    #[inline(always)]
    pub fn if_zero(word: Word) -> Self {
        !Self::from_high_bit(barrier(word | word.wrapping_neg()))
    }

    /// Whether every word is zero.
    #[cfg_attr(compact, inline(never))]
    #[cfg_attr(not(compact), inline)]
    pub fn if_all_zero(words: &[Word]) -> Self {
        Self::if_zero(words.iter().fold(0, |any, word| any | word))
    }

    /// Whether two slices of one length hold the same words.
    #[inline]
    pub fn if_equal(a: &[Word], b: &[Word]) -> Self {
        Self::if_zero(a.iter().zip(b).fold(0, |any, (a, b)| any | (a ^ b)))
    }

    /// The mask itself.
    #[inline(always)]
    pub fn word(self) -> Word {
        self.0
    }

    /// `yes` if the mask is true, and otherwise `no`.
    #[inline(always)]
    pub fn select(self, yes: Word, no: Word) -> Word {
        no ^ (self.0 & (yes ^ no))
    }

    /// Makes the value public, so that code may branch on it. Each call on a secret says why that is right.
    #[inline(always)]
    pub fn declassify(self) -> bool {
        let word = &mut { self.0 };
        #[cfg(curvesmith_valgrind)]
        super::valgrind::mark(word, false);
        *word != 0
    }
}

impl Not for Mask {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Mask {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl From<Choice> for Mask {
    #[inline]
    fn from(choice: Choice) -> Self {
        Self::from_low_bit(choice.unwrap_u8().into())
    }
}

impl From<Mask> for Choice {
    #[inline]
    fn from(mask: Mask) -> Self {
        Self::from(mask.0 as u8 & 1)
    }
}
