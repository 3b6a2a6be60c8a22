//! The key that signs.

use super::VerifyingKey;
use crate::types::random::random_constructors;
use crate::{Curve, Error, SecretKey};
#[cfg(feature = "digest")]
use {
    super::Signature,
    super::rfc6979::Nonces,
    super::sign::{NonceSource, Signing},
    crate::BlockHash,
};
#[cfg(feature = "sha2")]
use {
    crate::types::random,
    crate::{FillResult, SecureRng},
    digest::Digest,
};

/// A secret key for ECDSA. It is wiped when it is dropped, and its `Debug` form does not show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SigningKey<C: Curve>(SecretKey<C>);

impl<C: Curve> SigningKey<C> {
    /// As [`SecretKey::from_slice`]. It does not compute the public key.
    #[inline]
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        SecretKey::build(SecretKey::<C>::KEY_DEPTH, |key| key.read(bytes))
    }

    random_constructors!(|fill| SecretKey::build(SecretKey::<C>::KEY_DEPTH, |key| key.draw(fill)));

    /// As [`SecretKey::to_bytes`].
    #[must_use]
    pub fn to_bytes(&self) -> C::ScalarBytes {
        self.0.to_bytes()
    }

    /// The same key as a [`SecretKey`].
    #[must_use]
    pub fn as_secret_key(&self) -> &SecretKey<C> {
        &self.0
    }

    /// Computes the key that verifies, which takes one multiplication.
    #[must_use]
    pub fn verifying_key(&self) -> VerifyingKey<C> {
        self.0.public_key().into()
    }
}

/// # Signing with the curve's [default hash](super::DefaultHash)
///
/// These need the feature `sha2`, which is on by default. An empty digest gives [`Error::EmptyDigest`], and a generator or a
/// closure that fails gives [`Error::GeneratorFailed`].
///
/// ```
/// use curvesmith::{Error, curves::P256, ecdsa::SigningKey};
///
/// # let hardware_rng = |bytes: &mut [u8]| bytes.fill(9);
/// let (key, digest) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0x5a; 32]);
/// let signature = key.sign_hedged_with(hardware_rng, b"reading")?;
/// key.verifying_key().verify(b"reading", &signature)?;
/// assert_ne!(signature, key.sign(b"reading"));
///
/// key.verifying_key().verify_prehash(&digest, &key.sign_prehash_hedged_with(hardware_rng, &digest)?)?;
/// assert_eq!(key.sign_prehash_hedged_with(|_| Err("no entropy"), &digest), Err(Error::GeneratorFailed));
/// # Ok::<(), Error>(())
/// ```
#[cfg(feature = "sha2")]
impl<C: Curve> SigningKey<C> {
    /// Signs a message, with the deterministic nonce of RFC 6979.
    #[must_use]
    pub fn sign(&self, message: &[u8]) -> Signature<C> {
        self.sign_with_hash::<super::BuiltInHash<C>>(message, None)
    }

    /// Signs a digest of any length, with the deterministic nonce of RFC 6979.
    pub fn sign_prehash(&self, digest: &[u8]) -> Result<Signature<C>, Error> {
        self.sign_prehash_with_hash::<super::BuiltInHash<C>>(digest, None)
    }

    /// Signs a message with a nonce that also depends on fresh random bytes. That frustrates attacks which need the same
    /// computation twice, and a weak generator still cannot give the key away.
    pub fn sign_hedged<R: SecureRng + ?Sized>(&self, rng: &mut R, message: &[u8]) -> Result<Signature<C>, Error> {
        self.sign_hedged_with(|bytes| random::fill(rng, bytes), message)
    }

    /// [`sign_hedged`](Self::sign_hedged) with a closure that fills random bytes, as [`SecretKey::random_with`] takes.
    pub fn sign_hedged_with<R: FillResult>(
        &self,
        fill: impl FnOnce(&mut [u8]) -> R,
        message: &[u8],
    ) -> Result<Signature<C>, Error> {
        self.sign_prehash_hedged_with(fill, &super::BuiltInHash::<C>::digest(message))
    }

