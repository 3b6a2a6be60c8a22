//! The key that verifies, and a message that comes in pieces.

use super::Signature;
use super::numbers::{Coordinates25519, Variant, absorb, encode};
use super::verify::{challenge, decode_key, verify};
use crate::Error;
use crate::arch::zeroed;
use crate::bytes::Hex;
use crate::field::arithmetic::Arithmetic;
use crate::protocols::little_endian::Number;
use core::fmt;
use core::hash::{Hash, Hasher};
use digest::{Digest, consts::U64};

/// A public key for Ed25519: a canonically encoded point that is not of small order. The [module](super) has an example.
#[derive(Clone, Copy)]
pub struct VerifyingKey {
    pub(crate) bytes: [u8; 32],
    pub(crate) minus_a: Coordinates25519,
}

impl VerifyingKey {
    /// The key of a point that a secret key gave.
    #[inline]
    pub(crate) fn new(a: Coordinates25519) -> Self {
        let mut key = Self { bytes: [0; 32], minus_a: a };
        encode(&mut key.minus_a, &mut key.bytes);
        key.minus_a.x.negate();
        key
    }

    /// Reads a key.
    ///
    /// # Errors
    ///
    /// [`Error::NonCanonicalPoint`], [`Error::NotOnCurve`] or [`Error::SmallOrder`].
    #[inline]
    pub fn from_bytes(bytes: &[u8; 32]) -> Result<Self, Error> {
        let mut minus_a = zeroed();
        decode_key(&mut minus_a, bytes).map(|()| Self { bytes: *bytes, minus_a })
    }

    /// [`from_bytes`](Self::from_bytes) for a slice.
    ///
    /// # Errors
    ///
    /// The same, or [`Error::Length`].
    #[inline]
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes(Error::as_array(bytes)?)
    }

    /// The encoded point.
    #[must_use]
    pub const fn to_bytes(&self) -> [u8; 32] {
        self.bytes
    }

    /// The k of a signature over a whole message.
    #[inline(never)]
    pub(crate) fn challenge<D: Digest<OutputSize = U64>>(
        &self,
        variant: Variant<'_>,
        message: &[u8],
        signature: &Signature,
    ) -> Number {
        let mut hash = D::new();
        variant.begin(&mut hash, &[&signature.r, &self.bytes]);
        absorb(&mut hash, message);
        challenge(&mut hash)
    }
}

/// # Verifying with `sha2`'s SHA-512
///
/// These need the feature `sha2`, which is on by default.
#[cfg(feature = "sha2")]
impl VerifyingKey {
    /// Verifies a signature over a message. [`Verification`](super::steps::Verification) does so in steps.
    ///
    /// # Errors
    ///
    /// [`Error::BadSignature`], [`Error::NonCanonicalScalar`] for its S, or [`Error::NonCanonicalPoint`] for its R.
    #[inline]
    pub fn verify(&self, message: &[u8], signature: &Signature) -> Result<(), Error> {
        self.verify_with_hash::<super::DefaultHash>(message, signature)
    }

    /// Verifies an Ed25519ph signature over a message's SHA-512, in a context that may be empty.
    /// [`SigningKey::sign_prehash`](super::SigningKey::sign_prehash) has an example.
    ///
    /// # Errors
    ///
    /// As [`verify`](Self::verify), or [`Error::ContextTooLong`].
    #[inline]
    pub fn verify_prehash(&self, digest: &[u8; 64], context: &[u8], signature: &Signature) -> Result<(), Error> {
        self.verify_prehash_with_hash::<super::DefaultHash>(digest, context, signature)
    }

    /// Begins to verify a signature over a message that comes in pieces. [`StreamVerifier`] has an example.
    #[inline]
    pub fn verify_stream(&self, signature: &Signature) -> StreamVerifier<super::DefaultHash> {
        self.verify_stream_with_hash(signature)
    }
}

/// # Verifying with any SHA-512
///
/// [`SigningKey`](super::SigningKey#signing-with-any-sha-512) has an example.
impl VerifyingKey {
    /// Verifies a signature over a message.
    ///
    /// # Errors
    ///
    /// [`Error::BadSignature`], [`Error::NonCanonicalScalar`] or [`Error::NonCanonicalPoint`].
    pub fn verify_with_hash<D: Digest<OutputSize = U64>>(
        &self,
        message: &[u8],
        signature: &Signature,
    ) -> Result<(), Error> {
        verify(&self.minus_a, &self.challenge::<D>(Variant::PURE, message, signature), signature)
    }

    /// Verifies an Ed25519ph signature over a message's SHA-512, in a context that may be empty.
    ///
    /// # Errors
    ///
    /// The same, or [`Error::ContextTooLong`].
    pub fn verify_prehash_with_hash<D: Digest<OutputSize = U64>>(
        &self,
        digest: &[u8; 64],
        context: &[u8],
        signature: &Signature,
    ) -> Result<(), Error> {
        verify(&self.minus_a, &self.challenge::<D>(Variant::prehashed(context)?, digest, signature), signature)
    }

    /// Begins to verify a signature over a message that comes in pieces.
    pub fn verify_stream_with_hash<D: Digest<OutputSize = U64>>(&self, signature: &Signature) -> StreamVerifier<D> {
        let mut stream = StreamVerifier { hash: D::new(), key: *self, signature: *signature };
        Variant::PURE.begin(&mut stream.hash, &[&signature.r, &self.bytes]);
        stream
    }
}

/// A verification that takes its message in pieces of any size, as a bootloader reads flash.
///
/// ```
/// # #[cfg(feature = "sha2")] {
/// # let signer = curvesmith::ed25519::SigningKey::from_bytes(&[7; 32]);
/// # let image = [0x5a; 1000];
/// # let (key, signature) = (signer.verifying_key(), signer.sign(&image));
/// let mut stream = key.verify_stream(&signature);
/// for page in image.chunks(256) {
///     stream.update(page);
/// }
/// stream.finish()?;
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "nothing is verified until `finish` is called"]
pub struct StreamVerifier<D> {
    pub(crate) hash: D,
    pub(crate) key: VerifyingKey,
    pub(crate) signature: Signature,
}

impl<D: Digest<OutputSize = U64>> StreamVerifier<D> {
    /// Takes in the next piece.
    pub fn update(&mut self, piece: &[u8]) {
        absorb(&mut self.hash, piece);
    }

    /// Verifies the signature over all the pieces. [`Verification::from_stream`](super::steps::Verification::from_stream) does
    /// so in steps.
    ///
    /// # Errors
    ///
    /// [`Error::BadSignature`], [`Error::NonCanonicalScalar`] or [`Error::NonCanonicalPoint`].
    pub fn finish(mut self) -> Result<(), Error> {
        verify(&self.key.minus_a, &challenge(&mut self.hash), &self.signature)
    }
}

impl<D> fmt::Debug for StreamVerifier<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StreamVerifier").field("key", &self.key).finish_non_exhaustive()
    }
}

impl PartialEq for VerifyingKey {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Eq for VerifyingKey {}

impl Hash for VerifyingKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bytes.hash(state);
    }
}

impl fmt::Debug for VerifyingKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("VerifyingKey").field(&Hex(self.bytes)).finish()
    }
}
