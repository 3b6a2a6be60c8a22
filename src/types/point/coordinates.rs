//! A curve's point as its x and y, and as a constant.

use super::{Point, sec1};
use crate::arch::{Kernels, Mask, Native, zeroed};
use crate::consteval::ConstPoint;
use crate::field::Element;
use crate::group::equation::Equation;
use crate::group::law::{Coordinates, Group};
use crate::group::parameters::Parameters;
use crate::mul::family::GroupOf;
use crate::mul::subgroup;
use crate::stack::guard;
use crate::{Curve, Error};
use subtle::{Choice, CtOption};

/// # Coordinates
///
/// These are constant time and wipe the stack that they use, so the point may be secret. Each that starts from a point takes
/// one inversion.
///
/// ```
/// use curvesmith::{Point, PublicKey, curves::P256, field::Field};
///
/// let p = Point::<P256>::GENERATOR.double();
/// let (x, y) = p.coordinates();
/// let (x, y) = (x.unwrap(), y.unwrap());
/// assert_eq!(Point::from_coordinates(&x, &-y), Ok(-p));
/// assert_eq!(p.to_sec1_uncompressed()?[1..33], x.to_bytes());
///
/// // A key that is sent as its x alone stands for the point with an even y.
/// let even = if p.y_is_odd().into() { -p } else { p };
/// assert_eq!(PublicKey::from_x_coordinate(&x.to_bytes())?.to_point(), even);
/// # Ok::<(), curvesmith::Error>(())
/// ```
impl<C: Curve> Point<C> {
    /// The point (x, y), which it validates as a public key's.
    ///
    /// # Errors
    ///
    /// [`Error::NotOnCurve`], [`Error::SmallOrder`] or [`Error::NotInSubgroup`].
    pub fn from_coordinates(x: &Element<C>, y: &Element<C>) -> Result<Self, Error> {
        guard(Self::DEPTH, || {
            let coordinates = &Coordinates { x: *x, y: *y };
            subgroup::validate::<GroupOf<C>>(coordinates)?;
            Ok(Self { projective: GroupOf::<C>::from_coordinates(coordinates) })
        })
    }

    /// x and y, which the identity lacks.
    #[must_use]
    pub fn coordinates(&self) -> (CtOption<Element<C>>, CtOption<Element<C>>) {
        guard(Self::DEPTH, || {
            let Coordinates { x, y } = coordinates_or_zeros::<C>(self);
            (CtOption::new(x, !self.is_identity()), CtOption::new(y, !self.is_identity()))
        })
    }

    /// The bit of y that a compressed point keeps, which over a prime field is its parity. For the identity it is false.
    #[must_use]
    pub fn y_is_odd(&self) -> Choice {
        guard(Self::DEPTH, || Mask::from_low_bit(GroupOf::<C>::y_bit(&coordinates_or_zeros::<C>(self))).into())
    }

    /// 04 ‖ x ‖ y. [`to_bytes`](Self::to_bytes) gives the compressed form. Wiping this copy is up to the caller.
    ///
    /// # Errors
    ///
    /// [`Error::Identity`].
    pub fn to_sec1_uncompressed(&self) -> Result<C::UncompressedPoint, Error> {
        guard(Self::DEPTH, || {
            // The verdict is public, because the caller gets it.
            if GroupOf::<C>::is_identity(&self.projective).declassify() {
                return Err(Error::Identity);
            }
            Ok(sec1::uncompressed(&GroupOf::<C>::to_coordinates(&self.projective)))
        })
    }
}

fn coordinates_or_zeros<C: Curve>(Point { projective }: &Point<C>) -> Coordinates<C> {
    let mut coordinates = GroupOf::<C>::to_coordinates(projective);
    Native::assign_if(GroupOf::<C>::is_identity(projective), &mut coordinates, &zeroed());
    coordinates
}

/// The body of [`point!`](crate::point!), for compile time only.
pub const fn build<C: Curve>(point: &[u8]) -> Point<C> {
    let (x, y) = C::DOMAIN.decode(point);
    ConstPoint::new(C::DOMAIN, &x, &y).constant(C::DOMAIN)
}

/// Makes a curve's [`Point`] at compile time, from a constant `&[u8]` that holds a SEC 1 point, compressed or not, or a bare
/// x ‖ y.
///
/// A point that is not a valid public key is a compile error. [`comb_table!`](crate::comb_table!) multiplies faster, in more
/// flash.
///
/// ```
/// use curvesmith::{Point, curves::P256};
///
/// // The point M of SPAKE2+, from RFC 9383.
/// const BYTES: &[u8] = b"\x02\
///     \x88\x6e\x2f\x97\xac\xe4\x6e\x55\xba\x9d\xd7\x24\x25\x79\xf2\x99\x3b\x64\xe1\x6e\xf3\xdc\xab\x95\xaf\xd4\x97\x33\x3d\x8f\xa1\x2f";
/// const M: Point<P256> = curvesmith::point!(BYTES);
///
/// assert_eq!(M.to_bytes(), BYTES);
/// ```
#[macro_export]
macro_rules! point {
    ($point:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        let point = const { $crate::__private::build_point($point) };
        point
    }};
}
