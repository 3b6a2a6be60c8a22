//! Ed25519 in short steps, which work as those of [`steps`](crate::steps) do.
//!
//! ```
//! # #[cfg(feature = "sha2")] {
//! use core::task::Poll;
//! use curvesmith::ed25519::steps::{KeyGeneration, Signing, Verification};
//!
//! fn run<T>(mut step: impl FnMut() -> Poll<T>) -> T {
//!     loop {
//!         if let Poll::Ready(outcome) = step() {
//!             return outcome;
//!         }
//!     }
//! }
//!
//! let mut work = KeyGeneration::new(&[7; 32]);
//! let key = run(|| work.step());
//! let mut work = Signing::new(&key, b"firmware");
//! let signature = run(|| work.step());
//!
//! let mut stream = key.verifying_key().verify_stream(&signature);
//! stream.update(b"firm");
//! stream.update(b"ware");
//! let mut work = Verification::from_stream(stream);
//! run(|| work.step())?;
//! # }
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! With any SHA-512, as futures, and by Ed25519ph too:
//!
//! ```
//! use curvesmith::ed25519::steps::{KeyGeneration, Signing, Verification};
//! use sha2::{Digest, Sha512};
//!
//! async fn self_test(seed: &[u8; 32]) -> Result<(), curvesmith::Error> {
//!     let key = KeyGeneration::with_hash::<Sha512>(seed).await;
//!     let signature = Signing::<Sha512>::with_hash(&key, b"firmware").await;
//!     Verification::with_hash::<Sha512>(&key.verifying_key(), b"firmware", &signature).await?;
//!
//!     let digest = Sha512::digest(b"firmware").into();
//!     let signature = Signing::<Sha512>::prehash_with_hash(&key, &digest, b"boot")?.await;
//!     Verification::prehash_with_hash::<Sha512>(&key.verifying_key(), &digest, b"boot", &signature)?.await
//! }
//! # use core::task::{Context, Poll, Waker};
//! # let mut task = core::pin::pin!(self_test(&[7; 32]));
//! # let mut polls = core::iter::repeat_with(|| task.as_mut().poll(&mut Context::from_waker(Waker::noop())));
//! # assert_eq!(polls.find(Poll::is_ready), Some(Poll::Ready(Ok(()))));
//! ```

use super::numbers::Variant;
use super::sign::{Secret, Signer};
use super::verify::{Verifier, challenge};
use super::{Signature, SigningKey, StreamVerifier, VerifyingKey};
use crate::Error;
use crate::arch::{Wiped, zeroed};
use crate::curves::curve25519::Edwards25519;
use crate::mul::entry::BaseProduct;
use crate::protocols::little_endian::Number;
use crate::protocols::stepped::stepped;
use crate::stack::wipe_scratch_after;
use core::task::Poll;
use digest::{Digest, consts::U64};

/// The making of a [`SigningKey`] from its bytes, in steps.
#[must_use = "nothing is computed until `step` is called"]
pub struct KeyGeneration {
    product: Wiped<BaseProduct<Edwards25519>>,
    secret: Secret,
    /// The first step, until it is taken.
    expand: Option<fn(&mut Secret)>,
}

impl KeyGeneration {
    /// Begins [`SigningKey::from_bytes`].
    #[cfg(feature = "sha2")]
    #[inline(always)]
    pub fn new(seed: &[u8; 32]) -> Self {
        Self::with_hash::<super::DefaultHash>(seed)
    }

    /// Begins [`SigningKey::from_bytes_with_hash`].
    #[inline(always)]
    pub fn with_hash<D: Digest<OutputSize = U64>>(seed: &[u8; 32]) -> Self {
        wipe_scratch_after(|| Self {
            product: Wiped::zeroed(),
            secret: Secret::new(seed),
            expand: Some(Secret::expand::<D>),
        })
    }

    /// Takes a step.
    #[inline]
    pub fn step(&mut self) -> Poll<SigningKey> {
        let product = &mut self.product.0;
        if let Some(expand) = self.expand.take() {
            expand(&mut self.secret);
            wipe_scratch_after(|| product.start_base(&self.secret.scalar));
        } else if product.step() {
            let public = VerifyingKey::new(product.coordinates());
            return wipe_scratch_after(|| Poll::Ready(SigningKey { public, secret: self.secret.clone() }));
        }
        Poll::Pending
    }
}

