//! The coefficients of an extension field, and their sums of products, which are reduced once.
//!
//! An optimal field's are plain numbers in one word with a bit to spare. Any other's are in Montgomery's form.

use crate::arch::portable::{integer, reduce::reduce, unroll};
use crate::arch::{
    DoubleWord, Mask, Modulus, Op, WORD_BITS, Word, barrier, double_add, low_bits, low_product, product, split, uint,
    zeroed,
};
use crate::consteval::FieldSpec;
use crate::field::arithmetic::Arithmetic;
use crate::field::declaration::FieldParameters;
use crate::field::prime::Montgomery;
use core::marker::PhantomData;

/// GF(p) under the extension field `M`.
pub struct Subfield<M>(PhantomData<M>);

impl<M: FieldParameters> FieldParameters for Subfield<M> {
    const FIELD: &'static FieldSpec = {
        assert!(M::FIELD.is_extension(), "this type does not suit the declared field: name it as `Element<_>`");
        &M::FIELD.subfield()
    };
    type FieldBytes = [u8; 8];
}

/// An element of GF(p). The prime types all reduce as their description says, so this one serves both forms.
pub type Coefficient<M, const N: usize> = Montgomery<Subfield<M>, N>;

impl<M: FieldParameters, const N: usize> Coefficient<M, N> {
    const OPTIMAL: bool = M::FIELD.is_optimal();

    /// a + b.
    #[inline(always)]
    pub(super) fn plus(mut self, other: &Self) -> Self {
        if Self::OPTIMAL {
            Self::from_signed(self.limbs()[0].wrapping_add(other.limbs()[0]).wrapping_sub(Self::P[0]))
        } else {
            *Self::op_add(Op::left(&mut self, other))
        }
    }

    /// a − b.
    #[inline(always)]
    pub(super) fn minus(mut self, other: &Self) -> Self {
        if Self::OPTIMAL {
            Self::from_signed(self.limbs()[0].wrapping_sub(other.limbs()[0]))
        } else {
            *Self::op_sub(Op::left(&mut self, other))
        }
    }

    /// a·b.
    #[inline(always)]
    pub(super) fn times(mut self, other: &Self) -> Self {
        *Self::op_mul(Op::left(&mut self, other))
    }

    /// ω·a, by doubling and adding if ω is from −7 to 7.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn times_omega(self) -> Self {
        let (omega, negative) = const { M::FIELD.signed_omega() };
        if const { M::FIELD.signed_omega().0 > 7 } {
            return self
                .times(&const { Subfield::<M>::FIELD.constant(&Subfield::<M>::FIELD.small(M::FIELD.omega as i128)) });
        }
        let multiple = match omega {
            4.. => self.doubled_plus(&self, omega & 2 != 0).doubled_plus(&self, omega & 1 != 0),
            2.. => self.doubled_plus(&self, omega & 1 != 0),
            _ => self,
        };
        if negative { zeroed::<Self>().minus(&multiple) } else { multiple }
    }

    /// 2a, and b more if the public `bit` is set.
    #[inline(always)]
    fn doubled_plus(self, other: &Self, bit: bool) -> Self {
        let twice = self.plus(&self);
        if bit { twice.plus(other) } else { twice }
    }

    /// The residue of a signed word from −p to p − 1.
    #[inline(always)]
    fn from_signed(word: Word) -> Self {
        let residue = [word.wrapping_add(Self::P[0] & Mask::from_high_bit(word).word()); N];
        debug_assert!(uint::less(&residue, &Self::P).declassify(), "a coefficient is not reduced");
        Self::from_limbs(residue)
    }

    /// The sum of the products of those pairs that `term` gives for 0 to `DEGREE` − 1.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn sum_of_products<const DEGREE: usize>(term: impl Fn(usize) -> Option<(Self, Self)>) -> Self {
        if Self::OPTIMAL { Self::by_folding::<DEGREE>(term) } else { Self::by_montgomery::<DEGREE>(term) }
    }

    /// Adds in a double word, and reduces by 2^k ≡ c. `FieldSpec::folds` derives each count from its bound.
    #[inline(always)]
    fn by_folding<const DEGREE: usize>(term: impl Fn(usize) -> Option<(Self, Self)>) -> Self {
        let folds = const { M::FIELD.folds() };
        let (mut sum, mut terms) = (0, 0usize);
        unroll!(for i in 0..DEGREE => if let Some((a, b)) = term(i) {
            if terms == folds.headroom {
                (sum, terms) = (Self::folded_at_word(sum), 0);
            }
            (sum, terms) = (add_product(sum, a.limbs()[0], b.limbs()[0]), terms + 1);
        });
        if folds.at_word {
            sum = Self::folded_at_word(sum);
        }
        let (c, mask) = const { (Self::REDUCTION.offset() as Word, low_bits(Self::BITS)) };
        for _ in 0..folds.long {
            sum = double_add(product((sum >> Self::BITS) as Word, c), sum & mask as DoubleWord);
        }
        for _ in 0..folds.short {
            sum = low_product((sum >> Self::BITS) as Word, c).wrapping_add(sum as Word & mask) as DoubleWord;
        }
        Self::from_signed((sum as Word).wrapping_sub(Self::P[0]))
    }

    /// Brings the high word down, as a multiple of 2^`WORD_BITS` mod p.
    #[inline(always)]
    fn folded_at_word(sum: DoubleWord) -> DoubleWord {
        let (low, high) = split(sum);
        add_product(barrier(low) as DoubleWord, barrier(high), const { M::FIELD.folds().word_residue })
    }

    /// Keeps the sum below p·R, which Montgomery's reduction takes. It has room for 2^spare products.
    #[inline(always)]
    fn by_montgomery<const DEGREE: usize>(term: impl Fn(usize) -> Option<(Self, Self)>) -> Self {
        let headroom =
            const { if N * WORD_BITS - Self::BITS < 5 { 1 << (N * WORD_BITS - Self::BITS) } else { DEGREE } };
        let mut sum = [[0; N]; 2];
        for i in 0..DEGREE {
            let Some((a, b)) = term(i) else { continue };
            let carry = integer::add(sum.as_flattened_mut(), integer::mul(a.limbs(), b.limbs()).as_flattened());
            if i >= headroom {
                integer::subtract_once(&mut sum[1], carry, &Self::P);
            }
        }
        reduce(&mut sum)
    }
}

/// sum + a·b. Without the barriers the optimiser regroups a chain of these, and loses the cores' multiply-and-add.
#[inline(always)]
fn add_product(sum: DoubleWord, a: Word, b: Word) -> DoubleWord {
    let (low, high) = split(double_add(sum, product(a, b)));
    (barrier(high) as DoubleWord) << WORD_BITS | barrier(low) as DoubleWord
}
