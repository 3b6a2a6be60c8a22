//! ECDSA signatures (FIPS 186-5; SEC 1, section 4.1), with the deterministic nonces of RFC 6979.
//!
//! ```
//! # #[cfg(feature = "sha2")] {
//! use curvesmith::curves::P256;
//! use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
//!
//! let key = SigningKey::<P256>::from_slice(&[7; 32])?;
//! let (public, signature) = (key.verifying_key().to_sec1_compressed(), key.sign(b"firmware").to_bytes());
//!
//! VerifyingKey::<P256>::from_sec1_bytes(&public)?.verify(b"firmware", &Signature::from_slice(&signature)?)?;
//! # }
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! Verification needs no Cargo feature if you bring the digest. The feature `digest` adds RFC 6979 for any hash, and
//! `sha2`, which is on by default, adds the methods that choose the hash themselves.

pub(crate) mod constant_key;
pub mod hazmat;
mod low_s;
pub(crate) mod numbers;
mod recovery;
#[cfg(feature = "digest")]
mod rfc6979;
pub(crate) mod sign;
mod signature;
mod signing_key;
pub(crate) mod verify;
mod verifying_key;

pub use recovery::RecoveryId;
pub use signature::Signature;
pub use signing_key::SigningKey;
pub use verifying_key::VerifyingKey;

#[cfg(feature = "sha2")]
use crate::curves::definition::{HashSize, Sec1Curve};

/// A curve's default hash: SHA-256 where n has up to 256 bits, SHA-384 up to 384, and SHA-512 above. This is the `sha2`
/// crate's type, so on a 32-bit core it links a second, larger implementation: firmware should name [`BuiltInHash`].
#[cfg(feature = "sha2")]
pub type DefaultHash<C> = <<C as Sec1Curve>::__HashSize as HashSize>::Hash;

/// A curve's [default hash](DefaultHash) as a type of [`hash`](crate::hash), which is what the methods that name no hash run.
/// That module has an example.
#[cfg(feature = "sha2")]
pub type BuiltInHash<C> = <<C as Sec1Curve>::__HashSize as HashSize>::BuiltIn;
