//! Every other use of a secret. Each entry makes as few calls as it can, so that no later one covers what one leaves.

use crate::edwards::eddsa::SigningKey;
use crate::edwards::eddsa::steps::{KeyGeneration, Signing};
use crate::edwards::xdh::{self, PublicKey, SecretKey, steps};
use crate::edwards::{Key, Message, Seed, Signed};
use crate::put;
use core::hint::black_box;
use core::task::Poll;
use curvesmith::{Error, Slot};

/// Takes steps, and lends the result to `read` where it lies.
fn finish<T>(mut step: impl FnMut() -> Poll<T>, read: impl FnOnce(&T) -> Option<()>) -> Option<()> {
    loop {
        if let Poll::Ready(outcome) = &step() {
            return read(outcome);
        }
    }
}

/// The bytes in the PKCS#8 of a key, and in its PEM.
const fn file_lengths(key: usize) -> (usize, usize) {
    let der = key + 16;
    (der, 54 + der.div_ceil(3) * 4 + der.div_ceil(48))
}

/// Exports the ways to draw, read and write a kind of key.
macro_rules! keys {
    ($($key:ty, $bytes:ty: $draw:ident $slice:ident $der:ident $read:ident $write:ident;)*) => {entries! {$(
        fn $draw(drawn: &$bytes) {
            secret!(key = <$key>::random_with(|bytes| put(bytes, drawn).ok_or(())));
            black_box(key);
            Some(())
        }

        fn $slice(stored: &$bytes) {
            secret!(key = <$key>::from_slice(black_box(stored)));
            black_box(key);
            Some(())
        }

        fn $der(file: &[u8; file_lengths(size_of::<$bytes>()).0]) {
            secret!(key = <$key>::from_der(file));
            black_box(key);
            Some(())
        }

        fn $read(file: &[u8; file_lengths(size_of::<$bytes>()).1]) {
            secret!(key = <$key>::from_pem(file));
            black_box(key);
            Some(())
        }

        fn $write(out: &mut [u8; file_lengths(size_of::<$bytes>()).1], secret: &$bytes) {
            <$key>::from_bytes(secret).to_pkcs8_pem(out).ok().map(drop)
        }
    )*}};
}

keys! {
    SigningKey, Seed: ed25519_random_with ed25519_from_slice ed25519_from_der ed25519_from_pem ed25519_to_pem;
    SecretKey, Key: x25519_random_with x25519_from_slice x25519_from_der x25519_from_pem x25519_to_pem;
}

/// Signs as the manual does.
fn sign_from_slot(seed: &[u8], message: &[u8]) -> Result<Signed, Error> {
    let mut key = Slot::new();
    Ok(key.fill(|| SigningKey::from_slice(seed))?.sign(message).to_bytes())
}

/// Agrees a secret as the manual does.
fn agree_in_slots(out: &mut Key, drawn: &Key, peer: &Key) -> Result<Option<()>, Error> {
    let (mut secret, mut shared) = (Slot::new(), Slot::new());
    let secret = secret.fill(|| SecretKey::random_with(|bytes| put(bytes, drawn).ok_or(())))?;
    Ok(put(out, shared.fill(|| xdh::diffie_hellman(secret, &PublicKey::from_bytes(peer)))?.as_array()))
}

