//! `X25519`. Any bytes are a key.
//!
//! These functions are inline, so that a program which does not register the driver does not compile it.

use crate::Errors;
use curvesmith::Slot;
use curvesmith::x25519::{PublicKey, SecretKey, diffie_hellman};

/// X25519(k, 9).
#[inline]
pub fn public_key(k: &[u8; 32]) -> [u8; 32] {
    let secret = &SecretKey::from_bytes(k);
    secret.public_key().to_bytes()
}

/// X25519(k, peer). It never fails: for a peer of small order it gives the zeros that embassy-crypto itself refuses.
pub fn shared_secret<E: Errors>(k: &[u8; 32], peer: &[u8; 32]) -> Result<[u8; 32], E::Error> {
    let (secret, mut shared) = (&SecretKey::from_bytes(k), Slot::new());
    match shared.fill(|| diffie_hellman(secret, &PublicKey::from_bytes(peer))) {
        Ok(shared) => Ok(*shared.as_array()),
        Err(_) => Ok([0; 32]),
    }
}
