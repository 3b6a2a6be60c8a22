//! AES: in CFB mode for data and secret keys, as a key wrap (RFC 3394) for session keys, and bare for OCB.

use crate::error::{Error, Result};
use crate::wire::bytes::Sink;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, InnerIvInit, KeyInit, common::InnerInit, consts::U16};
use aes_kw::AesKw;
use heapless::Vec;
use zeroize::Zeroizing;

pub const BLOCK: usize = 16;

/// The variants have their numbers in RFC 9580, 9.3.
#[derive(Clone, Copy, PartialEq)]
pub enum Cipher {
    Aes128 = 7,
    Aes192 = 8,
    Aes256 = 9,
}

impl Cipher {
    pub fn from_id(id: u8) -> Result<Self> {
        let all = [Self::Aes128, Self::Aes192, Self::Aes256];
        all.into_iter().find(|&cipher| cipher as u8 == id).ok_or(Error::UnknownCipher)
    }

    pub fn key_length(self) -> usize {
        match self {
            Self::Aes128 => 16,
            Self::Aes192 => 24,
            Self::Aes256 => 32,
        }
    }
}

/// A key, which is expanded anew for each call. That keeps a waiting stream small.
pub struct Key {
    pub cipher: Cipher,
    pub bytes: Zeroizing<Vec<u8, 32>>,
}

/// Calls a function from the end of this file, with the key and its kind of AES.
macro_rules! with_aes {
    ($function:ident($key:expr, $($argument:expr),*)) => {
        match $key.cipher {
            Cipher::Aes128 => $function::<aes::Aes128>($key, $($argument),*),
            Cipher::Aes192 => $function::<aes::Aes192>($key, $($argument),*),
            Cipher::Aes256 => $function::<aes::Aes256>($key, $($argument),*),
        }
    };
}

impl Key {
    /// Takes the key from the start of `material`.
    pub fn new(cipher: Cipher, material: &[u8]) -> Result<Self> {
        let mut key = Self { cipher, bytes: Zeroizing::default() };
        key.bytes.write(material.get(..cipher.key_length()).ok_or(Error::Malformed)?)?;
        Ok(key)
    }

    pub fn wrap<'b>(&self, plain: &[u8], buffer: &'b mut [u8]) -> Result<&'b [u8]> {
        with_aes!(wrap(self, plain, buffer))
    }

    pub fn unwrap<'b>(&self, wrapped: &[u8], buffer: &'b mut [u8]) -> Result<&'b [u8]> {
        with_aes!(unwrap(self, wrapped, buffer))
    }

    pub fn encrypt_block(&self, block: [u8; BLOCK]) -> Result<[u8; BLOCK]> {
        with_aes!(encrypt_block(self, block))
    }

    pub fn decrypt_blocks(&self, blocks: &mut [[u8; BLOCK]]) -> Result {
        with_aes!(decrypt_blocks(self, blocks))
    }

    fn array<A: KeyInit>(&self) -> Result<&aes::cipher::Key<A>> {
        self.bytes.as_slice().try_into().or(Err(Error::Malformed))
    }
}

/// A stream in CFB mode. Every call but the last must take whole blocks.
pub struct Cfb {
    pub key: Key,
    /// The last block of ciphertext, or at first the IV.
    pub feedback: [u8; BLOCK],
}

impl Cfb {
    pub fn encrypt(&mut self, data: &mut [u8]) -> Result {
        with_aes!(encrypt(&self.key, self.feedback, data))?;
        self.feedback = *data.last_chunk().unwrap_or(&self.feedback);
        Ok(())
    }

    pub fn decrypt(&mut self, data: &mut [u8]) -> Result {
        let iv = self.feedback;
        self.feedback = *data.last_chunk().unwrap_or(&iv);
        with_aes!(decrypt(&self.key, iv, data))
    }
}

trait Aes: KeyInit + BlockCipherEncrypt<BlockSize = U16> + BlockCipherDecrypt {}
impl<A: KeyInit + BlockCipherEncrypt<BlockSize = U16> + BlockCipherDecrypt> Aes for A {}

// These are never inlined, so that only one of the three key schedules is on the stack.

#[inline(never)]
fn wrap<'b, A: Aes>(key: &Key, plain: &[u8], buffer: &'b mut [u8]) -> Result<&'b [u8]> {
    AesKw::inner_init(&A::new(key.array::<A>()?)).wrap_key(plain, buffer).or(Err(Error::Malformed))
}

#[inline(never)]
fn unwrap<'b, A: Aes>(key: &Key, wrapped: &[u8], buffer: &'b mut [u8]) -> Result<&'b [u8]> {
    AesKw::inner_init(&A::new(key.array::<A>()?)).unwrap_key(wrapped, buffer).or(Err(Error::Changed))
}

#[inline(never)]
fn encrypt<A: Aes>(key: &Key, iv: [u8; BLOCK], data: &mut [u8]) -> Result {
    cfb_mode::Encryptor::inner_iv_init(&A::new(key.array::<A>()?), &iv.into()).encrypt(data);
    Ok(())
}

#[inline(never)]
fn decrypt<A: Aes>(key: &Key, iv: [u8; BLOCK], data: &mut [u8]) -> Result {
    cfb_mode::Decryptor::inner_iv_init(&A::new(key.array::<A>()?), &iv.into()).decrypt(data);
    Ok(())
}

#[inline(never)]
fn encrypt_block<A: Aes>(key: &Key, block: [u8; BLOCK]) -> Result<[u8; BLOCK]> {
    let mut block = block.into();
    A::new(key.array::<A>()?).encrypt_block(&mut block);
    Ok(block.into())
}

#[inline(never)]
fn decrypt_blocks<A: Aes>(key: &Key, blocks: &mut [[u8; BLOCK]]) -> Result {
    A::new(key.array::<A>()?).decrypt_blocks(aes::Block::cast_slice_from_core_mut(blocks));
    Ok(())
}
