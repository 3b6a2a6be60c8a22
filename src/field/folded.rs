//! A prime field just below a power of two, on numbers that are reduced only as far as their words demand.
//!
//! That makes every operation cheaper, but equal elements may have different words. So it is no public field type, and
//! the formulas over it compare by [`Arithmetic::is_zero`].

use super::arithmetic::{Arithmetic, SmallFactor};
use super::inverse::invert_by_fermat;
use super::operators::by_kernels;
use crate::arch::{
    FOLD_BITS, Folding, Kernels, Mask, Modulus, Native, Op, Reduction, SMALL_FACTOR_BITS, Stored, WORD_BITS, Wiped,
    Word, barrier, choices, copied, low_bits, low_product, plain_struct, uint, words_mut,
};
use crate::consteval::{Big, FieldSpec};

plain_struct! {
    /// An element of the pseudo-Mersenne field `F`, as any number of `N` words.
    pub struct Folded[F: Modulus<N>, const N: usize] for [F, N] {
        /// Below p only after `reduce_fully`.
        number: F,
    }
}

impl<F: Modulus<N> + Arithmetic, const N: usize> Folded<F, N> {
    /// Reduces the number to below p = 2^k − c.
    ///
    /// The first pass takes h·2^k + l to x + c, where x = hc + l. The bound on `FOLD` keeps x below 2p, so bit k of x + c is
    /// set just if x ≥ p. The second pass clears that bit, which leaves x − p, or else subtracts the c again.
    #[inline(never)]
    fn reduce_fully(&mut self) {
        let (kept, c) = const { (F::BITS - (N - 1) * WORD_BITS, F::REDUCTION.offset() as Word) };
        let number = words_mut(self);
        if kept == WORD_BITS {
            return uint::subtract_once(number, 0, &F::P);
        }
        for extra in [c, c.wrapping_neg()] {
            let Some(top) = number.last_mut() else { return };
            // If the optimiser knew that this is a single bit, it would branch on it.
            let high = barrier(top.wrapping_shr(kept as u32));
            *top &= low_bits(kept);
            uint::add_signed(number, low_product(high, c).wrapping_add(extra));
        }
    }
}

impl<F: Modulus<N> + Arithmetic, const N: usize> Folding<N> for Folded<F, N> {
    const FOLD: Word = {
        let fold = Big::new(F::REDUCTION.offset() as i128).shl(N * WORD_BITS - F::BITS);
        assert!(
            matches!(F::REDUCTION, Reduction::PseudoMersenne(_))
                && fold.bits() <= FOLD_BITS
                && fold.less(&F::SPEC.p.shr(1)),
            "a folded field is pseudo-Mersenne, and all but fills its words"
        );
        fold.0[0] as Word
    };

    #[inline]
    fn limbs(&self) -> &[Word; N] {
        self.number.limbs()
    }

    #[inline]
    fn from_limbs(limbs: [Word; N]) -> Self {
        Self { number: F::from_limbs(limbs) }
    }
}

impl<F: Modulus<N> + Stored, const N: usize> Stored for Folded<F, N> {
    type Integer = F::Integer;
}

impl<F: Modulus<N> + Arithmetic, const N: usize> Arithmetic for Folded<F, N> {
    const SPEC: &'static FieldSpec = F::SPEC;
    type Bytes = F::Bytes;

    by_kernels!(op_add folded_add, op_sub folded_sub, op_mul folded_mul, op_square folded_square);

    #[inline(always)]
    fn op_square_sum<'o>(op: Op<'o, '_, Self>, subtract: bool) -> &'o mut Self {
        Native::folded_square_sum(op, subtract)
    }

    #[inline(always)]
    fn square_either(&mut self, mask: Mask, other: &Self) {
        Native::folded_square_either(mask, self, other);
    }

    #[inline(always)]
    fn double_and_add(&mut self, a: &Self) {
        if choices::FOLDED_MULTIPLES {
            Native::folded_add_multiple(Op::right(a, self), 2);
        } else {
            Self::op_add(Op::left(Self::op_add(Op::both(self)), a));
        }
    }

    fn add_multiple<K: SmallFactor>(&mut self, b: &Self) {
        const { assert!(K::FACTOR >> SMALL_FACTOR_BITS == 0, "the factor is too large for a folded field") };
        Native::folded_add_multiple(Op::left(self, b), K::FACTOR as Word);
    }

    #[inline]
    fn invert_in_place(&mut self) {
        if choices::FOLDED_DIVISION_STEPS {
            self.reduce_fully();
            self.number.invert_in_place();
        } else {
            invert_by_fermat(self);
        }
    }

    fn set_power(&mut self, base: &Self, exponent: &Self::Integer, bits: usize) {
        self.set_power_by_run(base, exponent, bits);
    }

    #[inline]
    fn convert_from_integer(&mut self) -> Mask {
        uint::less(self.limbs(), &F::P)
    }

    fn convert_from_unreduced(&mut self) {}

    fn convert_to_integer(&mut self) {
        self.reduce_fully();
    }

    #[inline]
    fn is_zero(&self) -> Mask {
        let mut reduced = Wiped(copied(self));
        reduced.0.reduce_fully();
        uint::is_zero(&reduced.0)
    }
}
