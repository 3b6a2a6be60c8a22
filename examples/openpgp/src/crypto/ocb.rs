//! Decryption in OCB mode (RFC 7253) in pieces, with nonces of 15 bytes and tags of 16. Blocks are big-endian numbers.

use crate::crypto::cipher::{BLOCK, Key};
use crate::error::{Error, Result};
use subtle::{ConditionallySelectable, ConstantTimeEq};
use zeroize::Zeroizing;

/// The state of one message, in the words of section 4.3.
pub struct Ocb {
    l_star: Zeroizing<u128>,
    offset: Zeroizing<u128>,
    checksum: Zeroizing<u128>,
    /// The whole blocks so far.
    count: u64,
}

impl Ocb {
    /// `nonce` is below 2^120.
    pub fn new(key: &Key, nonce: u128) -> Result<Self> {
        let (top, bottom) = (encipher(key, 1 << 120 | nonce & !63)?, nonce & 63);
        // Stretch is Ktop and then these 64 bits.
        let stretch = (top ^ top << 8) >> 64;
        let offset = top << bottom | stretch >> (64 - bottom);
        Ok(Self { l_star: encipher(key, 0)?.into(), offset: offset.into(), checksum: 0.into(), count: 0 })
    }

    /// Decrypts in place. Every call but the last must take whole blocks.
    pub fn decrypt(&mut self, key: &Key, data: &mut [u8]) -> Result {
        let (blocks, rest) = data.as_chunks_mut();
        // The cipher takes all the blocks in one call, so the offsets are run through twice.
        self.add_offsets(blocks);
        key.decrypt_blocks(blocks)?;
        *self.offset = self.add_offsets(blocks);
        self.count += blocks.len() as u64;
        blocks.iter().for_each(|block| *self.checksum ^= u128::from_be_bytes(*block));

        if !rest.is_empty() {
            *self.offset ^= *self.l_star;
            rest.iter_mut().zip(encipher(key, *self.offset)?.to_be_bytes()).for_each(|(byte, pad)| *byte ^= pad);
            *self.checksum ^= padded(rest);
        }
        Ok(())
    }

    /// Checks the tag on all that was decrypted, and on the associated data.
    pub fn verify(&self, key: &Key, associated: &[u8], tag: &[u8; BLOCK]) -> Result {
        let right =
            encipher(key, *self.checksum ^ *self.offset ^ double(*self.l_star))? ^ self.hash(key, associated)?;
        if right.to_be_bytes().ct_eq(tag).into() { Ok(()) } else { Err(Error::Changed) }
    }

    /// HASH, of section 4.1.
    fn hash(&self, key: &Key, associated: &[u8]) -> Result<u128> {
        let ((blocks, rest), mut offset, mut sum) = (associated.as_chunks(), 0, 0);
        for (block, index) in blocks.iter().zip(1..) {
            offset ^= self.l(index);
            sum ^= encipher(key, u128::from_be_bytes(*block) ^ offset)?;
        }
        if !rest.is_empty() {
            sum ^= encipher(key, padded(rest) ^ offset ^ *self.l_star)?;
        }
        Ok(sum)
    }

    /// Adds its offset to each of the next blocks, and returns the last.
    fn add_offsets(&self, blocks: &mut [[u8; BLOCK]]) -> u128 {
        let (mut offset, mut index) = (*self.offset, self.count);
        for block in blocks {
            index += 1;
            offset ^= self.l(index);
            *block = (u128::from_be_bytes(*block) ^ offset).to_be_bytes();
        }
        offset
    }

    /// L_ntz(index). L_$ is the double of L_*, and L_0 the double of that.
    fn l(&self, index: u64) -> u128 {
        (0..index.trailing_zeros() + 2).fold(*self.l_star, |l, _| double(l))
    }
}

fn double(block: u128) -> u128 {
    block << 1 ^ u128::from(u8::conditional_select(&0, &0x87, ((block >> 127) as u8).into()))
}

/// Less than a block, then a one, then zeros.
fn padded(bytes: &[u8]) -> u128 {
    let mut block = [0; BLOCK];
    block.iter_mut().zip(bytes.iter().chain(&[0x80])).for_each(|(to, from)| *to = *from);
    u128::from_be_bytes(block)
}

fn encipher(key: &Key, block: u128) -> Result<u128> {
    key.encrypt_block(block.to_be_bytes()).map(u128::from_be_bytes)
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;
    use crate::crypto::cipher::Cipher;
    use ocb3::{AeadInOut, KeyInit, Ocb3, consts::U15};
    use std::vec::Vec;

    /// The ciphertext and its tag, by the `ocb3` crate.
    fn seal(key: &Key, nonce: u128, associated: &[u8], plain: &[u8]) -> Vec<u8> {
        let ([_, nonce @ ..], mut data) = (nonce.to_be_bytes(), plain.to_vec());
        macro_rules! with {
            ($aes:ty) => {{
                let ocb = Ocb3::<$aes, U15>::new_from_slice(&key.bytes).unwrap();
                ocb.encrypt_inout_detached(&nonce.into(), associated, data.as_mut_slice().into()).unwrap()
            }};
        }
        let tag = match key.cipher {
            Cipher::Aes128 => with!(aes::Aes128),
            Cipher::Aes192 => with!(aes::Aes192),
            Cipher::Aes256 => with!(aes::Aes256),
        };
        [&data, &tag[..]].concat()
    }

    /// The lengths meet every `bottom`, and every length of a last block in both the data and the associated data.
    #[test]
    fn pieces_open_what_the_ocb3_crate_seals() {
        let bytes: Vec<_> = (0..70_000u32).map(|index| (index.wrapping_mul(0x9e37_79b1) >> 24) as u8).collect();
        for length in (0..200).chain([4096, 66_001]) {
            let key = Key::new(Cipher::from_id(7 + (length % 3) as u8).unwrap(), &bytes[length..]).unwrap();
            let nonce = u128::from_be_bytes(*bytes[length..].first_chunk().unwrap()) >> 16 << 8 | length as u128 & 255;
            let (associated, plain) = (&bytes[..length % 53], &bytes[99..][..length]);
            let mut sealed = seal(&key, nonce, associated, plain);
            let (data, tag) = sealed.split_last_chunk_mut().unwrap();

            let mut ocb = Ocb::new(&key, nonce).unwrap();
            data.chunks_mut(BLOCK * (1 + length % 7)).for_each(|piece| ocb.decrypt(&key, piece).unwrap());
            assert_eq!((&*data, ocb.verify(&key, associated, tag)), (plain, Ok(())), "{length}");
            tag[length % BLOCK] ^= 1;
            assert_eq!(ocb.verify(&key, associated, tag), Err(Error::Changed));
        }
    }
}
