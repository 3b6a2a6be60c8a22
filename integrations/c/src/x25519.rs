//! X25519.

use crate::arguments::{In, Out, Random};
use crate::export::export;
use crate::header::x25519::{PUBLIC, SECRET, SHARED, STATE};
use crate::state::{Begun, Blank, Opaque, holds};
use crate::status::borrow;
use curvesmith::hardened;
use curvesmith::x25519::steps::{Agreement, KeyGeneration};
use curvesmith::x25519::{PublicKey, SecretKey, diffie_hellman};

pub type State = Opaque<STATE>;
holds!(State = 0x70; KeyGeneration, Agreement);

export! { x25519:
    fn generate_secret(out: Out<SECRET>, random: Random) {
        borrow!(secret = SecretKey::random_with(random.fill()));
        out.put_secret(&mut secret.to_bytes())
    }

    fn public_key(out: Out<PUBLIC>, secret: In<SECRET>) {
        out.put(&SecretKey::from_bytes(secret).public_key().to_bytes())
    }

    fn public_key_hardened(out: Out<PUBLIC>, secret: In<SECRET>, random: Random) {
        borrow!(public = hardened::x25519::public_key_with(random.fill(), &SecretKey::from_bytes(secret)));
        out.put(&public.to_bytes())
    }

    fn ecdh(out: Out<SHARED>, secret: In<SECRET>, peer: In<PUBLIC>) {
        borrow!(shared = diffie_hellman(&SecretKey::from_bytes(secret), &PublicKey::from_bytes(peer)));
        out.put(shared.as_array())
    }

    fn ecdh_hardened(out: Out<SHARED>, secret: In<SECRET>, peer: In<PUBLIC>, random: Random) {
        let (secret, peer) = (&SecretKey::from_bytes(secret), &PublicKey::from_bytes(peer));
        borrow!(shared = hardened::x25519::diffie_hellman_with(random.fill(), secret, peer));
        out.put(shared.as_array())
    }

    fn public_key_begin([state: Blank<KeyGeneration>], secret: In<SECRET>) {
        state.put_secret(|| KeyGeneration::new(&SecretKey::from_bytes(secret)))
    }

    fn public_key_step([state: Begun<KeyGeneration>], out: Out<PUBLIC>) {
        state.step(KeyGeneration::step, |public| out.put(&public.to_bytes()))
    }

    fn ecdh_begin([state: Blank<Agreement>], secret: In<SECRET>, peer: In<PUBLIC>) {
        state.put_secret(|| Agreement::new(&SecretKey::from_bytes(secret), &PublicKey::from_bytes(peer)))
    }

    fn ecdh_step([state: Begun<Agreement>], out: Out<SHARED>) {
        state.step(Agreement::step, |shared| out.put(shared.as_ref()?.as_array()))
    }
}
