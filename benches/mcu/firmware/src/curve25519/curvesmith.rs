//! The four operations in this crate.

use crate::edwards::eddsa::{Signature, SigningKey, VerifyingKey};
use crate::edwards::xdh::{self, PublicKey, SecretKey};
use crate::edwards::{Key, Message, Seed, Signed};
use crate::{pause, put};

entries! {
    fn keygen(out: &mut Seed, seed: &Seed) {
        put(out, &SigningKey::from_bytes(seed).verifying_key().to_bytes())
    }

    /// Making the key is not counted again.
    fn sign(out: &mut Signed, seed: &Seed, message: &Message) {
        let key = &SigningKey::from_bytes(seed);
        pause();
        put(out, &key.sign(message).to_bytes())?;
        pause();
        Some(())
    }

    fn verify(public: &Seed, message: &Message, signature: &Signed) {
        VerifyingKey::from_bytes(public).ok()?.verify(message, &Signature::from_bytes(signature)).ok()
    }

    fn ecdh(out: &mut Key, secret: &Key, peer: &Key) {
        secret!(shared = xdh::diffie_hellman(&SecretKey::from_bytes(secret), &PublicKey::from_bytes(peer)));
        put(out, shared.as_array())
    }
}
