//! The verification algorithms of `rustls-pki-types`, with which `rustls-webpki` checks certificate chains. Needs the
//! feature `rustls-pki-types`, and no heap.
//!
//! A program links only those that it names, so list the ones that your CA uses in place of [`ALL`].
//!
//! ```
//! use curvesmith::{curves::P256, ecdsa::SigningKey, webpki};
//!
//! let key = SigningKey::<P256>::from_slice(&[7; 32])?;
//! let (public, signature) = (key.verifying_key().to_sec1_uncompressed(), key.sign(b"body").to_der());
//! assert!(webpki::ECDSA_P256_SHA256.verify_signature(&public, b"body", &signature).is_ok());
//!
//! let accepting = webpki::ALL.iter().filter(|algorithm| algorithm.verify_signature(&public, b"body", &signature).is_ok());
//! assert_eq!(accepting.count(), 1);
//! # Ok::<(), curvesmith::Error>(())
//! ```

use crate::curves::{P256, P384};
use crate::ecdsa::{Signature, VerifyingKey};
use crate::{Curve, ed25519};
use core::fmt;
use core::marker::PhantomData;
use digest::Digest;
use rustls_pki_types::{AlgorithmIdentifier, InvalidSignature, SignatureVerificationAlgorithm, alg_id};
use sha2::{Sha256, Sha384, Sha512};

// They are constants, since a static would have every user compile both curves' tables.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $name:ident = $algorithm:expr;)*) => {
        $($(#[$doc])* pub const $name: &dyn SignatureVerificationAlgorithm = &$algorithm;)*

        /// Every algorithm here.
        pub const ALL: &[&dyn SignatureVerificationAlgorithm] = &[$($name),*];
    };
}

algorithms! {
    /// ECDSA on P-256 with SHA-256.
    ECDSA_P256_SHA256 = Ecdsa::<P256, Sha256>::new(alg_id::ECDSA_P256, alg_id::ECDSA_SHA256);
    /// ECDSA on P-256 with SHA-384.
    ECDSA_P256_SHA384 = Ecdsa::<P256, Sha384>::new(alg_id::ECDSA_P256, alg_id::ECDSA_SHA384);
    /// ECDSA on P-256 with SHA-512.
    ECDSA_P256_SHA512 = Ecdsa::<P256, Sha512>::new(alg_id::ECDSA_P256, alg_id::ECDSA_SHA512);
    /// ECDSA on P-384 with SHA-256.
    ECDSA_P384_SHA256 = Ecdsa::<P384, Sha256>::new(alg_id::ECDSA_P384, alg_id::ECDSA_SHA256);
    /// ECDSA on P-384 with SHA-384.
    ECDSA_P384_SHA384 = Ecdsa::<P384, Sha384>::new(alg_id::ECDSA_P384, alg_id::ECDSA_SHA384);
    /// ECDSA on P-384 with SHA-512.
    ECDSA_P384_SHA512 = Ecdsa::<P384, Sha512>::new(alg_id::ECDSA_P384, alg_id::ECDSA_SHA512);
    /// Ed25519.
    ED25519 = Ed25519;
}

/// ECDSA on the curve `C` with the hash `D`, and the identifiers that a certificate gives those.
struct Ecdsa<C, D> {
    key: AlgorithmIdentifier,
    signature: AlgorithmIdentifier,
    types: PhantomData<fn() -> (C, D)>,
}

impl<C, D> Ecdsa<C, D> {
    const fn new(key: AlgorithmIdentifier, signature: AlgorithmIdentifier) -> Self {
        Self { key, signature, types: PhantomData }
    }
}

impl<C: Curve, D: Digest> SignatureVerificationAlgorithm for Ecdsa<C, D> {
    fn verify_signature(&self, public_key: &[u8], message: &[u8], signature: &[u8]) -> Result<(), InvalidSignature> {
        VerifyingKey::<C>::from_sec1_bytes(public_key)
            .and_then(|key| key.verify_with_hash::<D>(message, &Signature::from_der(signature)?))
            .map_err(|_| InvalidSignature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        self.key
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        self.signature
    }
}

impl<C: Curve, D: Digest> fmt::Debug for Ecdsa<C, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ECDSA on {} with SHA-{}", C::NAME, 8 * <D as Digest>::output_size())
    }
}

/// Ed25519, whose keys and signatures have one identifier (RFC 8410).
#[derive(Debug)]
struct Ed25519;

impl SignatureVerificationAlgorithm for Ed25519 {
    #[inline]
    fn verify_signature(&self, public_key: &[u8], message: &[u8], signature: &[u8]) -> Result<(), InvalidSignature> {
        ed25519::VerifyingKey::from_slice(public_key)
            .and_then(|key| key.verify(message, &ed25519::Signature::from_slice(signature)?))
            .map_err(|_| InvalidSignature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        alg_id::ED25519
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        alg_id::ED25519
    }
}
