//! Expanding a secret key, and signing, as RFC 8032 numbers their steps in sections 5.1.5 and 5.1.6.

use super::Signature;
use super::numbers::{Residue, Variant, absorb, encode, finish, finish_as_residue, halves};
use crate::arch::{Scrubbed, Stored, Wiped, Word, limbs, wipe, wipe_bytes, wipe_stack};
use crate::curves::curve25519::Edwards25519;
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::mul::entry::BaseProduct;
use crate::protocols::little_endian::{self, Number};
use digest::{Digest, consts::U64};

/// The bytes of stack that ending a hash may use, where the hash crates leave their state. On a Cortex-M, `sha2` takes up to
/// 952, or 1,396 in its small form, which keeps the whole schedule. On RV32 it spills as much in its default form.
const HASH_STACK: usize = match (cfg!(target_arch = "arm"), cfg!(sha2_backend_soft = "compact")) {
    (true, false) => 1216,
    (true, true) => 1456,
    (false, _) => 1856,
};

type HashFrames = [Word; limbs(8 * HASH_STACK)];

/// Wipes the stack that a function has just used to hash a secret, with the hash itself in its frame.
#[inline(always)]
pub fn wipe_hash_frames() {
    wipe_stack::<[Word; limbs(8 * (HASH_STACK + 192))]>();
}

/// A secret key, and the two halves of its hash.
#[derive(Clone)]
pub struct Secret {
    /// The key.
    pub seed: [u8; 32],
    /// The upper half, from which nonces come.
    pub prefix: [u8; 32],
    /// The clamped lower half s, modulo L.
    pub scalar: Number,
}

impl Secret {
    /// A key that is still to be expanded.
    #[inline(always)]
    pub const fn new(seed: &[u8; 32]) -> Self {
        Self { seed: *seed, prefix: [0; 32], scalar: [0; _] }
    }

    /// Steps 1 and 2 of key generation.
    #[inline(never)]
    pub fn expand<D: Digest<OutputSize = U64>>(&mut self) {
        self.hash_seed::<D>();
        wipe_hash_frames();
    }

    #[inline(never)]
    fn hash_seed<D: Digest<OutputSize = U64>>(&mut self) {
        let (mut hash, mut bytes) = (D::new(), [0; 64]);
        absorb(&mut hash, &self.seed);
        finish(&mut hash, &mut bytes);
        let (lower, upper) = halves(&bytes);
        self.prefix = *upper;
        little_endian::read_scalar(&mut self.scalar, lower);
    }
}

impl Drop for Secret {
    #[inline]
    fn drop(&mut self) {
        wipe_bytes(&mut self.seed);
        wipe_bytes(&mut self.prefix);
        wipe(&mut self.scalar);
    }
}

/// What is signed, and by whom. The public key is always that of the secret: two signatures of one message under different
/// ones would give the secret away.
pub struct Request<'a> {
    /// The secret.
    pub secret: &'a Secret,
    /// Its encoded A.
    pub public: &'a [u8; 32],
    /// Ed25519 or Ed25519ph.
    pub variant: Variant<'a>,
    /// The message, or its hash.
    pub message: &'a [u8],
}

#[derive(Clone, Copy)]
enum Stage {
    Beginning,
    HashingForNonce,
    Multiplying,
    HashingForChallenge,
    Finished,
}

/// A signature under way.
pub struct Signer<D> {
    stage: Stage,
    /// The bytes of the message that the hash has taken in.
    hashed: usize,
    hash: Scrubbed<D>,
    nonce: Wiped<Residue>,
    nonce_point: Wiped<BaseProduct<Edwards25519>>,
    /// The signature, after the last step.
    pub signature: Signature,
}

impl<D: Digest<OutputSize = U64>> Signer<D> {
    /// One that has not begun.
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            stage: Stage::Beginning,
            hashed: 0,
            hash: Scrubbed::new(D::new()),
            nonce: Wiped::zeroed(),
            nonce_point: Wiped::zeroed(),
            signature: Signature { r: [0; 32], s: [0; 32] },
        }
    }

    /// Does a little of the work, hashing at most `stride` bytes of the message, and returns whether the signature is there.
    /// Every call has the same request.
    #[inline(never)]
    pub fn step(&mut self, request: &Request<'_>, stride: usize) -> bool {
        match self.stage {
            // Step 2: r is the hash of dom2 ‖ prefix ‖ M, modulo L.
            Stage::Beginning => {
                request.variant.begin(self.hash.get(), &[&request.secret.prefix]);
                self.stage = Stage::HashingForNonce;
                wipe_stack::<HashFrames>();
            }
            Stage::HashingForNonce => {
                if !self.absorb_next(request.message, stride) {
                    self.start_multiplying();
                }
                wipe_stack::<HashFrames>();
            }
            // Step 3: R = r·B. Step 4: k is the hash of dom2 ‖ R ‖ A ‖ M, modulo L.
            Stage::Multiplying => {
                if self.nonce_point.0.step() {
                    self.begin_challenge(request);
                }
            }
            Stage::HashingForChallenge => {
                if !self.absorb_next(request.message, stride) {
                    self.solve(&request.secret.scalar);
                    // The kernels do not wipe their scratch, where k·s has been.
                    wipe_stack::<HashFrames>();
                }
            }
            Stage::Finished => {}
        }
        matches!(self.stage, Stage::Finished)
    }

    /// Hashes the next bytes of the message, or returns false if there are none.
    #[inline]
    fn absorb_next(&mut self, message: &[u8], stride: usize) -> bool {
        let unread = message.get(self.hashed..).unwrap_or_default();
        let piece = unread.get(..stride).unwrap_or(unread);
        absorb(self.hash.get(), piece);
        self.hashed = self.hashed.wrapping_add(piece.len());
        !piece.is_empty()
    }

    #[inline(always)]
    fn start_multiplying(&mut self) {
        let r = &mut self.nonce.0;
        finish_as_residue(self.hash.get(), r);
        r.convert_to_integer();
        self.nonce_point.0.start_base(r.stored());
        (self.stage, self.hashed) = (Stage::Multiplying, 0);
    }

    #[inline(never)]
    fn begin_challenge(&mut self, request: &Request<'_>) {
        encode(&mut self.nonce_point.0.coordinates(), &mut self.signature.r);
        request.variant.begin(self.hash.get(), &[&self.signature.r, request.public]);
        self.stage = Stage::HashingForChallenge;
    }

    /// Step 5: S = r + k·s. Only k is in Montgomery's form, so the product is a plain number.
    #[inline(never)]
    fn solve(&mut self, s: &Number) {
        let (mut sum, r, s) = (Wiped::<Residue>::zeroed(), &self.nonce.0, Residue::from_stored(s));
        let sum = &mut sum.0;
        finish_as_residue(self.hash.get(), sum);
        formula! {
            sum *= s;
            sum += r;
        }
        little_endian::write(sum.stored(), &mut self.signature.s);
        self.stage = Stage::Finished;
    }
}
