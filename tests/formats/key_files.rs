//! Key files in DER: against the `spki`, `sec1` and `pkcs8` crates, and in the forms that other tools write.

use crate::common::{certificate, der, oid, secret, unhex};
use curvesmith::curves::legacy::{Glv174, K163};
use curvesmith::curves::{P256, Secp256k1};
use curvesmith::{Curve, Error, Point, PublicKey, SecretKey, encoding::CurveId};
use pkcs8::der::{Decode, Encode};

fn algorithm(parameters: &[u8]) -> Vec<u8> {
    der(0x30, &[&oid("1.2.840.10045.2.1"), parameters])
}

fn spki(parameters: &[u8], point: &[u8]) -> Vec<u8> {
    der(0x30, &[&algorithm(parameters), &der(3, &[&[0], point])])
}

/// An empty part is left out.
fn sec1(scalar: &[u8], parameters: &[u8], point: &[u8]) -> Vec<u8> {
    let parameters = if parameters.is_empty() { vec![] } else { der(0xa0, &[parameters]) };
    let point = if point.is_empty() { vec![] } else { der(0xa1, &[&der(3, &[&[0], point])]) };
    der(0x30, &[&[2, 1, 1], &der(4, &[scalar]), &parameters, &point])
}

fn pkcs8(version: u8, algorithm: &[u8], key: &[u8], rest: &[u8]) -> Vec<u8> {
    der(0x30, &[&[2, 1, version], algorithm, &der(4, &[key]), rest])
}

fn named<C: Curve>() -> Vec<u8> {
    oid(C::OID.unwrap())
}

fn written_as_the_oracles_read<C: Curve>() {
    let (key, buffer, curve) = (secret::<C>(1), &mut [0; 200], C::OID.unwrap().parse().unwrap());
    let (scalar, point) = (key.to_bytes(), key.public_key().to_sec1_uncompressed());

    let file = key.public_key().to_public_key_der(buffer).unwrap();
    let parsed = spki::SubjectPublicKeyInfoRef::from_der(file).unwrap();
    assert_eq!((parsed.algorithm.parameters_oid(), parsed.subject_public_key.raw_bytes()), (Ok(curve), point.as_ref()));
    assert_eq!(PublicKey::from_der(&parsed.to_der().unwrap()), Ok(key.public_key()));

    let mut inner =
        sec1::EcPrivateKey { private_key: scalar.as_ref(), parameters: None, public_key: Some(point.as_ref()) };
    let file = key.to_pkcs8_der(buffer).unwrap();
    let parsed = pkcs8::PrivateKeyInfoRef::from_der(file).unwrap();
    assert_eq!(
        (parsed.algorithm.parameters_oid(), parsed.private_key.as_bytes()),
        (Ok(curve), &inner.to_der().unwrap()[..])
    );
    assert_eq!(SecretKey::from_der(&parsed.to_der().unwrap()).as_ref(), Ok(&key));

    inner.parameters = Some(sec1::EcParameters::NamedCurve(curve));
    assert_eq!(key.to_sec1_der(buffer).unwrap(), inner.to_der().unwrap());
    assert_eq!(SecretKey::from_der(&inner.to_der().unwrap()), Ok(key));
}

#[test]
fn files_cross_to_and_from_the_spki_sec1_and_pkcs8_crates() {
    written_as_the_oracles_read::<P256>();
    written_as_the_oracles_read::<K163>();
}

#[test]
fn every_usual_form_of_a_secret_key_reads_the_same() {
    let key = SecretKey::<K163>::from_slice(&[&[0, 0][..], &[9; 19]].concat()).unwrap();
    let (d, q, curve) = (key.to_bytes(), key.public_key().to_sec1_uncompressed(), named::<K163>());
    let (outer, bare) = (algorithm(&curve), sec1(&d, &[], &[]));
    for (why, file) in [
        ("no public key", sec1(&d, &curve, &[])),
        ("no curve, but a public key", sec1(&d, &[], &q)),
        ("a compressed point", sec1(&d, &curve, &key.public_key().to_sec1_compressed())),
        ("a short scalar", sec1(&d[2..], &curve, &q)),
        ("a long scalar", sec1(&[&[0; 9][..], &d].concat(), &curve, &q)),
        ("a final NUL", [sec1(&d, &curve, &q), vec![0]].concat()),
        ("erased flash", [sec1(&d, &curve, &q), vec![0, 0], vec![0xff; 4000]].concat()),
        ("id-ecDH", pkcs8(0, &der(0x30, &[&oid("1.3.132.1.12"), &curve]), &bare, &[])),
        ("id-ecMQV", pkcs8(0, &der(0x30, &[&oid("1.3.132.1.13"), &curve]), &bare, &[])),
        ("the curve twice", pkcs8(0, &outer, &sec1(&d, &curve, &q), &[])),
        ("attributes", pkcs8(0, &outer, &bare, &der(0xa0, &[&der(0x30, &[&oid("2.5.29.15")])]))),
        ("ring's explicit tag", pkcs8(1, &outer, &bare, &der(0xa1, &[&der(3, &[&[0], &q])]))),
        ("no count of unused bits", pkcs8(1, &outer, &bare, &der(0x81, &[&q]))),
        ("the curve first, as `openssl ecparam -genkey` writes", [curve.clone(), sec1(&d, &curve, &q)].concat()),
        ("its certificate after it", [sec1(&d, &curve, &q), certificate(3, 0, &spki(&curve, &q))].concat()),
        ("version 2", pkcs8(1, &outer, &bare, &der(0x81, &[&[0], &q]))),
    ] {
        assert_eq!(SecretKey::from_der(&file).as_ref(), Ok(&key), "{why}");
    }
}

