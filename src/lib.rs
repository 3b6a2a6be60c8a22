//! Constant-time elliptic-curve cryptography for firmware: any curve, no heap and no panics.
//!
//! ```
//! # #[cfg(feature = "sha2")] {
//! use curvesmith::curves::P256;
//! use curvesmith::ecdsa::SigningKey;
//! use curvesmith::{PublicKey, SecretKey, ecdh};
//!
//! # let mut rng = getrandom::SysRng;
//! let key = SigningKey::<P256>::random(&mut rng)?;
//! let signature = key.sign(b"firmware image");
//! key.verifying_key().verify(b"firmware image", &signature)?;
//!
//! # let received = &SecretKey::<P256>::random(&mut rng)?.public_key().to_sec1_compressed();
//! let secret = SecretKey::<P256>::random(&mut rng)?;
//! let shared = ecdh::diffie_hellman(&secret, &PublicKey::from_sec1_bytes(received)?);
//! assert_eq!(shared.raw_secret_bytes().len(), 32);
//! # }
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Choose or declare a curve | [`curves`], [`curve!`], and [`Curve`], the one bound that generic code needs |
//! | Make, read and write keys | [`SecretKey`], [`PublicKey`], [`encoding`] |
//! | Sign and verify | [`ecdsa`], [`verifying_key!`] or [`comb_table!`] for a key that is known at compile time, and with the feature `digest`, `ed25519`, `ed448` and `schnorr` |
//! | Agree a key, or encrypt | [`ecdh`], [`x25519`], [`x448`], [`ecmqv`], and with the feature `digest`, `ecies` and `kdf` |
//! | Hash with the code that the crate links anyway | With the feature `sha2`, `hash` |
//! | Resist glitches and power analysis | [`hardened`] |
//! | Leave no copy of a secret on the stack | [`Slot`], [`wipe_stack_after`] |
//! | Pause for a watchdog or a radio | [`steps`] |
//! | Build a protocol of your own | [`Point`] and [`Scalar`] on a [`PrimeGroup`], [`mod@field`] and [`declassify`]. With the feature `digest`, `hash2curve` |
//!
//! Cargo features only add API, and `docs/firmware.md` lists them. The kernels follow from the target, and the
//! size from the opt-level: `"z"` is the smallest, `"s"` is lean, and 2 and 3 are the fastest.
//!
//! The crate has not been audited, and has run in emulators but not on silicon.
#![no_std]
#![deny(unsafe_code)]

// The layers, from the lowest up. Each imports only those before it, which `.ci/checks/layers` holds.
mod arch;

mod bytes;

mod error;

#[cfg(feature = "sha2")]
pub mod hash;

mod consteval;

mod stack;

pub mod field;

mod group;

mod mul;

pub mod curves;

mod types;

mod protocols;

pub mod encoding;

mod ecosystem;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use bytes::ByteArray;
pub use curves::definition::{Curve, GlvCurve, KoblitzCurve, PrimeGroup};
#[cfg(feature = "digest")]
pub use digest;
#[cfg(feature = "group")]
pub use ecosystem::group::Repr;
#[cfg(feature = "rustls-pki-types")]
pub use ecosystem::webpki;
pub use error::Error;
pub use protocols::{ecdh, ecdsa, ecmqv, hardened, steps, x448, x25519, xdh};
#[cfg(feature = "digest")]
pub use protocols::{ecies, ed448, ed25519, eddsa, hash2curve, kdf, schnorr};
pub use stack::{Slot, wipe_stack_after};
pub use types::bounds::SecureRng;
#[cfg(feature = "digest")]
pub use types::bounds::{BlockHash, HashFunction};
pub use types::declassify::declassify;
pub use types::point::Point;
pub use types::point::comb_table::CombTable;
pub use types::point::width::{SupportedWidth, Width};
pub use types::public_key::PublicKey;
pub use types::random::FillResult;
pub use types::scalar::Scalar;
pub use types::secret_key::SecretKey;
pub use {rand_core, subtle};

/// Compiles and runs the code in the manual.
#[cfg(all(doctest, feature = "sha2", feature = "pem", feature = "signature", feature = "group", feature = "shake"))]
mod manual {
    macro_rules! pages {
        ($($name:ident: $path:literal),*) => { $(#[doc = include_str!($path)] mod $name {})* };
    }
    pages!(
        readme: "../README.md",
        choosing: "../docs/choosing.md",
        custom_curves: "../docs/custom-curves.md",
        firmware: "../docs/firmware.md",
        formats: "../docs/formats.md",
        hardened: "../docs/hardened.md",
        migrating: "../docs/migrating.md",
        proofs: "../docs/proofs.md",
        schemes: "../docs/schemes.md"
    );
}
