//! Signatures, key agreement and encryption. Imports `types` and the layers below it, and of `mul` only its entry.

pub mod ecdh;
pub mod ecdsa;
#[cfg(feature = "digest")]
pub mod ecies;
pub mod ecmqv;
#[cfg(feature = "digest")]
pub mod ed25519;
#[cfg(feature = "digest")]
pub mod ed448;
#[cfg(feature = "digest")]
pub mod eddsa;
pub mod hardened;
#[cfg(feature = "digest")]
pub mod hash2curve;
#[cfg(feature = "digest")]
mod hmac;
#[cfg(feature = "digest")]
pub mod kdf;
#[cfg(feature = "digest")]
pub mod schnorr;
mod stepped;
pub mod steps;
#[cfg(feature = "digest")]
mod to_x25519;
pub mod x25519;
pub mod x448;
pub mod xdh;
