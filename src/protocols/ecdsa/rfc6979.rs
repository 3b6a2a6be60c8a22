//! The deterministic nonces of RFC 6979, section 3.2, with the additional data of section 3.6 as a hedge.

use crate::arch::{uint, wipe_bytes, words_mut};
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::protocols::hmac::hmac;
use crate::stack::{Depth, Work};
use crate::{ByteArray, Curve};
use digest::Digest;
use digest::common::BlockSizeUser;
use digest::typenum::Unsigned;

/// The bytes in the longest hash.
const MAX_HASH: usize = 64;

type Block = [u8; MAX_HASH];
/// What enters K: a separating byte, the key, the digest and the hedge.
type Seed<'a> = [&'a [u8]; 4];

/// HMAC_DRBG, which takes one update or one candidate per step.
///
/// The hash is a function pointer, so that a paused signature has one type whatever its hash.
pub struct Nonces {
    update: fn(&mut Self, Option<&Seed<'_>>),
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
        let depth = const { Work::NonceHash.with::<D>().plus(2 * size_of::<Number<C>>()) };
        Self { update: Self::update::<D>, depth, hash_length, stage: 0, k: [0; MAX_HASH], v: [1; MAX_HASH], hedge }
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
                let seed: Seed<'_> =
                    [&[stage], key.as_ref(), digest.as_ref(), hedge.as_ref().map_or(&[], |hedge| hedge)];
                (self.update)(self, Some(&seed));
            }
            2 => self.candidate::<C>(nonce),
            _ => (self.update)(self, Some(&[&[0], &[], &[], &[]])),
        }
        stage == 2 && nonce.is_in_range()
    }

    /// V ← HMAC_K(V). With a seed, K ← HMAC_K(V ‖ seed) comes first, which makes steps d and e, f and g, or h.3.
    fn update<D: Digest + BlockSizeUser>(&mut self, mut seed: Option<&Seed<'_>>) {
        loop {
            let v = self.v.get(..D::OutputSize::USIZE).unwrap_or_default();
            let &[separator, key, digest, hedge] = seed.unwrap_or(&[&[]; 4]);
            let tag = hmac::<D>(&self.k, &[v, separator, key, digest, hedge]);
            let target = if seed.is_some() { &mut self.k } else { &mut self.v };
            target.iter_mut().zip(&tag).for_each(|(to, from)| *to = *from);
            if seed.take().is_none() {
                return;
            }
        }
    }

    /// Steps h.1 and h.2: as many leading bits of the next Vs as n has.
    fn candidate<C: Curve>(&mut self, nonce: &mut Number<C>) {
        let (mut bytes, mut used) = (C::ScalarBytes::ZERO, self.hash_length);
        for byte in bytes.as_mut() {
            if used == self.hash_length {
                (self.update)(self, None);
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
