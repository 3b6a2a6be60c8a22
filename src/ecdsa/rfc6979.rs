//! The deterministic nonces of RFC 6979, section 3.2, with the additional data of section 3.6 as a hedge.

use crate::arch::{wipe_bytes, words, words_mut};
use crate::parameters::Uint;
use crate::scalar::in_range;
use crate::{ByteArray, Curve, uint};
use digest::common::BlockSizeUser;
use digest::typenum::Unsigned;
use digest::{Digest, KeyInit, Mac};
use hmac::SimpleHmac;

/// The bytes in the longest hash.
const MAX_HASH: usize = 64;

type Block = [u8; MAX_HASH];

/// HMAC_DRBG, which takes one update or one candidate per step.
///
/// The hash is a function pointer, so that a paused signature has one type whatever its hash.
pub struct Nonces<C: Curve> {
    hmac: fn(&mut Block, &[u8], &[&[u8]]),
    hash_length: usize,
    /// The steps taken, until the first candidate.
    stage: u8,
    k: Block,
    v: Block,
    /// The secret key and the digest's number, each as wide as n.
    seed: C::SignatureBytes,
    hedge: Option<[u8; 32]>,
}

impl<C: Curve> Nonces<C> {
    /// Steps b and c.
    pub fn new<D: Digest + BlockSizeUser>() -> Self {
        const { assert!(matches!(D::OutputSize::USIZE, 1..=MAX_HASH), "the hash must have from 8 to 512 bits") };
        let (hash_length, seed) = (D::OutputSize::USIZE, ByteArray::ZERO);
        Self { hmac: hmac::<D>, hash_length, stage: 0, k: [0; MAX_HASH], v: [1; MAX_HASH], seed, hedge: None }
    }

    /// Takes the inputs in.
    pub fn seed(&mut self, d: &Uint<C>, e: &Uint<C>, hedge: Option<&[u8; 32]>) {
        if let Some((key, digest)) = self.seed.as_mut().split_at_mut_checked(C::ScalarBytes::LEN) {
            uint::write(words(d), key);
            uint::write(words(e), digest);
        }
        self.hedge = hedge.copied();
    }

    /// Takes a step, and returns whether it has put a nonce in `nonce`.
    pub fn step(&mut self, nonce: &mut Uint<C>) -> bool {
        let stage = self.stage;
        self.stage = if stage == 3 { 2 } else { stage.wrapping_add(1) };
        if stage == 2 {
            self.candidate(nonce);
            return in_range::<C>(nonce);
        }
        // Steps d and e, then f and g, and after each candidate h.3, which takes no seed.
        let (mut old, length) = (self.k, self.hash_length.min(MAX_HASH));
        let seed =
            if stage < 2 { [self.seed.as_ref(), self.hedge.as_ref().map_or(&[], |hedge| hedge)] } else { [&[][..]; 2] };
        (self.hmac)(&mut self.k, &old[..length], &[&self.v[..length], &[u8::from(stage == 1)], seed[0], seed[1]]);
        wipe_bytes(&mut old);
        self.next_v();
        false
    }

    /// V ← HMAC_K(V).
    fn next_v(&mut self) {
        let (mut old, length) = (self.v, self.hash_length.min(MAX_HASH));
        (self.hmac)(&mut self.v, &self.k[..length], &[&old[..length]]);
        wipe_bytes(&mut old);
    }

    /// Steps h.1 and h.2: as many leading bits of the next Vs as n has.
    fn candidate(&mut self, nonce: &mut Uint<C>) {
        let (mut bytes, mut used) = (C::ScalarBytes::ZERO, self.hash_length);
        for byte in bytes.as_mut() {
            if used == self.hash_length {
                self.next_v();
                used = 0;
            }
            (*byte, used) = (self.v[used % MAX_HASH], used.wrapping_add(1));
        }
        uint::read(words_mut(nonce), bytes.as_ref());
        wipe_bytes(bytes.as_mut());
        let excess = const { 8 * C::ScalarBytes::LEN - C::N_BITS };
        if excess > 0 {
            uint::shift_right(words_mut(nonce), excess, 0);
        }
    }
}

impl<C: Curve> Drop for Nonces<C> {
    fn drop(&mut self) {
        for secret in [&mut self.k, &mut self.v, self.seed.as_mut(), self.hedge.get_or_insert_default()] {
            wipe_bytes(secret);
        }
    }
}

fn hmac<D: Digest + BlockSizeUser>(out: &mut Block, key: &[u8], parts: &[&[u8]]) {
    // HMAC takes a key of any length, so this never fails.
    let Ok(mut mac) = SimpleHmac::<D>::new_from_slice(key) else { return };
    parts.iter().for_each(|part| mac.update(part));
    let mut tag = mac.finalize().into_bytes();
    out.iter_mut().zip(&tag).for_each(|(out, byte)| *out = *byte);
    wipe_bytes(&mut tag);
}
