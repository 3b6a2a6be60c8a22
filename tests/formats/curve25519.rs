//! Ed25519 and X25519: their published figures, their key files, and other crates' traits.

use crate::common::{block, certificate, der, oid, rng, secret, unhex};
use curvesmith::curves::P256;
use curvesmith::ed25519::{Signature, SigningKey, VerifyingKey};
use curvesmith::encoding::{CurveId, NameAttribute};
use curvesmith::{Error, SecretKey, x25519};
use sha2::{Digest, Sha512};

const X25519: &str = "1.3.101.110";
const ED25519: &str = "1.3.101.112";
const SEED: [u8; 32] = [7; 32];

fn spki(algorithm: &[u8], public: &[u8]) -> Vec<u8> {
    der(0x30, &[&der(0x30, &[algorithm]), &der(3, &[&[0], public])])
}

/// It has version 2 if it has a public key.
fn pkcs8(algorithm: &[u8], secret: &[u8], public: Option<&[u8]>) -> Vec<u8> {
    let claim = public.map(|public| der(0x81, &[&[0], public])).unwrap_or_default();
    der(0x30, &[&[2, 1, public.is_some().into()], &der(0x30, &[algorithm]), &der(4, &[&der(4, &[secret])]), &claim])
}

fn named<T>(outcome: Result<T, Error>) -> Option<&'static str> {
    if let Err(Error::WrongAlgorithm { found, .. }) = outcome { found } else { None }
}

#[test]
fn ed25519ph_gives_the_signature_in_rfc_8032() {
    // Section 7.3.
    let key =
        SigningKey::from_slice(&unhex("833fe62409237b9d62ec77587520911e9a759cec1d19755b7da901b96dca3d42")).unwrap();
    let expected = unhex(
        "98a70222f0b8121aa9d30f813d683f809e462b469c7ff87639499bb94e6dae41\
         31f85042463c2a355a2003d062adf5aaa10b8c61e636062aaad11c2a26083406",
    );
    let (digest, public) = (Sha512::digest(b"abc").into(), key.verifying_key());
    let signature = key.sign_prehash(&digest, b"").unwrap();
    assert_eq!(signature.to_bytes()[..], expected);
    assert_eq!(public.verify_prehash(&digest, b"", &signature), Ok(()));
    assert_eq!([&digest[..], b"abc"].map(|message| public.verify(message, &signature)), [Err(Error::BadSignature); 2]);
    assert_eq!(key.sign_prehash(&digest, &[0; 256]), Err(Error::ContextTooLong));
    assert_eq!(public.verify_prehash(&digest, &[0; 256], &signature), Err(Error::ContextTooLong));
}

#[test]
fn ed25519ctx_gives_the_signature_in_rfc_8032_and_a_constant_key_verifies_it() {
    // Section 7.2.
    const PUBLIC: VerifyingKey = curvesmith::ed25519::verifying_key!(
        b"\xdf\xc9\x42\x5e\x4f\x96\x8f\x7f\x0c\x29\xf0\x25\x9c\xf5\xf9\xae\
        \xd6\x85\x1c\x2b\xb4\xad\x8b\xfb\x86\x0c\xfe\xe0\xab\x24\x82\x92"
    );
    let key =
        SigningKey::from_slice(&unhex("0305334e381af78f141cb666f6199f57bc3495335a256a95bd2a55bf546663f6")).unwrap();
    let expected = unhex(
        "55a4cc2f70a54e04288c5f4cd1e45a7bb520b36292911876cada7323198dd87a\
         8b36950b95130022907a7fb7c4e9b2d5f6cca685a587b4b21f4b888e4e7edb0d",
    );
    let message = &unhex("f726936d19c800494e3fdaff20b276a8");
    let signature = key.sign_in_context(message, b"foo").unwrap();
    assert_eq!(signature.to_bytes()[..], expected);
    assert_eq!(
        [&b"foo"[..], b"bar", b"", &[0; 256]].map(|context| PUBLIC.verify_in_context(message, context, &signature)),
        [Ok(()), Err(Error::BadSignature), Err(Error::BadSignature), Err(Error::ContextTooLong)]
    );
    assert_eq!(key.sign_in_context(message, b""), Ok(key.sign(message)));
    assert_eq!(key.sign_in_context(message, &[0; 256]), Err(Error::ContextTooLong));
}

