//! What a system of coordinates gives to the methods of multiplication, which know nothing else of a point.
//!
//! A point has three forms. [`Coordinates`] are the standard x and y. A [`Group::Point`] is projective: numerators over a
//! denominator Z. A [`Group::Entry`] is affine, for tables. While a table is built, its entries hold numerators, with their
//! denominators beside them, so that one inversion can divide them all.

use super::parameters::Parameters;
use crate::arch::{Mask, Plain, Storage, plain_struct, zeroed};
use crate::consteval::{Built, Tabulated};
use crate::field::arithmetic::{Arithmetic, Integer};

/// The curve of a group.
pub type CurveOf<G> = <G as Group>::Curve;
/// An element of the field under a group.
pub type FieldOf<G> = <CurveOf<G> as Parameters>::Field;
/// A group's point.
pub type PointOf<G> = <G as Group>::Point;
/// A group's table entry.
pub type EntryOf<G> = <G as Group>::Entry;

plain_struct! {
    /// The x and y of a point, as the standards know them.
    pub struct Coordinates[C: Parameters] for [C] {
        /// x.
        pub x: C::Field,
        /// y.
        pub y: C::Field,
    }
}

impl<C: Parameters> Coordinates<C> {
    /// G.
    pub const GENERATOR: Self =
        Self { x: C::DOMAIN.field.constant(&C::DOMAIN.gx), y: C::DOMAIN.field.constant(&C::DOMAIN.gy) };
}

/// A point in the form that is cheapest to add, which is how tables hold it.
pub trait TableEntry: Plain {
    /// The compile-time table `T`.
    fn in_flash<T: Tabulated, const POINTS: usize, const BLOCKS: usize>() -> &'static [[Self; POINTS]; BLOCKS];
}

impl<C: Parameters> TableEntry for Coordinates<C> {
    fn in_flash<T: Tabulated, const POINTS: usize, const BLOCKS: usize>() -> &'static [[Self; POINTS]; BLOCKS] {
        const { assert!(!C::DOMAIN.field.is_binary(), "a binary curve's tables hold λ, and not y") };
        Integer::<C::Field>::table::<_, Built<T>, 2, POINTS, BLOCKS>()
    }
}

