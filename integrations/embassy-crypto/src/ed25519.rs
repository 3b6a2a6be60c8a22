//! `Ed25519`, on whole messages and with no context.
//!
//! These functions are inline, so that a program which does not register the driver does not compile it.

use crate::Errors;
use curvesmith::Error;
use curvesmith::ed25519::{Signature, SigningKey, VerifyingKey};

/// The public key of a seed.
#[inline]
pub fn public_key(seed: &[u8; 32]) -> [u8; 32] {
    SigningKey::from_bytes(seed).verifying_key().to_bytes()
}

/// The deterministic signature of RFC 8032. The driver is given only the seed, so it computes the public key each time.
#[inline]
pub fn sign(seed: &[u8; 32], message: &[u8]) -> [u8; 64] {
    SigningKey::from_bytes(seed).sign(message).to_bytes()
}

/// Verifies a signature. Only a key that cannot be decoded is invalid. One of small order can be, and verifies nothing.
pub fn verify<E: Errors>(key: &[u8; 32], message: &[u8], signature: &[u8; 64]) -> Result<(), E::Error> {
    match VerifyingKey::from_bytes(key) {
        Ok(key) => key.verify(message, &Signature::from_bytes(signature)).or(Err(E::INVALID_SIGNATURE)),
        Err(Error::SmallOrder) => Err(E::INVALID_SIGNATURE),
        Err(_) => Err(E::INVALID_KEY),
    }
}
