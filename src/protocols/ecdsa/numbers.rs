//! The numbers modulo n that a digest and a point's x stand for.

use crate::field::arithmetic::Arithmetic;
use crate::group::number::Number;
use crate::group::parameters::{Coordinate, Parameters};
use crate::{ByteArray, Curve, Error};

/// Sets `e` to the number that a digest stands for: as many of its leading bits as n has, modulo n.
// In line, since a call would take more flash.
#[inline(always)]
pub fn digest_number<C: Curve>(e: &mut Number<C>, digest: &[u8]) -> Result<(), Error> {
    e.set_leading_bits(digest, C::N_BITS);
    if digest.is_empty() { Err(Error::EmptyDigest) } else { Ok(()) }
}

/// [`digest_number`] as a value.
#[inline]
pub fn number_of<C: Curve>(digest: &[u8]) -> Result<Number<C>, Error> {
    let mut e = crate::arch::zeroed();
    digest_number::<C>(&mut e, digest).map(|()| e)
}

/// Sets `r` to the number that a point's x stands for.
#[inline]
pub fn x_number<C: Curve>(r: &mut Number<C>, x: &Coordinate<C>) {
    r.set_leading_bits(x.encoded::<C::CoordinateBytes>().as_ref(), 8 * C::CoordinateBytes::LEN);
}
