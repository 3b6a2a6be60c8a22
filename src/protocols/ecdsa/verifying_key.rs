//! The key that verifies, as a point or as a table of its multiples.

use super::Signature;
use super::numbers::digest_number;
use super::verify::{coefficients, has_r, verdict};
use crate::arch::zeroed;
use crate::mul::entry::PublicSum;
use crate::{CombTable, Curve, Error, PublicKey, SupportedWidth, Width};

/// A public key for ECDSA. It accepts both s and n − s, as the standard does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VerifyingKey<C: Curve>(pub(super) PublicKey<C>);

impl<C: Curve> VerifyingKey<C> {
    /// As [`PublicKey::from_sec1_bytes`].
    // In line, or a compact build that only verifies links `memcpy` for the result.
    #[inline(always)]
    pub fn from_sec1_bytes(bytes: &[u8]) -> Result<Self, Error> {
        PublicKey::from_sec1_bytes(bytes).map(Self)
    }

    /// As [`PublicKey::from_coordinates`]. [`PublicKey`] has an example.
    #[inline]
    pub fn from_coordinates(x: &[u8], y: &[u8]) -> Result<Self, Error> {
        PublicKey::from_coordinates(x, y).map(Self)
    }

    /// As [`PublicKey::to_sec1_uncompressed`].
    #[must_use]
    pub fn to_sec1_uncompressed(&self) -> C::UncompressedPoint {
        self.0.to_sec1_uncompressed()
    }

    /// As [`PublicKey::to_sec1_compressed`].
    #[must_use]
    pub fn to_sec1_compressed(&self) -> C::CompressedPoint {
        self.0.to_sec1_compressed()
    }

    /// The same key as a [`PublicKey`].
    #[must_use]
    pub fn as_public_key(&self) -> &PublicKey<C> {
        &self.0
    }

    /// Verifies a signature over a digest of any length. [`Verification`](crate::steps::Verification) does so in steps.
    ///
    /// # The digest must be your own
    ///
    /// It must come from a secure hash that the verifier ran on the message, with no error. Anyone can make a signature
    /// for some digest of their choice. For a digest of zeros, as a failed hash engine may leave, r = s = the key's x
    /// verifies. That is correct ECDSA, so this function accepts it:
    ///
    /// ```
    /// use curvesmith::ecdsa::{Signature, VerifyingKey};
    /// use curvesmith::{SecretKey, curves::P256};
    ///
    /// # let public = SecretKey::<P256>::from_slice(&[7; 32])?.public_key();
    /// let forged = Signature::from_slice(&[public.x(), public.x()].concat())?;
    /// assert_eq!(VerifyingKey::from(public).verify_prehash(&[0; 32], &forged), Ok(()));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadSignature`] or [`Error::EmptyDigest`].
    pub fn verify_prehash(&self, digest: &[u8], signature: &Signature<C>) -> Result<(), Error> {
        let mut sum: PublicSum<C> = zeroed();
        // The two numbers end with this block, and the sum reuses their stack.
        {
            let [u, v] = &mut zeroed::<[_; 2]>();
            digest_number::<C>(u, digest)?;
            coefficients(u, v, signature);
            sum.start_vartime(u, v, &self.0.coordinates);
        }
        verdict(has_r(sum.run_vartime(), signature))
    }

    /// Verifies a signature over a message, with the curve's [default hash](super::DefaultHash).
    ///
    /// # Errors
    ///
    /// [`Error::BadSignature`].
    #[cfg(feature = "sha2")]
    pub fn verify(&self, message: &[u8], signature: &Signature<C>) -> Result<(), Error> {
        self.verify_with_hash::<super::BuiltInHash<C>>(message, signature)
    }

    /// Verifies a signature over a message with the hash `D`, or gives [`Error::BadSignature`].
    #[cfg(feature = "digest")]
    pub fn verify_with_hash<D: crate::HashFunction>(
        &self,
        message: &[u8],
        signature: &Signature<C>,
    ) -> Result<(), Error> {
        self.verify_prehash(&D::digest(message), signature)
    }
}

impl<C: Curve> From<PublicKey<C>> for VerifyingKey<C> {
    fn from(public: PublicKey<C>) -> Self {
        Self(public)
    }
}

impl<C: Curve> From<VerifyingKey<C>> for PublicKey<C> {
    fn from(key: VerifyingKey<C>) -> Self {
        key.0
    }
}

impl<C: Curve, const TEETH: usize, const BLOCKS: usize> CombTable<C, TEETH, BLOCKS>
where
    Width<TEETH>: SupportedWidth,
{
    /// [`VerifyingKey::verify_prehash`], with the table's point as the public key. Here too, the digest must come from a secure
    /// hash that the verifier ran.
    pub fn verify_prehash(&self, digest: &[u8], signature: &Signature<C>) -> Result<(), Error> {
        let [mut u, mut v] = zeroed();
        digest_number::<C>(&mut u, digest)?;
        coefficients(&mut u, &mut v, signature);
        verdict(has_r(&mut self.mul_base_add_vartime(&u, &v), signature))
    }
}
