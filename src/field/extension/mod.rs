//! Optimal extension fields (Bailey and Paar), as Smart's comparison uses them.
//!
//! The parts of an operation are forced inline, here and in `subfield`, so that its coefficients stay in registers.
//! Otherwise a curve over such a field takes three times as long at opt-level s.

mod subfield;

use super::arithmetic::Arithmetic;
use super::declaration::FieldParameters;
use super::formula::formula;
use super::operators::public_field;
use crate::arch::portable::unroll;
use crate::arch::{Mask, Modulus, Op, Stored, WORD_BITS, Word, choices, plain_struct, uint, words, words_mut, zeroed};
use crate::consteval::{FieldSpec, frobenius_factors};
use subfield::Coefficient;

plain_struct! {
    /// An element of GF(p)\[z\]/(z^m − ω), for a prime p below 2^64.
    ///
    /// It is fastest where p is 2^k − c for a small c, with k less than the bits in a word, and ω is from −7 to 7.
    ///
    /// `M` is the declaration, `N` the words in p and `DEGREE` is m: name the type as [`Element<M>`](super::Element).
    pub struct Extension[M: FieldParameters, const N: usize, const DEGREE: usize] for [M, N, DEGREE] {
        coefficients: [Coefficient<M, N>; DEGREE],
    }
}

impl<M: FieldParameters, const N: usize, const DEGREE: usize> Extension<M, N, DEGREE> {
    #[inline(always)]
    fn zip_with(
        mut self,
        other: &Self,
        operation: impl Fn(Coefficient<M, N>, &Coefficient<M, N>) -> Coefficient<M, N>,
    ) -> Self {
        unroll!(for i in 0..DEGREE => self.coefficients[i] = operation(self.coefficients[i], &other.coefficients[i]));
        self
    }

    /// ω·a.
    #[inline(always)]
    fn times_omega(mut self) -> Self {
        unroll!(for i in 0..DEGREE => self.coefficients[i] = self.coefficients[i].times_omega());
        self
    }

    /// The j with i + j ≡ k mod m, and what multiplies aᵢ in coefficient k of a·b: bⱼ, or ω·bⱼ if i + j ≥ m. `wrapped` is ω·b.
    #[inline(always)]
    fn partner(b: &Self, wrapped: &Self, k: usize, i: usize) -> Option<(usize, Coefficient<M, N>)> {
        let (j, row) = if i <= k { (k - i, b) } else { (k + DEGREE - i, wrapped) };
        Some((j, *row.coefficients.get(j)?))
    }

    /// The schoolbook product: m² products of coefficients, and m reductions.
    #[inline(always)]
    fn product(&self, other: &Self) -> Self {
        let (wrapped, mut product) = (other.times_omega(), zeroed::<Self>());
        unroll!(for k in 0..DEGREE => product.coefficients[k] = Coefficient::sum_of_products::<DEGREE>(
            #[inline(always)]
            |i| Some((self.coefficients[i], Self::partner(other, &wrapped, k, i)?.1)),
        ));
        product
    }

    /// The square takes each aᵢaⱼ with i < j once, from 2aᵢ: m(m + 1)/2 products.
    #[inline(always)]
    fn squared(&self) -> Self {
        let (twice, wrapped, mut square) =
            (self.zip_with(self, Coefficient::plus), self.times_omega(), zeroed::<Self>());
        unroll!(for k in 0..DEGREE => square.coefficients[k] = Coefficient::sum_of_products::<DEGREE>(
            #[inline(always)]
            |i| match Self::partner(self, &wrapped, k, i)? {
                (j, partner) if i < j => Some((twice.coefficients[i], partner)),
                (j, partner) if i == j => Some((self.coefficients[i], partner)),
                _ => None,
            },
        ));
        square
    }

    /// a^p, which scales and permutes the coefficients.
    fn frobenius(&self) -> Self {
        let scaled = self.zip_with(&const { Self { coefficients: frobenius_factors(M::FIELD) } }, Coefficient::times);
        let (stride, mut image) = (const { (M::FIELD.p.0[0] % DEGREE as u64) as usize }, scaled);
        for (i, coefficient) in scaled.coefficients.iter().enumerate() {
            image.coefficients[i * stride % DEGREE] = *coefficient;
        }
        image
    }
}

impl<M: FieldParameters, const N: usize, const DEGREE: usize> Stored for Extension<M, N, DEGREE> {
    type Integer = [[Word; N]; DEGREE];
}

impl<M: FieldParameters, const N: usize, const DEGREE: usize> Arithmetic for Extension<M, N, DEGREE> {
    const SPEC: &'static FieldSpec = M::FIELD;
    type Bytes = M::FieldBytes;

    #[inline]
    fn op_add<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        op.call(|a, b| a.zip_with(b, Coefficient::plus))
    }

    #[inline]
    fn op_sub<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        op.call(|a, b| a.zip_with(b, Coefficient::minus))
    }

    #[inline]
    fn op_half<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        op.call(|a, _| a.zip_with(a, |mut a, _| *Arithmetic::op_half(Op::both(&mut a))))
    }

    #[inline]
    fn op_mul<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        op.call(Self::product)
    }

    #[inline]
    fn op_square<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        if choices::SMALL_PRIME_KERNELS { Self::op_mul(op.diagonal()) } else { op.call(|a, _| a.squared()) }
    }

    /// The product of a's other conjugates, divided by the norm, which is in GF(p).
    #[inline(never)]
    fn invert_in_place(&mut self) {
        let (a, conjugates) = (&*self, &mut self.frobenius());
        for _ in 2..DEGREE {
            formula!(conjugates *= a;);
            *conjugates = conjugates.frobenius();
        }
        formula!(let norm = conjugates * a;);
        norm.coefficients[0].invert_in_place();
        *self = conjugates.zip_with(&Self { coefficients: [norm.coefficients[0]; DEGREE] }, Coefficient::times);
    }

    /// Takes the digits in base p by long division, a bit at a time.
    #[inline(never)]
    fn convert_from_integer(&mut self) -> Mask {
        let mut rest = *self;
        let (rest, p) = (words_mut(&mut rest), &Coefficient::<M, N>::P);
        for coefficient in &mut self.coefficients {
            let mut digit = [0; N];
            for _ in 0..N * DEGREE * WORD_BITS {
                let carry = uint::push_bit(&mut digit, uint::push_bit(rest, 0));
                let short = uint::sub(&mut digit, p) & !carry;
                uint::add_if(Mask::from_low_bit(short), &mut digit, p);
                rest[0] |= short ^ 1;
            }
            *coefficient = Arithmetic::from_integer(&digit).0;
        }
        Mask::if_all_zero(rest)
    }

    #[inline(never)]
    fn convert_to_integer(&mut self) {
        let mut number: Self = zeroed();
        for coefficient in self.coefficients.iter().rev() {
            let mut next = uint::resize(&coefficient.to_integer());
            uint::add_product(words_mut(&mut next), words(&number), &Coefficient::<M, N>::P);
            number = next;
        }
        *self = number;
    }
}

public_field!([M: FieldParameters, const N: usize, const DEGREE: usize] Extension<M, N, DEGREE>, super::root::square_root);
