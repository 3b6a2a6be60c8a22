//! The hashes. SHA-1 is for fingerprints, passphrases and integrity checks, where the format or gpg fixes it.

use crate::error::{Error, Result};
use crate::wire::bytes::{Sink, put};
use heapless::Vec;
use hkdf::HkdfExtract;
use openpgp_curves::Curve;
use sha1::Sha1;
use sha2::{Digest as _, Sha256, Sha384, Sha512};
use zeroize::Zeroizing;

/// A digest is wiped, because some are keys.
pub type Digest = Zeroizing<Vec<u8, 64>>;

/// The variants are in order of strength, and have their numbers in RFC 9580, 9.5.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Hash {
    Sha1 = 2,
    Sha256 = 8,
    Sha384 = 9,
    Sha512 = 10,
}

impl Hash {
    pub const SHA2: [Self; 3] = [Self::Sha256, Self::Sha384, Self::Sha512];

    pub fn from_id(id: u8) -> Result<Self> {
        [Self::Sha1].into_iter().chain(Self::SHA2).find(|&hash| hash as u8 == id).ok_or(Error::WeakHash)
    }

    /// The shortest hash that may be signed on a curve, which is also the one that we sign.
    pub fn for_curve(curve: Curve) -> Self {
        match curve.bits() {
            ..=256 => Self::Sha256,
            257..=384 => Self::Sha384,
            _ => Self::Sha512,
        }
    }

    /// Its name in a cleartext message's header.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sha1 => "SHA1",
            Self::Sha256 => "SHA256",
            Self::Sha384 => "SHA384",
            Self::Sha512 => "SHA512",
        }
    }

    pub fn start(self) -> Hasher {
        match self {
            Self::Sha1 => Hasher::Sha1(Sha1::new()),
            Self::Sha256 => Hasher::Sha256(Sha256::new()),
            Self::Sha384 => Hasher::Sha384(Sha384::new()),
            Self::Sha512 => Hasher::Sha512(Sha512::new()),
        }
    }

    pub fn digest(self, parts: &[&[u8]]) -> Result<Digest> {
        let mut hasher = self.start();
        put(&mut hasher, parts)?;
        hasher.finish()
    }
}

#[derive(Clone)]
pub enum Hasher {
    Sha1(Sha1),
    Sha256(Sha256),
    Sha384(Sha384),
    Sha512(Sha512),
}

macro_rules! with_state {
    ($hasher:expr, $state:ident => $body:expr) => {
        match $hasher {
            Hasher::Sha1($state) => $body,
            Hasher::Sha256($state) => $body,
            Hasher::Sha384($state) => $body,
            Hasher::Sha512($state) => $body,
        }
    };
}

impl Hasher {
    /// The digest of all that was written. The hasher starts afresh.
    pub fn finish(&mut self) -> Result<Digest> {
        let mut digest = Digest::default();
        with_state!(self, state => digest.write(&state.finalize_reset()))?;
        Ok(digest)
    }
}

impl Sink for Hasher {
    fn write(&mut self, piece: &[u8]) -> Result {
        with_state!(self, state => state.update(piece));
        Ok(())
    }
}

/// HKDF with SHA-256 (RFC 5869). It gives enough for a key and a nonce, and who needs less takes the start.
#[inline(never)]
pub fn hkdf(salt: &[u8], input: &[&[u8]], info: &[u8]) -> Result<Zeroizing<[u8; 32 + 7]>> {
    let (mut extract, mut output) = (HkdfExtract::<Sha256>::new(Some(salt)), Zeroizing::new([0; _]));
    input.iter().for_each(|part| extract.input_ikm(part));
    extract.finalize().1.expand(info, &mut *output).or(Err(Error::Output))?;
    Ok(output)
}
