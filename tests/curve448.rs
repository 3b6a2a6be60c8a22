//! Ed448 and X448: against the model, on published figures, in their hardened forms, in files and through other crates' traits.

use curvesmith::digest::Digest;
use curvesmith::ed448::{self, Prehash, Signature, SigningKey, VerifyingKey};
use curvesmith::encoding::CurveId;
use curvesmith::{Error, ed25519, hardened, x448};
use test_support::model::edwards::{CURVE448, to_bytes};
use test_support::properties::{edwards::CURVE448_CASES, input::hold};

const SEED: [u8; 57] = [7; 57];

#[test]
fn the_schemes_match_the_model() {
    hold(CURVE448_CASES, "decoding", 64);
    hold(CURVE448_CASES, "protocol", 20);
}

#[test]
fn ed448ph_gives_the_signature_in_rfc_8032_and_a_constant_key_verifies_it() {
    // Section 7.5.
    const PUBLIC: VerifyingKey = ed448::verifying_key!(
        b"\x25\x9b\x71\xc1\x9f\x83\xef\x77\xa7\xab\xd2\x65\x24\xcb\xdb\x31\x61\xb5\x90\xa4\x8f\x7d\x17\xde\x3e\xe0\xba\x9c\x52\
        \xbe\xb7\x43\xc0\x94\x28\xa1\x31\xd6\xb1\xb5\x73\x03\xd9\x0d\x81\x32\xc2\x76\xd5\xed\x3d\x5d\x01\xc0\xf5\x38\x80"
    );
    let seed = "833fe62409237b9d62ec77587520911e9a759cec1d19755b7da901b96dca3d42\
        ef7822e0d5104127dc05d6dbefde69e3ab2cec7c867c6e2c49";
    let expected = "822f6901f7480f3d5f562c592994d9693602875614483256505600bbc281ae381f54d6bce2ea911574932f52a4e6cadd\
        78769375ec3ffd1b801a0d9b3f4030cd433964b6457ea39476511214f97469b57dd32dbc560a9a94d00bff07620464a3\
        ad203df7dc7ce360c3cd3696d9d9fab90f00";
    let (key, digest) = (SigningKey::from_slice(&hex::decode(seed).unwrap()).unwrap(), Prehash::digest(b"abc").into());
    let signature = key.sign_prehash(&digest, b"").unwrap();
    assert_eq!((key.verifying_key(), hex::encode(signature.to_bytes())), (PUBLIC, expected.into()));
    assert_eq!(PUBLIC.verify_prehash(&digest, b"", &signature), Ok(()));
    assert_eq!(PUBLIC.verify(&digest, &signature), Err(Error::BadSignature));
}

#[test]
fn the_one_secret_that_is_a_multiple_of_the_order_agrees_nothing() {
    let secret = x448::SecretKey::from_slice(&to_bytes(&(&CURVE448.order * 4u8), 56)).unwrap();
    let peer = x448::SecretKey::from_bytes(&[7; 56]).public_key();
    assert_eq!(secret.public_key().to_bytes(), [0; 56]);
    assert_eq!(x448::diffie_hellman(&secret, &peer).err(), Some(Error::ZeroSharedSecret));
}

#[test]
fn the_hardened_forms_give_the_plain_results_under_any_blinds() {
    let (plain, secret) = (SigningKey::from_bytes(&SEED), x448::SecretKey::from_bytes(&[9; 56]));
    for byte in [0, 0x5a, 0xff] {
        let fill = |bytes: &mut [u8]| bytes.fill(byte);
        let key = hardened::ed448::signing_key_with(fill, &SEED).unwrap();
        assert_eq!(key.verifying_key(), plain.verifying_key());
        assert_eq!(hardened::ed448::sign_with(fill, &key, b"a"), plain.sign_hedged_with(fill, b"a"));
        assert_eq!(hardened::x448::public_key_with(fill, &secret), Ok(secret.public_key()));
    }
    let (public, signature) = (plain.verifying_key().to_bytes(), plain.sign(b"a").to_bytes());
    let verdict = |key: &[u8], message: &[u8]| hardened::verify_ed448(key, message, &signature).to_result();
    assert_eq!([verdict(&public, b"a"), verdict(&public, b"b")], [Ok(()), Err(Error::BadSignature)]);
    assert!(matches!(verdict(&public[1..], b"a"), Err(Error::Length { expected: 57, found: 56, .. })));
}

#[test]
fn key_files_have_their_documented_sizes_and_name_their_curve() {
    macro_rules! check {
        ($secret:ty, $public:ty, $get_public:ident, $length:literal, $id:ident, $sizes:expr) => {
            let (secret, buffers) = (<$secret>::from_bytes(&[7; $length]), &mut [[0; 160]; 4]);
            let ([a, b, c, d], public) = (buffers, secret.$get_public());
            let (info, info_text) = (public.to_public_key_der(a).unwrap(), public.to_public_key_pem(b).unwrap());
            let (file, text) = (secret.to_pkcs8_der(c).unwrap(), secret.to_pkcs8_pem(d).unwrap());
            assert_eq!([info.len(), info_text.len(), file.len(), text.len()], $sizes);
            assert_eq!([<$public>::from_der(info), <$public>::from_pem(info_text)], [Ok(public); 2]);
            assert_eq!(<$secret>::from_pem(text.replace('\n', "\r\n")), Ok(secret));
            assert_eq!([CurveId::from_der(file), CurveId::from_pem(info_text)], [Ok(CurveId::$id); 2]);
            assert!((1..file.len()).all(|length| <$secret>::from_der(&file[..length]) == Err(Error::Truncated)));
            let found = CurveId::$id.name();
            assert!(matches!(ed25519::VerifyingKey::from_der(info), Err(Error::WrongAlgorithm { found: name, .. }) if name == found));
        };
    }
    check!(SigningKey, VerifyingKey, verifying_key, 57, ED448, [69, 146, 73, 156]);
    check!(x448::SecretKey, x448::PublicKey, public_key, 56, X448, [68, 146, 72, 152]);
}

#[test]
fn the_traits_of_signature_and_serde_do_what_the_methods_do() {
    use signature::*;

    let key = SigningKey::from_bytes(&SEED);
    let (public, plain) = (Keypair::verifying_key(&key), key.sign(b"ab"));
    assert_eq!([Signer::sign(&key, b"ab"), key.multipart_sign(&[b"a", b"b"])], [plain; 2]);
    assert_eq!(Signature::try_from(&SignatureEncoding::to_bytes(&plain)[..]), Ok(plain));
    assert!(Verifier::verify(&public, b"ab", &plain).is_ok() && public.multipart_verify(&[b"b"], &plain).is_err());
    let prehashed = key.sign_digest(|hash: &mut Prehash| hash.update(b"ab"));
    assert_eq!(Ok(prehashed), key.sign_prehash(&Prehash::digest(b"ab").into(), b""));

    let values = (public, plain, x448::PublicKey::from_bytes(&[9; 56]));
    assert_eq!(serde_json::from_value(serde_json::json!(values)).ok(), Some(values));
}
