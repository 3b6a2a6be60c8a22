//! The points of ristretto255.

use super::Point;
use crate::Error;
use crate::arch::Mask;
use crate::curves::Ristretto255;
use crate::curves::format::{Format, RistrettoFormat};
use crate::group::edwards::Extended;
use crate::group::edwards::ristretto::Ristretto;
use crate::group::law::PointOf;
use crate::mul::family::{EdwardsFamily, HasFamily};
use crate::stack::guard;

impl<C: HasFamily<__Family = EdwardsFamily>> Format<C> for RistrettoFormat {
    const LITTLE_ENDIAN: bool = true;

    fn is_identity(p: &PointOf<Extended<C>>) -> Mask {
        Ristretto::is_identity(p)
    }

    fn encode(p: &PointOf<Extended<C>>, bytes: &mut [u8]) {
        Ristretto::encode(p, bytes);
    }

    fn decode(bytes: &[u8]) -> Result<PointOf<Extended<C>>, Error> {
        Ristretto::decode(bytes)
    }
}

impl Point<Ristretto255> {
    /// The point for 64 uniformly random bytes, such as a hash, in constant time (RFC 9496, section 4.3.4). Nobody knows its
    /// logarithm.
    ///
    /// ```
    /// use curvesmith::{Point, curves::Ristretto255};
    ///
    /// let h = Point::from_uniform_bytes(&[7; 64]);
    /// let sent: [u8; 32] = h.to_bytes();
    /// assert_eq!(Point::<Ristretto255>::from_slice(&sent), Ok(h));
    /// ```
    #[inline]
    #[must_use]
    pub fn from_uniform_bytes(bytes: &[u8; 64]) -> Self {
        guard(Self::MAP_DEPTH, || {
            bytes.as_chunks::<32>().0.iter().map(|half| Self { projective: Ristretto::map(half) }).sum()
        })
    }
}
