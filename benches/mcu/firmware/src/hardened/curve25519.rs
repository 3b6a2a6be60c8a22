//! Ed25519 and X25519.

use super::{Pool, draw_from, watched};
use crate::edwards::eddsa::{Signature, SigningKey, VerifyingKey};
use crate::edwards::{Key, Message, Seed, Signed, hardened_eddsa, hardened_verification, xdh};
use crate::put;
use curvesmith::hardened::{self, Verdict};

/// The verdict's word.
#[unsafe(no_mangle)]
extern "C" fn verdict(public: &Seed, message: &Message, signature: &Signed) -> u32 {
    hardened_verification(public, message, signature).to_word()
}

entries! {
    fn hardened_verify(public: &Seed, message: &Message, signature: &Signed) {
        (hardened_verification(public, message, signature).to_word() == Verdict::GOOD).then_some(())
    }

    fn plain_verify(public: &Seed, message: &Message, signature: &Signed) {
        VerifyingKey::from_bytes(public).ok()?.verify(message, &Signature::from_bytes(signature)).ok()
    }

    fn hardened_keygen(out: &mut Seed, seed: &Seed, pool: &Pool) {
        watched!(key = hardened_eddsa::signing_key_with(draw_from(pool), seed));
        put(out, &key.as_ref().ok()?.verifying_key().to_bytes())
    }

    fn plain_keygen(out: &mut Seed, seed: &Seed, _pool: &Pool) {
        watched!(key = SigningKey::from_bytes(seed));
        put(out, &key.verifying_key().to_bytes())
    }

    fn hardened_sign(out: &mut Signed, seed: &Seed, message: &Message, pool: &Pool) {
        let key = &SigningKey::from_bytes(seed);
        watched!(signature = hardened_eddsa::sign_with(draw_from(pool), key, message));
        put(out, &signature.as_ref().ok()?.to_bytes())
    }

    fn plain_sign(out: &mut Signed, seed: &Seed, message: &Message, _pool: &Pool) {
        let key = &SigningKey::from_bytes(seed);
        watched!(signature = key.sign(message));
        put(out, &signature.to_bytes())
    }

    fn hardened_ecdh(out: &mut Key, secret: &Key, peer: &Key, pool: &Pool) {
        let (secret, peer) = (&xdh::SecretKey::from_bytes(secret), &xdh::PublicKey::from_bytes(peer));
        watched!(shared = hardened::x25519::diffie_hellman_with(draw_from(pool), secret, peer));
        put(out, shared.as_ref().ok()?.as_array())
    }

    fn plain_ecdh(out: &mut Key, secret: &Key, peer: &Key, _pool: &Pool) {
        let (secret, peer) = (&xdh::SecretKey::from_bytes(secret), &xdh::PublicKey::from_bytes(peer));
        watched!(shared = xdh::diffie_hellman(secret, peer));
        put(out, shared.as_ref().ok()?.as_array())
    }
}
