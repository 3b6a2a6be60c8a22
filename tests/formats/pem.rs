//! Key files in PEM, as people really save them.

use crate::common::{block, certificate, der, oid, secret};
use curvesmith::curves::{P256, P521, legacy::K163};
use curvesmith::{Error, PublicKey, SecretKey, encoding::CurveId};
use pkcs8::{EncodePrivateKey, EncodePublicKey, LineEnding};

fn secret_pem() -> String {
    secret::<K163>(1).to_sec1_pem(&mut [0; 256]).unwrap().into()
}

#[test]
fn what_is_written_is_what_p256_writes() {
    let (ours, buffer) = (secret::<P256>(1), &mut [0; 241]);
    let theirs = p256::SecretKey::from_slice(&ours.to_bytes()).unwrap();
    assert_eq!(ours.to_pkcs8_pem(buffer).unwrap(), *theirs.to_pkcs8_pem(LineEnding::LF).unwrap());
    let public = theirs.public_key().to_public_key_pem(LineEnding::LF).unwrap();
    assert_eq!(ours.public_key().to_public_key_pem(buffer).unwrap(), public);
    assert_eq!(ours.to_sec1_pem(buffer).unwrap(), block("EC PRIVATE KEY", ours.to_sec1_der(&mut [0; 121]).unwrap()));
    assert!(matches!(ours.to_pkcs8_pem(&mut buffer[1..]), Err(Error::BufferTooSmall { needed: 241, .. })));
}

#[test]
fn a_key_of_the_widest_prime_curve_has_room() {
    let key = secret::<P521>(1);
    assert_eq!(
        key.to_pkcs8_pem(&mut [0; 384]).unwrap(),
        block("PRIVATE KEY", key.to_pkcs8_der(&mut [0; 241]).unwrap())
    );
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let (key, clean) = (secret::<K163>(1), secret_pem());
    let public = secret::<P256>(2).public_key().to_public_key_pem(&mut [0; 178]).unwrap().to_owned();
    let line_ends = ["\r\n", "\r", " ", "", " \t\n    ", "\n\n", "\n> ", "\u{a0}\u{200b}\n", "\\n", "\\r\\n\" \\\n\""];
    let mut files: Vec<Vec<u8>> = line_ends.iter().map(|end| clean.replace('\n', end).into()).collect();
    files.extend(
        [
            format!("\u{feff}{clean}"),
            format!("{}\0", clean.trim_end()),
            format!("0 errors - see below:\n-{clean}and that is all"),
            block("EC PARAMETERS", &[6, 5, 0x2b, 0x81, 4, 0, 1]) + &clean,
            block("CERTIFICATE", &[0x30; 2000]) + &public + &clean,
            clean.clone() + &secret::<K163>(2).to_pkcs8_pem(&mut [0; 256]).unwrap().replace('\n', "\r\n"),
            clean.replace('=', ""),
            clean.replace('/', "\\/"),
        ]
        .map(Vec::from),
    );
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        files.push(format!("\u{feff}{clean}").encode_utf16().flat_map(order).collect());
    }
    files.push(key.to_pkcs8_der(&mut [0; 128]).unwrap().into());
    files.push([&oid("1.3.132.0.1"), key.to_sec1_der(&mut [0; 128]).unwrap()].concat());
    for file in files {
        assert_eq!(SecretKey::from_pem(&file).as_ref(), Ok(&key), "{}", file.escape_ascii());
        assert_eq!(CurveId::from_pem(&file).unwrap().name(), Some("sect163k1"));
    }
    assert_eq!(PublicKey::from_pem(clean + &public), Ok(secret::<P256>(2).public_key()));
}

