//! The key that signs.

use super::numbers::Variant;
use super::sign::{Request, Secret, Signer};
use super::{Signature, VerifyingKey};
use crate::Error;
use crate::arch::Wiped;
use crate::curves::curve25519::Edwards25519;
use crate::mul::entry::BaseProduct;
use crate::stack::in_own_frame;
use crate::types::opaque::{debug_by_name, eq_in_constant_time};
use digest::{Digest, consts::U64};
use subtle::{Choice, ConstantTimeEq};
#[cfg(feature = "sha2")]
use {crate::FillResult, crate::types::random, rand_core::TryCryptoRng};

/// A secret key for Ed25519, with its public key. It is wiped when it is dropped, and its `Debug` form does not show it.
///
/// ```
/// # #[cfg(feature = "sha2")] {
/// use curvesmith::ed25519::SigningKey;
///
/// # let hardware_rng = |bytes: &mut [u8]| bytes.fill(7);
/// let key = SigningKey::random_with(hardware_rng)?;
/// let stored: [u8; 32] = key.to_bytes();
/// assert_eq!(SigningKey::from_bytes(&stored).verifying_key(), key.verifying_key());
/// assert_eq!(SigningKey::from_slice(&stored[..])?, key);
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[derive(Clone)]
pub struct SigningKey {
    pub(crate) secret: Secret,
    pub(crate) public: VerifyingKey,
}

impl SigningKey {
    /// The 32 bytes that it was made from. Wiping this copy is up to the caller.
    #[must_use]
    pub fn to_bytes(&self) -> [u8; 32] {
        self.secret.seed
    }

    /// The key that verifies.
    #[must_use]
    pub fn verifying_key(&self) -> VerifyingKey {
        self.public
    }

    #[inline(always)]
    pub(crate) fn request<'a>(&'a self, variant: Variant<'a>, message: &'a [u8]) -> Request<'a> {
        Request { secret: &self.secret, public: &self.public.bytes, variant, message }
    }

    #[inline]
    fn sign_as<D: Digest<OutputSize = U64>>(&self, variant: Variant<'_>, message: &[u8]) -> Signature {
        let mut signer = Signer::<D>::new();
        while !signer.step(&self.request(variant, message), usize::MAX) {}
        signer.signature
    }
}

/// Steps 3 and 4 of key generation: A = s·B.
#[inline(always)]
fn public_key_of(secret: &Secret) -> VerifyingKey {
    in_own_frame(|| {
        let mut product = Wiped::<BaseProduct<Edwards25519>>::zeroed();
        product.0.start_base(&secret.scalar);
        VerifyingKey::new(product.0.finish().coordinates())
    })
}

/// # Signing with `sha2`'s SHA-512
///
/// These need the feature `sha2`, which is on by default.
#[cfg(feature = "sha2")]
impl SigningKey {
    /// The key with these bytes, which RFC 8032 calls the private key and others the seed. It computes the public key, which
    /// takes one multiplication. [`KeyGeneration`](super::steps::KeyGeneration) does so in steps.
    #[inline]
    #[must_use]
    pub fn from_bytes(seed: &[u8; 32]) -> Self {
        Self::from_bytes_with_hash::<super::DefaultHash>(seed)
    }

    /// [`from_bytes`](Self::from_bytes) for a slice.
    ///
    /// # Errors
    ///
    /// [`Error::Length`].
    #[inline]
    pub fn from_slice(seed: &[u8]) -> Result<Self, Error> {
        Error::as_array(seed).map(Self::from_bytes)
    }

    /// Draws a key from a `rand_core` generator, which may be fallible.
    ///
    /// # Errors
    ///
    /// [`Error::GeneratorFailed`], or [`Error::GeneratorStuck`] if it gives all zeros or all ones.
    pub fn random<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self, Error> {
        Self::random_with(|bytes| random::fill(rng, bytes))
    }

