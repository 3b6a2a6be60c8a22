//! Integers modulo n. They are kept as plain numbers, because `PrimeField` wants constants, and each operation is
//! curvesmith's.

use super::{FieldBytes, Nist, Number, SecretKey, Uint};
use crate::compare::{equal, less};
use crate::macros::{conversion, element, fold, operator};
use core::cmp::Ordering;
use core::fmt;
use core::ops::{Shr, ShrAssign};
use elliptic_curve::bigint::{ArrayEncoding, Encoding, Integer};
use elliptic_curve::ops::{Invert, Reduce, ReduceNonZero};
use elliptic_curve::scalar::{FromUintUnchecked, IsHigh};
use elliptic_curve::subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};
use elliptic_curve::{Field, PrimeField, ScalarPrimitive};

pub(crate) type Residue = curvesmith::Scalar<super::Native>;

#[cfg(any(feature = "ecdh", feature = "ecdsa"))]
pub(crate) type Secret = curvesmith::SecretKey<super::Native>;

/// n.
pub(crate) const ORDER: Number = Number::from_be_hex(Scalar::MODULUS);
/// (n − 1)/2.
pub(crate) const HALF: Number = ORDER.shr_vartime(1);

/// An integer modulo the order n.
#[derive(Clone, Copy, Default)]
pub struct Scalar(pub(crate) Number);

impl Scalar {
    /// 0.
    pub const ZERO: Self = Self(Number::ZERO);
    /// 1.
    pub const ONE: Self = Self(Number::ONE);

    /// The number, big-endian.
    pub fn to_bytes(&self) -> FieldBytes {
        self.0.to_be_byte_array()
    }

    /// The sum.
    pub fn add(&self, other: &Self) -> Self {
        self + other
    }

    /// The difference.
    pub fn sub(&self, other: &Self) -> Self {
        self - other
    }

    /// The product.
    pub fn multiply(&self, other: &Self) -> Self {
        self * other
    }

    /// Twice the scalar.
    pub fn double(&self) -> Self {
        self + self
    }

    /// The square.
    pub fn square(&self) -> Self {
        self * self
    }

    /// The inverse, which 0 lacks.
    pub fn invert(&self) -> CtOption<Self> {
        let inverse = self.residue().invert();
        CtOption::new(Self::from_residue(&inverse.unwrap_or(Residue::ZERO)), inverse.is_some())
    }

    /// The power with a public exponent, whose lowest word comes first.
    pub fn pow_vartime(&self, exponent: &[u64]) -> Self {
        Field::pow_vartime(self, exponent)
    }

    /// The number, shifted right by a public count.
    pub const fn shr_vartime(&self, count: usize) -> Self {
        Self(self.0.shr_vartime(count))
    }

    /// Whether the number is odd.
    pub fn is_odd(&self) -> Choice {
        self.0.is_odd()
    }

    /// Whether the number is even.
    pub fn is_even(&self) -> Choice {
        self.0.is_even()
    }

    /// `Reduce::reduce_bytes`, which would be ambiguous between the two integer types.
    #[cfg(own_uint)]
    pub fn reduce_bytes(bytes: &FieldBytes) -> Self {
        Reduce::<Number>::reduce_bytes(bytes)
    }

    /// A number from `from_uint_unchecked` may be n or more, and acts as its remainder.
    #[inline(never)]
    pub(crate) fn residue(&self) -> Residue {
        Residue::reduce(&self.0.to_be_bytes())
    }

    #[inline(never)]
    fn from_residue(residue: &Residue) -> Self {
        Self(Number::from_be_bytes(residue.to_bytes()))
    }
}

operator!(Scalar, Scalar, Add add, AddAssign add_assign, |a, b| Scalar::from_residue(&(a.residue() + b.residue())));
operator!(Scalar, Scalar, Sub sub, SubAssign sub_assign, |a, b| Scalar::from_residue(&(a.residue() - b.residue())));
operator!(Scalar, Scalar, Mul mul, MulAssign mul_assign, |a, b| Scalar::from_residue(&(a.residue() * b.residue())));
element!(Scalar, |a| Scalar::ZERO - a);
fold!(Scalar, Sum sum, Scalar::ZERO, +);
fold!(Scalar, Product product, Scalar::ONE, *);