#[test]
fn a_block_is_what_its_content_says_whatever_its_label() {
    let (key, buffer) = (secret::<K163>(1), &mut [0; 128]);
    let (sec1, pkcs8) = (key.to_sec1_der(buffer).unwrap().to_vec(), key.to_pkcs8_der(buffer).unwrap().to_vec());
    let public = key.public_key().to_public_key_der(buffer).unwrap();
    let labels = ["EC PUBLIC KEY", "ECDSA PRIVATE KEY", "SM2 PRIVATE KEY", "RSA PRIVATE KEY", "RSA PUBLIC KEY"];
    for label in labels.into_iter().chain(["ENCRYPTED PRIVATE KEY", "CERTIFICATE", "EC KEY", "PUBLIC KEY"]) {
        for file in [block(label, public) + &block(label, &sec1), block(label, &pkcs8) + &block(label, public)] {
            assert_eq!(SecretKey::from_pem(&file).as_ref(), Ok(&key), "{file}");
            assert_eq!(PublicKey::from_pem(&file), Ok(key.public_key()), "{file}");
        }
        assert_eq!(CurveId::from_pem(block(label, &certificate(3, 0, public))), Err(Error::Certificate));
        assert_eq!(CurveId::from_pem(block(label, &der(0x30, &[&[2, 1, 3], &[0x30, 0]]))), Err(Error::NoKeyFound));
    }
}

#[test]
fn a_damaged_key_is_reported_and_not_passed_over_for_a_later_one() {
    let file = secret_pem().replacen("\nM", "\n*", 1) + secret::<K163>(2).to_pkcs8_pem(&mut [0; 256]).unwrap();
    assert_eq!(SecretKey::<K163>::from_pem(file), Err(Error::MalformedPem));
}

#[test]
fn a_bad_file_gets_its_cause() {
    let (clean, read) = (secret_pem(), |file: String| SecretKey::<K163>::from_pem(file).unwrap_err());
    let public = secret::<K163>(1).public_key().to_public_key_pem(&mut [0; 178]).unwrap().to_owned();
    let encrypted = der(0x30, &[&der(0x30, &[&oid("1.2.840.113549.1.5.13")]), &der(4, &[&[0; 64]])]);
    let headers = "KEY-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n";
    let without_a_line: String =
        clean.split_inclusive('\n').enumerate().filter(|(i, _)| *i != 2).map(|(_, line)| line).collect();
    for (error, file) in [
        (Error::NoKeyFound, String::new()),
        (Error::NoKeyFound, block("EC PARAMETERS", &[5, 0])),
        (Error::ExpectedSecretKey, public.clone()),
        (Error::Encrypted, public + &block("ENCRYPTED PRIVATE KEY", &encrypted)),
        (Error::Encrypted, clean.replacen("KEY-----\n", headers, 1)),
        (Error::Certificate, block("CERTIFICATE", &certificate(3, 2000, &[0x30, 0]))),
        (Error::OpenSshKey, block("OPENSSH PRIVATE KEY", b"openssh-key-v1\0")),
        (Error::MalformedPem, clean.replacen("\nM", "\n*", 1)),
        (Error::MalformedPem, clean.replace("END EC", "END")),
        (Error::Truncated, without_a_line),
        (Error::TooLong, clean.clone() + &" ".repeat(65537 - clean.len())),
    ] {
        assert_eq!(read(file.clone()), error, "{file:.300}");
    }
    assert!(SecretKey::<K163>::from_pem(clean.clone() + &" ".repeat(65536 - clean.len())).is_ok());
    assert_eq!(PublicKey::<K163>::from_pem(&clean), Err(Error::ExpectedPublicKey));

    let rsa = der(0x30, &[&der(6, &[&[0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 1, 1, 1]]), &[5, 0]]);
    let long = der(0x30, &[&[2, 1, 0], &rsa, &der(4, &[&[0; 2400]])]);
    let bare = der(0x30, &[&[2, 1, 0], &der(2, &[&[1; 512]]), &[2, 3, 1, 0, 1], &der(2, &[&[1; 1800]])]);
    for file in [block("PRIVATE KEY", &long), block("RSA PRIVATE KEY", &bare)] {
        assert!(matches!(read(file), Error::WrongAlgorithm { found: Some("RSA"), .. }));
    }
    for length in clean.find('\n').unwrap()..clean.len() - 1 {
        assert_eq!(read(clean[..length].into()), Error::Truncated, "{length}");
    }
}
