//! The verifications that a [`Verdict`] runs twice. Each begins at the bytes, since reading them can be glitched too.
//!
//! The public functions are forced in line, so that the verdict's word reaches the caller in a register.

use super::Verdict;
use crate::arch::{uint, zeroed};
use crate::ecdsa::numbers::digest_number;
use crate::{Curve, Error, ecdsa};
#[cfg(feature = "digest")]
use {
    crate::{HashFunction, ed448, ed25519, eddsa},
    digest::consts::{U64, U114},
};

/// Verifies an ECDSA signature r ‖ s over a digest of any length, under a key that is a SEC 1 point. [`Verdict`] and the
/// [module](super) have examples.
///
/// It refuses what [`PublicKey::from_sec1_bytes`](crate::PublicKey::from_sec1_bytes), [`ecdsa::Signature::from_slice`]
/// and [`ecdsa::VerifyingKey::verify_prehash`] refuse. It also refuses, with [`Error::ZeroDigest`], a digest that stands
/// for 0 modulo n: a hash that was skipped leaves zeros, and anyone can sign those under any key.
#[inline(always)]
pub fn verify_prehash<C: Curve>(key: &[u8], digest: &[u8], signature: &[u8]) -> Verdict {
    Verdict::of(move || verify_ecdsa_once::<C>(key, digest, signature))
}

#[inline]
fn verify_ecdsa_once<C: Curve>(key: &[u8], digest: &[u8], signature: &[u8]) -> Result<(), Error> {
    let (key, mut e) = (ecdsa::VerifyingKey::<C>::from_sec1_bytes(key)?, zeroed());
    digest_number::<C>(&mut e, digest)?;
    if uint::is_zero(&e).is_true_vartime() {
        return Err(Error::ZeroDigest);
    }
    key.verify_prehash(digest, &ecdsa::Signature::from_slice(signature)?)
}

/// Verifies an Ed25519 signature of 64 bytes over a message, under a key of 32. It hashes the message twice.
///
/// It refuses what [`ed25519::VerifyingKey::from_slice`], [`ed25519::Signature::from_slice`] and
/// [`ed25519::VerifyingKey::verify`] refuse. [`hardened::ed25519`](super::ed25519) has an example.
#[cfg(feature = "sha2")]
#[inline(always)]
pub fn verify_ed25519(key: &[u8], message: &[u8], signature: &[u8]) -> Verdict {
    verify_ed25519_with_hash::<crate::hash::Sha512>(key, message, signature)
}

/// `verify_ed25519` with any SHA-512. [`hardened::ed25519`](super::ed25519) has an example.
#[cfg(feature = "digest")]
#[inline(always)]
pub fn verify_ed25519_with_hash<D: HashFunction<OutputSize = U64>>(
    key: &[u8],
    message: &[u8],
    signature: &[u8],
) -> Verdict {
    verify_eddsa::<ed25519::Ed25519, D>(key, message, signature)
}

/// Verifies an Ed448 signature of 114 bytes over a message, in the empty context, under a key of 57. It hashes the message
/// twice, and refuses what the plain form does. [`hardened::ed448`](super::ed448) has an example.
#[cfg(feature = "shake")]
#[inline(always)]
pub fn verify_ed448(key: &[u8], message: &[u8], signature: &[u8]) -> Verdict {
    verify_ed448_with_hash::<ed448::DefaultHash>(key, message, signature)
}

/// `verify_ed448` with any SHAKE256 that gives 114 bytes.
#[cfg(feature = "digest")]
#[inline(always)]
pub fn verify_ed448_with_hash<D: HashFunction<OutputSize = U114>>(
    key: &[u8],
    message: &[u8],
    signature: &[u8],
) -> Verdict {
    verify_eddsa::<ed448::Ed448, D>(key, message, signature)
}

#[cfg(feature = "digest")]
#[inline(always)]
fn verify_eddsa<S: eddsa::Suite, D: HashFunction<OutputSize = S::HashSize>>(
    key: &[u8],
    message: &[u8],
    signature: &[u8],
) -> Verdict {
    Verdict::of(move || {
        eddsa::VerifyingKey::<S>::from_slice(key)?
            .verify_with_hash::<D>(message, &eddsa::Signature::from_slice(signature)?)
    })
}
