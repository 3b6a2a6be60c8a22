//! BIP 340, hashing to curves and ristretto255.

use crate::memcheck::{conceal, reveal};
use curvesmith::curves::Ristretto255;
use curvesmith::hash2curve::{Suite, hash_to_curve, hash_to_scalar};
use curvesmith::schnorr::SigningKey;
use curvesmith::{Point, Scalar};

pub fn schnorr() {
    let key = SigningKey::from_slice(&conceal([7; 32])).unwrap().tap_tweak(None).unwrap();
    let signature = key.sign_hedged_with(|bytes| bytes.copy_from_slice(&conceal([3; 32])), b"message").unwrap();
    reveal(key.verifying_key()).verify(b"message", &reveal(signature)).unwrap();
}

pub fn hashing<G: Suite>() {
    let product = |message: [u8; 32]| {
        (hash_to_scalar::<G>(&[&message], b"tag").unwrap() * hash_to_curve::<G>(&[&message], b"tag").unwrap())
            .to_bytes()
    };
    assert_eq!(reveal(product(conceal([7; 32]))), product([7; 32]));
}

pub fn ristretto255() {
    let g = Point::<Ristretto255>::GENERATOR;
    let (p, k) =
        (Point::<Ristretto255>::from_slice(&conceal(g.to_bytes())).unwrap(), Scalar::reduce(&conceal([7; 64])));
    assert_eq!(reveal(Point::mul_add(&k, &p, &k, &p)), Point::mul_base(&reveal(k)).double());
}
