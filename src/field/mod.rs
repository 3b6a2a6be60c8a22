//! Finite fields, with or without a curve.
//!
//! [`field!`](crate::field!) declares a field, and [`Element`] names the type of its elements: [`Montgomery`],
//! [`PseudoMersenne`], [`Solinas`], [`Binary`] or [`Extension`]. All have operators and the methods of [`Field`], and
//! all of that is constant time. A curve stands for its base field, as in `Element<P256>`.
//!
//! ```
//! use curvesmith::field::{Element, Field};
//!
//! curvesmith::field! {
//!     pub struct F25519: PseudoMersenne("7fffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffed");
//! }
//!
//! let three = Element::<F25519>::from_u64(3);
//! let third = three.invert().unwrap();
//! assert_eq!(third + third + third, Field::ONE);
//! assert_eq!(three.square().sqrt().unwrap().square(), three * three);
//! ```
// Imports `arch`, `error` and `consteval`.

pub(crate) mod arithmetic;
mod binary;
pub(crate) mod declaration;
mod extension;
pub(crate) mod folded;
pub(crate) mod formula;
mod inverse;
pub(crate) mod operators;
mod prime;
pub(crate) mod quadratic;

pub use binary::Binary;
pub use extension::Extension;
pub use prime::{Montgomery, PseudoMersenne, Solinas};

use crate::Error;
use crate::arch::{Op, uint, words, words_mut, zeroed};
use arithmetic::{Arithmetic, Bytes};
use core::fmt::Debug;
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

/// The elements of a field that [`field!`](crate::field!) declared, or of a curve's base field.
pub type Element<D> = <D as declaration::Declared>::Element;

/// An element of a finite field. Only this crate's field types implement it.
///
/// Each element has a number: itself in a prime field, its polynomial's bits in a binary field, and Σ aᵢpⁱ in an
/// extension field. Its bytes are that number, big-endian, at the field's full width.
pub trait Field:
    Arithmetic
    + Debug
    + Default
    + Eq
    + ConstantTimeEq
    + ConditionallySelectable
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
{
    /// 0.
    const ZERO: Self = zeroed();
    /// 1.
    const ONE: Self = Self::UNIT;
    /// The bits in the largest element's number.
    const BITS: usize = Self::SPEC.bits;

    /// The element with this number. In a field too small to have it, the number is first reduced modulo the field's size.
    #[must_use]
    fn from_u64(number: u64) -> Self {
        let (size, bits) = const { (Self::SPEC.size.narrow::<[Self::Integer; 2]>(), Self::SPEC.size.bits()) };
        let mut remainder: [Self::Integer; 2] = zeroed();
        let remainder = words_mut(&mut remainder);
        uint::reduce(remainder, &number.to_be_bytes(), 64, words(&size), bits);
        Self::from_integer(remainder).0
    }

    /// Reads an element's bytes.
    ///
    /// # Errors
    ///
    /// [`Error::Length`], or [`Error::CoordinateOutOfRange`] if no element has this number.
    fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Self::decode(bytes)
    }

    /// The element's bytes, as a `[u8; N]`.
    #[must_use]
    fn to_bytes(&self) -> Bytes<Self> {
        self.encoded()
    }

    /// Whether it is 0.
    #[must_use]
    fn is_zero(&self) -> Choice {
        uint::is_zero(self).into()
    }

    /// The square.
    #[must_use]
    fn square(&self) -> Self {
        let mut square = *self;
        Self::op_square(Op::both(&mut square));
        square
    }

    /// The inverse, which 0 lacks.
    #[must_use]
    fn invert(&self) -> CtOption<Self> {
        let mut inverse = *self;
        inverse.invert_in_place();
        CtOption::new(inverse, !self.is_zero())
    }
}
