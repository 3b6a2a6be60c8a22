//! A curve's parameters as run-time types and constants, which is all that the algorithms know of a curve.

use crate::arch::Plain;
use crate::consteval::{Domain, FieldSpec, Lattice};
use crate::field::arithmetic::{Arithmetic, Integer};
use crate::field::declaration::FieldParameters;
use core::marker::PhantomData;

/// An integer as wide as the order n.
pub type Uint<C> = Integer<<C as Parameters>::Order>;
/// An element of the base field.
pub type Coordinate<C> = <C as Parameters>::Field;
/// An integer modulo n, in Montgomery's form.
pub type Residue<C> = <C as Parameters>::Order;

/// How a declared curve carries its [`Parameters`]. Every `Curve` has this trait, so its items have names that cannot collide
/// with a user's.
#[allow(missing_docs)]
pub trait HasParameters: Send + Sync + 'static {
    const __DOMAIN: &'static Domain;
    type __Field: Arithmetic;
    type __Order: Arithmetic;
    type __Half: Plain;
}

impl<C: HasParameters> Parameters for C {
    const DOMAIN: &'static Domain = C::__DOMAIN;
    type Field = C::__Field;
    type Order = C::__Order;
    type Half = C::__Half;
}

/// The parameters of a curve. A constant is evaluated only if a program uses it.
pub trait Parameters: Send + Sync + 'static {
    /// The parameters, for use at compile time.
    const DOMAIN: &'static Domain;
    /// An element of the base field.
    type Field: Arithmetic;
    /// An integer modulo n.
    type Order: Arithmetic;
    /// An integer of [`half_bits`] bits.
    type Half: Plain;

    /// The order n.
    const N: Uint<Self> = Self::DOMAIN.order.p.narrow();
    /// The bits in n.
    const N_BITS: usize = Self::DOMAIN.order_bits();
    /// The coefficient a.
    const A: Self::Field = Self::DOMAIN.field.constant(&Self::DOMAIN.a);
    /// The coefficient b, or the d of an Edwards curve.
    const B: Self::Field = Self::DOMAIN.field.constant(&Self::DOMAIN.b);
    /// The lattice of a curve that has an endomorphism.
    const LATTICE: &'static Lattice = &Lattice::new(Self::DOMAIN);
}

/// The bits in half a scalar, with room for a sign, for the slack of a split and for one window of digits.
pub const fn half_bits(domain: &Domain) -> usize {
    domain.order_bits().div_ceil(2) + 10
}

/// Describes the integers modulo the order of `C`, with the bytes `B`.
pub struct OrderOf<C, B>(PhantomData<(C, B)>);

impl<C: Parameters, B: crate::ByteArray> FieldParameters for OrderOf<C, B> {
    const FIELD: &'static FieldSpec = &C::DOMAIN.order;
    const RARE: bool = true;
    type FieldBytes = B;
}
