//! The three prime-field types. They differ in how the kernels reduce a product, and share all else.

use super::arithmetic::{Arithmetic, SmallFactor};
use super::declaration::FieldParameters;
use super::inverse;
use super::operators::{by_kernels, public_field};
use super::root::{inverse_square_root, square_root};
use crate::arch::portable::prime::mul_sub;
use crate::arch::{
    Kernels, Mask, Modulus, Native, Op, Reduction, SMALL_FACTOR_BITS, Stored, Word, choices, plain_struct, uint, zeroed,
};
use crate::consteval::{Big, FieldKind, FieldSpec};
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use subtle::CtOption;

macro_rules! prime_field {
    ($(#[$attribute:meta])* $name:ident) => {
        plain_struct! {
            $(#[$attribute])*
            ///
            /// `M` is the declaration and `N` its number of words: name the type as [`Element<M>`](super::Element).
            pub struct $name[M: FieldParameters, const N: usize] for [M, N] {
                limbs: [Word; N],
            }
            marker M;
        }

        impl<M: FieldParameters, const N: usize> $name<M, N> {
            /// A square root, if there is one.
            pub fn sqrt(&self) -> CtOption<Self> {
                super::Field::sqrt(self)
            }
        }

        impl<M: FieldParameters, const N: usize> Modulus<N> for $name<M, N> {
            const P: [Word; N] = M::FIELD.p.narrow();
            const BITS: usize = M::FIELD.bits;
            const RARE: bool = M::RARE;
            const NEG_INVERSE: Word = M::FIELD.residues.neg_inverse as Word;
            const REDUCTION: Reduction = match M::FIELD.kind {
                FieldKind::Prime(reduction) if M::FIELD.words() == N => reduction,
                _ => panic!("this type does not suit the declared field: name it as `Element<_>`"),
            };

            #[inline]
            fn limbs(&self) -> &[Word; N] {
                &self.limbs
            }

            #[inline]
            fn from_limbs(limbs: [Word; N]) -> Self {
                Self { limbs, marker: PhantomData }
            }
        }

        impl<M: FieldParameters, const N: usize> Stored for $name<M, N> {
            type Integer = [Word; N];
        }

        impl<M: FieldParameters, const N: usize> Arithmetic for $name<M, N> {
            const SPEC: &'static FieldSpec = M::FIELD;
            const SHARES_REDUCTION: bool = Self::LAZY && Native::SUMS_PRODUCTS;
            type Bytes = M::FieldBytes;

            by_kernels!(op_add add, op_sub sub, op_half half, op_mul mul, op_square square);

            #[inline(always)]
            fn op_add_lazy<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
                if const { Self::LAZY && choices::LAZY_REDUCTION } { Native::add_lazy(op) } else { Native::add(op) }
            }

            #[inline(always)]
            fn sub_twice(&mut self, b: &Self) {
                Native::sub_twice(self, b);
            }

            #[inline(always)]
            fn negate_if(&mut self, mask: Mask) {
                Native::negate_if(mask, self);
            }

            #[inline(always)]
            fn three_halves<'o>(out: &'o mut MaybeUninit<Self>, a: &Self) -> &'o mut Self {
                Native::three_halves(out, a)
            }

            #[inline(always)]
            fn mul_sub(&mut self, a: &Self, b: &Self, c: &Self) {
                if Self::SHARES_REDUCTION { mul_sub(self, a, b, c) } else { self.mul_sub_eagerly(a, b, c) }
            }

            fn add_multiple<K: SmallFactor>(&mut self, b: &Self) {
                if const {
                    let is_small = K::FACTOR >> SMALL_FACTOR_BITS == 0 && M::FIELD.bits > SMALL_FACTOR_BITS;
                    is_small && !matches!(Self::REDUCTION, Reduction::Montgomery)
                } {
                    Native::add_multiple(Op::left(self, b), K::FACTOR as Word);
                } else {
                    self.add_multiple_by_product::<K>(b);
                }
            }

            /// The default clears a variable for the zero. For a known type, the zero can be a constant in flash.
            #[inline(always)]
            fn op_negate<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
                Native::sub(op.after(const { &zeroed::<Self>() }))
            }

            #[inline(always)]
            fn invert_in_place(&mut self) {
                inverse::invert(self);
            }

            #[inline]
            fn convert_from_integer(&mut self) -> Mask {
                let in_range = uint::less(&self.limbs, &Self::P);
                if const { matches!(Self::REDUCTION, Reduction::Montgomery) } {
                    Self::op_mul(Op::left(self, &const { M::FIELD.r_squared() }));
                }
                in_range
            }

            #[inline]
            fn convert_to_integer(&mut self) {
                if const { matches!(Self::REDUCTION, Reduction::Montgomery) } {
                    Self::op_mul(Op::left(self, &const { Big::ONE.narrow() }));
                }
            }

            fn set_root(&mut self, a: &Self) -> bool {
                inverse_square_root(self, a);
                Self::op_mul(Op::left(self, a));
                true
            }
        }

        public_field!([M: FieldParameters, const N: usize] $name<M, N>, square_root);
    };
}

prime_field! {
    /// An element of GF(p) for any odd prime, in Montgomery's form.
    Montgomery
}

prime_field! {
    /// An element of GF(2^k − c), where a product is reduced by multiplying its high half by c.
    PseudoMersenne
}

prime_field! {
    /// An element of GF(f(2^t)), where a product is reduced by additions that the terms of f dictate.
    Solinas
}
