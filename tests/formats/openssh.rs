//! OpenSSH's keys. The package in tests/identity holds them against `ssh-keygen`.

use crate::common::block;
use curvesmith::ed25519::{SigningKey, VerifyingKey};
use curvesmith::{Error, PublicKey, SecretKey, curves::P256, encoding::CurveId, x25519};

/// It begins as an octet string of 30 bytes would.
const SEED: [u8; 32] = *b"\x04\x1e and then thirty bytes more...";

fn strings(parts: &[&[u8]]) -> Vec<u8> {
    parts.iter().flat_map(|part| [&u32::try_from(part.len()).unwrap().to_be_bytes(), *part].concat()).collect()
}

fn public(seed: &[u8; 32]) -> [u8; 32] {
    SigningKey::from_bytes(seed).verifying_key().to_bytes()
}

fn line(kind: &str, key: &[u8]) -> String {
    let text = block("A", &strings(&[kind.as_bytes(), key]));
    format!("{kind} {}", text.lines().filter(|line| !line.starts_with('-')).collect::<String>())
}

/// A secret key's file, which has its public key three times.
fn secret_file(cipher: &str, kind: &str, [first, second, third]: [&[u8]; 3]) -> Vec<u8> {
    let secret = [&[9; 8][..], &strings(&[kind.as_bytes(), second, &[&SEED, third].concat(), b"me@host"]), &[1, 2]];
    let keys = strings(&[&strings(&[kind.as_bytes(), first]), &secret.concat()]);
    [&b"openssh-key-v1\0"[..], &strings(&[cipher.as_bytes(), b"none", b""]), &[0, 0, 0, 1], &keys].concat()
}

fn armoured(file: &[u8]) -> String {
    block("OPENSSH PRIVATE KEY", file)
}

fn named<T>(outcome: Result<T, Error>) -> Option<&'static str> {
    if let Err(Error::WrongAlgorithm { found, .. }) = outcome { found } else { None }
}

#[test]
fn a_secret_key_is_read_if_each_copy_of_its_public_key_matches() {
    let (own, other) = (&public(&SEED)[..], &public(&[8; 32])[..]);
    let file = armoured(&secret_file("none", "ssh-ed25519", [own; 3]));
    assert_eq!(SigningKey::from_pem(&file).map(|key| key.to_bytes()), Ok(SEED));
    assert_eq!(CurveId::from_pem(&file), Ok(CurveId::ED25519));
    assert_eq!(VerifyingKey::from_pem(&file), Err(Error::ExpectedPublicKey));
    assert_eq!(named(x25519::SecretKey::from_pem(&file)), Some("Ed25519"));
    assert_eq!(named(SecretKey::<P256>::from_pem(&file)), Some("Ed25519"));
    for claims in [[other, own, own], [own, other, own], [own, own, other], [other; 3]] {
        assert_eq!(
            SigningKey::from_pem(armoured(&secret_file("none", "ssh-ed25519", claims))),
            Err(Error::KeyMismatch)
        );
    }
}

#[test]
fn a_secret_key_that_is_not_read_gets_its_cause() {
    let own = &public(&SEED)[..];
    let file = |cipher, kind| armoured(&secret_file(cipher, kind, [own; 3]));
    assert_eq!(SigningKey::from_pem(file("aes256-ctr", "ssh-ed25519")), Err(Error::Encrypted));
    assert_eq!(named(SigningKey::from_pem(file("aes256-ctr", "ssh-rsa"))), Some("RSA"));
    assert_eq!(named(SigningKey::from_pem(file("none", "ecdsa-sha2-nistp256"))), Some("ECDSA or ECDH"));
    assert_eq!(SecretKey::<P256>::from_pem(file("none", "ecdsa-sha2-nistp256")), Err(Error::OpenSshKey));
    assert_eq!(SigningKey::from_pem(file("none", "sk-ssh-ed25519@openssh.com")), Err(Error::OpenSshKey));
    let whole = secret_file("none", "ssh-ed25519", [own; 3]);
    for length in 15..whole.len() {
        assert!(matches!(SigningKey::from_pem(armoured(&whole[..length])), Err(Error::Truncated | Error::OpenSshKey)));
    }
}

#[test]
fn a_public_key_is_read_as_people_save_its_line() {
    let (own, other) = (line("ssh-ed25519", &public(&SEED)), line("ssh-ed25519", &public(&[8; 32])));
    let mut files = [
        own.clone(),
        format!("\u{feff}{own} me@host\r\n"),
        format!("{own}\n{other}\n"),
        format!("command=\"echo # a\",no-pty {own}\tbackup\n{other}"),
        format!("  # {other}\n@revoked * {other}\n{}\nhost.example {own}", line("ssh-rsa", &[1; 300])),
        format!("{{\"key\": \"{}\\n\"}}", own.replace('/', "\\/")),
        format!("my ssh-ed25519 key: '{}'", own.replace(' ', "\n  ")),
    ]
    .map(Vec::from)
    .to_vec();
    files.push(format!("{own}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect());
    for file in files {
        assert_eq!(
            VerifyingKey::from_pem(&file).map(|key| key.to_bytes()),
            Ok(public(&SEED)),
            "{}",
            file.escape_ascii()
        );
        assert_eq!(CurveId::from_pem(&file), Ok(CurveId::ED25519));
        assert_eq!(SigningKey::from_pem(&file), Err(Error::ExpectedSecretKey));
    }
}

#[test]
fn a_line_that_is_not_read_gets_its_cause() {
    let (own, read) = (line("ssh-ed25519", &public(&SEED)), |file: String| VerifyingKey::from_pem(file));
    // The comment must not stand in for what was lost, nor the next line for the damaged one.
    assert_eq!(read(format!("{} user\n{own}", &own[..own.len() - 4])), Err(Error::Truncated));
    assert_eq!(read(own.replace("AAAAI", "AAAA*")), Err(Error::MalformedPem));
    assert_eq!(read(own.clone() + "AAAA\n" + &own), Err(Error::MalformedPem));
    assert_eq!(read(format!("# {own}")), Err(Error::NoKeyFound));
    assert_eq!(read(line("ssh-ed25519", &[0; 32])), Err(Error::SmallOrder));
    assert_eq!(named(read(line("ssh-rsa", &[1; 2000]))), Some("RSA"));
    assert_eq!(PublicKey::<P256>::from_pem(line("ecdsa-sha2-nistp256", &[4; 65])), Err(Error::OpenSshKey));
}
