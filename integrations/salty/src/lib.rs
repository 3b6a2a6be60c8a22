//! A stand-in for the part of `salty` 0.3 that embassy-boot calls. **It is not the `salty` crate**: see its README.
//!
//! ```
//! # let signer = curvesmith::ed25519::SigningKey::from_bytes(&[7; 32]);
//! # let (image, key) = (b"firmware", signer.verifying_key().to_bytes());
//! # let signature = signer.sign(&salty::Sha512::new().updated(image).finalize()).to_bytes();
//! let digest = salty::Sha512::new().updated(image).finalize();
//! salty::PublicKey::try_from(&key)?.verify(&digest, &salty::Signature::from(&signature))?;
//! # Ok::<(), salty::Error>(())
//! ```
#![no_std]

use curvesmith::digest::Digest;
use curvesmith::{ed25519, hash};

/// Why a key or a signature was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// The key is not a canonically encoded point of the curve, or has small order.
    PublicKeyBytesInvalid,
    /// The signature does not verify.
    SignatureInvalid,
}

/// A result with that error.
pub type Result<T = ()> = core::result::Result<T, Error>;

/// A validated Ed25519 public key.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicKey(ed25519::VerifyingKey);

impl PublicKey {
    /// Verifies a signature over a message.
    pub fn verify(&self, message: &[u8], signature: &Signature) -> Result {
        self.0.verify(message, &signature.0).map_err(|_| Error::SignatureInvalid)
    }

    /// The encoded point.
    pub fn to_bytes(&self) -> [u8; 32] {
        self.0.to_bytes()
    }
}

impl TryFrom<&[u8; 32]> for PublicKey {
    type Error = Error;

    fn try_from(bytes: &[u8; 32]) -> Result<Self> {
        ed25519::VerifyingKey::from_bytes(bytes).map(Self).map_err(|_| Error::PublicKeyBytesInvalid)
    }
}

/// An Ed25519 signature, which is checked only when it is verified.
#[derive(Debug, PartialEq)]
pub struct Signature(ed25519::Signature);

impl Signature {
    /// R ‖ S.
    pub fn to_bytes(&self) -> [u8; 64] {
        self.0.to_bytes()
    }
}

impl From<&[u8; 64]> for Signature {
    fn from(bytes: &[u8; 64]) -> Self {
        Self(ed25519::Signature::from_bytes(bytes))
    }
}

/// SHA-512. It is the code that verification uses, so a program has one copy.
#[derive(Default)]
pub struct Sha512(hash::Sha512);

impl Sha512 {
    /// Begins a hash.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in more of the message.
    pub fn update(&mut self, data: &[u8]) {
        self.0.update(data);
    }

    /// [`update`](Self::update), for a chain of calls.
    #[must_use]
    pub fn updated(mut self, data: &[u8]) -> Self {
        self.update(data);
        self
    }

    /// The digest.
    pub fn finalize(self) -> [u8; 64] {
        self.0.finalize().into()
    }
}
