//! ECDSA. The keys and signatures are the `ecdsa` crate's. Verification is curvesmith's own.

use super::Nist;
pub use ecdsa_core::signature::{self, Error};

/// A signature as r ‖ s.
pub type Signature = ecdsa_core::Signature<Nist>;
/// A signature in DER.
pub type DerSignature = ecdsa_core::der::Signature<Nist>;
/// A key that signs, with nonces by RFC 6979.
#[cfg(feature = "ecdsa")]
pub type SigningKey = ecdsa_core::SigningKey<Nist>;
/// A key that verifies.
#[cfg(feature = "ecdsa")]
pub type VerifyingKey = ecdsa_core::VerifyingKey<Nist>;

#[cfg(feature = "ecdsa")]
impl ecdsa_core::hazmat::VerifyPrimitive<Nist> for super::AffinePoint {
    /// The identity verifies nothing.
    fn verify_prehashed(&self, digest: &super::FieldBytes, signature: &Signature) -> Result<(), Error> {
        let key = curvesmith::ecdsa::VerifyingKey::from(self.key().ok_or_else(Error::new)?);
        curvesmith::ecdsa::Signature::from_slice(&signature.to_bytes())
            .and_then(|signature| key.verify_prehash(digest, &signature))
            .map_err(|_| Error::new())
    }
}
