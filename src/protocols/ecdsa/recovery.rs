//! Recovering the public key from a signature (SEC 1, section 4.1.6): Q = (s·R − e·G)/r, where R is the nonce's point.

use super::numbers::digest_number;
use super::{Signature, VerifyingKey};
use crate::arch::uint;
use crate::arch::{Word, words, words_mut, zeroed};
use crate::field::arithmetic::Arithmetic;
use crate::group::parameters::{Coordinate, Parameters};
use crate::{ByteArray, Curve, Error, Point, PublicKey, Scalar};

/// Which of the points that fit a signature's r is the nonce's.
///
/// Its lowest bit is the bit of y that compression keeps, and the others are ⌊x/n⌋. On a curve of prime order it is 0 or 1,
/// and very rarely 2 or 3. Ethereum's v is this number plus 27.
///
/// ```
/// # #[cfg(feature = "sha2")] {
/// use curvesmith::curves::P256;
/// use curvesmith::ecdsa::{RecoveryId, SigningKey, VerifyingKey};
///
/// let (key, digest) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0x5a; 32]);
/// let signature = key.sign_prehash(&digest)?;
/// let id = RecoveryId::trial_recovery_from_prehash(&key.verifying_key(), &digest, &signature)?;
/// assert_eq!(key.sign_prehash_recoverable(&digest)?, (signature, id));
///
/// let (signature, id) = signature.normalize_s_recoverable(id);
/// assert_eq!(VerifyingKey::recover_from_prehash(&digest, &signature, id)?, key.verifying_key());
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecoveryId(u8);

impl RecoveryId {
    /// The id with this number. Recovery refuses one that the curve cannot have.
    #[must_use]
    pub const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    /// The number.
    #[must_use]
    pub const fn to_byte(self) -> u8 {
        self.0
    }

    /// Finds the id of a signature that came without one, such as a secure element's, by trying each.
    ///
    /// # Errors
    ///
    /// [`Error::BadSignature`] if no id gives this key, [`Error::EmptyDigest`], or [`Error::NoCompressedForm`].
    pub fn trial_recovery_from_prehash<C: Curve>(
        key: &VerifyingKey<C>,
        digest: &[u8],
        signature: &Signature<C>,
    ) -> Result<Self, Error> {
        for id in (0..=u8::MAX).map(Self) {
            match VerifyingKey::recover_from_prehash(digest, signature, id) {
                Ok(found) if found == *key => return Ok(id),
                Ok(_) | Err(Error::BadRecoveryId | Error::Identity) => {}
                Err(error) => return Err(error),
            }
        }
        Err(Error::BadSignature)
    }

    /// The compressed point that the id names, if its x = r + j·n is in the field.
    fn point<C: Curve>(self, signature: &Signature<C>) -> Option<C::CompressedPoint> {
        let mut x = [signature.r.uint, zeroed()];
        uint::add_product(words_mut(&mut x), words(&[C::N, zeroed()]), &[Word::from(self.0 >> 1)]);
        let ((x, in_field), mut point) = (Coordinate::<C>::from_integer(words(&x)), C::CompressedPoint::ZERO);
        let x = x.encoded::<C::CoordinateBytes>();
        point.as_mut().iter_mut().zip([2 | self.0 & 1].iter().chain(x.as_ref())).for_each(|(to, from)| *to = *from);
        // A signature is public.
        in_field.declassify().then_some(point)
    }
}

/// # Recovery
impl<C: Curve> VerifyingKey<C> {
    /// The key under which a signature over a digest verifies. [`RecoveryId`] has an example.
    ///
    /// Nearly every signature gives some key, so success proves nothing: compare the key, or its hash, with one that you trust.
    ///
    /// # Errors
    ///
    /// [`Error::BadRecoveryId`], [`Error::Identity`], [`Error::EmptyDigest`], or over an extension field
    /// [`Error::NoCompressedForm`].
    pub fn recover_from_prehash(digest: &[u8], signature: &Signature<C>, id: RecoveryId) -> Result<Self, Error> {
        if const { C::DOMAIN.field.is_extension() } {
            return Err(Error::NoCompressedForm);
        }
        let mut e = zeroed();
        digest_number::<C>(&mut e, digest)?;
        let e = Scalar::<C>::from_number(&e);
        let point = id.point(signature).and_then(|point| PublicKey::<C>::from_sec1_bytes(point.as_ref()).ok());
        let (point, mut r_inverse) = (point.ok_or(Error::BadRecoveryId)?.to_point(), signature.r());
        r_inverse.residue.invert_in_place();
        let key = Point::mul_base_add_vartime(&-(e * r_inverse), &(signature.s() * r_inverse), &point);
        PublicKey::try_from(key).map(Self::from)
    }
}

/// # Recovery
///
/// Needs the feature `sha2`.
#[cfg(feature = "sha2")]
impl<C: Curve> super::SigningKey<C> {
    /// [`sign_prehash`](Self::sign_prehash), with the signature's [`RecoveryId`], which has an example. The signature is not
    /// [normalised](Signature::normalize_s_recoverable).
    ///
    /// # Errors
    ///
    /// [`Error::EmptyDigest`], over an extension field [`Error::NoCompressedForm`], or [`Error::BadRecoveryId`] if a cofactor
    /// above 127 makes the id too large for a byte.
    pub fn sign_prehash_recoverable(&self, digest: &[u8]) -> Result<(Signature<C>, RecoveryId), Error> {
        if const { C::DOMAIN.field.is_extension() } {
            return Err(Error::NoCompressedForm);
        }
        if digest.is_empty() {
            return Err(Error::EmptyDigest);
        }
        let mut work = super::sign::Signing::from_prehash(self, digest);
        let signature = work.finish();
        // The nonce's point is public: every verifier computes it.
        let point = Some(crate::types::point::sec1::compressed(&work.attempt.0.nonce_point.public_coordinates()));
        let id = (0..=u8::MAX).map(RecoveryId).find(|id| id.point(&signature) == point);
        Ok((signature, id.ok_or(Error::BadRecoveryId)?))
    }
}
