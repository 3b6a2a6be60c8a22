//! The signatures of RFC 8032, on any of its curves. They need the feature `digest`.
//!
//! A program names these types through the module of its curve, [`ed25519`](crate::ed25519) or [`ed448`](crate::ed448),
//! which has examples and says what verification accepts.

pub(crate) mod constant_key;
pub(crate) mod numbers;
pub(crate) mod sign;
mod signing_key;
pub mod steps;
mod stream;
pub(crate) mod suite;
mod verify;
mod verifying_key;

pub use numbers::Signature;
pub use signing_key::SigningKey;
pub use stream::StreamSigner;
pub use suite::{HasDefaultHash, Suite};
pub use verifying_key::{StreamVerifier, VerifyingKey};
