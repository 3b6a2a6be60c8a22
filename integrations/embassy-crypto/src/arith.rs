//! `P256Arith` and `P384Arith`. Scalars are big-endian, and all but the `vartime` function take constant time.
//!
//! The identity, negation and addition are [`Point`]'s own.

use crate::Affine;
use curvesmith::{Curve, Point, PublicKey, Scalar};

/// The contract promises a number below n. Any other acts as its remainder.
fn scalar<C: Curve>(bytes: &C::ScalarBytes) -> Scalar<C> {
    Scalar::reduce(bytes.as_ref())
}

/// a + b modulo n.
pub fn scalar_add<C: Curve>(a: &C::ScalarBytes, b: &C::ScalarBytes) -> C::ScalarBytes {
    (scalar::<C>(a) + scalar::<C>(b)).to_bytes()
}

/// a − b modulo n.
pub fn scalar_sub<C: Curve>(a: &C::ScalarBytes, b: &C::ScalarBytes) -> C::ScalarBytes {
    (scalar::<C>(a) - scalar::<C>(b)).to_bytes()
}

/// a·b modulo n.
pub fn scalar_mul<C: Curve>(a: &C::ScalarBytes, b: &C::ScalarBytes) -> C::ScalarBytes {
    (scalar::<C>(a) * scalar::<C>(b)).to_bytes()
}

/// 1/a modulo n, or 0 for 0.
pub fn scalar_invert<C: Curve>(a: &C::ScalarBytes) -> C::ScalarBytes {
    scalar::<C>(a).invert().unwrap_or(Scalar::ZERO).to_bytes()
}

/// The point with these coordinates, if it is on the curve.
pub fn point_from_affine<C: Curve>(x: &C::CoordinateBytes, y: &C::CoordinateBytes) -> Option<Point<C>> {
    PublicKey::from_coordinates(x.as_ref(), y.as_ref()).ok().map(Point::from)
}

/// The same for a point that the caller vouches for. The check is cheap, so it is still made, and a bad point gives the identity.
pub fn point_from_affine_unchecked<C: Curve>(x: &C::CoordinateBytes, y: &C::CoordinateBytes) -> Point<C> {
    point_from_affine(x, y).unwrap_or(Point::IDENTITY)
}

/// The coordinates, which the identity lacks.
pub fn point_to_affine<C: Curve>(p: &Point<C>) -> Option<Affine<C>> {
    PublicKey::try_from(*p).ok().map(|key| (key.x(), key.y()))
}

/// k·P.
pub fn point_mul<C: Curve>(k: &C::ScalarBytes, p: &Point<C>) -> Point<C> {
    p * scalar::<C>(k)
}

/// k·G.
pub fn point_mul_base<C: Curve>(k: &C::ScalarBytes) -> Point<C> {
    Point::mul_base(&scalar(k))
}

/// a·P + b·Q.
pub fn point_lincomb<C: Curve>(a: &C::ScalarBytes, p: &Point<C>, b: &C::ScalarBytes, q: &Point<C>) -> Point<C> {
    Point::mul_add(&scalar(a), p, &scalar(b), q)
}

/// a·P + b·Q for public values.
pub fn point_lincomb_vartime<C: Curve>(a: &C::ScalarBytes, p: &Point<C>, b: &C::ScalarBytes, q: &Point<C>) -> Point<C> {
    Point::sum_of_products_vartime([(scalar(a), *p), (scalar(b), *q)])
}
