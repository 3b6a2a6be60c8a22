//! The four operations in `ed25519-dalek` and `x25519-dalek`.

use crate::{pause, put};
use ed25519_dalek::{Signature, Signer, SigningKey, Verifier, VerifyingKey};

/// A key of any kind, a shared secret, or a message that is a digest.
type Bytes = [u8; 32];

entries! {
    fn keygen(out: &mut Bytes, seed: &Bytes) {
        put(out, SigningKey::from_bytes(seed).verifying_key().as_bytes())
    }

    fn sign(out: &mut [u8; 64], seed: &Bytes, message: &Bytes) {
        let key = &SigningKey::from_bytes(seed);
        pause();
        put(out, &key.sign(message).to_bytes())?;
        pause();
        Some(())
    }

    fn verify(public: &Bytes, message: &Bytes, signature: &[u8; 64]) {
        VerifyingKey::from_bytes(public).ok()?.verify(message, &Signature::from_bytes(signature)).ok()
    }

    fn ecdh(out: &mut Bytes, secret: &Bytes, peer: &Bytes) {
        put(out, &x25519_dalek::x25519(*secret, *peer))
    }
}
