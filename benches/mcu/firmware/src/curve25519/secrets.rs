//! Every other use of a secret. Each entry makes as few calls as it can, so that no later one covers what one leaves.

use super::Bytes;
use crate::put;
use core::hint::black_box;
use core::task::Poll;
use curvesmith::ed25519::SigningKey;
use curvesmith::ed25519::steps::{KeyGeneration, Signing};
use curvesmith::x25519::{self, PublicKey, SecretKey, steps};
use curvesmith::{Error, Slot};

/// Takes steps, and lends the result to `read` where it lies.
fn finish<T>(mut step: impl FnMut() -> Poll<T>, read: impl FnOnce(&T) -> Option<()>) -> Option<()> {
    loop {
        if let Poll::Ready(outcome) = &step() {
            return read(outcome);
        }
    }
}

/// Exports the ways to draw, read and write a kind of key.
macro_rules! keys {
    ($($key:ty: $draw:ident $slice:ident $der:ident $read:ident $write:ident;)*) => {entries! {$(
        fn $draw(drawn: &Bytes) {
            secret!(key = <$key>::random_with(|bytes| put(bytes, drawn).ok_or(())));
            black_box(key);
            Some(())
        }

        fn $slice(stored: &Bytes) {
            secret!(key = <$key>::from_slice(black_box(stored)));
            black_box(key);
            Some(())
        }

        fn $der(file: &[u8; 48]) {
            secret!(key = <$key>::from_der(file));
            black_box(key);
            Some(())
        }

        fn $read(file: &[u8; 119]) {
            secret!(key = <$key>::from_pem(file));
            black_box(key);
            Some(())
        }

        fn $write(out: &mut [u8; 119], secret: &Bytes) {
            <$key>::from_bytes(secret).to_pkcs8_pem(out).ok().map(drop)
        }
    )*}};
}

keys! {
    SigningKey: ed25519_random_with ed25519_from_slice ed25519_from_der ed25519_from_pem ed25519_to_pem;
    SecretKey: x25519_random_with x25519_from_slice x25519_from_der x25519_from_pem x25519_to_pem;
}

/// Signs as the manual does.
fn sign_from_slot(seed: &[u8], message: &[u8]) -> Result<[u8; 64], Error> {
    let mut key = Slot::new();
    Ok(key.fill(|| SigningKey::from_slice(seed))?.sign(message).to_bytes())
}

/// Agrees a secret as the manual does.
fn agree_in_slots(out: &mut Bytes, drawn: &Bytes, peer: &Bytes) -> Result<Option<()>, Error> {
    let (mut secret, mut shared) = (Slot::new(), Slot::new());
    let secret = secret.fill(|| SecretKey::random_with(|bytes| put(bytes, drawn).ok_or(())))?;
    Ok(put(out, shared.fill(|| x25519::diffie_hellman(secret, &PublicKey::from_bytes(peer)))?.as_array()))
}

entries! {
    fn sign_in_slot(out: &mut [u8; 64], seed: &Bytes, message: &Bytes) {
        put(out, &sign_from_slot(black_box(seed), message).ok()?)
    }

    fn ecdh_in_slot(out: &mut Bytes, drawn: &Bytes, peer: &Bytes) {
        agree_in_slots(out, drawn, peer).ok()?
    }

    fn sign_hedged(out: &mut [u8; 64], seed: &Bytes, message: &Bytes, hedge: &Bytes) {
        let key = &SigningKey::from_bytes(seed);
        put(out, &key.sign_hedged_with(|bytes| put(bytes, hedge).ok_or(()), message).ok()?.to_bytes())
    }

    fn ed25519_from_openssh(file: &[u8; 387]) {
        secret!(key = SigningKey::from_pem(file));
        black_box(key);
        Some(())
    }

    fn keygen_steps(out: &mut Bytes, seed: &Bytes) {
        let work = &mut KeyGeneration::new(seed);
        finish(|| work.step(), |key| put(out, &key.verifying_key().to_bytes()))
    }

    fn sign_steps(out: &mut [u8; 64], seed: &Bytes, message: &Bytes) {
        let key = &SigningKey::from_bytes(seed);
        let work = &mut Signing::new(key, message);
        finish(|| work.step(), |signature| put(out, &signature.to_bytes()))
    }

    fn sign_prehash(out: &mut [u8; 64], seed: &Bytes, digest: &[u8; 64], context: &Bytes) {
        put(out, &SigningKey::from_bytes(seed).sign_prehash(digest, context).ok()?.to_bytes())
    }

    /// Stops after hashing the key, before the multiplication covers what SHA-512 has left.
    fn keygen_begun(seed: &Bytes) {
        black_box(&mut KeyGeneration::new(seed)).step().is_pending().then_some(())
    }

    /// Likewise, after so many steps of hashing for the nonce.
    fn sign_begun(seed: &Bytes, message: &[u8; 100], steps: &u8) {
        let key = &SigningKey::from_bytes(seed);
        let work = &mut Signing::new(key, message);
        (0..*steps).all(|_| black_box(&mut *work).step().is_pending()).then_some(())
    }

    fn x25519_keygen(out: &mut Bytes, secret: &Bytes) {
        put(out, &SecretKey::from_bytes(secret).public_key().to_bytes())
    }

    fn x25519_keygen_steps(out: &mut Bytes, secret: &Bytes) {
        let secret = &SecretKey::from_bytes(secret);
        let work = &mut steps::KeyGeneration::new(secret);
        finish(|| work.step(), |public| put(out, &public.to_bytes()))
    }

    fn ecdh_steps(out: &mut Bytes, secret: &Bytes, peer: &Bytes) {
        let secret = &SecretKey::from_bytes(secret);
        let work = &mut steps::Agreement::new(secret, &PublicKey::from_bytes(peer));
        finish(|| work.step(), |shared| put(out, shared.as_ref().ok()?.as_array()))
    }
}
