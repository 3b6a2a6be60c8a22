//! Writes an encrypted message: session keys, and then encrypted data of version 1, which every program reads.

use crate::crypto::cipher::{self, BLOCK, Cfb, Cipher};
use crate::crypto::hash::{Hash, Hasher};
use crate::error::{Error, Result};
use crate::keys::certificate::Recipient;
use crate::messages::digested::DIGEST_HEADER;
use crate::messages::session::{MAX_RECIPIENTS, put_session_key};
use crate::wire::bytes::{Reader, Sink, put};
use crate::wire::packet::tag;
use crate::wire::stream::PartWriter;
use heapless::Vec;
use openpgp_curves::Random;
use zeroize::Zeroizing;

/// The bytes that go through the cipher in one call.
pub const BATCH: usize = 16 * BLOCK;

/// Encrypts the message that a [`MessageWriter`](crate::MessageWriter) gives it.
pub struct Encryptor<'a> {
    cfb: Cfb,
    hasher: Hasher,
    batch: Vec<u8, BATCH>,
    packet: PartWriter<'a>,
}

impl<'a> Encryptor<'a> {
    /// Makes a session key, and writes it for each recipient. It is for AES-256 if all take that, or else for AES-128.
    pub fn new(recipients: &[Recipient], random: Random, out: &'a mut dyn Sink) -> Result<Self> {
        match recipients.len() {
            0 => return Err(Error::CannotEncrypt),
            1..=MAX_RECIPIENTS => {}
            _ => return Err(Error::TooManyRecipients),
        }
        let (mut material, mut prefix) = (Zeroizing::new([0; 32]), [0; BLOCK]);
        if !(random(&mut *material) && random(&mut prefix)) {
            return Err(Error::Random);
        }
        let cipher = if recipients.iter().all(|to| to.takes_aes256) { Cipher::Aes256 } else { Cipher::Aes128 };
        let key = cipher::Key::new(cipher, &*material)?;
        recipients.iter().try_for_each(|to| put_session_key(out, &key, &to.key, random))?;

        let mut packet = PartWriter::new(tag::ENCRYPTED, out)?;
        packet.write(&[1])?;
        let cfb = Cfb { key, feedback: [0; BLOCK] };
        let mut encryptor = Self { cfb, hasher: Hash::Sha1.start(), batch: Vec::new(), packet };
        let [.., a, b] = prefix;
        put(&mut encryptor, &[&prefix, &[a, b]])?;
        Ok(encryptor)
    }

    /// Writes the rest, with the digest.
    pub fn finish(mut self) -> Result {
        self.write(&DIGEST_HEADER)?;
        let digest = self.hasher.finish()?;
        self.write(&digest)?;
        self.flush()?;
        self.packet.finish().and(Ok(()))
    }

    fn flush(&mut self) -> Result {
        self.cfb.encrypt(&mut self.batch)?;
        self.packet.write(&self.batch)?;
        self.batch.clear();
        Ok(())
    }
}

impl Sink for Encryptor<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.hasher.write(piece)?;
        let mut piece = Reader(piece);
        while !piece.is_empty() {
            piece.fill(&mut self.batch)?;
            if self.batch.is_full() {
                self.flush()?;
            }
        }
        Ok(())
    }
}
