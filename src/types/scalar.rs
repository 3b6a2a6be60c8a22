//! Integers modulo a group's order.

use crate::arch::{plain_struct, uint, zeroed};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::field::operators::field_operators;
use crate::group::number::Number;
use crate::group::parameters::Residue;
use crate::types::opaque::debug_by_name;
use crate::{Error, PrimeGroup};
use subtle::{Choice, CtOption};

plain_struct! {
    /// An integer modulo the order n, with constant-time operators.
    ///
    /// It is `Copy`, so nothing wipes it: keep a long-lived secret in a [`SecretKey`](crate::SecretKey). Its `Debug`
    /// form does not show its value.
    ///
    /// ```
    /// use curvesmith::{Scalar, curves::P256};
    ///
    /// let k = Scalar::<P256>::reduce(b"any number of bytes, such as the output of a KDF");
    /// assert_eq!(k * k.invert().unwrap(), Scalar::ONE);
    /// assert_eq!(Scalar::<P256>::from(258).to_bytes()[30..], [1, 2]);
    /// ```
    pub struct Scalar[C: PrimeGroup] for [C] {
        pub(crate) residue: Residue<C>,
    }
}

impl<C: PrimeGroup> Scalar<C> {
    /// 0.
    pub const ZERO: Self = zeroed();
    /// 1.
    pub const ONE: Self = Self { residue: Arithmetic::ONE };

    /// Reads a big-endian number below n, as wide as n.
    ///
    /// # Errors
    ///
    /// [`Error::Length`] or [`Error::ScalarOutOfRange`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        match Residue::<C>::decode(bytes) {
            Err(Error::CoordinateOutOfRange) => Err(Error::ScalarOutOfRange),
            decoded => decoded.map(|residue| Self { residue }),
        }
    }

    /// A big-endian number of any length, modulo n. To derive an unbiased key, give it at least 8 bytes more than n has.
    #[must_use]
    pub fn reduce(bytes: &[u8]) -> Self {
        let mut number = zeroed::<Number<C>>();
        number.set_leading_bits(bytes, usize::MAX);
        Self::from_number(&number)
    }

    /// The number, big-endian and as wide as n.
    #[must_use]
    pub fn to_bytes(&self) -> C::ScalarEncoding {
        self.residue.encoded()
    }

    /// Whether it is 0.
    #[must_use]
    pub fn is_zero(&self) -> Choice {
        uint::is_zero(self).into()
    }

    /// The square.
    #[must_use]
    pub fn square(&self) -> Self {
        let residue = &self.residue;
        formula!(let square = residue ^ 2;);
        Self { residue: *square }
    }

    /// The inverse, which 0 lacks.
    #[must_use]
    pub fn invert(&self) -> CtOption<Self> {
        let mut inverse = *self;
        inverse.residue.invert_in_place();
        CtOption::new(inverse, !self.is_zero())
    }

    /// The scalar with this value.
    pub(crate) fn from_number(number: &Number<C>) -> Self {
        Self { residue: number.to_residue() }
    }

    /// The value.
    pub(crate) fn to_number(self) -> Number<C> {
        Number::from_residue(&self.residue)
    }
}

impl<C: PrimeGroup> From<u64> for Scalar<C> {
    fn from(number: u64) -> Self {
        Self::reduce(&number.to_be_bytes())
    }
}

debug_by_name!([C: PrimeGroup] Scalar<C>);

field_operators!([C: PrimeGroup] Scalar<C>, residue);
