//! The verification algorithms of `rustls-pki-types`, with which `rustls-webpki` checks certificate chains. Needs the
//! feature `rustls-pki-types`, and no heap. The feature `shake` adds Ed448.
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
use crate::hash::{Sha256, Sha384, Sha512};
use crate::{Curve, Error, ed25519::Ed25519, eddsa};
use core::fmt;
use digest::Digest;
use rustls_pki_types::{AlgorithmIdentifier, InvalidSignature, SignatureVerificationAlgorithm, alg_id};

// They are constants, since a static would have every user compile both curves' tables.
macro_rules! algorithms {
    ($($(#[$gate:meta])? $name:ident: $text:literal, $key:ident, $signature:ident, $verify:expr;)*) => {
        $(
            #[doc = concat!($text, ".")]
            $(#[$gate])?
            pub const $name: &dyn SignatureVerificationAlgorithm =
                &Algorithm { name: $text, key: alg_id::$key, signature: alg_id::$signature, verify: $verify };
        )*

        /// Every algorithm here.
        pub const ALL: &[&dyn SignatureVerificationAlgorithm] = &[$($(#[$gate])? $name),*];
    };
}

algorithms! {
    ECDSA_P256_SHA256: "ECDSA on P-256 with SHA-256", ECDSA_P256, ECDSA_SHA256, ecdsa::<P256, Sha256>;
    ECDSA_P256_SHA384: "ECDSA on P-256 with SHA-384", ECDSA_P256, ECDSA_SHA384, ecdsa::<P256, Sha384>;
    ECDSA_P256_SHA512: "ECDSA on P-256 with SHA-512", ECDSA_P256, ECDSA_SHA512, ecdsa::<P256, Sha512>;
    ECDSA_P384_SHA256: "ECDSA on P-384 with SHA-256", ECDSA_P384, ECDSA_SHA256, ecdsa::<P384, Sha256>;
    ECDSA_P384_SHA384: "ECDSA on P-384 with SHA-384", ECDSA_P384, ECDSA_SHA384, ecdsa::<P384, Sha384>;
    ECDSA_P384_SHA512: "ECDSA on P-384 with SHA-512", ECDSA_P384, ECDSA_SHA512, ecdsa::<P384, Sha512>;
    ED25519: "Ed25519", ED25519, ED25519, eddsa::<Ed25519>;
    #[cfg(feature = "shake")]
    ED448: "Ed448", ED448, ED448, eddsa::<crate::ed448::Ed448>;
}

fn ecdsa<C: Curve, D: Digest>(key: &[u8], message: &[u8], signature: &[u8]) -> Result<(), Error> {
    VerifyingKey::<C>::from_sec1_bytes(key)?.verify_with_hash::<D>(message, &Signature::from_der(signature)?)
}

fn eddsa<S: eddsa::HasDefaultHash>(key: &[u8], message: &[u8], signature: &[u8]) -> Result<(), Error> {
    eddsa::VerifyingKey::<S>::from_slice(key)?.verify(message, &eddsa::Signature::from_slice(signature)?)
}

/// Verifies with a key, a message and a signature.
type Verify = fn(&[u8], &[u8], &[u8]) -> Result<(), Error>;

/// A way to verify, and the identifiers that a certificate gives its keys and its signatures.
struct Algorithm {
    name: &'static str,
    key: AlgorithmIdentifier,
    signature: AlgorithmIdentifier,
    verify: Verify,
}

impl SignatureVerificationAlgorithm for Algorithm {
    fn verify_signature(&self, public_key: &[u8], message: &[u8], signature: &[u8]) -> Result<(), InvalidSignature> {
        (self.verify)(public_key, message, signature).map_err(|_| InvalidSignature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        self.key
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        self.signature
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
