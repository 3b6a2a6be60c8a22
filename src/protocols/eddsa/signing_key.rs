//! The key that signs.

use super::numbers::{Context, Signature, Variant};
use super::sign::{Request, Secret, Signer, depth};
use super::suite::{Edwards, HasDefaultHash, Suite};
use super::verifying_key::VerifyingKey;
use crate::arch::zeroed;
use crate::mul::entry::{BaseProduct, SecretProduct};
use crate::stack::{Depth, Work, guard, in_own_frame};
use crate::types::opaque::secret_key;
use crate::types::random::{self, draw_seed, random_constructors};
use crate::{ByteArray, Error, FillResult, HashFunction, SecureRng, bytes};

/// A secret key, with its public key. It is wiped when it is dropped, and its `Debug` form does not show it.
/// [`ed25519`](crate::ed25519) has an example.
#[derive(Clone)]
pub struct SigningKey<S: Suite> {
    pub(crate) secret: Secret<S>,
    pub(crate) public: VerifyingKey<S>,
}

impl<S: Suite> SigningKey<S> {
    /// The bytes that it was made from. Wiping this copy is up to the caller.
    #[must_use]
    pub fn to_bytes(&self) -> S::Bytes {
        guard(const { Depth::of_moves::<S::Bytes>() }, || *self.seed())
    }

    /// The key that verifies.
    #[must_use]
    pub fn verifying_key(&self) -> VerifyingKey<S> {
        self.public
    }

    /// Those bytes, where they lie.
    pub(crate) fn seed(&self) -> &S::Bytes {
        &self.secret.seed.0
    }

    pub(crate) fn request<'a>(&'a self, variant: Variant<'a>, message: &'a [u8]) -> Request<'a, S> {
        Request { secret: &self.secret, public: &self.public.bytes, variant, message }
    }

    /// Signs in one call, after `begin` has had the chance to hedge.
    fn sign_as<D: HashFunction>(request: &Request<'_, S>, begin: impl FnOnce(&mut Signer<S, D>)) -> Signature<S> {
        let mut signer = Signer::new();
        guard(Signer::<S, D>::DEPTH, || {
            begin(&mut signer);
            while !signer.step(request, usize::MAX) {}
        });
        signer.signature
    }

    fn sign_hedged_as<D: HashFunction, R: FillResult>(
        request: &Request<'_, S>,
        fill: impl FnOnce(&mut [u8]) -> R,
    ) -> Result<Signature<S>, Error> {
        let hedge = &mut bytes::WipedBytes(S::Bytes::ZERO).0;
        fill(hedge.as_mut()).check()?;
        Ok(Self::sign_as::<D>(request, |signer| signer.hedge(request, hedge)))
    }
}

/// # Signing with the suite's own hash
///
/// For Ed25519 these need the feature `sha2`, which is on by default, and for Ed448 the feature `shake`. A context of over 255
/// bytes gives [`Error::ContextTooLong`], and a generator or a closure that fails gives [`Error::GeneratorFailed`].
impl<S: HasDefaultHash> SigningKey<S> {
    /// The key with these bytes, which RFC 8032 calls the private key and others the seed. It computes the public key, which
    /// takes one multiplication. [`KeyGeneration`](super::steps::KeyGeneration) does so in steps.
    #[must_use]
    pub fn from_bytes(seed: &S::Bytes) -> Self {
        Self::from_bytes_with_hash::<S::DefaultHash>(seed)
    }

    /// [`from_bytes`](Self::from_bytes) for a slice, which must have that length or gives [`Error::Length`].
    pub fn from_slice(seed: &[u8]) -> Result<Self, Error> {
        guard(const { Depth::of_moves::<Self>() }, || Error::as_array(seed).map(Self::from_bytes))
    }

    random_constructors!(|fill| guard(const { Depth::of_moves::<Self>() }, || Ok(Self::from_bytes(&draw_seed(fill)?))));

    /// Signs a message. [`Signing`](super::steps::Signing) does so in steps.
    #[must_use]
    pub fn sign(&self, message: &[u8]) -> Signature<S> {
        self.sign_with_hash::<S::DefaultHash>(message)
    }

