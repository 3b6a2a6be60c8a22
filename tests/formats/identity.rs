//! Certificate requests, and the key in a certificate. The package in tests/identity holds them against other programs.

use crate::common::{block, certificate, der, oid, secret};
use curvesmith::curves::{P256, legacy::K163};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
use curvesmith::encoding::{AltName, CertificateRequest, NameAttribute};
use curvesmith::{Error, PublicKey, Scalar};

const CSR: &[NameAttribute] = &[NameAttribute::organization("CSR")];

fn key_info(seed: u64) -> Vec<u8> {
    secret::<K163>(seed).public_key().to_public_key_der(&mut [0; 91]).unwrap().into()
}

#[test]
fn a_request_is_as_rfc_2986_lays_it_out() {
    let (key, long) = (SigningKey::from(secret::<K163>(1)), "ö".repeat(128));
    let attribute =
        |dotted, tag, value: &str| der(0x31, &[&der(0x30, &[&oid(dotted), &der(tag, &[value.as_bytes()])])]);
    for (subject, name) in [
        (&[][..], vec![]),
        (CSR, attribute("2.5.4.10", 0x0c, "CSR")),
        (&[NameAttribute::new(&[2, 5, 4, 7], &long)], attribute("2.5.4.7", 0x0c, &long)),
        (&[NameAttribute::email_address("a@b.example")], attribute("1.2.840.113549.1.9.1", 0x16, "a@b.example")),
        (&[NameAttribute::domain_component("_a")], attribute("0.9.2342.19200300.100.1.25", 0x16, "_a")),
        (
            &[NameAttribute::country("SE"), NameAttribute::new(&[1, 3, 0, 127, 128, 37244, 1 << 28], "x")],
            [attribute("2.5.4.6", 0x13, "SE"), attribute("1.3.0.127.128.37244.268435456", 0x0c, "x")].concat(),
        ),
    ] {
        let info = der(0x30, &[&[2, 1, 0], &der(0x30, &[&name]), &key_info(1), &[0xa0, 0]]);
        let signature = der(3, &[&[0], &key.sign(&info).to_der()]);
        let expected = der(0x30, &[&info, &der(0x30, &[&oid("1.2.840.10045.4.3.2")]), &signature]);
        assert_eq!(key.to_certificate_request_der(subject, &mut vec![0; expected.len()]), Ok(&expected[..]));
        let text = block("CERTIFICATE REQUEST", &expected);
        assert_eq!(key.to_certificate_request_pem(subject, &mut [0; 1024]), Ok(&text[..]));
        assert_eq!(PublicKey::<K163>::from_pem(&text), Err(Error::NoKeyFound));
        assert_eq!(PublicKey::<K163>::from_unverified_certificate_der(&expected), Err(Error::NoCertificateFound));
    }
}

#[test]
fn a_password_and_alternative_names_are_attributes_in_the_order_of_der() {
    let (key, long) = (SigningKey::from(secret::<K163>(1)), "ö".repeat(255));
    let attribute = |dotted, value: &[u8]| der(0x30, &[&oid(dotted), &der(0x31, &[value])]);
    let password = |tag, text: &str| attribute("1.2.840.113549.1.9.7", &der(tag, &[text.as_bytes()]));
    let extension = |critical: &[u8], names: &[u8]| {
        let extension = der(0x30, &[&oid("2.5.29.17"), critical, &der(4, &[&der(0x30, &[names])])]);
        attribute("1.2.840.113549.1.9.14", &der(0x30, &[&extension]))
    };
    let names = [AltName::Dns("*.a"), AltName::Ip([10, 0, 0, 1].into()), AltName::Email("a@b"), AltName::Uri("a:b")];
    let (listed, v6) = (b"\x82\x03*.a\x87\x04\x0a\0\0\x01\x81\x03a@b\x86\x03a:b", [AltName::Ip([9u8; 16].into())]);
    let (named, plain) = (CertificateRequest::new(CSR).alt_names(&names), extension(&[], listed));
    let same_length = "a".repeat(plain.len() - 17);
    for (request, attributes) in [
        (CertificateRequest::new(CSR), vec![]),
        (CertificateRequest::new(CSR).challenge_password("a_"), password(0x0c, "a_")),
        (CertificateRequest::new(&[]).alt_names(&v6), extension(&[1, 1, 0xff], &der(0x87, &[&[9; 16]]))),
        (named.challenge_password(&same_length), [password(0x13, &same_length), plain.clone()].concat()),
        (named.challenge_password(&long), [plain.clone(), password(0x0c, &long)].concat()),
    ] {
        let Err(Error::BufferTooSmall { needed, .. }) = request.to_der(&key, &mut []) else {
            panic!("{request:?} fits")
        };
        let (buffer, mut signed) = (&mut vec![0; needed], vec![]);
        let sign = |message: &[u8]| {
            signed = message.into();
            Ok::<_, Error>(key.sign(message))
        };
        let found = request.to_der_with(&key.verifying_key(), sign, buffer).unwrap();
        assert!(signed.ends_with(&[key_info(1), der(0xa0, &[&attributes])].concat()), "{request:?}");
        let signature = der(3, &[&[0], &key.sign(&signed).to_der()]);
        assert_eq!(found, der(0x30, &[&signed, &der(0x30, &[&oid("1.2.840.10045.4.3.2")]), &signature]));
        assert_eq!(request.to_pem(&key, &mut [0; 1200]), Ok(&block("CERTIFICATE REQUEST", found)[..]));
    }
    assert!(!format!("{:?}", named.challenge_password("hidden")).contains("hidden"));
}

