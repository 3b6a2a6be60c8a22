//! Expanding a secret key, and signing, as RFC 8032 numbers their steps in sections 5.1.5 and 5.1.6.

use super::numbers::{Signature, Variant, absorb, encode, finish, finish_as_number};
use super::suite::{Edwards, ModL, Suite};
use crate::ByteArray;
use crate::arch::{Scrubbed, Wiped, publish, words, zeroed};
use crate::bytes::WipedBytes;
use crate::group::little_endian;
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::mul::entry::{BaseProduct, SecretProduct};
use crate::stack::{Depth, Work};
use digest::{Digest, Output};

/// For the guard around a work on the suite's curve.
pub const fn depth<S: Suite>(work: Work) -> Depth {
    work.on(Edwards::<S>::DOMAIN)
}

/// A secret key, and the two halves of its hash.
#[derive(Clone)]
pub struct Secret<S: Suite> {
    /// The key.
    pub seed: WipedBytes<S::Bytes>,
    /// The upper half, from which nonces come.
    pub prefix: WipedBytes<S::Bytes>,
    /// The clamped lower half s, modulo L.
    pub scalar: Wiped<ModL<S>>,
}

impl<S: Suite> Secret<S> {
    /// A key that is still to be expanded.
    pub fn new(seed: &S::Bytes) -> Self {
        Self { seed: WipedBytes(*seed), prefix: WipedBytes(S::Bytes::ZERO), scalar: Wiped::zeroed() }
    }

    /// Steps 1 and 2 of key generation.
    #[inline(never)]
    pub fn expand<D: Digest>(&mut self) {
        let (mut hash, mut bytes) = (D::new(), Output::<D>::default());
        absorb(&mut hash, self.seed.0.as_ref());
        finish(&mut hash, &mut bytes);
        let (lower, upper) = bytes.split_at_checked(S::Bytes::LEN).unwrap_or_default();
        self.prefix.0.as_mut().iter_mut().zip(upper).for_each(|(to, from)| *to = *from);
        little_endian::read_scalar(&mut self.scalar.0, lower);
    }
}

/// What is signed, and by whom. The public key is always that of the secret: two signatures of one message under different
/// ones would give the secret away.
pub struct Request<'a, S: Suite> {
    /// The secret.
    pub secret: &'a Secret<S>,
    /// Its encoded A.
    pub public: &'a S::Bytes,
    /// The scheme and the context.
    pub variant: Variant<'a>,
    /// The message, or its hash.
    pub message: &'a [u8],
}

impl<S: Suite> Request<'_, S> {
    /// Begins the hash of a hedged nonce, as section 4 of draft-irtf-cfrg-det-sigs-with-noise-04 has it:
    /// 0x00 ‖ hedge ‖ dom ‖ zeros ‖ prefix ‖ zeros.
    ///
    /// The zeros end a block. So the prefix shares its block with nothing that an attacker knows to vary, and meets a state
    /// that the hedge has already made random.
    pub fn begin_hedged(&self, hash: &mut impl Digest, hedge: &S::Bytes) {
        let pad = |hash: &mut _, length: usize| {
            // A wider remainder would take a long multiplication, which a Cortex-M3 image is checked to lack.
            let block = const { core::num::NonZero::new(S::__HASH_BLOCK as u16).expect("a hash has blocks") };
            let used = usize::from(length as u16 % block);
            (used..if used == 0 { 0 } else { S::__HASH_BLOCK }).for_each(|_| absorb(hash, &[0]));
        };
        absorb(hash, &[0]);
        absorb(hash, hedge.as_ref());
        let domain = self.variant.begin::<S>(hash, &[]);
        pad(hash, domain.wrapping_add(1 + S::Bytes::LEN));
        absorb(hash, self.secret.prefix.0.as_ref());
        pad(hash, S::Bytes::LEN);
    }
}

/// What a [`Signer`] does next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Beginning,
    HashingForNonce,
    Multiplying,
    BeginningChallenge,
    HashingForChallenge,
    Finished,
}

