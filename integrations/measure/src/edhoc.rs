//! What lakers asks of its back end's P-256.

use crate::support::{Number, Replay, call, put, take};
use lakers::CryptoTrait;

fn back_end(random: &[u8]) -> impl CryptoTrait {
    let theirs = lakers_crypto_rustcrypto::Crypto::new(Replay(random));
    core::cfg_select! {
        feature = "lakers-adapter" => curvesmith_lakers::Curvesmith(theirs),
        _ => core::convert::identity(theirs),
    }
}

entries! {
    fn keygen(out: &mut [Number; 2], random: &Number) {
        let (secret, public) = &mut call(|| back_end(random).p256_generate_key_pair());
        take(&mut out[0], secret).and(put(&mut out[1], public))
    }

    fn ecdh(out: &mut Number, secret: &Number, peer: &Number) {
        take(out, &mut call(|| back_end(&[]).p256_ecdh(secret, peer)))
    }
}
