//! Integers modulo a group's order.

use crate::arch::{plain_struct, uint, zeroed};
use crate::curves::format::Format;
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::field::operators::field_operators;
use crate::field::root::{power, square_root};
use crate::field::wide;
use crate::group::number::Number;
use crate::group::parameters::{Parameters, Residue};
use crate::stack::{Work, guard};
use crate::types::opaque::debug_by_name;
use crate::types::random::{draw_number, random_constructors};
use crate::{Error, PrimeGroup};
use subtle::{Choice, ConstantTimeEq, CtOption};

plain_struct! {
    /// An integer modulo the order n, with constant-time operators.
    ///
    /// Its bytes are big-endian on a curve, and little-endian on ristretto255, as their standards have them.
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
    ///
    /// let r = Scalar::<P256>::random(&mut getrandom::SysRng)?;
    /// let root = r.pow(&[2]).sqrt().unwrap();
    /// assert_eq!(root == r, bool::from(!(root.is_odd() ^ r.is_odd())));
    /// # Ok::<(), curvesmith::Error>(())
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

    /// Reads a number below n, as wide as n.
    ///
    /// # Errors
    ///
    /// [`Error::Length`] or [`Error::ScalarOutOfRange`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        let bytes: &C::ScalarEncoding = Error::as_array(bytes)?;
        // The bytes may be secret, so they are copied only if they must be.
        let bytes = if C::__Format::LITTLE_ENDIAN { &Self::big_endian(*bytes) } else { bytes };
        match Residue::<C>::decode(bytes.as_ref()) {
            Err(Error::CoordinateOutOfRange) => Err(Error::ScalarOutOfRange),
            decoded => decoded.map(|residue| Self { residue }),
        }
    }

    /// A number of any length, modulo n. To derive an unbiased key, give it at least 8 bytes more than n has.
    #[must_use]
    pub fn reduce(bytes: &[u8]) -> Self {
        Self {
            residue: if C::__Format::LITTLE_ENDIAN {
                wide::reduce(bytes.iter().rev())
            } else {
                wide::reduce(bytes.iter())
            },
        }
    }

    random_constructors!(|fill| guard(const { Work::Method.on(C::DOMAIN) }, || {
        let mut number = zeroed();
        draw_number::<C>(&mut number, fill).map(|()| Self::from_number(&number))
    }));

    /// The number, as wide as n.
    #[must_use]
    pub fn to_bytes(&self) -> C::ScalarEncoding {
        Self::big_endian(self.residue.encoded())
    }

    /// Whether it is 0.
    #[must_use]
    pub fn is_zero(&self) -> Choice {
        uint::is_zero(self).into()
    }

    /// Whether the number is odd.
    #[must_use]
    pub fn is_odd(&self) -> Choice {
        Choice::from(self.residue.parity() as u8)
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

    /// A square root, if there is one.
    #[must_use]
    pub fn sqrt(&self) -> CtOption<Self> {
        let root = Self { residue: square_root(&self.residue) };
        CtOption::new(root, root.square().ct_eq(self))
    }

    /// The power for a big-endian exponent, which may be secret: only its length affects the time.
    #[must_use]
    pub fn pow(&self, exponent: &[u8]) -> Self {
        Self { residue: power(&self.residue, exponent) }
    }

    /// Turns the group's order of bytes into big-endian, or back.
    #[inline(always)]
    fn big_endian(mut bytes: C::ScalarEncoding) -> C::ScalarEncoding {
        if C::__Format::LITTLE_ENDIAN {
            bytes.as_mut().reverse();
        }
        bytes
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
        Self { residue: wide::reduce(number.to_be_bytes().iter()) }
    }
}

debug_by_name!([C: PrimeGroup] Scalar<C>);

field_operators!([C: PrimeGroup] Scalar<C>, residue);
