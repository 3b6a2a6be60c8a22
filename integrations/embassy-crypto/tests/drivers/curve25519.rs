//! X25519 and Ed25519, beside `salty`.

use crate::{Error, changed};
use curvesmith_embassy_crypto::{ed25519, x25519};

const SEED: [u8; 32] = [7; 32];

/// A little-endian number.
fn small(number: u8) -> [u8; 32] {
    core::array::from_fn(|at| if at == 0 { number } else { 0 })
}

#[test]
fn x25519_clamps_its_secret_and_agrees() {
    let [own, peer] = [SEED, [0xff; 32]].map(|seed| salty::agreement::SecretKey::from_seed(&seed));
    assert_eq!(x25519::public_key(&SEED), own.public().to_bytes());
    let shared = x25519::shared_secret::<Error>(&[0xff; 32], &own.public().to_bytes());
    assert_eq!(shared, Ok(own.agree(&peer.public()).to_bytes()));
}

#[test]
fn x25519_gives_zeros_for_a_peer_of_small_order() {
    for u in [0, 1] {
        assert_eq!(x25519::shared_secret::<Error>(&SEED, &small(u)), Ok([0; 32]));
    }
}

#[test]
fn ed25519_keys_and_signatures_are_those_of_rfc_8032() {
    let pair = salty::Keypair::from(&SEED);
    assert_eq!(ed25519::public_key(&SEED), pair.public.to_bytes());
    for message in [&[][..], &[0x5a; 300]] {
        assert_eq!(ed25519::sign(&SEED, message), pair.sign(message).to_bytes());
    }
}

#[test]
fn only_an_ed25519_key_that_cannot_be_decoded_is_invalid() {
    let (key, signature) = (ed25519::public_key(&SEED), ed25519::sign(&SEED, b"update"));
    let verify = |key, message: &[u8], signature| ed25519::verify::<Error>(&key, message, &signature);
    assert_eq!(verify(key, b"update", signature), Ok(()));
    let refused = [
        verify(key, b"upgate", signature),
        verify(key, b"update", changed(signature)),
        verify(key, b"update", [0xff; 64]),
        // Under the identity as a key, R = the identity and S = 0 would sign anything.
        verify(small(1), b"update", [small(1), small(0)].concat().try_into().unwrap()),
    ];
    assert_eq!(refused, [Err(Error::InvalidSignature); 4]);
    // No point has y = 2, and the other y is not below p.
    assert_eq!([small(2), [0xff; 32]].map(|key| verify(key, b"update", signature)), [Err(Error::InvalidKey); 2]);
}
