//! The KDF and ECIES, against their definitions and against a forgery.

use crate::common::{rng, secret};
use curvesmith::curves::legacy::K163;
use curvesmith::{Error, ecdh, ecies::Ecies, kdf};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

/// The bytes in an uncompressed point.
const POINT: usize = 43;

fn x963(z: &[u8], info: &[u8], length: usize) -> Vec<u8> {
    (1u32..).flat_map(|counter| Sha256::digest([z, &counter.to_be_bytes(), info].concat())).take(length).collect()
}

fn hmac(key: &[u8], message: &[u8]) -> Vec<u8> {
    Hmac::<Sha256>::new_from_slice(key).unwrap().chain_update(message).finalize().into_bytes().to_vec()
}

fn xor(a: &[u8], b: &[u8]) -> Vec<u8> {
    a.iter().zip(b).map(|(a, b)| a ^ b).collect()
}

fn encrypt(ecies: Ecies<Sha256>, plaintext: &[u8]) -> Vec<u8> {
    let buffer = &mut vec![0; ecies.encrypted_len::<K163>(plaintext.len())];
    ecies.encrypt(&mut rng(2), &secret::<K163>(1).public_key(), plaintext, buffer).unwrap().to_vec()
}

fn decrypt(ecies: Ecies<Sha256>, message: &[u8]) -> Result<Vec<u8>, Error> {
    let mut buffer = [0xaa; 128];
    let outcome = ecies.decrypt(&secret::<K163>(1), message, &mut buffer).map(<[u8]>::to_vec);
    assert!(outcome.is_ok() || buffer == [0xaa; 128], "a refused message was decrypted");
    outcome
}

#[test]
fn the_kdf_matches_its_definition_at_every_length() {
    for length in 0..100 {
        let mut key = vec![0xff; length];
        kdf::x963::<Sha256>(b"secret", b"info", &mut key).unwrap();
        assert_eq!(key, x963(b"secret", b"info", length));
    }
}

#[test]
fn messages_match_the_definition_under_every_option() {
    let (recipient, ephemeral) = (secret::<K163>(1).public_key(), secret::<K163>(2));
    for (options, length) in (0..8).zip([0, 1, 31, 32, 33, 45, 64, 100]) {
        let (mut ecies, plaintext) = (Ecies::new().shared_info(b"one", b"two"), vec![0x5a; length]);
        let mut point = ephemeral.public_key().to_sec1_uncompressed().to_vec();
        let mut z = ecdh::diffie_hellman(&ephemeral, &recipient);
        if options & 1 != 0 {
            (ecies, point) = (ecies.compressed(), ephemeral.public_key().to_sec1_compressed().to_vec());
        }
        if options & 2 != 0 {
            (ecies, z) = (ecies.cofactor(), ecdh::cofactor_diffie_hellman(&ephemeral, &recipient));
        }
        let keys = x963(z.raw_secret_bytes(), b"one", 32 + length);
        let (mut mac_key, mut pad) = keys.split_at(32);
        if options & 4 != 0 {
            (ecies, (pad, mac_key)) = (ecies.legacy_key_order(length), keys.split_at(length));
        }
        let ciphertext = xor(&plaintext, pad);
        let tag = hmac(mac_key, &[&ciphertext[..], b"two"].concat());
        let message = [point, ciphertext, tag].concat();
        assert_eq!(encrypt(ecies, &plaintext), message);
        assert_eq!(decrypt(ecies, &message), Ok(plaintext));
    }
}

#[test]
fn a_changed_or_cut_message_and_other_options_are_refused() {
    let (ecies, message) = (Ecies::new(), encrypt(Ecies::new(), b"key"));
    for place in 0..message.len() {
        let mut changed = message.clone();
        changed[place] ^= 1;
        let error = decrypt(ecies, &changed).unwrap_err();
        assert_eq!(error == Error::BadTag, place >= POINT, "{place}: {error}");
        let cause = if place < POINT + 32 { Error::Truncated } else { Error::BadTag };
        assert_eq!(decrypt(ecies, &message[..place]), Err(cause));
    }
    for other in
        [ecies.cofactor(), ecies.shared_info(b"x", b""), ecies.shared_info(b"", b"x"), ecies.legacy_key_order(3)]
    {
        assert_eq!(decrypt(other, &message), Err(Error::BadTag));
    }
}

#[test]
fn a_small_buffer_is_told_the_size_that_it_needs() {
    let (ecies, key) = (Ecies::<Sha256>::new(), secret::<K163>(1));
    let error = ecies.encrypt(&mut rng(2), &key.public_key(), b"key", &mut [0; 77]).unwrap_err();
    assert!(matches!(error, Error::BufferTooSmall { needed: 78, .. }));
    let error = ecies.decrypt(&key, &encrypt(ecies, b"key"), &mut [0; 2]).unwrap_err();
    assert!(matches!(error, Error::BufferTooSmall { needed: 3, .. }));
}

#[test]
fn a_known_plaintext_forges_a_shorter_message_only_in_the_legacy_order_with_no_fixed_length() {
    let (known, forged) = ([b'k'; 64], b"open the door");
    let forge = |message: Vec<u8>| {
        let pad = xor(&message[POINT..], &known);
        let ciphertext = xor(forged, &pad);
        [&message[..POINT], &ciphertext, &hmac(&pad[forged.len()..][..32], &ciphertext)].concat()
    };
    assert_eq!(decrypt(Ecies::new(), &forge(encrypt(Ecies::new(), &known))), Err(Error::BadTag));

    let legacy = Ecies::new().legacy_key_order(known.len());
    let forgery = forge(encrypt(legacy, &known));
    assert!(matches!(decrypt(legacy, &forgery), Err(Error::Length { expected: 64, found: 13, .. })));
    // The forgery is a real one: a recipient that also takes its length is fooled.
    assert_eq!(decrypt(legacy.legacy_key_order(forged.len()), &forgery), Ok(forged.to_vec()));
}
