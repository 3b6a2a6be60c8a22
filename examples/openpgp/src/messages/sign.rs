//! Signatures on data: the running hashes that they share, and making them.

use crate::crypto::hash::{Hash, Hasher};
use crate::error::{Error, Result};
use crate::keys::secret::SecretKey;
use crate::keys::signature::put_signature;
use crate::wire::bytes::Sink;
use crate::wire::packet::{put_packet, tag};
use crate::wire::text::{LineEnds, Mode};
use heapless::Vec;

pub const MAX_SIGNATURES: usize = 8;

/// The data's hash in each way that a signature needs.
#[derive(Default)]
pub struct Hashes {
    running: Vec<(Hash, LineEnds, Hasher), 3>,
    /// Whether one that was asked for found no room.
    overflowed: bool,
}

impl Hashes {
    /// Asks for a hash, before any data. SHA-1 is never computed.
    pub fn add(&mut self, hash: Hash, mode: Mode) {
        if hash != Hash::Sha1 && self.find(hash, mode).is_none() {
            self.overflowed |= self.running.push((hash, LineEnds::to_cr_lf(mode), hash.start())).is_err();
        }
    }

    /// Lends a copy of a hash that was asked for, after all the data. The copy leaves the stack when `work` is done.
    #[inline(never)]
    pub fn with(&self, hash: Hash, mode: Mode, work: &mut dyn FnMut(&mut Hasher) -> Result) -> Result {
        let (_, line_ends, hasher) = self.find(hash, mode).ok_or(match hash {
            Hash::Sha1 => Error::WeakHash,
            _ if self.overflowed => Error::TooManyHashes,
            _ => Error::Unexpected,
        })?;
        let hasher = &mut hasher.clone();
        line_ends.finish(hasher)?;
        work(hasher)
    }

    fn find(&self, hash: Hash, mode: Mode) -> Option<&(Hash, LineEnds, Hasher)> {
        self.running.iter().find(|(its_hash, line_ends, _)| (*its_hash, line_ends.mode) == (hash, mode))
    }
}

impl Sink for Hashes {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.running.iter_mut().try_for_each(|(_, line_ends, hasher)| line_ends.write(piece, hasher))
    }
}

/// Makes detached signatures on the data that it is given.
pub struct Signer<'a> {
    keys: &'a [SecretKey<'a>],
    mode: Mode,
    now: u32,
    hashes: Hashes,
}

impl<'a> Signer<'a> {
    /// Begins a signature by each key, dated in seconds since 1970.
    pub fn new(keys: &'a [SecretKey<'a>], mode: Mode, now: u32) -> Result<Self> {
        if keys.len() > MAX_SIGNATURES {
            return Err(Error::TooManySignatures);
        }
        let mut hashes = Hashes::default();
        keys.iter().for_each(|signer| hashes.add(Hash::for_curve(signer.key.curve), mode));
        Ok(Self { keys, mode, now, hashes })
    }

    /// Writes the signatures.
    pub fn finish(self, out: &mut dyn Sink) -> Result {
        self.keys.iter().try_for_each(|signer| {
            let sign = &mut |hasher: &mut Hasher| put_signature(out, signer, self.mode as u8, self.now, &[], hasher);
            self.hashes.with(Hash::for_curve(signer.key.curve), self.mode, sign)
        })
    }

    /// Writes the one-pass packets that announce the signatures. They bracket the data, so their order is reversed.
    pub(crate) fn announce(&self, out: &mut dyn Sink) -> Result {
        self.keys.iter().enumerate().rev().try_for_each(|(index, SecretKey { key, .. })| {
            let start = [3, self.mode as u8, Hash::for_curve(key.curve) as u8, key.algorithm()];
            put_packet(out, tag::ONE_PASS, &[&start, &key.id(), &[u8::from(index == 0)]])
        })
    }
}

impl Sink for Signer<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.hashes.write(piece)
    }
}