#[test]
fn a_bad_name_or_password_is_refused_before_signing_and_a_signers_error_comes_back() {
    // The closure's error is `None`, and ours become `Some`.
    let key = SigningKey::from(secret::<K163>(1)).verifying_key();
    let outcome = |request: CertificateRequest| {
        let in_pem = request.to_pem_with(&key, |_| Err(None), &mut [0; 1024]).unwrap_err();
        assert_eq!(request.to_der_with(&key, |_| Err(None), &mut [0; 1024]), Err(in_pem));
        in_pem
    };
    let (request, label) = (CertificateRequest::new(CSR), "a".repeat(63));
    let (longest, too_long, wide) = (&[&*label; 4].join(".")[2..], &[&*label; 4].join(".")[1..], format!("{label}a"));
    let hosts =
        ["", "a.", ".a", "a..b", "a b", "ö.se", "a.*", "*", "a\0.b", "https://a", too_long, &wide].map(AltName::Dns);
    let lookalikes = ["192.0.2.1", "*.1", "-a.b", "a-.b", "a.b-"].map(AltName::Dns);
    let far = format!("a@{too_long}");
    let mailboxes = ["a", "@a", "a@", "ö@a", "a b@c", "a@192.0.2.1", &far].map(AltName::Email);
    let uris = ["a", ":a", "a:", "1:a", "a/b:c", "a:b c"].map(AltName::Uri);
    for name in [&hosts[..], &lookalikes, &mailboxes, &uris].concat() {
        assert_eq!(outcome(request.alt_names(&[name])), Some(Error::BadAltName), "{name:?}");
    }
    assert_eq!(outcome(request.alt_names(&[AltName::Dns(longest); 256])), Some(Error::BadAltName));
    assert_eq!(outcome(request.alt_names(&[AltName::Dns(longest), AltName::Dns("_a.17.xn--nda.se")])), None);
    for password in ["", &"a".repeat(256)] {
        assert_eq!(outcome(request.challenge_password(password)), Some(Error::BadChallengePassword));
    }
}

#[test]
fn a_small_buffer_is_told_a_size_that_serves() {
    let key = SigningKey::from(secret::<P256>(1));
    for size in [0, 100, 190] {
        let outcome = key.to_certificate_request_der(CSR, &mut vec![0; size]).map(drop);
        assert!(matches!(outcome, Err(Error::BufferTooSmall { needed: 204, .. })), "{outcome:?}");
    }
    assert!(key.to_certificate_request_der(CSR, &mut [0; 204]).is_ok());
    let long = "a".repeat(1280);
    assert_eq!(
        key.to_certificate_request_pem(&[NameAttribute::domain_component(&long)], &mut [0; 4096]),
        Err(Error::TooLong)
    );
}

#[test]
fn the_size_for_pem_serves_when_the_next_signature_is_longer() {
    let key = SigningKey::from(secret::<K163>(1)).verifying_key();
    let [shortest, short, longest] =
        [1, 20, 21].map(|length| Signature::from_scalars(&-Scalar::ONE, &Scalar::reduce(&vec![1; length])).unwrap());
    // These lengths cross the ends of groups and lines, and the size at which the outer header grows.
    for length in 70..130 {
        let name = "a".repeat(length);
        let subject = [NameAttribute::domain_component(&name)];
        let write = |signature: &Signature<K163>, buffer: &mut [u8]| {
            CertificateRequest::new(&subject).to_pem_with(&key, |_| Ok::<_, Error>(*signature), buffer).map(drop)
        };
        for first in [&shortest, &short] {
            let Err(Error::BufferTooSmall { needed, .. }) = write(first, &mut []) else { panic!("it fits") };
            assert_eq!(write(&longest, &mut vec![0; needed]), Ok(()), "{length}, {first:?}");
        }
    }
}

#[test]
fn a_subject_that_x509_does_not_allow_is_refused() {
    let (key, long) = (SigningKey::from(secret::<K163>(1)), "a".repeat(0x1_0000));
    for attribute in [
        NameAttribute::common_name(""),
        NameAttribute::domain_component(&long),
        NameAttribute::domain_component("ö"),
        NameAttribute::email_address("ö@b.example"),
        NameAttribute::country("SWE"),
        NameAttribute::serial_number("a_b"),
        NameAttribute::serial_number("a*b"),
        NameAttribute::new(&[2], "a"),
        NameAttribute::new(&[1, 40], "a"),
        NameAttribute::new(&[3, 1], "a"),
        NameAttribute::new(&[2, u32::MAX], "a"),
    ] {
        assert_eq!(key.to_certificate_request_der(&[attribute], &mut [0; 256]), Err(Error::BadSubject));
    }
}

