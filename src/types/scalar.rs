//! Integers modulo a curve's order.

use crate::arch::uint;
use crate::arch::{Stored, plain_struct, words, words_mut, zeroed};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::field::operators::field_operators;
use crate::group::parameters::{Parameters, Uint};
use crate::types::opaque::debug_by_name;
use crate::{Curve, Error};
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
    pub struct Scalar[C: Curve] for [C] {
        pub(crate) residue: C::Order,
    }
}

impl<C: Curve> Scalar<C> {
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
        match C::Order::decode(bytes) {
            Err(Error::CoordinateOutOfRange) => Err(Error::ScalarOutOfRange),
            decoded => decoded.map(|residue| Self { residue }),
        }
    }

    /// A big-endian number of any length, modulo n. To derive an unbiased key, give it at least 8 bytes more than n has.
    #[must_use]
    pub fn reduce(bytes: &[u8]) -> Self {
        let mut scalar = Self::ZERO;
        leading_bits::<C>(scalar.residue.stored_mut(), bytes, usize::MAX);
        scalar.residue.convert_from_integer();
        scalar
    }

    /// The number, big-endian and as wide as n.
    #[must_use]
    pub fn to_bytes(&self) -> C::ScalarBytes {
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

    /// The scalar with this value, which is below n.
    #[inline(always)]
    pub(crate) fn from_uint(number: &Uint<C>) -> Self {
        Self { residue: C::Order::from_integer(words(number)).0 }
    }

    /// The value.
    #[inline(always)]
    pub(crate) fn to_uint(self) -> Uint<C> {
        self.residue.to_integer()
    }
}

impl<C: Curve> From<u64> for Scalar<C> {
    fn from(number: u64) -> Self {
        Self::reduce(&number.to_be_bytes())
    }
}

debug_by_name!([C: Curve] Scalar<C>);

field_operators!([C: Curve] Scalar<C>, residue);

/// Sets `number` to the first `bits` bits of `bytes`, or all that there are, modulo n.
#[inline(never)]
pub(crate) fn leading_bits<C: Parameters>(number: &mut Uint<C>, bytes: &[u8], bits: usize) {
    uint::reduce(words_mut(number), bytes, bits, words(&C::N), C::N_BITS);
}

/// Reads as many bytes as n has into `number`, and returns whether that is from 1 to n − 1.
#[inline(never)]
pub(crate) fn read_non_zero<C: Parameters>(number: &mut Uint<C>, bytes: &[u8]) -> bool {
    uint::read(words_mut(number), bytes);
    in_range::<C>(number)
}

/// Whether a number is from 1 to n − 1.
#[inline]
pub(crate) fn in_range<C: Parameters>(number: &Uint<C>) -> bool {
    // The verdict is public: the caller refuses the number, or draws another and discards this one.
    (uint::less(words(number), words(&C::N)) & !uint::is_zero(number)).declassify()
}
