//! The key that verifies, and a message that comes in pieces.

use super::numbers::{Context, Signature, Variant, absorb, encode};
use super::suite::{Affine, Edwards, HasDefaultHash, ModL, Suite};
use super::verify::{challenge, decode_key, verify};
use crate::arch::{Reduction, publish, zeroed};
use crate::bytes::Hex;
use crate::consteval::FieldKind;
use crate::field::arithmetic::Arithmetic;
use crate::group::parameters::Parameters;
use crate::{ByteArray, Error, HashFunction};
use core::fmt;
use core::hash::{Hash, Hasher};

/// A public key: a canonically encoded point that is not of small order.
///
/// Every form of verification refuses a signature with [`Error::BadSignature`], with [`Error::NonCanonicalScalar`] for its S, or
/// with [`Error::NonCanonicalPoint`] for its R. A context of over 255 bytes gives [`Error::ContextTooLong`].
#[derive(Clone, Copy)]
pub struct VerifyingKey<S: Suite> {
    pub(crate) bytes: S::Bytes,
    pub(crate) minus_a: Affine<S>,
}

impl<S: Suite> VerifyingKey<S> {
    /// The key of a point that a secret key gave.
    #[inline]
    pub(crate) fn new(a: Affine<S>) -> Self {
        const {
            let in_montgomery_form = matches!(Edwards::<S>::DOMAIN.field.kind, FieldKind::Prime(Reduction::Montgomery));
            assert!(!in_montgomery_form, "`encode` would spoil the y that the key keeps");
        }
        let mut key = Self { bytes: S::Bytes::ZERO, minus_a: a };
        encode::<S>(&mut key.minus_a, key.bytes.as_mut());
        key.minus_a.x.negate();
        publish(&mut key);
        key
    }

    /// Reads a key.
    ///
    /// # Errors
    ///
    /// [`Error::NonCanonicalPoint`], [`Error::NotOnCurve`] or [`Error::SmallOrder`].
    pub fn from_bytes(bytes: &S::Bytes) -> Result<Self, Error> {
        let mut minus_a = zeroed();
        decode_key::<S>(&mut minus_a, bytes).map(|()| Self { bytes: *bytes, minus_a })
    }

    /// [`from_bytes`](Self::from_bytes) for a slice, which must have that length or gives [`Error::Length`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes(Error::as_array(bytes)?)
    }

    /// The encoded point.
    #[must_use]
    pub const fn to_bytes(&self) -> S::Bytes {
        self.bytes
    }

    /// The k of a signature over a whole message.
    #[inline(never)]
    pub(crate) fn challenge<D: HashFunction<OutputSize = S::HashSize>>(
        &self,
        variant: Variant<'_>,
        message: &[u8],
        signature: &Signature<S>,
    ) -> ModL<S> {
        let mut hash = D::new();
        variant.begin::<S>(&mut hash, &[signature.halves().0, self.bytes.as_ref()]);
        absorb(&mut hash, message);
        challenge::<S, D>(&mut hash)
    }
}

/// # Verifying with the suite's own hash
///
/// For Ed25519 these need the feature `sha2`, which is on by default, and for Ed448 the feature `shake`.
impl<S: HasDefaultHash> VerifyingKey<S> {
    /// Verifies a signature over a message. [`Verification`](super::steps::Verification) does so in steps.
    pub fn verify(&self, message: &[u8], signature: &Signature<S>) -> Result<(), Error> {
        self.verify_with_hash::<S::DefaultHash>(message, signature)
    }

    /// Verifies a signature over a message in a context.
    /// [`SigningKey::sign_in_context`](super::SigningKey::sign_in_context) has an example.
    pub fn verify_in_context(&self, message: &[u8], context: &[u8], signature: &Signature<S>) -> Result<(), Error> {
        self.verify_in_context_with_hash::<S::DefaultHash>(message, context, signature)
    }

