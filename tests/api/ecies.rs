//! ECIES: the layout of a message under each option, and every way in which one is refused.

use crate::errors::refused;
use crate::support::{K163, Repeating, lengths, secret};
use curvesmith::ecies::Ecies;
use curvesmith::{Error, SecretKey, ecdh};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

const PLAIN: Ecies<Sha256> = Ecies::new();
const TEXT: &[u8] = b"a text that is longer than one hash";

fn encrypt(ecies: Ecies<Sha256>, text: &[u8]) -> Result<Vec<u8>, Error> {
    ecies.encrypt(&mut Repeating(Some(2)), &secret::<K163>(1).public_key(), text, &mut [0; 200]).map(<[u8]>::to_vec)
}

/// Decrypts, and checks that an error leaves the buffer as it was.
fn decrypt(ecies: Ecies<Sha256>, message: &[u8]) -> Result<Vec<u8>, Error> {
    let mut buffer = [0xaa; 100];
    let outcome = ecies.decrypt(&secret::<K163>(1), message, &mut buffer).map(<[u8]>::to_vec);
    assert!(outcome.is_ok() || buffer == [0xaa; 100]);
    outcome
}

#[test]
fn a_message_is_as_sec1_lays_it_out() {
    let (ephemeral, recipient) = (SecretKey::<K163>::from_slice(&[2; 21]).unwrap(), secret(1).public_key());
    let options = PLAIN.shared_info(b"kdf", b"mac");
    for (ecies, cofactor, compressed, legacy) in [
        (options, false, false, false),
        (options.cofactor(), true, false, false),
        (options.compressed(), false, true, false),
        (options.legacy_key_order(TEXT.len()), false, false, true),
    ] {
        let shared =
            if cofactor { ecdh::cofactor_diffie_hellman } else { ecdh::diffie_hellman }(&ephemeral, &recipient);
        let block = |counter| Sha256::digest([shared.raw_secret_bytes(), &[0, 0, 0, counter], b"kdf"].concat());
        let keys = [1, 2, 3].map(block).concat();
        let (cipher_key, mac_key) = if legacy { (&keys[..], &keys[TEXT.len()..]) } else { (&keys[32..], &keys[..]) };
        let ciphertext: Vec<u8> = TEXT.iter().zip(cipher_key).map(|(text, key)| text ^ key).collect();
        let mac =
            Hmac::<Sha256>::new_from_slice(&mac_key[..32]).unwrap().chain_update(&ciphertext).chain_update(b"mac");
        let public = ephemeral.public_key();
        let point =
            if compressed { public.to_sec1_compressed().to_vec() } else { public.to_sec1_uncompressed().to_vec() };
        let message = [point, ciphertext, mac.finalize().into_bytes().to_vec()].concat();

        assert_eq!(encrypt(ecies, TEXT).as_ref(), Ok(&message), "{ecies:?}");
        assert_eq!(ecies.encrypted_len::<K163>(TEXT.len()), message.len());
        assert_eq!(decrypt(ecies, &message).as_deref(), Ok(TEXT));
    }
}

#[test]
fn a_change_to_the_message_or_the_options_is_refused() {
    let message = encrypt(PLAIN, TEXT).unwrap();
    for place in [43, message.len() - 33, message.len() - 32, message.len() - 1] {
        let mut changed = message.clone();
        changed[place] ^= 0x80;
        refused(decrypt(PLAIN, &changed), Error::BadTag, "tag does not match");
    }
    // Two differences must not cancel.
    let mut changed = message.clone();
    changed.iter_mut().rev().take(2).for_each(|byte| *byte ^= 1);
    assert_eq!(decrypt(PLAIN, &changed), Err(Error::BadTag));
    changed[9] ^= 1;
    assert_eq!(decrypt(PLAIN, &changed), Err(Error::NotOnCurve));
    for other in [PLAIN.cofactor(), PLAIN.shared_info(b"a", b""), PLAIN.shared_info(b"", b"a")] {
        assert_eq!(decrypt(other, &message), Err(Error::BadTag));
    }
}

#[test]
fn the_shortest_message_has_an_empty_text() {
    let message = encrypt(Ecies::default(), b"").unwrap();
    assert_eq!(decrypt(PLAIN, &message), Ok(Vec::new()));
    for length in 0..message.len() {
        refused(decrypt(PLAIN, &message[..length]), Error::Truncated, "cut short");
    }
}

#[test]
fn a_small_buffer_is_told_its_size() {
    let encrypted = encrypt(PLAIN, &[0; 126]).unwrap_err();
    assert_eq!(encrypted.to_string(), "the buffer is too small: 201 bytes are needed");
    let decrypted = decrypt(PLAIN, &encrypt(PLAIN, &[0; 101]).unwrap());
    assert!(matches!(decrypted, Err(Error::BufferTooSmall { needed: 101, .. })));
}

#[test]
fn the_legacy_order_takes_one_length() {
    let message = encrypt(PLAIN.legacy_key_order(4), b"four").unwrap();
    assert_eq!(lengths(encrypt(PLAIN.legacy_key_order(5), b"four")), Some((5, 4)));
    assert_eq!(lengths(decrypt(PLAIN.legacy_key_order(5), &message)), Some((5, 4)));
}

#[test]
fn a_bad_generator_encrypts_nothing() {
    let (recipient, mut buffer) = (secret::<K163>(1).public_key(), [0; 200]);
    assert_eq!(PLAIN.encrypt(&mut Repeating(None), &recipient, TEXT, &mut buffer), Err(Error::GeneratorFailed));
    assert_eq!(PLAIN.encrypt_with(|bytes| bytes.fill(0), &recipient, TEXT, &mut buffer), Err(Error::GeneratorStuck));
    assert_eq!(buffer, [0; 200]);
}

#[test]
fn debug_shows_the_options_and_not_the_shared_info() {
    let shown = format!("{:?}", PLAIN.compressed().shared_info(b"kdf", b"mac").legacy_key_order(4));
    assert_eq!(shown, "Ecies { cofactor: false, compressed: true, legacy_length: Some(4), .. }");
}
