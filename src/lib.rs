//! Constant-time elliptic-curve cryptography for firmware: any curve, no heap and no panics.
#![no_std]
#![deny(unsafe_code)]

// The layers, from the lowest up. Each imports only those before it.
mod arch;

mod bytes;
mod error;
mod uint;

mod derive;

pub mod field;

mod parameters;

mod recode;

mod mul;

mod binary;
mod koblitz;
mod weierstrass;

pub mod curves;

mod scalar;

mod point;

mod keys;
mod random;

pub mod ecdh;
pub mod ecdsa;

#[cfg(feature = "digest")]
pub mod ecies;
pub mod ecmqv;
#[cfg(feature = "digest")]
pub mod kdf;
pub mod steps;

mod ecosystem;
pub mod encoding;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;

pub use bytes::ByteArray;
pub use curves::definition::{Curve, GlvCurve, KoblitzCurve};
#[cfg(feature = "digest")]
pub use digest;
pub use error::Error;
pub use keys::{PublicKey, SecretKey};
pub use point::Point;
pub use point::comb_table::CombTable;
pub use point::width::{SupportedWidth, Width};
pub use random::FillResult;
pub use scalar::Scalar;
pub use {rand_core, subtle};
