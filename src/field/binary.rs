//! GF(2^m) in a polynomial basis.

use super::arithmetic::Arithmetic;
use super::declaration::FieldParameters;
use super::formula::formula;
use super::operators::{by_kernels, public_field};
use super::quadratic;
use crate::arch::{Kernels, Mask, Native, Polynomial, Stored, WORD_BITS, Word, choices, low_bits, plain_struct};
use crate::consteval::FieldSpec;
use core::marker::PhantomData;
use subtle::Choice;

plain_struct! {
    /// An element of GF(2^m), modulo a trinomial or a pentanomial of odd degree.
    ///
    /// `M` is the declaration and `N` its number of words: name the type as [`Element<M>`](super::Element).
    pub struct Binary[M: FieldParameters, const N: usize] for [M, N] {
        limbs: [Word; N],
    }
    marker M;
}

impl<M: FieldParameters, const N: usize> Binary<M, N> {
    /// The square root, which every element has.
    #[must_use]
    pub fn sqrt(&self) -> Self {
        quadratic::square_root(self)
    }

    /// The trace a + a² + a⁴ + … + a^(2^(m−1)), which is 0 or 1.
    pub fn trace(&self) -> Choice {
        quadratic::trace(self).into()
    }

    /// The half-trace h, with h² + h = a + Tr(a).
    #[must_use]
    pub fn half_trace(&self) -> Self {
        quadratic::half_trace(self)
    }
}

impl<M: FieldParameters, const N: usize> Polynomial<N> for Binary<M, N> {
    const DEGREE: usize = {
        assert!(
            M::FIELD.is_binary() && M::FIELD.words() == N,
            "this type does not suit the declared field: name it as `Element<_>`"
        );
        M::FIELD.degree
    };
    const TERMS: &'static [usize] = M::FIELD.terms;

    #[inline]
    fn limbs(&self) -> &[Word; N] {
        &self.limbs
    }

    #[inline]
    fn from_limbs(limbs: [Word; N]) -> Self {
        Self { limbs, marker: PhantomData }
    }
}

impl<M: FieldParameters, const N: usize> Stored for Binary<M, N> {
    type Integer = [Word; N];
}

impl<M: FieldParameters, const N: usize> Arithmetic for Binary<M, N> {
    const SPEC: &'static FieldSpec = M::FIELD;
    type Bytes = M::FieldBytes;

    by_kernels!(op_add poly_add, op_sub poly_add, op_mul poly_mul, op_square poly_square, op_mul_vartime poly_mul_vartime);

    #[inline(always)]
    fn mul_sub(&mut self, a: &Self, b: &Self, c: &Self) {
        if choices::LAZY_REDUCTION { Native::poly_mul_add(self, a, b, c) } else { self.mul_sub_eagerly(a, b, c) }
    }

    fn square_times(&mut self, times: usize) {
        Native::poly_square_times(self, times);
    }

    /// a^(2^m − 2), which is the square of a^(2^(m−1) − 1).
    #[inline(never)]
    fn invert_in_place(&mut self) {
        let (a, power) = (&{ *self }, self);
        power.raise_to_ones(a, Self::DEGREE - 1);
        formula!(power ^= 2;);
    }

    #[inline]
    fn convert_from_integer(&mut self) -> Mask {
        let excess = self.limbs[N - 1] & !low_bits(Self::DEGREE % WORD_BITS);
        self.limbs[N - 1] ^= excess;
        Mask::if_zero(excess)
    }

    fn convert_to_integer(&mut self) {}
}

public_field!([M: FieldParameters, const N: usize] Binary<M, N>, quadratic::square_root);
