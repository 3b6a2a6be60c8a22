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
pub(crate) mod root;
pub(crate) mod wide;

pub use binary::Binary;
pub use extension::Extension;
pub use prime::{Montgomery, PseudoMersenne, Solinas};

use crate::Error;
use core::fmt::Debug;
use core::iter::{Product, Sum};
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

/// The elements of a field that [`field!`](crate::field!) declared, or of a curve's base field.
pub type Element<D> = <D as declaration::HasField>::__Element;

/// An element of a finite field. Only this crate's field types implement it.
///
/// Each element has a number: itself in a prime field, its polynomial's bits in a binary field, and Σ aᵢpⁱ in an
/// extension field. Its bytes are that number, big-endian, at the field's full width.
///
/// ```
/// use curvesmith::field::{Element, Field};
/// use curvesmith::{Curve, curves::P256};
///
/// /// The even y of the point with this x, on any curve over a prime field.
/// fn even_y<C: Curve>(x: Element<C>) -> Option<Element<C>> {
///     let y = (x.pow(&[3]) + C::EQUATION_A * x + C::EQUATION_B).sqrt().into_option()?;
///     Some(if y.is_odd().into() { -y } else { y })
/// }
///
/// assert!(even_y::<P256>(Field::reduce(&[0; 48])).is_some());
/// assert!(even_y::<P256>(Field::ONE).is_none());
/// ```
pub trait Field:
    sealed::Sealed
    + Copy
    + Send
    + Sync
    + 'static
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
    + Sum
    + Product
{
    /// 0.
    const ZERO: Self;
    /// 1.
    const ONE: Self;
    /// The bits in the largest element's number.
    const BITS: usize;

    /// The element with this number. In a field too small to have it, the number is first reduced modulo the field's size.
    #[must_use]
    fn from_u64(number: u64) -> Self {
        Self::reduce(&number.to_be_bytes())
    }

    /// The element for a big-endian number of any length, modulo the field's size. To get an unbiased one from random bytes,
    /// give it at least 8 more than an element has.
    #[must_use]
    fn reduce(bytes: &[u8]) -> Self;

    /// Reads an element's bytes.
    ///
    /// # Errors
    ///
    /// [`Error::Length`], or [`Error::CoordinateOutOfRange`] if no element has this number.
    fn from_slice(bytes: &[u8]) -> Result<Self, Error>;

    /// The element's bytes, as a `[u8; N]`.
    #[must_use]
    fn to_bytes(&self) -> Bytes<Self>;

    /// Whether it is 0.
    #[must_use]
    fn is_zero(&self) -> Choice;

    /// Whether its number is odd.
    #[must_use]
    fn is_odd(&self) -> Choice;

    /// The square.
    #[must_use]
    fn square(&self) -> Self;

    /// The inverse, which 0 lacks.
    #[must_use]
    fn invert(&self) -> CtOption<Self>;

    /// A square root, if there is one.
    #[must_use]
    fn sqrt(&self) -> CtOption<Self>;

    /// The power for a big-endian exponent, which may be secret: only its length affects the time.
    #[must_use]
    fn pow(&self, exponent: &[u8]) -> Self;
}

type Bytes<F> = <F as sealed::Sealed>::__Bytes;

mod sealed {
    /// A bound brings the items of every supertrait into scope, hidden or not, where they would collide with a user's
    /// own. So `Field` does not extend `Arithmetic`, and its one hidden item has a name that nobody else would choose.
    pub trait Sealed {
        type __Bytes: crate::ByteArray;
    }
}
