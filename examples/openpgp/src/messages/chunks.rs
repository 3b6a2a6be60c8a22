//! Encrypted data in OCB mode: chunks that each end in a tag, and a last tag on the length of them all.
//!
//! RFC 9580's version 2 of packet 18 (5.13.2) and gpg's packet 20 (LibrePGP, 5.16) differ in where the key and the
//! nonce come from, and in that gpg also puts a chunk's index into its associated data.

use crate::crypto::cipher::{BLOCK, Cipher, Key};
use crate::crypto::hash::hkdf;
use crate::crypto::ocb::Ocb;
use crate::error::{Error, Result};
use crate::wire::bytes::{Reader, Sink, put};
use crate::wire::packet::tag;
use heapless::Vec;

const OCB: u8 = 2;

pub struct Chunks {
    key: Key,
    /// The packet's tag, version, cipher, mode and size of chunks.
    header: [u8; 5],
    /// That of the first chunk. A chunk's index is added to it.
    nonce: u128,
    size: u64,
    index: u64,
    /// The bytes of plaintext in this chunk, and in all.
    length: u64,
    total: u64,
    ocb: Ocb,
}

impl Chunks {
    /// Reads what follows the version in the packet.
    pub fn new(tag: u8, version: u8, reader: &mut Reader, session_key: &[u8]) -> Result<Self> {
        let [cipher, mode, size] = reader.array()?;
        let (header, cipher) = ([0xc0 | tag, version, cipher, mode, size], Cipher::from_id(cipher)?);
        if mode != OCB {
            return Err(Error::UnknownMode);
        }
        // gpg 2.3 wrote chunks of 128 MiB, which is more than the RFC allows. Their size costs nothing here.
        if size > 56 || session_key.len() != cipher.key_length() {
            return Err(Error::Malformed);
        }
        let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u128::from(byte));
        let (key, nonce) = if tag == tag::OCB {
            (Key::new(cipher, session_key)?, number(reader.take(15)?))
        } else {
            let derived = hkdf(reader.take(32)?, &[session_key], &header)?;
            let mut derived = Reader(&*derived);
            (Key::new(cipher, derived.take(cipher.key_length())?)?, number(derived.take(7)?) << 64)
        };
        Ok(Self { ocb: Ocb::new(&key, nonce)?, key, header, nonce, size: 64 << size, index: 0, length: 0, total: 0 })
    }

    /// Takes chunks and their tags, short of the last two tags. Every call but the last must take whole blocks.
    pub fn decrypt(&mut self, mut data: &mut [u8], out: &mut dyn Sink) -> Result {
        while !data.is_empty() {
            if self.length == self.size {
                let tag;
                (tag, data) = data.split_first_chunk_mut().ok_or(Error::Changed)?;
                self.end_chunk(tag, &[])?;
            }
            let (length, piece) = ((self.size - self.length).min(data.len() as u64), data);
            let (piece, rest) = piece.split_at_mut_checked(length as usize).ok_or(Error::Changed)?;
            self.ocb.decrypt(&self.key, piece)?;
            out.write(piece)?;
            (self.length, self.total, data) = (self.length + length, self.total + length, rest);
        }
        Ok(())
    }

    /// Takes the rest, which ends in the last chunk's tag and that of an empty one.
    pub fn finish(&mut self, rest: &mut [u8], out: &mut dyn Sink) -> Result {
        let (rest, last_tag) = rest.split_last_chunk_mut().ok_or(Error::Changed)?;
        let (data, tag) = rest.split_last_chunk_mut().ok_or(Error::Changed)?;
        self.decrypt(data, out)?;
        self.end_chunk(tag, &[])?;
        self.end_chunk(last_tag, &self.total.to_be_bytes())
    }

    fn end_chunk(&mut self, tag: &[u8; BLOCK], total: &[u8]) -> Result {
        let (mut associated, index) = (Vec::<u8, { 5 + 8 + 8 }>::new(), self.index.to_be_bytes());
        put(&mut associated, &[&self.header, if self.header[0] == 0xc0 | tag::OCB { &index } else { &[] }, total])?;
        self.ocb.verify(&self.key, &associated, tag)?;
        (self.index, self.length) = (self.index + 1, 0);
        self.ocb = Ocb::new(&self.key, self.nonce ^ u128::from(self.index))?;
        Ok(())
    }
}