/// Signing in steps, with `D` as SHA-512. It reads the message twice, a block at a time, so its steps are as many more as the
/// message is longer.
#[must_use = "nothing is signed until `step` is called"]
pub struct Signing<'m, D> {
    signer: Signer<D>,
    key: &'m SigningKey,
    variant: Variant<'m>,
    message: &'m [u8],
}

#[cfg(feature = "sha2")]
impl<'m> Signing<'m, super::DefaultHash> {
    /// Begins [`SigningKey::sign`].
    #[inline(always)]
    pub fn new(key: &'m SigningKey, message: &'m [u8]) -> Self {
        Self::with_hash(key, message)
    }
}

impl<'m, D: Digest<OutputSize = U64>> Signing<'m, D> {
    /// The bytes in a block of SHA-512.
    const STRIDE: usize = 128;

    /// Begins [`SigningKey::sign_with_hash`].
    #[inline(always)]
    pub fn with_hash(key: &'m SigningKey, message: &'m [u8]) -> Self {
        Self { signer: Signer::new(), key, variant: Variant::PURE, message }
    }

    /// Begins [`SigningKey::sign_prehash_with_hash`].
    ///
    /// # Errors
    ///
    /// [`Error::ContextTooLong`].
    #[inline(always)]
    pub fn prehash_with_hash(key: &'m SigningKey, digest: &'m [u8; 64], context: &'m [u8]) -> Result<Self, Error> {
        Ok(Self { variant: Variant::prehashed(context)?, signer: Signer::new(), key, message: digest })
    }

    /// Takes a step.
    pub fn step(&mut self) -> Poll<Signature> {
        let finished = self.signer.step(&self.key.request(self.variant, self.message), Self::STRIDE);
        if finished { Poll::Ready(self.signer.signature) } else { Poll::Pending }
    }
}

/// Verification in steps. Making one hashes the message, so give a long one to a [`StreamVerifier`] in pieces.
#[must_use = "nothing is verified until `step` is called"]
pub struct Verification {
    verifier: Verifier,
    key: VerifyingKey,
    k: Number,
    signature: Signature,
}

impl Verification {
    /// Begins [`VerifyingKey::verify`].
    #[cfg(feature = "sha2")]
    #[inline(always)]
    pub fn new(key: &VerifyingKey, message: &[u8], signature: &Signature) -> Self {
        Self::with_hash::<super::DefaultHash>(key, message, signature)
    }

    /// Begins [`VerifyingKey::verify_with_hash`].
    #[inline(always)]
    pub fn with_hash<D: Digest<OutputSize = U64>>(key: &VerifyingKey, message: &[u8], signature: &Signature) -> Self {
        Self::begin(key, key.challenge::<D>(Variant::PURE, message, signature), signature)
    }

    /// Begins [`StreamVerifier::finish`].
    #[inline(always)]
    pub fn from_stream<D: Digest<OutputSize = U64>>(mut stream: StreamVerifier<D>) -> Self {
        Self::begin(&stream.key, challenge(&mut stream.hash), &stream.signature)
    }

    /// Begins [`VerifyingKey::verify_prehash_with_hash`].
    ///
    /// # Errors
    ///
    /// [`Error::ContextTooLong`].
    #[inline(always)]
    pub fn prehash_with_hash<D: Digest<OutputSize = U64>>(
        key: &VerifyingKey,
        digest: &[u8; 64],
        context: &[u8],
        signature: &Signature,
    ) -> Result<Self, Error> {
        Ok(Self::begin(key, key.challenge::<D>(Variant::prehashed(context)?, digest, signature), signature))
    }

    #[inline(always)]
    fn begin(key: &VerifyingKey, k: Number, signature: &Signature) -> Self {
        Self { verifier: zeroed(), key: *key, k, signature: *signature }
    }

    /// Takes a step. The signature is good only if the last one gives `Poll::Ready(Ok(()))`.
    ///
    /// # Errors
    ///
    /// [`Error::BadSignature`], [`Error::NonCanonicalScalar`] or [`Error::NonCanonicalPoint`].
    #[inline]
    pub fn step(&mut self) -> Poll<Result<(), Error>> {
        self.verifier.step(&self.key.minus_a, &self.k, &self.signature)
    }
}

stepped! {
    [] KeyGeneration => SigningKey;
    ['m, D: Digest<OutputSize = U64>] Signing<'m, D> => Signature;
    [] Verification => Result<(), Error>;
}