#[test]
fn each_attribute_has_the_bound_of_rfc_5280_in_characters() {
    let key = SigningKey::from(secret::<K163>(1));
    let wide =
        [(3, 64), (7, 128), (8, 128), (10, 64), (11, 64), (12, 64), (65, 128)].map(|(arc, most)| (arc, "ö", most));
    let narrow = [(5, 64), (6, 2), (4, 32768), (41, 32768), (44, 32768)].map(|(arc, most)| (arc, "A", most));
    let rows = wide.into_iter().chain(narrow).map(|(arc, letter, most)| (vec![2, 5, 4, arc], letter, most));
    for (arcs, letter, most) in rows.chain([(vec![1, 2, 840, 113549, 1, 9, 1], "a", 255)]) {
        let refused = |count| {
            let value = letter.repeat(count);
            key.to_certificate_request_der(&[NameAttribute::new(&arcs, &value)], &mut []) == Err(Error::BadSubject)
        };
        assert_eq!([refused(most), refused(most + 1)], [false, true], "{arcs:?}");
    }
}

#[test]
fn a_chain_in_der_and_a_trusted_certificate_give_the_first_key() {
    let (public, read) = (secret::<K163>(1).public_key(), PublicKey::<K163>::from_unverified_certificate_pem);
    let (leaf, issuer) = (certificate(3, 0, &key_info(1)), certificate(3, 0, &key_info(2)));
    let trust = der(0x30, &[&der(0x30, &[&oid("1.3.6.1.5.5.7.3.1")])]);
    for file in [
        [&leaf[..], &issuer, &[0xff; 9]].concat(),
        [&leaf[..], b"\n", &issuer].concat(),
        block("TRUSTED CERTIFICATE", &[leaf, trust].concat()).into(),
    ] {
        assert_eq!(read(file.clone(), &mut [0; 256]), Ok(public));
        assert_eq!(PublicKey::<K163>::from_pem(file), Err(Error::Certificate));
    }
}

#[test]
fn a_text_of_certificates_has_a_limit_and_each_block_touches_only_its_own_length_of_the_buffer() {
    let (leaf, read) = (certificate(3, 0, &key_info(1)), PublicKey::<K163>::from_unverified_certificate_pem);
    let mut file = block("A", &[1; 9]).repeat(1000) + &block("CERTIFICATE", &leaf);
    file += &" ".repeat(65536 - file.len());
    let mut buffer = [0xa5; 4096];
    assert_eq!(read(file.clone(), &mut buffer), Ok(secret::<K163>(1).public_key()));
    assert!(buffer[leaf.len()..].iter().all(|&byte| byte == 0xa5));
    assert_eq!(read(file + " ", &mut buffer), Err(Error::TooLong));
}

#[test]
fn a_certificate_gives_its_subjects_key() {
    let (public, read) = (secret::<K163>(1).public_key(), PublicKey::<K163>::from_unverified_certificate_der);
    for file in [certificate(1, 0, &key_info(1)), certificate(3, 2000, &key_info(1))] {
        assert_eq!(read(&file), Ok(public));
        assert_eq!(read(&[&file[..], &[0xff; 9]].concat()), Ok(public));
        assert_eq!(read(&[&file[..], &[1]].concat()), Err(Error::MalformedDer));
        assert_eq!(read(&file[..file.len() - 1]), Err(Error::Truncated));
        assert!((0..file.len()).all(|length| read(&file[..length]).is_err()));
        assert!(matches!(PublicKey::<P256>::from_unverified_certificate_der(&file), Err(Error::WrongCurve { .. })));
    }
    assert_eq!(read(&key_info(1)), Err(Error::NoCertificateFound));
}

#[test]
fn the_first_certificate_of_a_text_is_read_and_no_secret_stays_in_the_buffer() {
    let (key, first) = (secret::<K163>(1), certificate(3, 0, &key_info(1)));
    let (secret_pem, read) =
        (key.to_pkcs8_pem(&mut [0; 256]).unwrap().to_owned(), VerifyingKey::<K163>::from_unverified_certificate_pem);
    let file = secret_pem.clone()
        + &block("X509 CERTIFICATE", &first)
        + &block("CERTIFICATE", &certificate(3, 0, &key_info(2)));
    assert_eq!(read(&file, &mut [0; 256]), Ok(key.public_key().into()));
    for size in [0, 60, first.len() - 1] {
        assert!(
            matches!(read(&file, &mut vec![0; size]), Err(Error::BufferTooSmall { needed, .. }) if needed == first.len())
        );
    }
    assert_eq!(PublicKey::from_unverified_certificate_pem(&first, &mut []), Ok(key.public_key()));
    let mut buffer = [0; 256];
    assert_eq!(read(&secret_pem, &mut buffer), Err(Error::NoCertificateFound));
    assert_eq!(buffer, [0; 256]);
}