    /// Signs a message in a context, such as the name of a protocol, so that it verifies in no other. On Curve25519 that is
    /// Ed25519ctx. In the empty context it is [`sign`](Self::sign).
    ///
    /// ```
    /// # let mut rng = getrandom::SysRng;
    /// let key = curvesmith::ed25519::SigningKey::from_bytes(&[7; 32]);
    /// for signature in [key.sign_in_context(b"open", b"door")?, key.sign_in_context_hedged(&mut rng, b"open", b"door")?] {
    ///     key.verifying_key().verify_in_context(b"open", b"door", &signature)?;
    ///     assert!(key.verifying_key().verify_in_context(b"open", b"safe", &signature).is_err());
    /// }
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    pub fn sign_in_context(&self, message: &[u8], context: &[u8]) -> Result<Signature<S>, Error> {
        self.sign_in_context_with_hash::<S::DefaultHash>(message, context)
    }

    /// Signs a message's hash as Ed25519ph or Ed448ph does, in a context that may be empty. That is no pure signature of either.
    /// [`sign_hedged`](Self::sign_hedged) has an example.
    pub fn sign_prehash(&self, digest: &[u8; 64], context: &[u8]) -> Result<Signature<S>, Error> {
        self.sign_prehash_with_hash::<S::DefaultHash>(digest, context)
    }

    /// Signs a message with a nonce that also depends on fresh random bytes. The signature differs each time, and verifies like
    /// any other.
    ///
    /// Prefer it on a device that an attacker can glitch: a fault in one of two deterministic signatures of the same message can
    /// give the key away. A weak generator makes it no weaker than [`sign`](Self::sign).
    ///
    /// ```
    /// use curvesmith::ed25519::SigningKey;
    /// use sha2::{Digest, Sha512};
    ///
    /// # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(9));
    /// let key = SigningKey::from_bytes(&[7; 32]);
    /// for signature in [key.sign_hedged(&mut rng, b"reading")?, key.sign_hedged_with(hardware_rng, b"reading")?] {
    ///     key.verifying_key().verify(b"reading", &signature)?;
    ///     assert_ne!(signature, key.sign(b"reading"));
    /// }
    /// let digest = Sha512::digest(b"firmware").into();
    /// for signature in [key.sign_prehash(&digest, b"boot")?, key.sign_prehash_hedged(&mut rng, &digest, b"boot")?] {
    ///     key.verifying_key().verify_prehash(&digest, b"boot", &signature)?;
    ///     assert!(key.verifying_key().verify_prehash(&digest, b"", &signature).is_err());
    /// }
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    pub fn sign_hedged<R: SecureRng + ?Sized>(&self, rng: &mut R, message: &[u8]) -> Result<Signature<S>, Error> {
        self.sign_hedged_with(|bytes| random::fill(rng, bytes), message)
    }

    /// [`sign_hedged`](Self::sign_hedged) with a closure that fills random bytes.
    pub fn sign_hedged_with<R: FillResult>(
        &self,
        fill: impl FnOnce(&mut [u8]) -> R,
        message: &[u8],
    ) -> Result<Signature<S>, Error> {
        self.sign_hedged_with_hash::<S::DefaultHash, R>(fill, message)
    }

    /// [`sign_in_context`](Self::sign_in_context), hedged as [`sign_hedged`](Self::sign_hedged) is.
    pub fn sign_in_context_hedged<R: SecureRng + ?Sized>(
        &self,
        rng: &mut R,
        message: &[u8],
        context: &[u8],
    ) -> Result<Signature<S>, Error> {
        self.sign_in_context_hedged_with(|bytes| random::fill(rng, bytes), message, context)
    }

    /// [`sign_in_context_hedged`](Self::sign_in_context_hedged) with a closure that fills random bytes.
    pub fn sign_in_context_hedged_with<R: FillResult>(
        &self,
        fill: impl FnOnce(&mut [u8]) -> R,
        message: &[u8],
        context: &[u8],
    ) -> Result<Signature<S>, Error> {
        Self::sign_hedged_as::<S::DefaultHash, R>(&self.request(Context::new(context)?.variant(), message), fill)
    }

    /// [`sign_prehash`](Self::sign_prehash), hedged as [`sign_hedged`](Self::sign_hedged) is.
    pub fn sign_prehash_hedged<R: SecureRng + ?Sized>(
        &self,
        rng: &mut R,
        digest: &[u8; 64],
        context: &[u8],
    ) -> Result<Signature<S>, Error> {
        self.sign_prehash_hedged_with(|bytes| random::fill(rng, bytes), digest, context)
    }

    /// [`sign_prehash_hedged`](Self::sign_prehash_hedged) with a closure that fills random bytes.
    pub fn sign_prehash_hedged_with<R: FillResult>(
        &self,
        fill: impl FnOnce(&mut [u8]) -> R,
        digest: &[u8; 64],
        context: &[u8],
    ) -> Result<Signature<S>, Error> {
        Self::sign_hedged_as::<S::DefaultHash, R>(&self.request(Context::prehashed(context)?.variant(), digest), fill)
    }
}

