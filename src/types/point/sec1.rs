//! A point's SEC 1 forms (section 2.3): 04 ‖ x ‖ y, or 02 or 03 by a bit of y, and then x.
//!
//! The encoders are forced in line, where a compact build writes the bytes in place and copies none.

use crate::arch::{Mask, zeroed};
use crate::curves::format::{Format, Sec1Format};
use crate::field::arithmetic::Arithmetic;
use crate::group::equation::Equation;
use crate::group::law::{Coordinates, Group, PointOf};
use crate::group::parameters::Parameters;
use crate::mul::family::GroupOf;
use crate::mul::subgroup;
use crate::{ByteArray, Curve, Error};

/// The uncompressed form.
#[inline(always)]
pub fn uncompressed<C: Curve>(p: &Coordinates<C>) -> C::UncompressedPoint {
    encode(4, p)
}

/// The compressed form, or the uncompressed one on a curve that has no other.
#[inline]
pub fn compressed<C: Curve>(p: &Coordinates<C>) -> C::CompressedPoint {
    encode(if const { C::DOMAIN.field.is_extension() } { 4 } else { 2 | GroupOf::<C>::y_bit(p) as u8 }, p)
}

/// The tag, and as many coordinates as `B` has room for.
#[inline(always)]
fn encode<C: Curve, B: ByteArray>(tag: u8, p: &Coordinates<C>) -> B {
    let mut bytes = crate::bytes::zeros::<B>();
    if let Some(([first, x @ ..], y)) = bytes.as_mut().split_at_mut_checked(1 + C::CoordinateBytes::LEN) {
        p.x.encode(x);
        p.y.encode(y);
        // A plain store would leave the rest to be cleared from an odd address, which links another `memset`.
        *first |= tag;
    }
    bytes
}

/// Reads either form into `p`, and validates the point.
#[inline]
pub fn decode<C: Curve>(p: &mut Coordinates<C>, bytes: &[u8]) -> Result<(), Error> {
    let width = C::CoordinateBytes::LEN;
    let (tag, body) = match *bytes {
        [0] => return Err(Error::Identity),
        [tag @ 2..=4, ref body @ ..] => (tag, body),
        [] => (4, bytes),
        _ => return Err(Error::UnknownPointTag),
    };
    Error::check_length(bytes, if tag == 4 { 1 + 2 * width } else { 1 + width })?;
    let (x, y) = body.split_at_checked(width).unwrap_or_default();
    if !(p.x.read(x) && p.y.read(y)) {
        return Err(Error::CoordinateOutOfRange);
    }
    if tag != 4 {
        GroupOf::<C>::solve_for_y(p, (tag & 1).into())?;
    }
    subgroup::validate::<GroupOf<C>>(p)
}

impl<C: Curve> Format<C> for Sec1Format {
    const LITTLE_ENDIAN: bool = false;

    fn is_identity(p: &PointOf<GroupOf<C>>) -> Mask {
        GroupOf::<C>::is_identity(p)
    }

    fn encode(p: &PointOf<GroupOf<C>>, bytes: &mut [u8]) {
        let (kept, form) = (!GroupOf::<C>::is_identity(p), compressed(&GroupOf::<C>::to_coordinates(p)));
        bytes.iter_mut().zip(form.as_ref()).for_each(|(to, from)| *to = from & kept.word() as u8);
    }

    fn decode(bytes: &[u8]) -> Result<PointOf<GroupOf<C>>, Error> {
        if bytes.iter().all(|&byte| byte == 0) {
            return Ok(GroupOf::<C>::identity());
        }
        let mut coordinates = zeroed();
        decode(&mut coordinates, bytes).map(|()| GroupOf::<C>::from_coordinates(&coordinates))
    }
}
