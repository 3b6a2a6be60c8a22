//! The first P-256 sample of the Bluetooth Core Specification (volume 2, part G, section 7.1.2.1), through the calls
//! that trouble-host makes when it pairs.

use curvesmith_stand_in::p256::elliptic_curve::sec1::{FromEncodedPoint, ToEncodedPoint};
use curvesmith_stand_in::p256::{EncodedPoint, FieldBytes, NonZeroScalar, PublicKey, ecdh};

/// A device's private key, and the x and y of its public key.
type Device = [&'static str; 3];

const A: Device = [
    "3f49f6d4a3c55f3874c9b3e3d2103f504aff607beb40b7995899b8a6cd3c1abd",
    "20b003d2f297be2c5e2c83a7e9f9a5b9eff49111acf4fddbcc0301480e359de6",
    "dc809c49652aeb6d63329abf5a52155c766345c28fed3024741c8ed01589d28b",
];
const B: Device = [
    "55188b3d32f6bb9a900afcfbeed4e72a59cb9ac2f19d7cfb6b4fdd49f47fc5fd",
    "1ea1f0f01faf1d9609592284f19e4c0047b58afd8615a69f559077b22faaa190",
    "4c55f33e429dad377356703a9ab85160472d1130e28e36765f89aff915b1214a",
];
const DH_KEY: &str = "ec0234a357c8ad05341010a60a397d9b99796b13b4f866f1868d34f373bfa698";

fn bytes(text: &str) -> FieldBytes {
    hex::decode(text).unwrap().into_iter().collect()
}

fn sent(x: &str, y: &str) -> EncodedPoint {
    EncodedPoint::from_affine_coordinates(&bytes(x), &bytes(y), false)
}

#[test]
fn both_devices_find_the_sample_dh_key() {
    for ([secret, x, y], [_, peer_x, peer_y]) in [(A, B), (B, A)] {
        let secret = NonZeroScalar::from_repr(bytes(secret)).unwrap();
        assert_eq!(PublicKey::from_secret_scalar(&secret).to_encoded_point(false), sent(x, y));
        let peer = PublicKey::from_encoded_point(&sent(peer_x, peer_y)).unwrap();
        assert_eq!(*ecdh::diffie_hellman(secret, peer.as_affine()).raw_secret_bytes(), bytes(DH_KEY));
    }
}

#[test]
fn a_key_with_another_y_is_refused() {
    for y in [B[2], &"0".repeat(64)] {
        assert!(bool::from(PublicKey::from_encoded_point(&sent(A[1], y)).is_none()));
    }
}
