//! Keys from a shared secret, whose own bytes are not uniformly random.
//!
//! [`x963`] is the function that SEC 1, ECIES and Zigbee use. Where a protocol asks for HKDF, use the `hkdf` crate:
//!
//! ```
//! use curvesmith::{SecretKey, curves::P256, ecdh, kdf};
//! use hkdf::Hkdf;
//! use sha2::{Digest, Sha256};
//!
//! # let (secret, peer) = (SecretKey::<P256>::from_slice(&[1; 32])?, SecretKey::from_slice(&[2; 32])?.public_key());
//! let shared = ecdh::diffie_hellman(&secret, &peer);
//! let mut key = [0; 16];
//! kdf::x963::<Sha256>(shared.raw_secret_bytes(), b"telemetry", &mut key)?;
//! assert_eq!(key, Sha256::digest([shared.raw_secret_bytes(), &[0, 0, 0, 1], b"telemetry"].concat())[..16]);
//!
//! Hkdf::<Sha256>::new(Some(b"salt"), shared.raw_secret_bytes()).expand(b"telemetry", &mut key).unwrap();
//! # Ok::<(), curvesmith::Error>(())
//! ```

use crate::stack::{Work, guard};
use crate::{Error, HashFunction};
use digest::{Output, typenum::Unsigned};

/// Fills `key` by the KDF of ANSI X9.63 (SEC 1, section 3.6.1): the hashes of secret ‖ counter ‖ shared info, for a
/// 32-bit big-endian counter from 1. The [module](self) has an example.
///
/// # Errors
///
/// [`Error::TooLong`] if `key` is longer than 2³² − 1 hashes.
pub fn x963<D: HashFunction>(secret: &[u8], shared_info: &[u8], key: &mut [u8]) -> Result<(), Error> {
    check_length::<D>(key.len())?;
    key.fill(0);
    xor_x963::<D>(secret, shared_info, 0, key);
    Ok(())
}

/// Checks that the counter does not wrap within `length` bytes.
pub(crate) fn check_length<D: HashFunction>(length: usize) -> Result<(), Error> {
    if length as u64 <= D::OutputSize::U64.saturating_mul(u32::MAX.into()) { Ok(()) } else { Err(Error::TooLong) }
}

/// XORs `bytes` with the KDF's output from `offset` on. The caller has checked the length.
pub(crate) fn xor_x963<D: HashFunction>(secret: &[u8], shared_info: &[u8], offset: usize, bytes: &mut [u8]) {
    guard(const { Work::KdfHash.with::<D>() }, || xor_blocks::<D>(secret, shared_info, offset, bytes));
}

fn xor_blocks<D: HashFunction>(secret: &[u8], shared_info: &[u8], offset: usize, bytes: &mut [u8]) {
    let size = const { core::num::NonZero::new(D::OutputSize::USIZE).expect("the hash has no output") };
    let (mut counter, mut skipped, mut bytes) = ((offset / size) as u32, offset % size, bytes.iter_mut());
    let mut block = Output::<D>::default();
    while bytes.len() > 0 {
        counter = counter.wrapping_add(1);
        let mut hash = D::new();
        for part in [secret, &counter.to_be_bytes(), shared_info] {
            hash.update(part);
        }
        hash.finalize_into(&mut block);
        // The block comes first, so that its end takes nothing from `bytes`.
        for (key, byte) in block.get(skipped..).unwrap_or_default().iter().zip(&mut bytes) {
            *byte ^= key;
        }
        skipped = 0;
    }
}
