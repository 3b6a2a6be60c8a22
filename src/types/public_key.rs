//! A validated public point.

use crate::arch::uint::{self, word_by_word};
use crate::arch::zeroed;
use crate::bytes::Hex;
use crate::field::arithmetic::Arithmetic;
use crate::group::equation::Equation;
use crate::group::law::{Coordinates, Group};
use crate::group::parameters::Coordinate;
use crate::mul::family::GroupOf;
use crate::mul::subgroup;
use crate::types::point::sec1;
use crate::{Curve, Error, Point};
use core::fmt;
use core::hash::{Hash, Hasher};

/// A point of order n. Every way to make one validates it fully, so no invalid key can exist.
///
/// ```
/// use curvesmith::{Error, PublicKey, SecretKey, curves::P256};
///
/// let public = SecretKey::<P256>::from_slice(&[7; 32])?.public_key();
/// assert_eq!(PublicKey::from_coordinates(&public.x(), &public.y()), Ok(public));
/// let mut sent: [u8; 65] = public.to_sec1_uncompressed();
/// assert_eq!(PublicKey::from_sec1_bytes(&sent), Ok(public));
/// sent[64] ^= 1;
/// assert_eq!(PublicKey::<P256>::from_sec1_bytes(&sent), Err(Error::NotOnCurve));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct PublicKey<C: Curve> {
    pub(crate) coordinates: Coordinates<C>,
}

impl<C: Curve> PublicKey<C> {
    /// Reads a SEC 1 point, compressed or not.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownPointTag`], [`Error::Identity`], [`Error::NoCompressedForm`], or those of
    /// [`from_coordinates`](Self::from_coordinates).
    // In line, or a compact build that only verifies links `memcpy` for the result.
    #[inline(always)]
    pub fn from_sec1_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let mut coordinates: Coordinates<C> = zeroed();
        sec1::decode(&mut coordinates, bytes)?;
        Ok(Self { coordinates: Coordinates { x: word_by_word(&coordinates.x), y: word_by_word(&coordinates.y) } })
    }

    /// Reads x and y, each big-endian and as wide as the field.
    ///
    /// # Errors
    ///
    /// [`Error::Length`], [`Error::CoordinateOutOfRange`], [`Error::NotOnCurve`], [`Error::SmallOrder`] or
    /// [`Error::NotInSubgroup`].
    pub fn from_coordinates(x: &[u8], y: &[u8]) -> Result<Self, Error> {
        let coordinates = Coordinates { x: Coordinate::<C>::decode(x)?, y: Coordinate::<C>::decode(y)? };
        subgroup::validate::<GroupOf<C>>(&coordinates).map(|()| Self { coordinates })
    }

    /// Reads a key that is sent as its [`x`](Self::x) alone, as in EDHOC and BIP 340. It takes the even y, as the tag 02 does.
    /// ECDH gives the same secret with either. [`Point`](Point#coordinates) has an example.
    ///
    /// # Errors
    ///
    /// [`Error::NoCompressedForm`], or those of [`from_coordinates`](Self::from_coordinates).
    pub fn from_x_coordinate(x: &[u8]) -> Result<Self, Error> {
        let mut coordinates = Coordinates { x: Coordinate::<C>::decode(x)?, y: zeroed() };
        GroupOf::<C>::solve_for_y(&mut coordinates, 0)?;
        subgroup::validate::<GroupOf<C>>(&coordinates).map(|()| Self { coordinates })
    }

    /// 04 ‖ x ‖ y.
    #[inline]
    #[must_use]
    pub fn to_sec1_uncompressed(&self) -> C::UncompressedPoint {
        sec1::uncompressed(&self.coordinates)
    }

    /// 02 or 03, and then x. A curve over an extension field has no compressed form, and gives the uncompressed one.
    #[must_use]
    pub fn to_sec1_compressed(&self) -> C::CompressedPoint {
        sec1::compressed(&self.coordinates)
    }

    /// x, big-endian and as wide as the field.
    #[must_use]
    pub fn x(&self) -> C::CoordinateBytes {
        self.coordinates.x.encoded()
    }

    /// y, big-endian and as wide as the field.
    #[must_use]
    pub fn y(&self) -> C::CoordinateBytes {
        self.coordinates.y.encoded()
    }

    /// The key as a point, for arithmetic.
    #[must_use]
    pub fn to_point(&self) -> Point<C> {
        Point { projective: GroupOf::<C>::from_coordinates(&self.coordinates) }
    }
}

impl<C: Curve> From<PublicKey<C>> for Point<C> {
    fn from(key: PublicKey<C>) -> Self {
        key.to_point()
    }
}

impl<C: Curve> TryFrom<Point<C>> for PublicKey<C> {
    type Error = Error;

    /// Refuses the identity with [`Error::Identity`].
    fn try_from(Point { projective }: Point<C>) -> Result<Self, Error> {
        // The verdict is public, because the caller gets it.
        if GroupOf::<C>::is_identity(&projective).declassify() {
            return Err(Error::Identity);
        }
        Ok(Self { coordinates: GroupOf::<C>::to_coordinates(&projective) })
    }
}

impl<C: Curve> PartialEq for PublicKey<C> {
    fn eq(&self, other: &Self) -> bool {
        uint::equal(&self.coordinates, &other.coordinates).declassify()
    }
}

impl<C: Curve> Eq for PublicKey<C> {}

impl<C: Curve> Hash for PublicKey<C> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_sec1_uncompressed().hash(state);
    }
}

impl<C: Curve> fmt::Debug for PublicKey<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PublicKey").field(&Hex(self.to_sec1_uncompressed())).finish()
    }
}
