//! The key that verifies.

use super::signature::{Signature, challenge, read_number, tweak};
use crate::arch::{Mask, uint, zeroed};
use crate::bytes::Hex;
use crate::curves::Secp256k1;
use crate::field::arithmetic::Arithmetic;
use crate::group::number::Number;
use crate::group::parameters::Coordinate;
use crate::mul::entry::PublicSum;
use crate::protocols::ecdsa::verify::verdict;
use crate::{Error, HashFunction, Point, PublicKey, Scalar};
use core::fmt;
use digest::consts::U32;

/// A public key of 32 bytes: the x of a point whose y is even. The [module](super) has examples.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct VerifyingKey(PublicKey<Secp256k1>);

impl VerifyingKey {
    /// Reads a key.
    ///
    /// # Errors
    ///
    /// [`Error::CoordinateOutOfRange`] or [`Error::NotOnCurve`].
    #[inline]
    pub fn from_bytes(bytes: &[u8; 32]) -> Result<Self, Error> {
        Self::from_slice(bytes)
    }

    /// [`from_bytes`](Self::from_bytes) for a slice, which must have that length or gives [`Error::Length`].
    #[inline]
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        PublicKey::from_x_coordinate(bytes).map(Self)
    }

    /// The x, big-endian.
    #[inline]
    #[must_use]
    pub fn to_bytes(&self) -> [u8; 32] {
        self.0.x()
    }

    /// The same key as a [`PublicKey`].
    #[inline]
    #[must_use]
    pub fn as_public_key(&self) -> &PublicKey<Secp256k1> {
        &self.0
    }

    /// Verifies a signature over a message.
    ///
    /// # Errors
    ///
    /// [`Error::BadSignature`], [`Error::CoordinateOutOfRange`] for its r, or [`Error::ScalarOutOfRange`] for its s.
    #[cfg(feature = "sha2")]
    #[inline]
    pub fn verify(&self, message: &[u8], signature: &Signature) -> Result<(), Error> {
        self.verify_with_hash::<crate::hash::Sha256>(message, signature)
    }

    /// Taproot's output key for this internal key and the Merkle root of its scripts, if it has any. Also whether that point's y
    /// is odd, which a control block says.
    ///
    /// # Errors
    ///
    /// [`Error::ScalarOutOfRange`] or [`Error::Identity`], with a chance of about 2^−128.
    #[cfg(feature = "sha2")]
    #[inline]
    pub fn tap_tweak(&self, merkle_root: Option<&[u8; 32]>) -> Result<(Self, bool), Error> {
        self.tap_tweak_with_hash::<crate::hash::Sha256>(merkle_root)
    }

    /// `verify` with `D` as SHA-256.
    pub fn verify_with_hash<D: HashFunction<OutputSize = U32>>(
        &self,
        message: &[u8],
        signature: &Signature,
    ) -> Result<(), Error> {
        let (r, s) = signature.0.split_at_checked(32).unwrap_or_default();
        let (x, s) = (Coordinate::<Secp256k1>::decode(r)?, read_number(s)?);
        let mut minus_e: Number<Secp256k1> = zeroed();
        minus_e.set_difference(&zeroed(), &challenge::<D>(r, &self.to_bytes(), message));
        // R = s·G − e·P must have that x, and an even y.
        let nonce_point = self.combine(&s, &minus_e).ok_or(Error::BadSignature)?;
        verdict(
            uint::equal(&nonce_point.coordinates.x, &x).is_true_vartime() && !is_odd(&nonce_point).is_true_vartime(),
        )
    }

    /// `tap_tweak` with `D` as SHA-256.
    pub fn tap_tweak_with_hash<D: HashFunction<OutputSize = U32>>(
        &self,
        merkle_root: Option<&[u8; 32]>,
    ) -> Result<(Self, bool), Error> {
        let output = self
            .combine(&tweak::<D>(&self.to_bytes(), merkle_root)?, &Scalar::ONE.to_number())
            .ok_or(Error::Identity)?;
        Ok((output.into(), is_odd(&output).is_true_vartime()))
    }

    /// u·G + v·P, unless that is the identity.
    #[inline]
    fn combine(&self, u: &Number<Secp256k1>, v: &Number<Secp256k1>) -> Option<PublicKey<Secp256k1>> {
        let mut sum: PublicSum<Secp256k1> = zeroed();
        sum.start_vartime(u, v, &self.0.coordinates);
        Point { projective: *sum.run_vartime() }.try_into().ok()
    }
}

/// Whether a point's y is odd.
#[inline]
pub fn is_odd(key: &PublicKey<Secp256k1>) -> Mask {
    Mask::from_low_bit(key.coordinates.y.parity())
}

impl From<PublicKey<Secp256k1>> for VerifyingKey {
    /// The key with the same x.
    #[inline]
    fn from(mut key: PublicKey<Secp256k1>) -> Self {
        key.coordinates.y.negate_if(is_odd(&key));
        Self(key)
    }
}

impl fmt::Debug for VerifyingKey {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("VerifyingKey").field(&Hex(self.to_bytes())).finish()
    }
}