#[test]
fn a_signer_of_pieces_refuses_a_missing_second_reading_and_then_starts_afresh() {
    let key = SigningKey::from_bytes(&SEED);
    let mut stream = key.sign_stream();
    assert_eq!(stream.finish(), Err(Error::MessageChanged));
    for rewinds in [false, true] {
        stream.update(b"a");
        if rewinds {
            stream.rewind();
        }
        assert_eq!(stream.finish(), Err(Error::MessageChanged));
    }
    stream.rewind();
    assert_eq!((stream.finish(), format!("{stream:?}")), (Ok(key.sign(b"")), "StreamSigner { .. }".into()));
}

#[test]
fn a_dead_generator_gives_no_key_and_no_secret_shows_in_debug() {
    for byte in [0, 0xff] {
        assert_eq!(SigningKey::random_with(|bytes| bytes.fill(byte)), Err(Error::GeneratorStuck));
        assert_eq!(x25519::SecretKey::random_with(|bytes| bytes.fill(byte)), Err(Error::GeneratorStuck));
    }
    assert_eq!(SigningKey::random_with(|_| Err(())), Err(Error::GeneratorFailed));
    assert_eq!(x25519::SecretKey::random_with(|_| Err(())), Err(Error::GeneratorFailed));
    let (key, secret) = (SigningKey::random(&mut rng(1)).unwrap(), x25519::SecretKey::random(&mut rng(1)).unwrap());
    let shared = x25519::diffie_hellman(&secret, &secret.public_key()).unwrap();
    assert_eq!(format!("{key:?} {secret:?} {shared:?}"), "SigningKey { .. } SecretKey { .. } SharedSecret { .. }");
}

#[test]
fn public_values_show_their_bytes_in_debug() {
    let (key, hex) = (SigningKey::from_bytes(&SEED).verifying_key(), "a5".repeat(32));
    assert_eq!(format!("{:?}", x25519::PublicKey::from_bytes(&[0xa5; 32])), format!("PublicKey({hex})"));
    assert_eq!(format!("{:?}", Signature::from_bytes(&[0xa5; 64])), format!("Signature({hex}{hex})"));
    assert_eq!(format!("{key:?}"), format!("VerifyingKey({})", hex::encode(key.to_bytes())));
}

