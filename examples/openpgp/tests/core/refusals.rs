//! What is not supported or is over a limit, and the cause that is given.

use crate::*;

#[test]
fn an_algorithm_is_blamed_only_if_a_key_that_was_given_has_it() {
    let ((rsa, fingerprint), data) = (rsa_key(5), packet(18, &[&[1; 50]]));
    let (keys, to_rsa) =
        ([PAGER, &rsa].concat(), |id: &[u8]| [packet(1, &[&[3], id, &[1; 300]]), data.clone()].concat());
    assert_eq!(decrypt_with(&keys, &to_rsa(&fingerprint[12..]), 9), Err(Error::Rsa));
    assert_eq!(decrypt_with(&keys, &to_rsa(b"stranger"), 9), Err(Error::NotForUs));
    assert_eq!(decrypt(&to_rsa(&[0; 8]), 9), Err(Error::NotForUs));

    let by_rsa = packet(2, &[b"\x04\0\x01\x02\0\x06\x05\x02\0\0\0\x01\0\x0a\x09\x10", &fingerprint[12..], &[1; 514]]);
    assert_eq!(check_detached(&keys, &by_rsa, b""), Err(Error::Rsa));
    assert_eq!(check_detached(PAGER, &by_rsa, b""), Err(Error::UnknownSigner));
}

#[test]
fn version_6_is_named() {
    let key = packet(5, &[b"\x06\0\0\0\0\x19\0\0\0\x20", &[9; 65]]);
    let to_it = [packet(1, &[b"\x06\x21\x06", &[1; 32], &[25]]), packet(18, &[&[2]])].concat();
    assert_eq!(first(&key).unwrap().recipient(NOW).err(), Some(Error::Version6));
    assert_eq!(decrypt_with(&key, &to_it, 9), Err(Error::Version6));
    assert_eq!(decrypt(&to_it, 9), Err(Error::NotForUs));
    assert_eq!(check_detached(PAGER, b"\xc2\x04\x06\x00\x1b\x0a", b""), Err(Error::Version6));
}

#[test]
fn an_unknown_curve_and_a_message_in_the_clear_are_named() {
    let mut on_another_curve = DESKTOP.to_vec();
    on_another_curve[position(DESKTOP, b"\x2a\x86\x48")] ^= 1;
    assert_eq!(first(&on_another_curve).unwrap().recipient(NOW).err(), Some(Error::UnknownCurve));
    assert_eq!(decrypt(&signed(Mode::Binary, b"hi", 9), 9), Err(Error::NotEncrypted));
    assert_eq!(decrypt(&message(&[], Mode::Binary, b"hi", 9), 9), Err(Error::NotEncrypted));
}

#[test]
fn what_is_over_a_limit_is_refused_at_once() {
    let (one_pass, session_key) = (&signed(Mode::Binary, b"", 1)[..15], b"\xc1\x0a\x03ABCDEFGH\x01");
    assert_eq!(verify(b"\xc2\xff\xff\xff\xff\xff", 1), Err(Error::PacketTooLong));
    assert_eq!(verify(&one_pass.repeat(9), 1), Err(Error::TooManySignatures));
    assert_eq!(Verifier::new(&SIGNATURE.repeat(9), trust(DESKTOP)).err(), Some(Error::TooManySignatures));
    assert_eq!(decrypt(&session_key.repeat(65), 1), Err(Error::TooManyRecipients));
    assert_eq!(decrypt(&encrypt(&encrypt(b"", 1), 1), 1), Err(Error::Nested));
    assert!(Keyring::parse(&DESKTOP.repeat(128)).is_ok());
    assert_eq!(Keyring::parse(&DESKTOP.repeat(129)).err(), Some(Error::KeyringTooLarge));
    let generate =
        |out: &mut dyn Sink| generate_key(Curve::NistP256, &["a"], Some(&[b'a'; 501]), NOW, &mut random, out);
    assert_eq!(collect(generate), Err(Error::PasswordTooLong));
}
