//! Schnorr signatures on secp256k1 (BIP 340), and Taproot's tweak of their keys (BIP 341).
//!
//! ```
//! # #[cfg(feature = "sha2")] {
//! use curvesmith::schnorr::{Signature, SigningKey, VerifyingKey};
//!
//! # let mut rng = getrandom::SysRng;
//! let stored: [u8; 32] = SigningKey::random(&mut rng)?.to_bytes();
//! let key = SigningKey::from_slice(&stored)?;
//! let (public, signature) = (key.verifying_key().to_bytes(), key.sign_hedged(&mut rng, b"payment")?.to_bytes());
//! VerifyingKey::from_bytes(&public)?.verify(b"payment", &Signature::from_bytes(&signature))?;
//!
//! // A Taproot output with no scripts, and a signature that spends it.
//! let (output_key, _is_odd) = key.verifying_key().tap_tweak(None)?;
//! output_key.verify(b"sighash", &key.tap_tweak(None)?.sign(b"sighash"))?;
//! # }
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! A message has any length, and is signed as it is. Bitcoin and Nostr sign a hash of 32 bytes, which the caller computes.
//!
//! The feature `digest` adds this module, whose `with_hash` methods take any SHA-256, such as a hardware engine's. `sha2`,
//! which is on by default, adds the methods that bring their own.
//!
//! ```
//! use curvesmith::{SecretKey, schnorr::SigningKey};
//! use sha2::Sha256;
//!
//! let (internal, merkle_root) = (SigningKey::from(SecretKey::from_slice(&[7; 32])?), Some(&[9; 32]));
//! let signature = internal.tap_tweak_with_hash::<Sha256>(merkle_root)?.sign_with_hash::<Sha256>(b"sighash", None);
//! let (output_key, _) = internal.verifying_key().tap_tweak_with_hash::<Sha256>(merkle_root)?;
//! output_key.verify_with_hash::<Sha256>(b"sighash", &signature)?;
//! # Ok::<(), curvesmith::Error>(())
//! ```
// Each function that is not generic is `#[inline]`, so that only a program which calls it waits for the curve's tables.

mod signature;
mod signing_key;
mod verifying_key;

pub use signature::Signature;
pub use signing_key::SigningKey;
pub use verifying_key::VerifyingKey;