/// The group law on a curve's points of order n, in one system of coordinates. All is constant time unless it says
/// `vartime`.
pub trait Group: Sized + 'static {
    /// The curve.
    type Curve: Parameters;
    /// Any point.
    type Point: Plain;
    /// A point other than the identity, as tables hold it.
    type Entry: TableEntry;
    /// The same coordinates, with the fastest arithmetic for public points.
    type Public: Group<Curve = Self::Curve, Point = Self::Point, Entry = Self::Entry>;

    /// Whether [`Self::add_fraction_vartime`] is so cheap that a table for one sum is not worth an inversion.
    const ADDS_FRACTIONS: bool = false;

    /// P ← the identity.
    fn set_identity(p: &mut Self::Point);
    /// P ← the point with these coordinates.
    fn set_coordinates(p: &mut Self::Point, q: &Coordinates<Self::Curve>);
    /// P ← Q.
    fn load(p: &mut Self::Point, q: &Self::Entry);
    /// Whether it is the identity.
    fn is_identity(p: &Self::Point) -> Mask;

    /// Writes a point other than the identity as an entry over a denominator.
    fn write_fraction(entry: &mut Self::Entry, denominator: &mut FieldOf<Self>, p: &Self::Point);
    /// Divides such an entry by its denominator, given the inverse of that.
    fn divide(entry: &mut Self::Entry, inverse: &FieldOf<Self>);
    /// Multiplies the denominator of a point by a factor other than 0, and leaves it the same point.
    fn rescale(p: &mut Self::Point, factor: &FieldOf<Self>);
    /// Makes the denominator of a point 1, by an inversion. An identity at infinity gives a meaningless result.
    fn normalise(p: &mut Self::Point);
    /// The x of a normalised point.
    fn x(p: &Self::Point) -> &FieldOf<Self>;
    /// The x and y of a normalised point.
    fn coordinates(p: &Self::Point) -> Coordinates<Self::Curve>;

    /// P ← −P.
    fn negate(p: &mut Self::Point);
    /// Q ← −Q if `mask` is true.
    fn negate_entry_if(q: &mut Self::Entry, mask: Mask);
    /// P ← 2P, for any P.
    fn double(p: &mut Self::Point);
    /// P ← 2^`times`·P, for any P.
    fn double_times(p: &mut Self::Point, times: usize);
    /// P ← P + Q, where P is neither the identity nor Q. It may overwrite Q.
    fn add_mixed(p: &mut Self::Point, q: &mut Self::Entry);
    /// P ← P + Q, where neither is the identity or equal to the other.
    fn add(p: &mut Self::Point, q: &Self::Point);
    /// P ← P + Q, for any P.
    fn add_mixed_complete(p: &mut Self::Point, q: &Self::Entry);
    /// P ← P + Q, for any P and Q.
    fn add_complete(p: &mut Self::Point, q: &Self::Point);
    /// P ← P + Q, or P − Q if `negative`, for any public P. It may overwrite Q.
    fn add_mixed_vartime(p: &mut Self::Point, q: &mut Self::Entry, negative: bool);

    /// The same for a Q that stays as it is, and that may be an entry over a denominator.
    fn add_fraction_vartime(p: &mut Self::Point, q: &Self::Entry, denominator: Option<&FieldOf<Self>>, negative: bool) {
        let entry = &mut { *q };
        if let Some(mut inverse) = denominator.copied() {
            inverse.invert_in_place();
            Self::divide(entry, &inverse);
        }
        Self::add_mixed_vartime(p, entry, negative);
    }

    /// The identity.
    #[inline]
    fn identity() -> Self::Point {
        let mut identity = zeroed();
        Self::set_identity(&mut identity);
        identity
    }

    /// The point with these coordinates.
    #[inline]
    fn from_coordinates(q: &Coordinates<Self::Curve>) -> Self::Point {
        let mut point = zeroed();
        Self::set_coordinates(&mut point, q);
        point
    }

    /// The x and y of a point, by an inversion.
    #[inline]
    fn to_coordinates(p: &Self::Point) -> Coordinates<Self::Curve> {
        let mut normalised = *p;
        Self::normalise(&mut normalised);
        Self::coordinates(&normalised)
    }
}

/// A group with the maps that some of its curves can take in place of doublings.
pub trait Endomorphisms: Group {
    /// (x, y) ← (βx, y), on a GLV curve.
    fn times_beta(q: &mut Self::Entry);
    /// (x, y) ← (x², y²) so many times, on a Koblitz curve.
    fn frobenius(p: &mut Self::Point, times: usize);
    /// The inverse of [`Group::write_fraction`]. A τ-adic table makes each entry from an earlier one.
    fn from_fraction(entry: &Self::Entry, denominator: &FieldOf<Self>) -> Self::Point;
}

/// A group that adds two points of one denominator cheaply (Meloni's co-Z addition).
pub trait SharedDenominator: Group {
    /// The numerators of a point, as an entry, and its denominator.
    fn parts(p: &mut Self::Point) -> (&mut Self::Entry, &mut FieldOf<Self>);
    /// (P, Q) ← (P + Q, P), where P is neither the identity nor Q. With `times` = 2 it runs twice, and P becomes 2P + Q.
    ///
    /// Unless Q is `affine`, it must hold numerators over the denominator of P. Afterwards it always does.
    fn add_shared(p: &mut Self::Point, q: &mut Self::Entry, affine: bool, times: usize);
    /// Writes the factor by which [`Self::add_shared`] will multiply the denominator, for a Q that is over it.
    fn ratio(ratio: &mut FieldOf<Self>, p: &Self::Point, q: &Self::Entry);
    /// [`Group::add_mixed_vartime`], after P ← 2P if `double` is true.
    fn double_add_vartime(p: &mut Self::Point, q: &mut Self::Entry, negative: bool, double: bool);
}
