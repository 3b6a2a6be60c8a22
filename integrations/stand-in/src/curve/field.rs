//! The scalars as a field: the `ff` crate's traits.

use super::scalar::{HALF, ORDER};
use super::{FieldBytes, Number, PARAMETERS, Scalar};
use crate::compare::less;
use elliptic_curve::bigint::{ArrayEncoding, Encoding, Integer};
use elliptic_curve::ff::helpers::{sqrt_ratio_generic, sqrt_tonelli_shanks};
use elliptic_curve::rand_core::RngCore;
use elliptic_curve::subtle::{Choice, CtOption};
use elliptic_curve::{Field, PrimeField};

impl Field for Scalar {
    const ZERO: Self = Self::ZERO;
    const ONE: Self = Self::ONE;

    fn random(mut rng: impl RngCore) -> Self {
        let mut bytes = FieldBytes::default();
        loop {
            rng.fill_bytes(&mut bytes);
            // A draw that is refused says nothing of the one that is kept.
            if let Some(scalar) = Self::from_repr(bytes).into() {
                return scalar;
            }
        }
    }

    fn square(&self) -> Self {
        self * self
    }

    fn double(&self) -> Self {
        self + self
    }

    fn invert(&self) -> CtOption<Self> {
        Scalar::invert(self)
    }

    fn sqrt(&self) -> CtOption<Self> {
        // (t − 1)/2, where n − 1 = 2^S·t.
        let exponent = HALF.shr_vartime(Self::S as usize).to_le_bytes();
        let (words, _) = exponent.as_chunks();
        sqrt_tonelli_shanks(self, core::array::from_fn::<_, { Number::BYTES / 8 }, _>(|i| u64::from_le_bytes(words[i])))
    }

    fn sqrt_ratio(numerator: &Self, denominator: &Self) -> (Choice, Self) {
        sqrt_ratio_generic(numerator, denominator)
    }
}

impl PrimeField for Scalar {
    type Repr = FieldBytes;

    const MODULUS: &'static str = PARAMETERS.n;
    const NUM_BITS: u32 = ORDER.bits_vartime() as u32;
    const CAPACITY: u32 = Self::NUM_BITS - 1;
    const TWO_INV: Self = Self(HALF.wrapping_add(&Number::ONE));
    const MULTIPLICATIVE_GENERATOR: Self = Self(Number::from_u64(PARAMETERS.primitive_root));
    const S: u32 = HALF.trailing_zeros() as u32 + 1;
    const ROOT_OF_UNITY: Self = Self(Number::from_be_hex(PARAMETERS.root_of_unity));
    const ROOT_OF_UNITY_INV: Self = Self(Number::from_be_hex(PARAMETERS.root_of_unity_inverse));
    const DELTA: Self = Self(Number::from_u64(PARAMETERS.primitive_root.pow(1 << Self::S)));

    fn from_repr(bytes: FieldBytes) -> CtOption<Self> {
        let number = Number::from_be_byte_array(bytes);
        CtOption::new(Self(number), less(&number, &ORDER))
    }

    fn to_repr(&self) -> FieldBytes {
        self.to_bytes()
    }

    fn is_odd(&self) -> Choice {
        self.0.is_odd()
    }
}

#[cfg(feature = "bits")]
impl elliptic_curve::ff::PrimeFieldBits for Scalar {
    type ReprBits = [elliptic_curve::bigint::Word; Number::LIMBS];

    fn to_le_bits(&self) -> super::ScalarBits {
        self.0.to_words().into()
    }

    fn char_le_bits() -> super::ScalarBits {
        ORDER.to_words().into()
    }
}

#[cfg(feature = "bits")]
crate::macros::conversion!(Scalar => super::ScalarBits, |scalar| elliptic_curve::ff::PrimeFieldBits::to_le_bits(scalar));