macro_rules! key_files {
    ($module:ident: $secret:ty, $public:ty, $get_public:ident, $oid:ident, $other_oid:ident, $other:literal, $leading_zero:expr) => {
        mod $module {
            use super::*;

            #[test]
            fn files_are_as_rfc_8410_lays_them_out() {
                let (key, algorithm) = (<$secret>::from_bytes(&SEED), oid($oid));
                let (public, file) = (key.$get_public(), pkcs8(&algorithm, &SEED, None));
                let info = spki(&algorithm, &public.to_bytes());
                assert_eq!(key.to_pkcs8_der(&mut [0; 48]), Ok(&file[..]));
                assert_eq!(key.to_pkcs8_pem(&mut [0; 119]), Ok(&block("PRIVATE KEY", &file)[..]));
                assert_eq!(public.to_public_key_der(&mut [0; 44]), Ok(&info[..]));
                assert_eq!(public.to_public_key_pem(&mut [0; 113]), Ok(&block("PUBLIC KEY", &info)[..]));
                assert_eq!(<$secret>::from_der(&[&file[..], &[0xff; 9]].concat()), Ok(key.clone()));
                assert_eq!(<$public>::from_der(&info), Ok(public));
                let text = block("CERTIFICATE", &certificate(3, 0, &info));
                assert_eq!(<$public>::from_unverified_certificate_pem(&text, &mut [0; 256]), Ok(public));
                assert_eq!(<$public>::from_pem(&text), Err(Error::Certificate));

                let mut short = [1; 47];
                assert!(matches!(key.to_pkcs8_der(&mut short), Err(Error::BufferTooSmall { needed: 48, .. })));
                assert_eq!(short, [0; 47]);
            }

            #[test]
            fn a_public_key_in_pkcs8_is_checked_in_each_form_that_libraries_write() {
                // A key that begins with a zero must not lose it to a count of unused bits.
                let public = |seed: &[u8; 32]| <$secret>::from_bytes(seed).$get_public().to_bytes();
                for seed in [SEED, core::array::from_fn(|i| $leading_zero[i % 2])] {
                    let read = |claim: &[u8]| {
                        let secret = der(4, &[&der(4, &[&seed])]);
                        let file = der(0x30, &[&[2, 1, 0], &der(0x30, &[&oid($oid)]), &secret, claim]);
                        <$secret>::from_der(&file).map(|key| key.to_bytes())
                    };
                    assert_eq!(public(&seed)[0] == 0, seed != SEED);
                    for (key, expected) in [(public(&seed), Ok(seed)), (public(&[8; 32]), Err(Error::KeyMismatch))] {
                        assert_eq!(read(&der(0x81, &[&[0], &key])), expected, "RFC 5958");
                        assert_eq!(read(&der(0xa1, &[&der(3, &[&[0], &key])])), expected, "ring");
                        assert_eq!(read(&der(0x81, &[&key])), expected, "wolfSSL");
                        assert_eq!(read(&der(0xa1, &[&der(4, &[&key])])), expected, "older wolfSSL");
                    }
                }
            }

            #[test]
            fn java_11_may_add_null_parameters_and_leave_out_the_inner_octet_string() {
                let (plain, with_null) = (oid($oid), [&oid($oid)[..], &[5, 0]].concat());
                let bare = |algorithm: &[u8], seed: &[u8]| {
                    let file = der(0x30, &[&[2, 1, 0], &der(0x30, &[algorithm]), &der(4, &[seed])]);
                    <$secret>::from_der(&file).map(|key| key.to_bytes().to_vec())
                };
                let key = <$secret>::from_bytes(&SEED);
                let public = key.$get_public();
                assert_eq!(<$public>::from_der(&spki(&with_null, &public.to_bytes())), Ok(public));
                assert_eq!(<$secret>::from_der(&pkcs8(&with_null, &SEED, None)), Ok(key));
                assert_eq!([bare(&plain, &SEED), bare(&with_null, &SEED)], [Ok(SEED.into()), Ok(SEED.into())]);

                // These 32 bytes are also an octet string of 30.
                let ambiguous = der(4, &[&SEED[2..]]);
                assert_eq!(bare(&with_null, &ambiguous).as_ref(), Ok(&ambiguous));
                assert!(matches!(bare(&plain, &ambiguous), Err(Error::Length { expected: 32, found: 30, .. })));
            }

            #[test]
            fn a_wrong_file_gets_its_true_cause() {
                let (key, algorithm) = (<$secret>::from_bytes(&SEED), oid($oid));
                let (public, other) = (key.$get_public().to_bytes(), <$secret>::from_bytes(&[8; 32]).$get_public());
                let read =
                    |secret: &[u8], public: Option<&[u8]>| <$secret>::from_der(&pkcs8(&algorithm, secret, public));
                assert_eq!(read(&SEED, Some(&public)), Ok(key));
                for claim in [&other.to_bytes()[..], &public[1..], &[]] {
                    assert_eq!(read(&SEED, Some(claim)), Err(Error::KeyMismatch));
                }
                assert!(matches!(read(&[7; 64], None), Err(Error::Length { expected: 32, found: 64, .. })));
                assert!(matches!(
                    <$public>::from_der(&spki(&algorithm, &[9; 33])),
                    Err(Error::Length { found: 33, .. })
                ));

                let (file, info) = (pkcs8(&algorithm, &SEED, None), spki(&algorithm, &public));
                assert_eq!(<$secret>::from_pem(block("PUBLIC KEY", &info)), Err(Error::ExpectedSecretKey));
                assert_eq!(
                    <$public>::from_der(&pkcs8(&algorithm, &SEED, Some(&public))),
                    Err(Error::ExpectedPublicKey)
                );
                assert!((1..48).all(|length| <$secret>::from_der(&file[..length]) == Err(Error::Truncated)));
                let with_curve = [algorithm, oid($oid)].concat();
                assert_eq!(<$secret>::from_der(&pkcs8(&with_curve, &SEED, None)), Err(Error::MalformedDer));
                assert_eq!(<$public>::from_der(&spki(&with_curve, &public)), Err(Error::MalformedDer));

                assert_eq!(named(<$secret>::from_der(&pkcs8(&oid($other_oid), &SEED, None))), Some($other));
                assert_eq!(named(<$public>::from_der(&spki(&oid("1.3.101.113"), &[9; 57]))), Some("Ed448"));
                assert_eq!(named(<$public>::from_der(&spki(&oid("1.3.101.111"), &[9; 56]))), Some("X448"));
                let (ec, buffer) = (secret::<P256>(1), &mut [0; 241]);
                assert_eq!(named(<$secret>::from_pem(ec.to_sec1_pem(buffer).unwrap())), Some("ECDSA or ECDH"));
                assert_eq!(named(<$secret>::from_der(ec.to_pkcs8_der(buffer).unwrap())), Some("ECDSA or ECDH"));
            }
        }
    };
}
key_files!(of_ed25519: SigningKey, VerifyingKey, verifying_key, ED25519, X25519, "X25519", [0, 134]);
key_files!(of_x25519: x25519::SecretKey, x25519::PublicKey, public_key, X25519, ED25519, "Ed25519", [0, 46]);

