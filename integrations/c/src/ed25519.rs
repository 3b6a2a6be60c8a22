//! Ed25519. C holds the whole signing key: signing from the secret alone would compute the public key each time, and
//! trusting a public key from the caller would give the secret away if it were the wrong one.

use crate::arguments::{In, Message, Out, Random};
use crate::export::export;
use crate::header::ed25519::{KEY, PUBLIC, SECRET, SIGNATURE, STATE};
use crate::state::{Begun, Blank, Opaque, holds};
use crate::status::{borrow, status_of};
use curvesmith::ed25519::steps::{self, KeyGeneration, Verification};
use curvesmith::ed25519::{Signature, SigningKey, VerifyingKey};
use curvesmith::{hardened, x25519};

/// The header has the caller keep the key and the message until the last step.
type Signing = steps::Signing<'static, curvesmith::hash::Sha512>;

pub type State = Opaque<STATE>;
holds!(State = 0x50; KeyGeneration, Signing, Verification);

pub type Key = Opaque<KEY>;
holds!(Key = 0x60; SigningKey);

export! { ed25519:
    fn generate_secret(out: Out<SECRET>, random: Random) {
        // Both keys are any 32 bytes, and this one computes no public key.
        borrow!(secret = x25519::SecretKey::random_with(random.fill()));
        out.put_secret(&mut secret.to_bytes())
    }

    fn load([key: Blank<SigningKey>], secret: In<SECRET>) {
        key.put_secret(|| SigningKey::from_bytes(secret))
    }

    fn load_hardened([key: Blank<SigningKey>], secret: In<SECRET>, random: Random) {
        borrow!(loaded = hardened::ed25519::signing_key_with(random.fill(), secret));
        key.put_secret(|| loaded.clone())
    }

    fn public_key(out: Out<PUBLIC>, [key: &'static SigningKey]) {
        out.put(&key.verifying_key().to_bytes())
    }

    fn sign(out: Out<SIGNATURE>, [key: &'static SigningKey], message: Message) {
        out.put(&key.sign(message.0).to_bytes())
    }

    fn sign_hardened(out: Out<SIGNATURE>, [key: &'static SigningKey], message: Message, random: Random) {
        borrow!(signature = hardened::ed25519::sign_with(random.fill(), key, message.0));
        out.put(&signature.to_bytes())
    }

    fn verify(key: In<PUBLIC>, message: Message, signature: In<SIGNATURE>) {
        borrow!(key = VerifyingKey::from_bytes(key));
        status_of(&key.verify(message.0, &Signature::from_bytes(signature)))
    }

    fn verify_hardened(key: In<PUBLIC>, message: Message, signature: In<SIGNATURE>) {
        Ok(hardened::verify_ed25519(key, message.0, signature))
    }

    fn load_begin([state: Blank<KeyGeneration>], secret: In<SECRET>) {
        state.put_secret(|| KeyGeneration::new(secret))
    }

    fn load_step([state: Begun<KeyGeneration>], [key: Blank<SigningKey>]) {
        state.step(KeyGeneration::step, |loaded| key.put_secret(|| loaded.clone()))
    }

    fn sign_begin([state: Blank<Signing>], [key: &'static SigningKey], message: Message) {
        state.put(Signing::new(key, message.0))
    }

    fn sign_step([state: Begun<Signing>], out: Out<SIGNATURE>) {
        state.step(Signing::step, |signature| out.put(&signature.to_bytes()))
    }

    fn verify_begin([state: Blank<Verification>], key: In<PUBLIC>, message: Message, signature: In<SIGNATURE>) {
        borrow!(key = VerifyingKey::from_bytes(key));
        state.put(Verification::new(key, message.0, &Signature::from_bytes(signature)))
    }

    fn verify_step([state: Begun<Verification>]) {
        state.step(Verification::step, status_of)
    }
}
