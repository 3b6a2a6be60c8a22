//! A signer whose signatures are in DER, for code that puts them into certificates.

use super::signature::DerSignature;
use crate::Curve;
use crate::ecdsa::{SigningKey, VerifyingKey};
use rand_core::TryCryptoRng;
use signature::{Keypair, RandomizedSigner, Result, Signer};

/// A key as a `Signer` of [`DerSignature`]s, with the curve's default hash. With the feature `spki`, it is what the builders
/// of `x509-cert` take. It is a type of its own so that a `SigningKey` has one kind of signature, which needs no annotation.
///
/// Needs the feature `signature`.
///
/// ```
/// use curvesmith::{curves::P256, ecdsa::SigningKey, encoding::DerSigner};
/// use signature::Signer;
///
/// let key = SigningKey::<P256>::from_slice(&[7; 32])?;
/// assert_eq!(DerSigner::new(&key).sign(b"body"), key.sign(b"body").to_der());
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct DerSigner<'a, C: Curve>(&'a SigningKey<C>);

impl<'a, C: Curve> DerSigner<'a, C> {
    /// Borrows a key.
    #[must_use]
    pub const fn new(key: &'a SigningKey<C>) -> Self {
        Self(key)
    }
}

impl<C: Curve> Signer<DerSignature> for DerSigner<'_, C> {
    fn try_sign(&self, message: &[u8]) -> Result<DerSignature> {
        Ok(self.0.sign(message).to_der())
    }
}

impl<C: Curve> RandomizedSigner<DerSignature> for DerSigner<'_, C> {
    fn try_sign_with_rng<R: TryCryptoRng + ?Sized>(&self, rng: &mut R, message: &[u8]) -> Result<DerSignature> {
        Ok(self.0.sign_hedged(rng, message)?.to_der())
    }
}

impl<C: Curve> Keypair for DerSigner<'_, C> {
    type VerifyingKey = VerifyingKey<C>;

    fn verifying_key(&self) -> VerifyingKey<C> {
        self.0.verifying_key()
    }
}
