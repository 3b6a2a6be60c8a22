//! Points as their coordinates, and the way to and from curvesmith's points.

use super::{FieldBytes, Native, Number, PARAMETERS, PublicKey};
use crate::compare::equal;
use crate::macros::{checked_conversion, conversion, element};
use curvesmith::field::{Element, Field};
use elliptic_curve::bigint::{ArrayEncoding, Encoding, Integer};
use elliptic_curve::point::AffineCoordinates;
use elliptic_curve::subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

pub(crate) type Key = curvesmith::PublicKey<Native>;
pub(crate) type Point = curvesmith::Point<Native>;

/// A point of the curve as (x, y), or the identity.
#[derive(Clone, Copy, Debug, Default)]
pub struct AffinePoint {
    pub(crate) x: Number,
    /// It is 0 in the identity alone: a point of the curve with y = 0 would have order 2.
    pub(crate) y: Number,
}

impl AffinePoint {
    /// The identity, or point at infinity.
    pub const IDENTITY: Self = Self { x: Number::ZERO, y: Number::ZERO };
    /// The generator G.
    pub const GENERATOR: Self = Self { x: Number::from_be_hex(PARAMETERS.gx), y: Number::from_be_hex(PARAMETERS.gy) };

    /// Whether it is the identity.
    pub fn is_identity(&self) -> Choice {
        equal(&self.y, &Number::ZERO)
    }

    #[inline(never)]
    pub(crate) fn from_key(key: &Key) -> Self {
        Self { x: Number::from_be_bytes(key.x()), y: Number::from_be_bytes(key.y()) }
    }

    /// The identity is no key.
    #[inline(never)]
    pub(crate) fn key(&self) -> Option<Key> {
        Key::from_coordinates(&self.x.to_be_bytes(), &self.y.to_be_bytes()).ok()
    }

    pub(crate) fn from_point(point: &Point) -> Self {
        let number =
            |coordinate: CtOption<Element<Native>>| Number::from_be_bytes(coordinate.unwrap_or(Field::ZERO).to_bytes());
        let (x, y) = point.coordinates();
        Self { x: number(x), y: number(y) }
    }

    /// Making a key branches on the identity, so G goes in its place.
    pub(crate) fn point(&self) -> Point {
        let identity = self.is_identity();
        let key = Self::conditional_select(self, &Self::GENERATOR, identity).key();
        Point::conditional_select(&key.as_ref().map_or(Point::IDENTITY, Key::to_point), &Point::IDENTITY, identity)
    }
}

element!(AffinePoint, |p| AffinePoint::from_point(&-p.point()));
conversion!(PublicKey => AffinePoint, |key| *key.as_affine());
checked_conversion!(AffinePoint => PublicKey, |p| Self::from_affine(*p));

impl AffineCoordinates for AffinePoint {
    type FieldRepr = FieldBytes;

    fn x(&self) -> FieldBytes {
        self.x.to_be_byte_array()
    }

    fn y_is_odd(&self) -> Choice {
        self.y.is_odd()
    }
}

impl ConditionallySelectable for AffinePoint {
    #[inline(never)]
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        Self { x: Number::conditional_select(&a.x, &b.x, choice), y: Number::conditional_select(&a.y, &b.y, choice) }
    }
}

impl ConstantTimeEq for AffinePoint {
    fn ct_eq(&self, other: &Self) -> Choice {
        equal(&self.x, &other.x) & equal(&self.y, &other.y)
    }
}
