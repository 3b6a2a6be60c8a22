//! A curve over another implementation of its field, and a prime field whose lazy reduction can be turned off.

use core::marker::PhantomData;
use curvesmith::__private::arch::portable::prime::mul_sub;
use curvesmith::__private::arch::{Kernels, Mask, Modulus, Op, Reduction, Stored, Word, plain_struct};
use curvesmith::__private::consteval::{Domain, FieldSpec};
use curvesmith::__private::field::Arithmetic;
use curvesmith::__private::group::parameters::Parameters;

/// The curve `C` over the field `F`, whose elements have the same words as those of its own field.
pub struct Over<C, F>(PhantomData<(C, F)>);

impl<C: Parameters, F: Arithmetic> Parameters for Over<C, F> {
    const DOMAIN: &'static Domain = C::DOMAIN;
    type Field = F;
    type Order = C::Order;
    type Half = C::Half;
}

plain_struct! {
    /// The prime field `F` of `N` words on the kernels `K`. Unless it is `LAZY`, it reduces every sum and product.
    pub struct Reducing[F: Modulus<N>, K: 'static, const N: usize, const LAZY: bool] for [F, K, N, LAZY] {
        element: F,
    }
    marker K;
}

impl<F: Modulus<N>, K: 'static, const N: usize, const LAZY: bool> Modulus<N> for Reducing<F, K, N, LAZY> {
    const P: [Word; N] = F::P;
    const BITS: usize = F::BITS;
    const NEG_INVERSE: Word = F::NEG_INVERSE;
    const REDUCTION: Reduction = F::REDUCTION;
    const LAZY: bool = LAZY && F::LAZY;

    #[inline(always)]
    fn limbs(&self) -> &[Word; N] {
        self.element.limbs()
    }

    #[inline(always)]
    fn from_limbs(limbs: [Word; N]) -> Self {
        Self { element: F::from_limbs(limbs), marker: PhantomData }
    }
}

macro_rules! on_kernels {
    ($($operation:ident $kernel:ident),*) => {$(
        #[inline(always)]
        fn $operation<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
            K::$kernel(op)
        }
    )*};
}

impl<F: Modulus<N> + Stored, K: 'static, const N: usize, const LAZY: bool> Stored for Reducing<F, K, N, LAZY> {
    type Integer = F::Integer;
}

impl<F, K, const N: usize, const LAZY: bool> Arithmetic for Reducing<F, K, N, LAZY>
where
    F: Modulus<N> + Arithmetic,
    K: Kernels + 'static,
{
    const SPEC: &'static FieldSpec = F::SPEC;
    const SHARES_REDUCTION: bool = Self::LAZY && K::SUMS_PRODUCTS;
    type Bytes = F::Bytes;

    on_kernels!(op_add add, op_sub sub, op_half half, op_mul mul, op_square square);

    #[inline(always)]
    fn op_add_lazy<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        if Self::LAZY { K::add_lazy(op) } else { K::add(op) }
    }

    #[inline(always)]
    fn mul_sub(&mut self, a: &Self, b: &Self, c: &Self) {
        if Self::SHARES_REDUCTION { mul_sub(self, a, b, c) } else { self.mul_sub_eagerly(a, b, c) }
    }

    fn invert_in_place(&mut self) {
        self.element.invert_in_place();
    }

    fn convert_from_integer(&mut self) -> Mask {
        self.element.convert_from_integer()
    }

    fn convert_to_integer(&mut self) {
        self.element.convert_to_integer();
    }
}