#[test]
fn each_reader_finds_its_own_algorithm_in_a_text_of_several_keys() {
    let ec = secret::<P256>(1);
    let mut blocks = [
        block("PRIVATE KEY", &pkcs8(&oid(ED25519), &[1; 32], None)),
        block("PRIVATE KEY", &pkcs8(&oid(X25519), &[2; 32], None)),
        ec.to_sec1_pem(&mut [0; 227]).unwrap().into(),
    ];
    for _ in 0..3 {
        blocks.rotate_left(1);
        assert_eq!(SigningKey::from_pem(blocks.concat()).map(|key| key.to_bytes()), Ok([1; 32]));
        assert_eq!(x25519::SecretKey::from_pem(blocks.concat()).map(|key| key.to_bytes()), Ok([2; 32]));
        assert_eq!(SecretKey::from_pem(blocks.concat()).as_ref(), Ok(&ec));
    }
}

#[test]
fn a_curve_id_knows_each_curve_of_rfc_8410() {
    for (dotted, name) in [(X25519, "X25519"), ("1.3.101.111", "X448"), (ED25519, "Ed25519"), ("1.3.101.113", "Ed448")]
    {
        let id = CurveId::from_der(&spki(&oid(dotted), &SEED)).unwrap();
        assert_eq!(CurveId::from_pem(block("PRIVATE KEY", &pkcs8(&oid(dotted), &SEED, None))), Ok(id));
        assert_eq!((id.name(), id.to_string(), id.is::<P256>()), (Some(name), name.into(), false));
        assert_eq!([id == CurveId::X25519, id == CurveId::ED25519], [dotted == X25519, dotted == ED25519]);
    }
}

#[test]
fn a_file_with_a_key_of_small_order_is_refused() {
    assert_eq!(VerifyingKey::from_der(&spki(&oid(ED25519), &[0; 32])), Err(Error::SmallOrder));
}

