//! The deterministic nonces of RFC 6979, section 3.2, with the additional data of section 3.6 as a hedge.

use crate::arch::{uint, wipe_bytes, words_mut};
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::stack::{Depth, Work};
use crate::{ByteArray, Curve};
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
pub struct Nonces {
    hmac: fn(&mut Block, &[u8], &[&[u8]]),
    /// For the guard around a step.
    pub depth: Depth,
    hash_length: usize,
    /// The steps taken, until the first candidate.
    stage: u8,
    k: Block,
    v: Block,
    hedge: Option<[u8; 32]>,
}

impl Nonces {
    /// Steps b and c.
    pub fn new<C: Curve, D: Digest + BlockSizeUser>(hedge: Option<&[u8; 32]>) -> Self {
        const { assert!(matches!(D::OutputSize::USIZE, 1..=MAX_HASH), "the hash must have from 8 to 512 bits") };
        let (hash_length, hedge) = (D::OutputSize::USIZE, hedge.copied());
        let depth =
            const { Work::NonceHash.with::<D>().plus(4 * size_of::<Number<C>>()).or(Work::SigningStep.on(C::DOMAIN)) };
        Self { hmac: hmac::<D>, depth, hash_length, stage: 0, k: [0; MAX_HASH], v: [1; MAX_HASH], hedge }
    }

    /// Takes a step for the secret key d and the digest's number e, and returns whether it has put a nonce in `nonce`.
    pub fn step<C: Curve>(&mut self, nonce: &mut Number<C>, d: &Number<C>, e: &Number<C>) -> bool {
        let stage = self.stage;
        self.stage = if stage == 3 { 2 } else { stage.wrapping_add(1) };
        match stage {
            0 | 1 => {
                let (mut key, mut digest, hedge) = (C::ScalarBytes::ZERO, C::ScalarBytes::ZERO, self.hedge);
                d.write(key.as_mut());
                e.write(digest.as_mut());
                self.update(stage, [key.as_ref(), digest.as_ref(), hedge.as_ref().map_or(&[], |hedge| hedge)]);
            }
            2 => self.candidate::<C>(nonce),
            _ => self.update(0, [&[]; 3]),
        }
        stage == 2 && nonce.is_in_range()
    }

    /// K ← HMAC_K(V ‖ `tag` ‖ `seed`) and a new V: steps d and e, f and g, or h.3.
    fn update(&mut self, tag: u8, [key, digest, hedge]: [&[u8]; 3]) {
        let (old, length) = (self.k, self.hash_length.min(MAX_HASH));
        (self.hmac)(&mut self.k, &old[..length], &[&self.v[..length], &[tag], key, digest, hedge]);
        self.next_v();
    }

    /// V ← HMAC_K(V).
    fn next_v(&mut self) {
        let (old, length) = (self.v, self.hash_length.min(MAX_HASH));
        (self.hmac)(&mut self.v, &self.k[..length], &[&old[..length]]);
    }

    /// Steps h.1 and h.2: as many leading bits of the next Vs as n has.
    fn candidate<C: Curve>(&mut self, nonce: &mut Number<C>) {
        let (mut bytes, mut used) = (C::ScalarBytes::ZERO, self.hash_length);
        for byte in bytes.as_mut() {
            if used == self.hash_length {
                self.next_v();
                used = 0;
            }
            (*byte, used) = (self.v[used % MAX_HASH], used.wrapping_add(1));
        }
        uint::read(words_mut(nonce), bytes.as_ref());
        let excess = const { 8 * C::ScalarBytes::LEN - C::N_BITS };
        if excess > 0 {
            uint::shift_right(words_mut(nonce), excess, 0);
        }
    }
}

impl Drop for Nonces {
    fn drop(&mut self) {
        for secret in [self.k.as_mut_slice(), &mut self.v, self.hedge.get_or_insert_default()] {
            wipe_bytes(secret);
        }
    }
}

fn hmac<D: Digest + BlockSizeUser>(out: &mut Block, key: &[u8], parts: &[&[u8]]) {
    let Ok(mut mac) = SimpleHmac::<D>::new_from_slice(key) else {
        debug_assert!(false, "HMAC takes a key of any length");
        // Zeros are never a nonce, so nothing is signed with what an attacker could predict.
        return wipe_bytes(out);
    };
    parts.iter().for_each(|part| mac.update(part));
    let tag = mac.finalize().into_bytes();
    out.iter_mut().zip(&tag).for_each(|(out, byte)| *out = *byte);
}
