//! Ed25519 and X25519.

use super::{Pool, draw_from, watched};
use crate::put;
use curvesmith::ed25519::{Signature, SigningKey, VerifyingKey};
use curvesmith::hardened::{self, Verdict};
use curvesmith::x25519;

type Bytes = [u8; 32];
type Signed = [u8; 64];

/// The verdict's word.
#[unsafe(no_mangle)]
extern "C" fn verdict(public: &Bytes, message: &Bytes, signature: &Signed) -> u32 {
    hardened::verify_ed25519(public, message, signature).to_word()
}

entries! {
    fn hardened_verify(public: &Bytes, message: &Bytes, signature: &Signed) {
        (hardened::verify_ed25519(public, message, signature).to_word() == Verdict::GOOD).then_some(())
    }

    fn plain_verify(public: &Bytes, message: &Bytes, signature: &Signed) {
        VerifyingKey::from_bytes(public).ok()?.verify(message, &Signature::from_bytes(signature)).ok()
    }

    fn hardened_keygen(out: &mut Bytes, seed: &Bytes, pool: &Pool) {
        watched!(key = hardened::ed25519::signing_key_with(draw_from(pool), seed));
        put(out, &key.as_ref().ok()?.verifying_key().to_bytes())
    }

    fn plain_keygen(out: &mut Bytes, seed: &Bytes, _pool: &Pool) {
        watched!(key = SigningKey::from_bytes(seed));
        put(out, &key.verifying_key().to_bytes())
    }

    fn hardened_sign(out: &mut Signed, seed: &Bytes, message: &Bytes, pool: &Pool) {
        let key = &SigningKey::from_bytes(seed);
        watched!(signature = hardened::ed25519::sign_with(draw_from(pool), key, message));
        put(out, &signature.as_ref().ok()?.to_bytes())
    }

    fn plain_sign(out: &mut Signed, seed: &Bytes, message: &Bytes, _pool: &Pool) {
        let key = &SigningKey::from_bytes(seed);
        watched!(signature = key.sign(message));
        put(out, &signature.to_bytes())
    }

    fn hardened_ecdh(out: &mut Bytes, secret: &Bytes, peer: &Bytes, pool: &Pool) {
        let (secret, peer) = (&x25519::SecretKey::from_bytes(secret), &x25519::PublicKey::from_bytes(peer));
        watched!(shared = hardened::x25519::diffie_hellman_with(draw_from(pool), secret, peer));
        put(out, shared.as_ref().ok()?.as_array())
    }

    fn plain_ecdh(out: &mut Bytes, secret: &Bytes, peer: &Bytes, _pool: &Pool) {
        let (secret, peer) = (&x25519::SecretKey::from_bytes(secret), &x25519::PublicKey::from_bytes(peer));
        watched!(shared = x25519::diffie_hellman(secret, peer));
        put(out, shared.as_ref().ok()?.as_array())
    }
}
