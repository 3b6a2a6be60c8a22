//! Encrypted data of version 1 (RFC 9580, 5.13.1): a random prefix, a message and their SHA-1 digest, under CFB.
//!
//! The prefix's repeated bytes are not looked at, since that would tell the sender of a changed message something of it.

use crate::crypto::cipher::{BLOCK, Cfb, Key};
use crate::crypto::hash::{Hash, Hasher};
use crate::error::{Error, Result};
use crate::wire::bytes::{Reader, Sink};
use subtle::ConstantTimeEq;

/// What stands before the digest, and is hashed too.
pub const DIGEST_HEADER: [u8; 2] = [0xd3, 20];

pub struct Digested {
    cfb: Cfb,
    hasher: Hasher,
    prefix_left: usize,
}

impl Digested {
    pub fn new(key: Key) -> Self {
        Self { cfb: Cfb { key, feedback: [0; BLOCK] }, hasher: Hash::Sha1.start(), prefix_left: BLOCK + 2 }
    }

    /// Takes whole blocks, short of the digest and its header.
    pub fn decrypt(&mut self, data: &mut [u8], out: &mut dyn Sink) -> Result {
        self.cfb.decrypt(data)?;
        self.plaintext(data, out)
    }

    /// Takes the rest.
    pub fn finish(&mut self, rest: &mut [u8], out: &mut dyn Sink) -> Result {
        self.cfb.decrypt(rest)?;
        let (last, [a, b, digest @ ..]) = rest.split_last_chunk::<22>().ok_or(Error::Changed)?;
        self.plaintext(last, out)?;
        self.hasher.write(&DIGEST_HEADER)?;
        let is_whole = [*a, *b].ct_eq(&DIGEST_HEADER) & self.hasher.finish()?.ct_eq(digest);
        if is_whole.into() { Ok(()) } else { Err(Error::Changed) }
    }

    fn plaintext(&mut self, piece: &[u8], out: &mut dyn Sink) -> Result {
        self.hasher.write(piece)?;
        let mut message = Reader(piece);
        self.prefix_left -= message.take_up_to(self.prefix_left).len();
        out.write(message.0)
    }
}
