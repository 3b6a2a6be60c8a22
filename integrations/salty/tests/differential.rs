//! The stand-in beside `salty` 0.3.

/// Reads the key and the signature, and verifies, on one crate. Gives the name of the error.
macro_rules! verdict {
    ($library:ident, $key:expr, $message:expr, $signature:expr) => {
        $library::PublicKey::try_from($key)
            .and_then(|key| key.verify($message, &($signature).into()))
            .map_err(|error| format!("{error:?}"))
    };
}

fn signed() -> ([u8; 32], [u8; 64]) {
    let pair = original::Keypair::from(&[7; 32]);
    (pair.public.to_bytes(), pair.sign(b"update").to_bytes())
}

fn changed<const N: usize>(mut bytes: [u8; N], at: usize) -> [u8; N] {
    bytes[at] ^= 1;
    bytes
}

#[test]
fn hashes_are_the_same_around_the_ends_of_blocks() {
    let message: Vec<u8> = (0..=255).collect();
    for length in [0, 1, 111, 112, 127, 128, 129, 256] {
        let ours = message[..length].chunks(2).fold(salty::Sha512::new(), salty::Sha512::updated);
        assert_eq!(ours.finalize(), original::Sha512::new().updated(&message[..length]).finalize());
    }
}

#[test]
fn keys_and_signatures_keep_their_bytes() {
    let (key, signature) = signed();
    assert_eq!(salty::PublicKey::try_from(&key).unwrap().to_bytes(), key);
    assert_eq!(salty::Signature::from(&signature).to_bytes(), signature);
}

#[test]
fn both_accept_a_signature_and_refuse_each_change() {
    let (key, signature) = signed();
    let mut cases = vec![(key, b"update", signature), (key, b"upgate", signature)];
    cases.extend([0, 31, 32, 63].map(|at| (key, b"update", changed(signature, at))));
    cases.extend((0..4).map(|at| (changed(key, at), b"update", signature)));
    for (index, (key, message, signature)) in cases.iter().enumerate() {
        assert_eq!(verdict!(salty, key, *message, signature).is_ok(), index == 0);
        assert_eq!(verdict!(original, key, *message, signature).is_ok(), index == 0);
    }
}

#[test]
fn only_the_stand_in_refuses_a_key_of_small_order() {
    // Under the identity as a key, R = the identity and S = 0 sign anything.
    let (key, signature) = (&changed([0; 32], 0), &changed([0; 64], 0));
    assert_eq!(verdict!(original, key, b"update", signature), Ok(()));
    assert_eq!(verdict!(salty, key, b"update", signature), Err("PublicKeyBytesInvalid".into()));
}

#[test]
fn only_the_stand_in_refuses_an_s_that_is_not_reduced() {
    // The order L is 2^252 plus this (RFC 8032, section 5.1).
    let low = 27742317777372353535851937790883648493u128;
    let (key, mut signature) = signed();
    let (halves, _) = signature[32..].as_chunks_mut();
    let (sum, carry) = u128::from_le_bytes(halves[0]).overflowing_add(low);
    halves[0] = sum.to_le_bytes();
    halves[1] = (u128::from_le_bytes(halves[1]) + (1 << 124) + u128::from(carry)).to_le_bytes();
    assert_eq!(verdict!(original, &key, b"update", &signature), Ok(()));
    assert_eq!(verdict!(salty, &key, b"update", &signature), Err("SignatureInvalid".into()));
}