    /// [`sign_hedged`](Self::sign_hedged) for a digest of any length.
    pub fn sign_prehash_hedged<R: SecureRng + ?Sized>(
        &self,
        rng: &mut R,
        digest: &[u8],
    ) -> Result<Signature<C>, Error> {
        self.sign_prehash_hedged_with(|bytes| random::fill(rng, bytes), digest)
    }

    /// [`sign_hedged_with`](Self::sign_hedged_with) for a digest of any length.
    pub fn sign_prehash_hedged_with<R: FillResult>(
        &self,
        fill: impl FnOnce(&mut [u8]) -> R,
        digest: &[u8],
    ) -> Result<Signature<C>, Error> {
        let hedge = &mut crate::bytes::WipedBytes([0; 32]).0;
        fill(hedge).check()?;
        self.sign_prehash_with_hash::<super::BuiltInHash<C>>(digest, Some(hedge))
    }
}

/// # Signing with any hash
///
/// These need the feature `digest`. A `hedge` is 32 fresh random bytes, which enter the nonce as RFC 6979's additional
/// data. With `None`, the signature is deterministic. An empty digest gives [`Error::EmptyDigest`].
///
/// ```
/// use curvesmith::{curves::P256, ecdsa::SigningKey};
/// use sha2::Sha512;
///
/// let key = SigningKey::<P256>::from_slice(&[7; 32])?;
/// let signature = key.sign_with_hash::<Sha512>(b"firmware", None);
/// key.verifying_key().verify_with_hash::<Sha512>(b"firmware", &signature)?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[cfg(feature = "digest")]
impl<C: Curve> SigningKey<C> {
    /// Signs a message, with `D` as the hash of both the message and RFC 6979.
    #[must_use]
    pub fn sign_with_hash<D: BlockHash>(&self, message: &[u8], hedge: Option<&[u8; 32]>) -> Signature<C> {
        Signing::from_prehash_with_hash::<D>(self, &D::digest(message), hedge).finish()
    }

    /// Signs a digest of any length, with `D` as the hash of RFC 6979.
    pub fn sign_prehash_with_hash<D: BlockHash>(
        &self,
        digest: &[u8],
        hedge: Option<&[u8; 32]>,
    ) -> Result<Signature<C>, Error> {
        if digest.is_empty() {
            Err(Error::EmptyDigest)
        } else {
            Ok(Signing::from_prehash_with_hash::<D>(self, digest, hedge).finish())
        }
    }
}

#[cfg(feature = "digest")]
impl<C: Curve> Signing<C> {
    /// Begins [`SigningKey::sign_prehash`].
    #[cfg(feature = "sha2")]
    pub fn from_prehash(key: &SigningKey<C>, digest: &[u8]) -> Self {
        Self::from_prehash_with_hash::<super::BuiltInHash<C>>(key, digest, None)
    }

    /// Begins [`SigningKey::sign_prehash_with_hash`].
    pub fn from_prehash_with_hash<D: BlockHash>(key: &SigningKey<C>, digest: &[u8], hedge: Option<&[u8; 32]>) -> Self {
        Self::from_source(&key.0, digest, || NonceSource::Rfc6979(Nonces::new::<C, D>(hedge)))
    }
}

impl<C: Curve> From<SecretKey<C>> for SigningKey<C> {
    fn from(secret: SecretKey<C>) -> Self {
        Self(secret)
    }
}

impl<C: Curve> From<SigningKey<C>> for SecretKey<C> {
    fn from(key: SigningKey<C>) -> Self {
        key.0
    }
}

impl<C: Curve> From<&SigningKey<C>> for VerifyingKey<C> {
    fn from(key: &SigningKey<C>) -> Self {
        key.verifying_key()
    }
}
