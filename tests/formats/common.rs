//! Keys that are the same on every run, and DER written the plain way.

use chacha20::ChaCha8Rng;
use curvesmith::rand_core::SeedableRng;
use curvesmith::{Curve, SecretKey};

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn secret<C: Curve>(seed: u64) -> SecretKey<C> {
    SecretKey::random(&mut rng(seed)).unwrap()
}

pub fn unhex(text: &str) -> Vec<u8> {
    hex::decode(text).unwrap()
}

/// An item of DER whose contents are these parts.
pub fn der(tag: u8, parts: &[&[u8]]) -> Vec<u8> {
    let contents = parts.concat();
    let header = match u16::try_from(contents.len()).unwrap().to_be_bytes() {
        [0, low] if low < 0x80 => vec![tag, low],
        [0, low] => vec![tag, 0x81, low],
        [high, low] => vec![tag, 0x82, high, low],
    };
    [header, contents].concat()
}
