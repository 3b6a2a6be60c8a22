//! The code of the stand-ins for RustCrypto's `p256` and `p384` 0.13. Each of those packages re-exports one module of this one.
//!
//! A module gives its curve's parameters, and then takes in the folder `curve`, which is written once for both. Generic types
//! would be compiled again in every crate that uses them, at that crate's opt-level, and the depths to wipe would not hold.
#![no_std]
#![allow(clippy::duplicate_mod, reason = "each curve takes in the same folder")]

mod macros;

mod compare;

#[cfg(all(feature = "p384", feature = "sha384"))]
mod sha384;

#[cfg(feature = "p256")]
pub mod p256;

#[cfg(feature = "p384")]
pub mod p384;
