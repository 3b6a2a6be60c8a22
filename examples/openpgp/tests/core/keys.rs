//! What binds a key, and keys that are written again.

use crate::*;

#[test]
fn a_changed_user_id_or_subkey_is_not_bound() {
    assert!(first(DESKTOP).unwrap().recipient(NOW).is_ok());
    // The last byte of the subkey's point stands before the parameters of its KDF.
    for index in [position(DESKTOP, b"desktop"), position(DESKTOP, b"\x03\x01\x08\x07") - 1] {
        let mut changed = DESKTOP.to_vec();
        changed[index] ^= 1;
        assert_eq!(first(&changed).unwrap().recipient(NOW).err(), Some(Error::NotBound));
    }
    assert_eq!(first(DESKTOP).unwrap().recipient(1_700_000_000).err(), Some(Error::NotYetValid));
}

#[test]
fn a_signing_subkey_must_sign_back() {
    // Only its signing subkey has a secret. gpg puts that key's signature in the binding's unsigned area.
    let mut key = include_bytes!("../../fuzz/seeds/key-stub")[2..].to_vec();
    assert!(first(&key).unwrap().signing_key(&[], NOW).is_ok());
    let embedded = position(&key, b"\x20\x04\x19\x13");
    for (index, byte) in [(embedded + 20, !key[embedded + 20]), (embedded, 100)] {
        key[index] = byte;
        assert_eq!(first(&key).unwrap().signing_key(&[], NOW).err(), Some(Error::NotBound));
    }
}

#[test]
fn an_rsa_subkey_stays_without_its_secret_and_is_not_blamed() {
    let key = [PAGER, &rsa_key(7).0].concat();
    let certificate = collect(|out| first(&key)?.write_public(out)).unwrap();
    assert!(certificate.ends_with(&[b"\xce\x0d", &rsa_key(14).0[6..]].concat()));
    assert!(first(&certificate).unwrap().recipient(NOW).is_ok());
    let signer = collect(|out| generate_signing_key(Curve::Cv25519, &[], None, NOW, &mut random, out)).unwrap();
    assert_eq!(first(&[signer, rsa_key(7).0].concat()).unwrap().recipient(NOW).err(), Some(Error::CannotEncrypt));
}

#[test]
fn a_backup_decrypts_in_either_order() {
    let certificate = collect(|out| first(PAGER)?.write_public(out)).unwrap();
    let sent = encrypt(&message(&[], Mode::Binary, b"hi", 9), 9);
    for backup in [[&certificate, PAGER].concat(), [PAGER, &certificate].concat()] {
        assert_eq!(decrypt_with(&backup, &sent, 9).unwrap(), b"hi");
    }
    assert_eq!(decrypt_with(&certificate, &sent, 9), Err(Error::NoSecret));
}

#[test]
fn each_form_of_curve25519_signs_decrypts_and_revokes() {
    for key in [Curve::Cv25519, Curve::X25519].map(new_key) {
        let write = |out: &mut dyn Sink| {
            let mut encryptor = Encryptor::new(&[first(&key)?.recipient(NOW)?], &mut random, out)?;
            encryptor.write(&message(&[], Mode::Binary, b"hi", 9))?;
            encryptor.finish()
        };
        assert_eq!(decrypt_with(&key, &collect(write).unwrap(), 9).unwrap(), b"hi");
        let signature = detached(&key, Mode::Binary, b"hi");
        assert!(check_detached(&key, &signature, b"hi").is_ok());
        assert_eq!(check_detached(&key, &signature, b"ho"), Err(Error::BadSignature));
        let revoked = collect(|out| first(&key)?.write_revoked(&[], NOW, out)).unwrap();
        assert_eq!(check_detached(&revoked, &signature, b"hi"), Err(Error::Revoked));
    }
}