#[test]
fn a_hybrid_point_needs_the_right_bit() {
    let key = secret::<K163>(1).public_key();
    let mut point = key.to_sec1_uncompressed();
    point[0] = key.to_sec1_compressed()[0] + 4;
    assert_eq!(PublicKey::from_der(&spki(&named::<K163>(), &point)), Ok(key));
    point[0] ^= 1;
    assert_eq!(PublicKey::<K163>::from_der(&spki(&named::<K163>(), &point)), Err(Error::NotOnCurve));
}

/// Reads a key under explicit parameters, and then under each change to one of their bits.
fn explicit<C: Curve>(field: &[u8], a: &[u8], b: &[u8], n: &str, h: u8) {
    let key = PublicKey::try_from(Point::<C>::GENERATOR).unwrap();
    let (g, equation) = (key.to_sec1_uncompressed(), der(0x30, &[&der(4, &[a]), &der(4, &[b])]));
    let mut parameters =
        der(0x30, &[&[2, 1, 1], field, &equation, &der(4, &[g.as_ref()]), &der(2, &[&unhex(n)]), &[2, 1, h]]);
    let file = spki(&parameters, g.as_ref());
    assert_eq!(PublicKey::from_der(&file), Ok(key));
    assert_eq!(CurveId::from_der(&file).unwrap().name(), Some(C::NAME));
    assert!(message::<P256>(&sec1(&[1], &parameters, &[])).ends_with(C::NAME));
    for place in 0..parameters.len() {
        parameters[place] ^= 1;
        match PublicKey::<C>::from_der(&spki(&parameters, g.as_ref())) {
            Err(Error::WrongCurve { found, .. }) => assert!(!found.is::<C>()),
            other => assert_eq!(other, Err(Error::MalformedDer), "{place}"),
        }
        parameters[place] ^= 1;
    }
}

/// The figures are those of SEC 2.
#[test]
fn explicit_parameters_must_match_in_every_part() {
    let p = unhex("00fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f");
    let n = "00fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141";
    explicit::<Secp256k1>(&der(0x30, &[&oid("1.2.840.10045.1.1"), &der(2, &[&p])]), &[0; 32], &[7], n, 1);

    let basis =
        der(0x30, &[&[2, 2, 0, 163], &oid("1.2.840.10045.1.2.3.3"), &der(0x30, &[&[2, 1, 3, 2, 1, 6, 2, 1, 7]])]);
    let n = "04000000000000000000020108a2e0cc0d99f8a5ef";
    explicit::<K163>(&der(0x30, &[&oid("1.2.840.10045.1.2"), &basis]), &[1], &[1], n, 2);
}

fn message<C: Curve>(file: &[u8]) -> String {
    SecretKey::<C>::from_der(file).unwrap_err().to_string()
}

