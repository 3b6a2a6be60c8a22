//! The scalars as a field: the `ff` crate's traits.

use crate::compare::less;
use crate::scalar::{HALF, ORDER};
use crate::{FieldBytes, Scalar, U256};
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
        sqrt_tonelli_shanks(self, [0, 1, 2, 3].map(|i| u64::from_le_bytes(words[i])))
    }

    fn sqrt_ratio(numerator: &Self, denominator: &Self) -> (Choice, Self) {
        sqrt_ratio_generic(numerator, denominator)
    }
}

impl PrimeField for Scalar {
    type Repr = FieldBytes;

    const MODULUS: &'static str = "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551";
    const NUM_BITS: u32 = 256;
    const CAPACITY: u32 = 255;
    const TWO_INV: Self = Self(HALF.wrapping_add(&U256::ONE));
    const MULTIPLICATIVE_GENERATOR: Self = Self(U256::from_u8(7));
    const S: u32 = 4;
    /// 7^t, where n − 1 = 2^S·t.
    const ROOT_OF_UNITY: Self =
        Self(U256::from_be_hex("ffc97f062a770992ba807ace842a3dfc1546cad004378daf0592d7fbb41e6602"));
    const ROOT_OF_UNITY_INV: Self =
        Self(U256::from_be_hex("a0a66a5562d46f2ac645fa0458131caee3ac117c794c4137379c7f0657c73764"));
    const DELTA: Self = Self(U256::from_u64(7u64.pow(1 << Self::S)));

    fn from_repr(bytes: FieldBytes) -> CtOption<Self> {
        let number = U256::from_be_byte_array(bytes);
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
    type ReprBits = [elliptic_curve::bigint::Word; U256::LIMBS];

    fn to_le_bits(&self) -> crate::ScalarBits {
        self.0.to_words().into()
    }

    fn char_le_bits() -> crate::ScalarBits {
        ORDER.to_words().into()
    }
}

#[cfg(feature = "bits")]
crate::macros::conversion!(Scalar => crate::ScalarBits, |scalar| elliptic_curve::ff::PrimeFieldBits::to_le_bits(scalar));