    /// Verifies a signature over a message's hash, as Ed25519ph or Ed448ph makes it, in a context that may be empty.
    /// [`SigningKey::sign_hedged`](super::SigningKey::sign_hedged) has an example.
    pub fn verify_prehash(&self, digest: &[u8; 64], context: &[u8], signature: &Signature<S>) -> Result<(), Error> {
        self.verify_prehash_with_hash::<S::DefaultHash>(digest, context, signature)
    }

    /// Begins to verify a signature over a message that comes in pieces. [`StreamVerifier`] has an example.
    pub fn verify_stream(&self, signature: &Signature<S>) -> StreamVerifier<S, S::DefaultHash> {
        self.verify_stream_with_hash(signature)
    }
}

/// # Verifying with any implementation of the hash
///
/// [`SigningKey`](super::SigningKey#signing-with-any-implementation-of-the-hash) has an example.
impl<S: Suite> VerifyingKey<S> {
    /// Verifies a signature over a message.
    pub fn verify_with_hash<D: HashFunction<OutputSize = S::HashSize>>(
        &self,
        message: &[u8],
        signature: &Signature<S>,
    ) -> Result<(), Error> {
        verify(&self.minus_a, &self.challenge::<D>(Variant::PURE, message, signature), signature)
    }

    /// Verifies a signature over a message in a context.
    pub fn verify_in_context_with_hash<D: HashFunction<OutputSize = S::HashSize>>(
        &self,
        message: &[u8],
        context: &[u8],
        signature: &Signature<S>,
    ) -> Result<(), Error> {
        verify(&self.minus_a, &self.challenge::<D>(Context::new(context)?.variant(), message, signature), signature)
    }

    /// Verifies a signature over a message's hash, as Ed25519ph or Ed448ph makes it, in a context that may be empty.
    pub fn verify_prehash_with_hash<D: HashFunction<OutputSize = S::HashSize>>(
        &self,
        digest: &[u8; 64],
        context: &[u8],
        signature: &Signature<S>,
    ) -> Result<(), Error> {
        verify(
            &self.minus_a,
            &self.challenge::<D>(Context::prehashed(context)?.variant(), digest, signature),
            signature,
        )
    }

    /// Begins to verify a signature over a message that comes in pieces.
    pub fn verify_stream_with_hash<D: HashFunction<OutputSize = S::HashSize>>(
        &self,
        signature: &Signature<S>,
    ) -> StreamVerifier<S, D> {
        let mut stream = StreamVerifier { hash: D::new(), key: *self, signature: *signature };
        Variant::PURE.begin::<S>(&mut stream.hash, &[signature.halves().0, self.bytes.as_ref()]);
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
pub struct StreamVerifier<S: Suite, D> {
    pub(crate) hash: D,
    pub(crate) key: VerifyingKey<S>,
    pub(crate) signature: Signature<S>,
}

impl<S: Suite, D: HashFunction<OutputSize = S::HashSize>> StreamVerifier<S, D> {
    /// Takes in the next piece.
    pub fn update(&mut self, piece: &[u8]) {
        absorb(&mut self.hash, piece);
    }

    /// Verifies the signature over all the pieces, with the errors of [`VerifyingKey`].
    /// [`Verification::from_stream`](super::steps::Verification::from_stream) does so in steps.
    pub fn finish(mut self) -> Result<(), Error> {
        verify(&self.key.minus_a, &challenge::<S, D>(&mut self.hash), &self.signature)
    }
}

impl<S: Suite, D> fmt::Debug for StreamVerifier<S, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StreamVerifier").field("key", &self.key).finish_non_exhaustive()
    }
}

impl<S: Suite> PartialEq for VerifyingKey<S> {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl<S: Suite> Eq for VerifyingKey<S> {}

impl<S: Suite> Hash for VerifyingKey<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bytes.hash(state);
    }
}

impl<S: Suite> fmt::Debug for VerifyingKey<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("VerifyingKey").field(&Hex(self.bytes)).finish()
    }
}
