//! Keys and signatures in the forms that other tools use. The functions are methods of the key and signature types.
//!
//! # Key files
//!
//! Every key type has the same methods, whatever its curve. The feature `pem` adds `from_pem`, which also reads OpenSSH's
//! Ed25519 keys, and a `_pem` twin of each other function. [`CurveId`] tells which curve a file is for.
//!
//! | Form | Read | Write | Bytes in DER and PEM: P-256 | Curve25519 | Curve448, at most |
//! |---|---|---|---|---|---|
//! | SPKI | [`PublicKey::from_der`] | [`PublicKey::to_public_key_der`] | 91, 178 | 44, 113 | 69, 146 |
//! | PKCS#8 | [`SecretKey::from_der`] | [`SecretKey::to_pkcs8_der`] | 138, 241 | 48, 119 | 73, 156 |
//! | SEC 1 | The same | [`SecretKey::to_sec1_der`] | 121, 227 | | |
//! | X.509 certificate | [`PublicKey::from_unverified_certificate_der`] | | | | |
//! | Request (PKCS#10) | | `CertificateRequest`, with the feature `digest`, and for ECDSA `sha2` | | | |
//!
//! ```
//! use curvesmith::{Error, PublicKey, SecretKey, curves::P256, x25519};
//!
//! let (secret, buffer) = (SecretKey::<P256>::from_slice(&[7; 32])?, &mut [0; 241]);
//! let public = secret.public_key();
//! assert_eq!(PublicKey::from_der(public.to_public_key_der(buffer)?)?, public);
//! assert_eq!(SecretKey::from_der(secret.to_pkcs8_der(buffer)?)?, secret);
//! assert!(matches!(secret.to_sec1_der(&mut []), Err(Error::BufferTooSmall { needed: 121, .. })));
//!
//! # let head = [0x30, 115, 0x30, 107, 0xa0, 3, 2, 1, 2, 2, 1, 1, 0x30, 0, 0x30, 0, 0x30, 0, 0x30, 0];
//! # let flash = [&head, public.to_public_key_der(buffer)?, &[0x30, 0, 3, 2, 0, 0], &[0xff; 9]].concat();
//! assert_eq!(PublicKey::from_unverified_certificate_der(&flash)?, public);
//!
//! # #[cfg(feature = "pem")] {
//! let secret = x25519::SecretKey::from_bytes(&[7; 32]);
//! let text = secret.to_pkcs8_pem(buffer)?.replace('\n', "\r\n");
//! assert_eq!(x25519::SecretKey::from_pem(text)?, secret);
//! # }
//! # Ok::<(), Error>(())
//! ```
//!
//! # Bare forms
//!
//! | Form | Read | Write |
//! |---|---|---|
//! | Signature in DER | [`Signature::from_der`], [`Signature::from_der_zero_padded`] | [`Signature::to_der`], or `DerSigner` with the feature `signature` |
//! | x ‖ y with no tag | [`PublicKey::from_untagged_bytes`] | [`PublicKey::to_untagged_bytes`] |
//! | Little-endian | `from_le_bytes` | `to_le_bytes` |
//!
//! ```
//! use curvesmith::{PublicKey, Scalar, SecretKey, curves::P256, ecdh, ecdsa::Signature};
//!
//! # let received = SecretKey::<P256>::from_slice(&[9; 32])?.public_key().to_le_bytes();
//! let peer = PublicKey::<P256>::from_le_bytes(&received)?;
//! assert_eq!(peer.to_untagged_bytes(), peer.to_sec1_uncompressed()[1..]);
//!
//! let mut one = [0; 32];
//! one[0] = 1;
//! let dh_key: [u8; 32] = ecdh::diffie_hellman(&SecretKey::from_le_bytes(&one)?, &peer).to_le_bytes();
//! assert_eq!(dh_key, received[..32]);
//!
//! let signature = Signature::<P256>::from_le_bytes(&[one, one].concat())?;
//! assert_eq!((signature.r(), &signature.to_le_bytes()[32..]), (Scalar::ONE, &one[..]));
//! # Ok::<(), curvesmith::Error>(())
//! ```

#[cfg(doc)]
use crate::{PublicKey, SecretKey, ecdsa::Signature};

pub(crate) mod algorithm;
#[cfg(feature = "digest")]
mod alt_name;
mod certificate;
mod curve_id;
mod der;
#[cfg(feature = "signature")]
mod der_signer;
mod ec_key;
mod explicit;
pub(crate) mod impl_for;
pub(crate) mod key_file;
pub(crate) mod keys;
#[cfg(feature = "digest")]
mod name;
mod oid;
#[cfg(feature = "pem")]
mod pem;
mod raw;
#[cfg(feature = "digest")]
mod request;
mod rfc8410;
mod signature;
#[cfg(feature = "digest")]
pub(crate) mod x509;

pub use crate::error::curve_id::CurveId;
#[cfg(feature = "signature")]
pub use der_signer::DerSigner;
pub use signature::DerSignature;
#[cfg(feature = "digest")]
pub use {alt_name::AltName, name::NameAttribute, request::CertificateRequest};
