//! Encodings, key files, ECMQV and other crates' traits, through the public API.

mod common;
#[cfg(all(feature = "sha2", feature = "pem"))]
mod curve25519;
mod ecmqv;
#[cfg(all(feature = "signature", feature = "zeroize"))]
mod ecosystem;
#[cfg(all(feature = "sha2", feature = "pem"))]
mod identity;
mod key_files;
#[cfg(feature = "sha2")]
mod mcuboot;
#[cfg(all(feature = "sha2", feature = "pem"))]
mod openssh;
#[cfg(feature = "pem")]
mod pem;
mod signatures;
