//! Keys, for ECDSA with SHA-256 and for ECDH. rs-matter writes a certificate request itself, and signs it with these.

use crate::error::translate;
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
use curvesmith::{curves::P256, ecdh};
use rs_matter_crypto::{
    self as crypto, CanonPkcPublicKey, CanonPkcSecretKey, CanonPkcSharedSecret, CanonPkcSignature,
    CanonPkcSignatureRef, PKC_CANON_PUBLIC_KEY_LEN as PUBLIC, PKC_CANON_SECRET_KEY_LEN as SECRET,
    PKC_SHARED_SECRET_LEN as SHARED, PKC_SIGNATURE_LEN as SIGNATURE,
};
use rs_matter_utils::error::Error;

/// A validated public key.
pub struct PublicKey(pub(crate) VerifyingKey<P256>);

impl crypto::PublicKey<'_, PUBLIC, SIGNATURE> for PublicKey {
    fn verify(&self, message: &[u8], signature: CanonPkcSignatureRef<'_>) -> Result<bool, Error> {
        let signature = Signature::from_slice(signature.access()).map_err(translate)?;
        Ok(self.0.verify(message, &signature).is_ok())
    }

    fn write_canon(&self, key: &mut CanonPkcPublicKey) -> Result<(), Error> {
        *key.access_mut() = self.0.to_sec1_uncompressed();
        Ok(())
    }
}

/// A secret key, which is wiped when it is dropped. It signs with nonces by RFC 6979.
pub struct SecretKey(pub(crate) SigningKey<P256>);

impl crypto::SigningSecretKey<'_, PUBLIC, SIGNATURE> for SecretKey {
    type PublicKey<'s> = PublicKey;

    fn pub_key(&self) -> Result<PublicKey, Error> {
        Ok(PublicKey(self.0.verifying_key()))
    }

    fn sign(&self, message: &[u8], signature: &mut CanonPkcSignature) -> Result<(), Error> {
        *signature.access_mut() = self.0.sign(message).to_bytes();
        Ok(())
    }
}

impl crypto::SecretKey<'_, SECRET, PUBLIC, SIGNATURE, SHARED> for SecretKey {
    fn derive_shared_secret(&self, peer: &PublicKey, shared: &mut CanonPkcSharedSecret) -> Result<(), Error> {
        *shared.access_mut() = *ecdh::diffie_hellman(self.0.as_secret_key(), peer.0.as_public_key()).as_array();
        Ok(())
    }

    fn write_canon(&self, key: &mut CanonPkcSecretKey) -> Result<(), Error> {
        *key.access_mut() = self.0.to_bytes();
        Ok(())
    }
}
