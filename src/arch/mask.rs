//! A secret truth value as wide as a word, which the optimiser cannot see through, and the two ways in which something that
//! came from a secret becomes public.

use super::{WORD_BITS, Word, barrier};
use core::ops::{BitAnd, BitOr, BitXor, Not};
use subtle::Choice;

/// On the cores that `tools/prove` reads, a no-op under a local symbol `curvesmith.public.WHAT.N`, with N to tell symbols apart.
///
/// Without an instruction of its own, the symbol would also name whatever follows, and a jump there would seem to pass it.
macro_rules! marker {
    ($what:literal, $($operands:tt)*) => {
        #[cfg(all(not(miri), not(words64), target_os = "none", any(target_arch = "arm", target_arch = "riscv32")))]
        // SAFETY: the one instruction does nothing.
        unsafe {
            core::arch::asm!(
                ".ifndef .Lcs.markers; .set .Lcs.markers, 0; .endif; .set .Lcs.markers, .Lcs.markers + 1",
                concat!(".altmacro; .macro cs.marker n; curvesmith.public.", $what, r".\n: nop; .endm"),
                "cs.marker %.Lcs.markers; .purgem cs.marker; .noaltmacro",
                $($operands)*
            );
        }
    };
}

/// Says that a result, such as a signature or a public key, may be known to all. So `tools/prove` does not count its copies on
/// the stack as secrets. The borrow is mutable so that the compiler reads the value again.
#[inline(always)]
pub fn publish<T>(result: &mut T) -> &mut T {
    marker!("{0}.{1}", in(reg) &raw mut *result, const size_of::<T>(), options(nostack, preserves_flags));
    result
}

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
    #[cfg_attr(any(compact, lean), inline(never))]
    #[cfg_attr(not(any(compact, lean)), inline)]
    pub fn if_all_zero(words: &[Word]) -> Self {
        Self::if_zero(words.iter().fold(0, |any, word| any | word))
    }

    /// Whether two slices of one length hold the same words.
    #[cfg_attr(any(compact, lean), inline(never))]
    #[cfg_attr(not(any(compact, lean)), inline)]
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
        marker!("{0}.mask", inout(reg) * word, options(pure, nomem, nostack, preserves_flags));
        *word != 0
    }

    /// The value of a mask that came from public data alone. It leaves no marker, so a secret that gets here is found.
    #[inline(always)]
    pub fn is_true_vartime(self) -> bool {
        self.0 != 0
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