entries! {
    fn sign_in_slot(out: &mut Signed, seed: &Seed, message: &Message) {
        put(out, &sign_from_slot(black_box(seed), message).ok()?)
    }

    fn ecdh_in_slot(out: &mut Key, drawn: &Key, peer: &Key) {
        agree_in_slots(out, drawn, peer).ok()?
    }

    fn sign_hedged(out: &mut Signed, seed: &Seed, message: &Message, hedge: &Seed) {
        let key = &SigningKey::from_bytes(seed);
        put(out, &key.sign_hedged_with(|bytes| put(bytes, hedge).ok_or(()), message).ok()?.to_bytes())
    }

    fn sign_in_context(out: &mut Signed, seed: &Seed, message: &Message, context: &Message) {
        put(out, &SigningKey::from_bytes(seed).sign_in_context(message, context).ok()?.to_bytes())
    }

    fn sign_stream(out: &mut Signed, seed: &Seed, message: &[u8; 100]) {
        let key = &SigningKey::from_bytes(seed);
        let stream = &mut key.sign_stream();
        stream.update(message);
        stream.rewind();
        stream.update(message);
        put(out, &stream.finish().ok()?.to_bytes())
    }

    /// Gives up half-way through the second reading.
    fn stream_begun(seed: &Seed, message: &[u8; 100]) {
        let key = &SigningKey::from_bytes(seed);
        let stream = &mut key.sign_stream();
        stream.update(message);
        stream.rewind();
        black_box(stream).update(message);
        Some(())
    }

    /// The hash of another crate has depths of its own.
    #[cfg(not(feature = "curve448"))]
    fn sign_with_sha2(out: &mut Signed, seed: &Seed, message: &Message) {
        use curvesmith::ed25519::DefaultHash;
        put(out, &SigningKey::from_bytes_with_hash::<DefaultHash>(seed).sign_with_hash::<DefaultHash>(message).to_bytes())
    }

    #[cfg(not(feature = "curve448"))]
    fn ed25519_to_x25519(out: &mut Key, seed: &Seed) {
        // The key's own `to_bytes` would leave its copy in this frame.
        let secret = &SigningKey::from_bytes(seed).to_x25519();
        curvesmith::wipe_stack_after::<1, _>(|| put(out, &secret.to_bytes()))
    }

    #[cfg(not(feature = "curve448"))]
    fn ed25519_from_openssh(file: &[u8; 387]) {
        secret!(key = SigningKey::from_pem(file));
        black_box(key);
        Some(())
    }

    fn keygen_steps(out: &mut Seed, seed: &Seed) {
        let work = &mut KeyGeneration::new(seed);
        finish(|| work.step(), |key| put(out, &key.verifying_key().to_bytes()))
    }

    fn sign_steps(out: &mut Signed, seed: &Seed, message: &Message) {
        let key = &SigningKey::from_bytes(seed);
        let work = &mut Signing::new(key, message);
        finish(|| work.step(), |signature| put(out, &signature.to_bytes()))
    }

    fn sign_prehash(out: &mut Signed, seed: &Seed, digest: &[u8; 64], context: &Message) {
        put(out, &SigningKey::from_bytes(seed).sign_prehash(digest, context).ok()?.to_bytes())
    }

    /// Stops after hashing the key, before the multiplication covers what the hash has left.
    fn keygen_begun(seed: &Seed) {
        black_box(&mut KeyGeneration::new(seed)).step().is_pending().then_some(())
    }

    /// Likewise, after so many steps of hashing for the nonce.
    fn sign_begun(seed: &Seed, message: &[u8; 100], steps: &u8) {
        let key = &SigningKey::from_bytes(seed);
        let work = &mut Signing::new(key, message);
        (0..*steps).all(|_| black_box(&mut *work).step().is_pending()).then_some(())
    }

    fn x25519_keygen(out: &mut Key, secret: &Key) {
        put(out, &SecretKey::from_bytes(secret).public_key().to_bytes())
    }

    fn x25519_keygen_steps(out: &mut Key, secret: &Key) {
        let secret = &SecretKey::from_bytes(secret);
        let work = &mut steps::KeyGeneration::new(secret);
        finish(|| work.step(), |public| put(out, &public.to_bytes()))
    }

    fn ecdh_steps(out: &mut Key, secret: &Key, peer: &Key) {
        let secret = &SecretKey::from_bytes(secret);
        let work = &mut steps::Agreement::new(secret, &PublicKey::from_bytes(peer));
        finish(|| work.step(), |shared| put(out, shared.as_ref().ok()?.as_array()))
    }
}