#[test]
fn a_bad_file_gets_its_cause() {
    let (key, curve) = (secret::<K163>(1), named::<K163>());
    let (d, q, other) = (key.to_bytes(), key.public_key().to_sec1_uncompressed(), secret::<K163>(2).public_key());
    let (other, foreign) = (other.to_sec1_compressed(), |dotted| der(0x30, &[&oid(dotted)]));
    for (cause, file) in [
        ("another curve: secp256r1", sec1(&d, &named::<P256>(), &[])),
        ("another curve: secp256r1", pkcs8(0, &algorithm(&curve), &sec1(&d, &named::<P256>(), &[]), &[])),
        ("another curve: OID 1.3.36.3.3.2.8.1.1.9", sec1(&d, &oid("1.3.36.3.3.2.8.1.1.9"), &[])),
        ("another curve: an OID that ends", sec1(&d, &oid("1.3.6.1.4.1.32473.1.2.3.4.5"), &[])),
        ("Ed25519", pkcs8(0, &foreign("1.3.101.112"), &[0; 34], &[])),
        ("RSA", pkcs8(0, &foreign("1.2.840.113549.1.1.1"), &[0; 1200], &[])),
        ("RSA", der(0x30, &[&[2, 1, 0], &der(2, &[&[1; 256]]), &[2, 3, 1, 0, 1]])),
        ("another algorithm", pkcs8(0, &foreign("1.2.3.4"), &[], &[])),
        ("encrypted", der(0x30, &[&foreign("1.2.840.113549.1.5.13"), &der(4, &[&[0; 64]])])),
        ("certificate", der(0x30, &[&der(0x30, &[&der(0xa0, &[&[2, 1, 2]])])])),
        ("certificate", certificate(1, 0, &spki(&curve, &q))),
        ("RSA", der(0x30, &[&der(2, &[&[1; 256]]), &[2, 3, 1, 0, 1]])),
        ("DSA", der(0x30, &[&[2, 1, 0], &der(2, &[&[1; 256]]), &der(2, &[&[1; 28]])])),
        ("a secret key is needed", spki(&curve, &q)),
        ("does not match", sec1(&d, &curve, &other)),
        ("does not match", pkcs8(1, &algorithm(&curve), &sec1(&d, &[], &q), &der(0x81, &[&[0], &other]))),
        ("which curve", sec1(&d, &[], &[])),
        ("is 0, or not below", sec1(&[0], &curve, &[])),
        ("is 0, or not below", sec1(&[&[1][..], &d].concat(), &curve, &[])),
        ("malformed", [sec1(&d, &curve, &q), vec![1]].concat()),
        ("no key", b"-----BEGIN".to_vec()),
        ("64 KiB", [sec1(&d, &curve, &q), vec![0; 65536]].concat()),
    ] {
        assert!(message::<K163>(&file).contains(cause), "{cause}: {}", message::<K163>(&file));
    }
    assert_eq!(PublicKey::<K163>::from_der(&sec1(&d, &curve, &q)), Err(Error::ExpectedPublicKey));
}

#[test]
fn a_file_that_is_no_key_is_told_what_is_read() {
    let (name, key_info) = (der(0x30, &[&der(0x31, &[])]), spki(&named::<K163>(), &[4; 43]));
    let (algorithm, prime) = (der(0x30, &[&oid("1.2.840.10045.4.3.2")]), der(2, &[&[1; 256]]));
    let signed = |body: &[&[u8]]| der(0x30, &[&der(0x30, body), &algorithm, &der(3, &[&[0; 9]])]);
    for (what, file) in [
        ("a request", signed(&[&[2, 1, 0], &name, &key_info, &[0xa0, 0]])),
        ("a revocation list", signed(&[&[2, 1, 1], &algorithm, &name, &der(0x17, &[b"260101000000Z"])])),
        ("PKCS#12", der(0x30, &[&[2, 1, 3], &der(0x30, &[&oid("1.2.840.113549.1.7.1"), &[0xa0, 0]])])),
        ("PKCS#12 in BER", vec![0x30, 0x80, 2, 1, 3]),
        ("PKCS#7", der(0x30, &[&oid("1.2.840.113549.1.7.2"), &[0xa0, 0]])),
        ("a curve", der(0x30, &[&[2, 1, 1], &der(0x30, &[&oid("1.2.840.10045.1.1"), &prime]), &[0x30, 0]])),
        ("a group for Diffie–Hellman", der(0x30, &[&prime, &[2, 1, 2]])),
        ("a digest", der(0x30, &[&der(0x30, &[&oid("2.16.840.1.101.3.4.2.1")]), &der(4, &[&[7; 32]])])),
        ("a signature", der(0x30, &[&der(2, &[&[1; 32]]), &der(2, &[&[1; 32]])])),
        ("a bare point that begins like DER", [&[0x30, 0x7e][..], &[0x55; 62]].concat()),
        ("a JWK", br#"{"kty": "EC"}"#.to_vec()),
    ] {
        assert_eq!(CurveId::from_der(&file), Err(Error::NoKeyFound), "{what}");
    }
    assert!(Error::NoKeyFound.to_string().contains("SPKI, SEC 1 or PKCS#8, in DER, or in PEM"));
}

#[test]
fn every_cut_is_reported_as_one() {
    let buffer = &mut [0; 138];
    let file = secret::<P256>(1).to_pkcs8_der(buffer).unwrap();
    for length in 1..file.len() {
        assert_eq!(SecretKey::<P256>::from_der(&file[..length]), Err(Error::Truncated), "{length}");
    }
}

#[test]
fn a_failed_write_names_its_cause_and_leaves_no_secret() {
    let mut buffer = [1; 137];
    assert!(matches!(secret::<P256>(1).to_pkcs8_der(&mut buffer), Err(Error::BufferTooSmall { needed: 138, .. })));
    assert_eq!(buffer, [0; 137]);
    let unnamed = PublicKey::try_from(Point::<Glv174>::GENERATOR).unwrap();
    assert_eq!(unnamed.to_public_key_der(&mut buffer), Err(Error::NoObjectIdentifier));
}