conversion!(Scalar => FieldBytes, |scalar| scalar.to_bytes());
conversion!(Scalar => Number, |scalar| scalar.0);
conversion!(Scalar => ScalarPrimitive<Nist>, |scalar| Self::from_uint_unchecked(scalar.into()));
conversion!(ScalarPrimitive<Nist> => Scalar, |number| Self::from_uint_unchecked(number.to_uint()));
#[cfg(own_uint)]
conversion!(Scalar => Uint, |scalar| Self(scalar.0));

impl From<&SecretKey> for Scalar {
    fn from(key: &SecretKey) -> Self {
        key.as_scalar_primitive().into()
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Scalar {
            fn from(number: $integer) -> Self {
                Self(number.into())
            }
        }
    )*};
}
from_integers!(u32, u64, u128);

impl Reduce<Number> for Scalar {
    type Bytes = FieldBytes;

    fn reduce(number: Number) -> Self {
        Reduce::<Number>::reduce_bytes(&number.to_be_byte_array())
    }

    fn reduce_bytes(bytes: &FieldBytes) -> Self {
        Self::from_residue(&Residue::reduce(bytes))
    }
}

#[cfg(own_uint)]
impl Reduce<Uint> for Scalar {
    type Bytes = FieldBytes;

    fn reduce(number: Uint) -> Self {
        Reduce::<Number>::reduce(number.0)
    }

    fn reduce_bytes(bytes: &FieldBytes) -> Self {
        Reduce::<Number>::reduce_bytes(bytes)
    }
}

impl ReduceNonZero<Number> for Scalar {
    /// (number mod (n − 1)) + 1. The number is below 2(n − 1), and taking n − 1 away adds 1 modulo n.
    fn reduce_nonzero(number: Number) -> Self {
        let wraps = !less(&number, &HALF.shl_vartime(1));
        Self::reduce(number) + Self::from(1 + u32::from(wraps.unwrap_u8()))
    }

    fn reduce_nonzero_bytes(bytes: &FieldBytes) -> Self {
        Self::reduce_nonzero(Number::from_be_byte_array(*bytes))
    }
}

impl FromUintUnchecked for Scalar {
    type Uint = Uint;

    #[allow(clippy::useless_conversion, reason = "`Uint` is another type on some cores")]
    fn from_uint_unchecked(number: Uint) -> Self {
        Self(number.into())
    }
}

impl Invert for Scalar {
    type Output = CtOption<Self>;

    fn invert(&self) -> CtOption<Self> {
        Scalar::invert(self)
    }
}

impl IsHigh for Scalar {
    fn is_high(&self) -> Choice {
        less(&HALF, &self.0)
    }
}

impl Shr<usize> for Scalar {
    type Output = Scalar;

    fn shr(self, count: usize) -> Scalar {
        self.shr_vartime(count)
    }
}

impl Shr<usize> for &Scalar {
    type Output = Scalar;

    fn shr(self, count: usize) -> Scalar {
        self.shr_vartime(count)
    }
}

impl ShrAssign<usize> for Scalar {
    fn shr_assign(&mut self, count: usize) {
        *self = self.shr_vartime(count);
    }
}

impl AsRef<Scalar> for Scalar {
    fn as_ref(&self) -> &Scalar {
        self
    }
}

impl ConditionallySelectable for Scalar {
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        Self(Number::conditional_select(&a.0, &b.0, choice))
    }
}

impl ConstantTimeEq for Scalar {
    fn ct_eq(&self, other: &Self) -> Choice {
        equal(&self.0, &other.0)
    }
}

impl Ord for Scalar {
    fn cmp(&self, other: &Self) -> Ordering {
        less(&other.0, &self.0).unwrap_u8().cmp(&less(&self.0, &other.0).unwrap_u8())
    }
}

impl PartialOrd for Scalar {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scalar(0x{:X})", self.0)
    }
}