    /// Draws a key from a closure that fills bytes.
    ///
    /// # Errors
    ///
    /// As [`random`](Self::random).
    pub fn random_with<R: FillResult>(fill: impl FnMut(&mut [u8]) -> R) -> Result<Self, Error> {
        let mut secret = Secret::new(&[0; 32]);
        random::fill_seed(&mut secret.seed, fill)?;
        crate::stack::wipe_scratch_after(|| Ok(Self::from_bytes(&secret.seed)))
    }

    /// Signs a message. [`Signing`](super::steps::Signing) does so in steps.
    #[inline]
    #[must_use]
    pub fn sign(&self, message: &[u8]) -> Signature {
        self.sign_with_hash::<super::DefaultHash>(message)
    }

    /// Signs a message's SHA-512 by Ed25519ph, in a context that may be empty. That is no Ed25519 signature of either.
    ///
    /// ```
    /// use curvesmith::ed25519::SigningKey;
    /// use sha2::{Digest, Sha512};
    ///
    /// let (key, digest) = (SigningKey::from_bytes(&[7; 32]), Sha512::digest(b"firmware").into());
    /// let signature = key.sign_prehash(&digest, b"boot")?;
    /// key.verifying_key().verify_prehash(&digest, b"boot", &signature)?;
    /// assert!(key.verifying_key().verify_prehash(&digest, b"", &signature).is_err());
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::ContextTooLong`].
    #[inline]
    pub fn sign_prehash(&self, digest: &[u8; 64], context: &[u8]) -> Result<Signature, Error> {
        self.sign_prehash_with_hash::<super::DefaultHash>(digest, context)
    }
}

/// # Signing with any SHA-512
///
/// ```
/// use curvesmith::ed25519::SigningKey;
/// use sha2::{Digest, Sha512};
///
/// let key = SigningKey::from_bytes_with_hash::<Sha512>(&[7; 32]);
/// let signature = key.sign_with_hash::<Sha512>(b"firmware");
/// key.verifying_key().verify_with_hash::<Sha512>(b"firmware", &signature)?;
///
/// let mut stream = key.verifying_key().verify_stream_with_hash::<Sha512>(&signature);
/// stream.update(b"firmware");
/// stream.finish()?;
///
/// let digest = Sha512::digest(b"firmware").into();
/// let signature = key.sign_prehash_with_hash::<Sha512>(&digest, b"boot")?;
/// key.verifying_key().verify_prehash_with_hash::<Sha512>(&digest, b"boot", &signature)?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
impl SigningKey {
    /// The key with these bytes, which may be 32 fresh random ones. It computes the public key.
    #[inline]
    #[must_use]
    pub fn from_bytes_with_hash<D: Digest<OutputSize = U64>>(seed: &[u8; 32]) -> Self {
        let mut secret = Secret::new(seed);
        secret.expand::<D>();
        // A clone, so that the local is wiped, which a move would not do.
        Self { public: public_key_of(&secret), secret: secret.clone() }
    }

    /// Signs a message.
    #[must_use]
    pub fn sign_with_hash<D: Digest<OutputSize = U64>>(&self, message: &[u8]) -> Signature {
        self.sign_as::<D>(Variant::PURE, message)
    }

    /// Signs a message's SHA-512 by Ed25519ph, in a context that may be empty.
    ///
    /// # Errors
    ///
    /// [`Error::ContextTooLong`].
    pub fn sign_prehash_with_hash<D: Digest<OutputSize = U64>>(
        &self,
        digest: &[u8; 64],
        context: &[u8],
    ) -> Result<Signature, Error> {
        Ok(self.sign_as::<D>(Variant::prehashed(context)?, digest))
    }
}

impl From<&SigningKey> for VerifyingKey {
    fn from(key: &SigningKey) -> Self {
        key.public
    }
}

impl ConstantTimeEq for SigningKey {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.secret.seed.ct_eq(&other.secret.seed)
    }
}

eq_in_constant_time!([] SigningKey);
debug_by_name!([] SigningKey);
