//! EdDSA in short steps, which work as those of [`steps`](crate::steps) do. [`ed25519::steps`](crate::ed25519::steps) has
//! examples. Each has the errors of the call that it begins.

use super::numbers::{Context, Variant};
use super::sign::{Secret, Signer, depth};
use super::suite::{Edwards, HasDefaultHash, ModL, Suite};
use super::verify::{Verifier, challenge};
use super::{Signature, SigningKey, StreamVerifier, VerifyingKey};
use crate::arch::zeroed;
use crate::mul::entry::{BaseProduct, InSteps};
use crate::protocols::stepped::stepped;
use crate::stack::{Work, guard};
use crate::{Error, HashFunction};
use core::task::Poll;

/// The making of a [`SigningKey`] from its bytes, in steps.
#[must_use = "nothing is computed until `step` is called"]
pub struct KeyGeneration<S: Suite> {
    product: InSteps<BaseProduct<Edwards<S>>>,
    secret: Secret<S>,
    /// The first step, until it is taken.
    expand: Option<fn(&mut Secret<S>)>,
}

impl<S: Suite> KeyGeneration<S> {
    /// Begins [`SigningKey::from_bytes`].
    pub fn new(seed: &S::Bytes) -> Self
    where
        S: HasDefaultHash,
    {
        Self::with_hash::<S::DefaultHash>(seed)
    }

    /// Begins [`SigningKey::from_bytes_with_hash`].
    pub fn with_hash<D: HashFunction<OutputSize = S::HashSize>>(seed: &S::Bytes) -> Self {
        let expand = |secret: &mut Secret<S>| guard(const { Work::EddsaKeyHash.with::<D>() }, || secret.expand::<D>());
        guard(const { depth::<S>(Work::Begin) }, || Self {
            product: InSteps::new(),
            secret: Secret::new(seed),
            expand: Some(expand),
        })
    }

    /// Takes a step.
    pub fn step(&mut self) -> Poll<SigningKey<S>> {
        if let Some(expand) = self.expand.take() {
            expand(&mut self.secret);
            return Poll::Pending;
        }
        self.product.step(
            const { depth::<S>(Work::PublicKey) },
            |product| product.start_base(&self.secret.scalar.0),
            |product| SigningKey { public: VerifyingKey::new(product.coordinates()), secret: self.secret.clone() },
        )
    }
}

/// Signing in steps, with `D` as the hash. It reads the message twice, a block at a time, so its steps are as many more as the
/// message is longer.
#[must_use = "nothing is signed until `step` is called"]
pub struct Signing<'m, S: Suite, D> {
    signer: Signer<S, D>,
    key: &'m SigningKey<S>,
    context: Context<'m>,
    message: &'m [u8],
}

impl<'m, S: HasDefaultHash> Signing<'m, S, S::DefaultHash> {
    /// Begins [`SigningKey::sign`].
    pub fn new(key: &'m SigningKey<S>, message: &'m [u8]) -> Self {
        Self::with_hash(key, message)
    }
}

impl<'m, S: Suite, D: HashFunction<OutputSize = S::HashSize>> Signing<'m, S, D> {
    /// Begins [`SigningKey::sign_with_hash`].
    pub fn with_hash(key: &'m SigningKey<S>, message: &'m [u8]) -> Self {
        Self { signer: Signer::new(), key, context: Context::EMPTY, message }
    }

    /// Begins [`SigningKey::sign_in_context_with_hash`].
    pub fn in_context_with_hash(key: &'m SigningKey<S>, message: &'m [u8], context: &'m [u8]) -> Result<Self, Error> {
        Ok(Self { context: Context::new(context)?, signer: Signer::new(), key, message })
    }

    /// Begins [`SigningKey::sign_prehash_with_hash`].
    pub fn prehash_with_hash(key: &'m SigningKey<S>, digest: &'m [u8; 64], context: &'m [u8]) -> Result<Self, Error> {
        Ok(Self { context: Context::prehashed(context)?, signer: Signer::new(), key, message: digest })
    }

    /// Takes a step.
    pub fn step(&mut self) -> Poll<Signature<S>> {
        let request = self.key.request(self.context.variant(), self.message);
        let finished = guard(self.signer.depth(), || self.signer.step(&request, S::__HASH_BLOCK));
        if finished { Poll::Ready(self.signer.signature) } else { Poll::Pending }
    }
}

/// Verification in steps. Making one hashes the message, so give a long one to a [`StreamVerifier`] in pieces.
#[must_use = "nothing is verified until `step` is called"]
pub struct Verification<S: Suite> {
    verifier: Verifier<S>,
    key: VerifyingKey<S>,
    k: ModL<S>,
    signature: Signature<S>,
}

impl<S: Suite> Verification<S> {
    /// Begins [`VerifyingKey::verify`].
    pub fn new(key: &VerifyingKey<S>, message: &[u8], signature: &Signature<S>) -> Self
    where
        S: HasDefaultHash,
    {
        Self::with_hash::<S::DefaultHash>(key, message, signature)
    }

    /// Begins [`VerifyingKey::verify_with_hash`].
    pub fn with_hash<D: HashFunction<OutputSize = S::HashSize>>(
        key: &VerifyingKey<S>,
        message: &[u8],
        signature: &Signature<S>,
    ) -> Self {
        Self::begin(key, key.challenge::<D>(Variant::PURE, message, signature), signature)
    }

    /// Begins [`StreamVerifier::finish`].
    pub fn from_stream<D: HashFunction<OutputSize = S::HashSize>>(mut stream: StreamVerifier<S, D>) -> Self {
        Self::begin(&stream.key, challenge::<S, D>(&mut stream.hash), &stream.signature)
    }

    /// Begins [`VerifyingKey::verify_in_context_with_hash`].
    pub fn in_context_with_hash<D: HashFunction<OutputSize = S::HashSize>>(
        key: &VerifyingKey<S>,
        message: &[u8],
        context: &[u8],
        signature: &Signature<S>,
    ) -> Result<Self, Error> {
        Ok(Self::begin(key, key.challenge::<D>(Context::new(context)?.variant(), message, signature), signature))
    }

    /// Begins [`VerifyingKey::verify_prehash_with_hash`].
    pub fn prehash_with_hash<D: HashFunction<OutputSize = S::HashSize>>(
        key: &VerifyingKey<S>,
        digest: &[u8; 64],
        context: &[u8],
        signature: &Signature<S>,
    ) -> Result<Self, Error> {
        Ok(Self::begin(key, key.challenge::<D>(Context::prehashed(context)?.variant(), digest, signature), signature))
    }

    fn begin(key: &VerifyingKey<S>, k: ModL<S>, signature: &Signature<S>) -> Self {
        Self { verifier: zeroed(), key: *key, k, signature: *signature }
    }

    /// Takes a step. The signature is good only if the last one gives `Poll::Ready(Ok(()))`.
    pub fn step(&mut self) -> Poll<Result<(), Error>> {
        self.verifier.step(&self.key.minus_a, &self.k, &self.signature)
    }
}

stepped! {
    [S: Suite] KeyGeneration<S> => SigningKey<S>;
    ['m, S: Suite, D: HashFunction<OutputSize = S::HashSize>] Signing<'m, S, D> => Signature<S>;
    [S: Suite] Verification<S> => Result<(), Error>;
}
