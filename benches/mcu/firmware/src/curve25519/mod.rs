//! Ed25519 and X25519: the four operations that are measured, in this crate or in dalek, and the other uses of a secret.

#[cfg_attr(feature = "curve25519", path = "curvesmith.rs")]
#[cfg_attr(feature = "dalek", path = "dalek.rs")]
mod operations;
#[cfg(feature = "secrets25519")]
mod secrets;
