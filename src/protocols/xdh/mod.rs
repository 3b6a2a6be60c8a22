//! The key agreement of RFC 7748, on any of its curves. It needs no Cargo feature.
//!
//! A program names these types through the module of its curve, [`x25519`](crate::x25519) or [`x448`](crate::x448), which has
//! examples.

pub(crate) mod function;
mod keys;
pub mod steps;
mod suite;

pub use keys::{PublicKey, SecretKey, SharedSecret, diffie_hellman};
pub use suite::Suite;