#[test]
fn a_request_is_as_rfc_8410_lays_it_out() {
    let (key, subject) = (SigningKey::from_bytes(&SEED), [NameAttribute::organization("CSR")]);
    let name = der(0x30, &[&der(0x31, &[&der(0x30, &[&oid("2.5.4.10"), &der(0x0c, &[b"CSR"])])])]);
    let info = der(0x30, &[&[2, 1, 0], &name, &spki(&oid(ED25519), &key.verifying_key().to_bytes()), &[0xa0, 0]]);
    let expected = der(0x30, &[&info, &der(0x30, &[&oid(ED25519)]), &der(3, &[&[0], &key.sign(&info).to_bytes()])]);
    assert_eq!(key.to_certificate_request_der(&subject, &mut [0; 144]), Ok(&expected[..]));
    assert_eq!(
        key.to_certificate_request_pem(&subject, &mut [0; 300]),
        Ok(&block("CERTIFICATE REQUEST", &expected)[..])
    );
    assert!(matches!(
        key.to_certificate_request_der(&subject, &mut []),
        Err(Error::BufferTooSmall { needed: 144, .. })
    ));
}

#[test]
fn keys_and_signatures_convert_from_their_bytes() {
    let key = SigningKey::try_from(&SEED[..]).unwrap();
    let (public, signature) = (key.verifying_key(), key.sign(b"a"));
    assert_eq!(VerifyingKey::try_from(&public.to_bytes()[..]), Ok(public));
    assert_eq!(Signature::try_from(&<[u8; 64]>::from(signature)[..]), Ok(signature));
    assert_eq!(x25519::SecretKey::try_from(&SEED[..]).map(|key| key.to_bytes()), Ok(SEED));
    assert!(matches!(x25519::PublicKey::try_from(&SEED[1..]), Err(Error::Length { expected: 32, found: 31, .. })));
}

#[cfg(feature = "signature")]
#[test]
fn the_signature_traits_do_what_the_methods_do() {
    use signature::*;

    let key = SigningKey::from_bytes(&SEED);
    let (public, plain) = (Keypair::verifying_key(&key), Signer::sign(&key, b"ab"));
    let prehashed = key.sign_digest(|hash: &mut Sha512| hash.update(b"ab"));
    assert_eq!(Ok(key.sign_with_rng(&mut rng(2), b"ab")), key.sign_hedged(&mut rng(2), b"ab"));
    assert_eq!(SignatureEncoding::to_bytes(&plain), key.sign(b"ab").to_bytes());
    assert_eq!(key.multipart_sign(&[b"a", b"b"]), plain);
    assert_eq!(Ok(prehashed), key.sign_prehash(&Sha512::digest(b"ab").into(), b""));
    for (signature, is_plain) in [(plain, true), (prehashed, false)] {
        let feed = |hash: &mut Sha512| {
            hash.update(b"ab");
            Ok(())
        };
        assert_eq!(Verifier::verify(&public, b"ab", &signature).is_ok(), is_plain);
        assert_eq!(public.multipart_verify(&[b"a", b"b"], &signature).is_ok(), is_plain);
        assert_eq!(public.verify_digest(feed, &signature).is_ok(), !is_plain);
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_writes_hexadecimal_and_validates_what_it_reads() {
    use serde_json::{from_value, json};

    let (key, peer) = (SigningKey::from_bytes(&SEED), x25519::PublicKey::from_bytes(&SEED));
    let (public, signature) = (key.verifying_key(), key.sign(b"a"));
    assert_eq!(json!(public), hex::encode(public.to_bytes()));
    assert_eq!(from_value(json!((public, signature, peer))).ok(), Some((public, signature, peer)));
    let refusal = from_value::<VerifyingKey>(json!("00".repeat(32))).unwrap_err();
    assert_eq!(refusal.to_string(), Error::SmallOrder.to_string());
    assert!(from_value::<x25519::PublicKey>(json!("09")).is_err());
}
