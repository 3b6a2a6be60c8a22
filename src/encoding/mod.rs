//! Keys and signatures in the forms that other tools use. The functions are methods of the key and signature types.
//!
//! | Form | Read | Write |
//! |---|---|---|
//! | Signature in DER | [`Signature::from_der`], [`Signature::from_der_zero_padded`] | [`Signature::to_der`], or `DerSigner` with the feature `signature` |
//! | Public key file (SPKI) | [`PublicKey::from_der`] | [`PublicKey::to_public_key_der`] |
//! | Secret key file | [`SecretKey::from_der`] | [`SecretKey::to_pkcs8_der`], [`SecretKey::to_sec1_der`] |
//! | Key in an X.509 certificate | [`PublicKey::from_unverified_certificate_der`] | |
//! | Certificate request (PKCS#10) | | `SigningKey::to_certificate_request_der`, with the feature `sha2` |
//! | Bare x ‖ y | [`PublicKey::from_untagged_bytes`] | [`PublicKey::to_untagged_bytes`] |
//! | Little-endian | `from_le_bytes` | `to_le_bytes` |
//!
//! The feature `pem` adds `from_pem`, and a `_pem` twin of each function on these files. `SigningKey` and `VerifyingKey` have
//! the same methods as [`SecretKey`] and [`PublicKey`]. [`CurveId`] tells which curve a file is for.
//!
//! The keys of [`x25519`](crate::x25519) and `ed25519` have the methods for SPKI, PKCS#8 and certificates (RFC 8410), and an
//! Ed25519 key signs requests too.

#[cfg(doc)]
use crate::{PublicKey, SecretKey, ecdsa::Signature};

pub(crate) mod algorithm;
mod certificate;
mod curve25519;
mod curve_id;
mod der;
#[cfg(feature = "signature")]
mod der_signer;
mod ec_key;
mod explicit;
mod forward;
pub(crate) mod key_file;
mod keys;
#[cfg(feature = "sha2")]
mod name;
mod oid;
#[cfg(feature = "pem")]
mod pem;
mod raw;
#[cfg(feature = "sha2")]
mod request;
mod signature;

pub use crate::error::curve_id::CurveId;
#[cfg(feature = "signature")]
pub use der_signer::DerSigner;
#[cfg(feature = "sha2")]
pub use name::NameAttribute;
pub use signature::DerSignature;