/// # Signing with any implementation of the hash
///
/// These have the errors of their twins [above](#signing-with-the-suites-own-hash).
///
/// ```
/// use curvesmith::ed25519::SigningKey;
/// use sha2::{Digest, Sha512};
///
/// let key = SigningKey::from_bytes_with_hash::<Sha512>(&[7; 32]);
/// let signature = key.sign_with_hash::<Sha512>(b"firmware");
/// key.verifying_key().verify_with_hash::<Sha512>(b"firmware", &signature)?;
///
/// let hedged = key.sign_hedged_with_hash::<Sha512, _>(getrandom::fill, b"firmware")?;
/// key.verifying_key().verify_with_hash::<Sha512>(b"firmware", &hedged)?;
///
/// let mut stream = key.verifying_key().verify_stream_with_hash::<Sha512>(&signature);
/// stream.update(b"firmware");
/// stream.finish()?;
///
/// let mut stream = key.sign_stream_with_hash::<Sha512>();
/// stream.update(b"firmware");
/// stream.rewind();
/// stream.update(b"firmware");
/// assert_eq!(stream.finish()?, key.sign_with_hash::<Sha512>(b"firmware"));
///
/// let signature = key.sign_in_context_with_hash::<Sha512>(b"firmware", b"boot")?;
/// key.verifying_key().verify_in_context_with_hash::<Sha512>(b"firmware", b"boot", &signature)?;
///
/// let digest = Sha512::digest(b"firmware").into();
/// let signature = key.sign_prehash_with_hash::<Sha512>(&digest, b"boot")?;
/// key.verifying_key().verify_prehash_with_hash::<Sha512>(&digest, b"boot", &signature)?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
impl<S: Suite> SigningKey<S> {
    /// The key with these bytes, which may be fresh random ones. It computes the public key.
    #[must_use]
    pub fn from_bytes_with_hash<D: HashFunction<OutputSize = S::HashSize>>(seed: &S::Bytes) -> Self {
        guard(const { depth::<S>(Work::EddsaKey) }, || {
            let mut secret = Secret::new(seed);
            guard(const { Work::EddsaKeyHash.with::<D>() }, || secret.expand::<D>());
            // Steps 3 and 4: A = s·B.
            let public = in_own_frame(|| {
                let mut product: BaseProduct<Edwards<S>> = zeroed();
                product.start_base(&secret.scalar.0);
                VerifyingKey::new(product.finish().coordinates())
            });
            Self { secret, public }
        })
    }

    /// Signs a message.
    #[must_use]
    pub fn sign_with_hash<D: HashFunction<OutputSize = S::HashSize>>(&self, message: &[u8]) -> Signature<S> {
        Self::sign_as::<D>(&self.request(Variant::PURE, message), |_| {})
    }

    /// Signs a message in a context.
    pub fn sign_in_context_with_hash<D: HashFunction<OutputSize = S::HashSize>>(
        &self,
        message: &[u8],
        context: &[u8],
    ) -> Result<Signature<S>, Error> {
        Ok(Self::sign_as::<D>(&self.request(Context::new(context)?.variant(), message), |_| {}))
    }

    /// Signs a message's hash as Ed25519ph or Ed448ph does, in a context that may be empty.
    pub fn sign_prehash_with_hash<D: HashFunction<OutputSize = S::HashSize>>(
        &self,
        digest: &[u8; 64],
        context: &[u8],
    ) -> Result<Signature<S>, Error> {
        Ok(Self::sign_as::<D>(&self.request(Context::prehashed(context)?.variant(), digest), |_| {}))
    }

    /// Signs a message with a nonce that also depends on the random bytes that a closure fills.
    pub fn sign_hedged_with_hash<D: HashFunction<OutputSize = S::HashSize>, R: FillResult>(
        &self,
        fill: impl FnOnce(&mut [u8]) -> R,
        message: &[u8],
    ) -> Result<Signature<S>, Error> {
        Self::sign_hedged_as::<D, R>(&self.request(Variant::PURE, message), fill)
    }
}

impl<S: Suite> From<&SigningKey<S>> for VerifyingKey<S> {
    fn from(key: &SigningKey<S>) -> Self {
        key.public
    }
}

secret_key!([S: Suite] SigningKey<S>, |a, b| bytes::equal(a.seed().as_ref(), b.seed().as_ref()));
