use super::Codes;
use crate::support::{Number, Signed, call, put, take};
use curvesmith_embassy_crypto::{ed25519, x25519};

entries! {
    fn keygen(out: &mut Number, seed: &Number) {
        put(out, &ed25519::public_key(seed))
    }

    fn sign(out: &mut Signed, seed: &Number, message: &Number) {
        put(out, &ed25519::sign(seed, message))
    }

    fn verify(public: &Number, message: &Number, signature: &Signed) {
        ed25519::verify::<Codes>(public, message, signature).ok()
    }

    fn ecdh(out: &mut Number, secret: &Number, peer: &Number) {
        take(out, call(|| x25519::shared_secret::<Codes>(secret, peer)).as_mut().ok()?)
    }

    fn x25519_keygen(out: &mut Number, secret: &Number) {
        put(out, &x25519::public_key(secret))
    }
}
