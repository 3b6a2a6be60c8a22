//! The operations in steps, and signing by RFC 6979 in both forms.

use crate::{C, Digest, Number, Sec1, Shared, Signed, put};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::steps::{Agreement, KeyGeneration, Signing, Verification};
use curvesmith::{PublicKey, SecretKey};

entries! {
    fn keygen_steps(out: &mut Sec1, secret: &Number) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        put(out, &in_steps!(KeyGeneration::new(secret)).to_sec1_uncompressed())
    }

    fn sign_steps(out: &mut Signed, secret: &Number, nonce: &Number, digest: &Digest) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        secret!(nonce = SecretKey::<C>::from_slice(nonce));
        put(out, &in_steps!(hazmat::signing_with_nonce(key, nonce, digest)).ok()?.to_bytes())
    }

    fn rfc6979(out: &mut Signed, secret: &Number, digest: &Digest) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        put(out, &key.sign_prehash(digest).ok()?.to_bytes())
    }

    fn rfc6979_steps(out: &mut Signed, secret: &Number, digest: &Digest) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        put(out, &in_steps!(Signing::from_prehash(key, digest)).ok()?.to_bytes())
    }

    fn verify_steps(public: &Sec1, digest: &Digest, signature: &Signed) {
        let signature = Signature::<C>::from_slice(signature).ok()?;
        let key = VerifyingKey::<C>::from_sec1_bytes(public).ok()?;
        in_steps!(Verification::from_prehash(&key, digest, &signature)).ok()
    }

    fn ecdh_steps(out: &mut Shared, secret: &Number, peer: &Sec1) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        let peer = PublicKey::<C>::from_sec1_bytes(peer).ok()?;
        put(out, in_steps!(Agreement::new(secret, &peer)).raw_secret_bytes())
    }
}