/// A signature under way.
pub struct Signer<S: Suite, D> {
    pub(super) stage: Stage,
    /// The bytes of the message that the hash has taken in.
    hashed: usize,
    pub(super) hash: Scrubbed<D>,
    pub(super) nonce: Wiped<ModL<S>>,
    nonce_point: Wiped<BaseProduct<Edwards<S>>>,
    /// The signature, after the last step.
    pub signature: Signature<S>,
}

impl<S: Suite, D: Digest> Signer<S, D> {
    /// For the guard around any steps.
    pub const DEPTH: Depth = Work::EddsaHash.with::<D>().or(depth::<S>(Work::PublicKey));

    /// One that has not begun.
    pub fn new() -> Self {
        Self {
            stage: Stage::Beginning,
            hashed: 0,
            hash: Scrubbed::new(D::new()),
            nonce: Wiped::zeroed(),
            nonce_point: Wiped::zeroed(),
            signature: Signature(S::SignatureBytes::ZERO),
        }
    }

    /// For the guard around the next step alone.
    pub fn depth(&self) -> Depth {
        if matches!(self.stage, Stage::Multiplying) { const { depth::<S>(Work::PublicKey) } } else { Self::DEPTH }
    }

    /// Takes the place of the first step, and makes the nonce depend on the hedge too.
    pub fn hedge(&mut self, request: &Request<'_, S>, hedge: &S::Bytes) {
        request.begin_hedged(self.hash.get(), hedge);
        self.stage = Stage::HashingForNonce;
    }

    /// Does a little of the work, hashing at most `stride` bytes of the message, and returns whether the signature is there.
    /// Every call has the same request.
    #[inline(never)]
    pub fn step(&mut self, request: &Request<'_, S>, stride: usize) -> bool {
        let stage = self.stage;
        match stage {
            // Step 2: r is the hash of dom ‖ prefix ‖ M, modulo L.
            Stage::Beginning => {
                request.variant.begin::<S>(self.hash.get(), &[request.secret.prefix.0.as_ref()]);
                self.stage = Stage::HashingForNonce;
            }
            Stage::HashingForNonce | Stage::HashingForChallenge if self.absorb_next(request.message, stride) => {}
            Stage::HashingForNonce => {
                finish_as_number::<S, D>(self.hash.get(), &mut self.nonce.0);
                self.nonce_point.0.start_base(&self.nonce.0);
                (self.stage, self.hashed) = (Stage::Multiplying, 0);
            }
            // Step 3: R = r·B.
            Stage::Multiplying if self.nonce_point.0.step() => self.stage = Stage::BeginningChallenge,
            Stage::BeginningChallenge => self.begin_challenge(request),
            Stage::HashingForChallenge => self.solve(&request.secret.scalar.0),
            Stage::Multiplying | Stage::Finished => {}
        }
        matches!(self.stage, Stage::Finished)
    }

    /// Hashes the next bytes of the message, or returns false if there are none.
    fn absorb_next(&mut self, message: &[u8], stride: usize) -> bool {
        let unread = message.get(self.hashed..).unwrap_or_default();
        let piece = unread.get(..stride).unwrap_or(unread);
        absorb(self.hash.get(), piece);
        self.hashed = self.hashed.wrapping_add(piece.len());
        !piece.is_empty()
    }

    /// Step 4: k is the hash of dom ‖ R ‖ A ‖ M, modulo L.
    #[inline(never)]
    fn begin_challenge(&mut self, request: &Request<'_, S>) {
        let (r, _) = self.signature.halves_mut();
        encode::<S>(&mut self.nonce_point.0.coordinates(), r);
        request.variant.begin::<S>(self.hash.get(), &[r, request.public.as_ref()]);
        self.stage = Stage::HashingForChallenge;
    }

    /// Step 5: S = r + k·s.
    #[inline(never)]
    fn solve(&mut self, s: &ModL<S>) {
        let mut k = zeroed();
        finish_as_number::<S, D>(self.hash.get(), &mut k);
        let sum = Number::make_product(k.make_residue(), s);
        sum.add(&self.nonce.0);
        little_endian::write(words(sum), self.signature.halves_mut().1);
        publish(&mut self.signature);
        self.stage = Stage::Finished;
    }
}
