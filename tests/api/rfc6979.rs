//! Deterministic and hedged signatures.

use crate::support::{K163, P256, Repeating, finish, scalar, secret};
use curvesmith::curves::{B283, B409, K233, P384, P521};
use curvesmith::ecdsa::{DefaultHash, RecoveryId, Signature, SigningKey, VerifyingKey};
use curvesmith::steps::Signing;
use curvesmith::{Curve, Error, Scalar, SecretKey};
use hmac::{Hmac, KeyInit, Mac};
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha512};

fn key<C: Curve>(text: &str) -> SigningKey<C> {
    SigningKey::from_slice(&hex::decode(text).unwrap()).unwrap()
}

fn signature<C: Curve>(r: &str, s: &str) -> Signature<C> {
    Signature::from_slice(&hex::decode([r, s].concat()).unwrap()).unwrap()
}

/// RFC 6979, appendix A.2.5.
#[test]
fn p256_signs_the_sample_of_the_rfc() {
    let key = key::<P256>("c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721");
    let expected = signature(
        "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716",
        "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8",
    );
    assert_eq!(key.sign(b"sample"), expected);
    assert_eq!(key.sign_prehash(&Sha256::digest(b"sample")), Ok(expected));
    assert_eq!(key.verifying_key().verify(b"sample", &expected), Ok(()));
    assert_eq!(key.verifying_key().verify(b"simple", &expected), Err(Error::BadSignature));
}

/// RFC 6979, appendix A.2.8. With SHA-256 two candidates are discarded (appendix A.1.2), and with SHA-1 each takes two hashes.
#[test]
fn k163_signs_the_sample_of_the_rfc() {
    let key = key::<K163>("009a4d6792295a7f730fc3f2b49cbc0f62e862272f");
    let expected =
        signature("0113a63990598a3828c407c0f4d2438d990df99a7f", "01313a2e03f5412ddb296a22e2c455335545672d9f");
    assert_eq!(key.sign(b"sample"), expected);
    let expected =
        signature("030c45b80ba0e1406c4efbbb7000d6de4fa465d505", "038d87df89493522fc4cd7de1553bd9dbba2123011");
    assert_eq!(key.sign_with_hash::<Sha1>(b"sample", None), expected);
    assert_eq!(key.verifying_key().verify_with_hash::<Sha1>(b"sample", &expected), Ok(()));
    assert_eq!(key.verifying_key().verify_with_hash::<Sha512>(b"sample", &expected), Err(Error::BadSignature));
}

#[test]
fn the_default_hash_grows_with_the_order() {
    fn bytes<C: Curve>() -> usize {
        DefaultHash::<C>::output_size()
    }
    let sizes = [bytes::<K233>(), bytes::<P256>(), bytes::<B283>(), bytes::<P384>(), bytes::<B409>(), bytes::<P521>()];
    assert_eq!(sizes, [32, 32, 48, 48, 64, 64]);
}

#[test]
fn a_hedge_is_the_additional_data_of_section_3_6() {
    let (key, digest, hedge) = (SigningKey::from(secret::<P256>(1)), Sha256::digest(b"sample"), [9; 32]);
    let mac = |key: &[u8], parts: &[&[u8]]| {
        Hmac::<Sha256>::new_from_slice(key).unwrap().chain_update(parts.concat()).finalize().into_bytes().to_vec()
    };
    let (mut k, mut v) = (vec![0; 32], vec![1; 32]);
    for separator in [0, 1] {
        k = mac(&k, &[&v, &[separator], &key.to_bytes(), &digest, &hedge]);
        v = mac(&k, &[&v]);
    }
    let nonce = SecretKey::from_slice(&mac(&k, &[&v])).unwrap();
    let expected = curvesmith::ecdsa::hazmat::sign_prehash_with_nonce(&key, &nonce, &digest);

    assert_eq!(key.sign_hedged(&mut Repeating(Some(9)), b"sample"), expected);
    assert_eq!(key.sign_prehash_hedged(&mut Repeating(Some(9)), &digest), expected);
    assert_eq!(Ok(key.sign_with_hash::<Sha256>(b"sample", Some(&hedge))), expected);
    assert_ne!(Ok(key.sign(b"sample")), expected);
}

#[test]
fn a_stuck_hedge_repeats_no_nonce_and_a_failed_one_signs_nothing() {
    let key = SigningKey::from(secret::<P256>(1));
    let [first, second] = [b"a", b"b"].map(|message| key.sign_hedged(&mut Repeating(Some(0)), message).unwrap());
    assert_ne!(first.r(), second.r());
    assert_eq!(key.sign_hedged(&mut Repeating(None), b"a"), Err(Error::GeneratorFailed));
    assert_eq!(key.sign_prehash_hedged(&mut Repeating(Some(0)), &[]), Err(Error::EmptyDigest));
    assert_eq!(key.sign_prehash(&[]), Err(Error::EmptyDigest));
}

curvesmith::curve! {
    /// G has x = 0, so that about one nonce in ten makes r or s zero.
    struct Tiny: Weierstrass { field: Montgomery("17"), a: "a", b: "d", gx: "0", gy: "11", n: "1f", h: 1 }
}

#[test]
fn an_unusable_nonce_is_followed_by_another() {
    // Only five bits of a digest reach the nonce, so it takes several keys to meet such a one.
    for message in 0..120 {
        let key = SigningKey::<Tiny>::from_slice(&[1 + message % 30]).unwrap();
        let signature = key.sign(&[message]);
        assert!(signature.r() * signature.s() != Scalar::ZERO);
        assert_eq!(key.verifying_key().verify(&[message], &signature), Ok(()));
        let mut signing = Signing::from_prehash(&key, &Sha256::digest([message]));
        assert_eq!(finish(|| signing.step()).0, Ok(signature));
    }
}

on_each_curve! {
    fn a_signature_and_its_id_give_the_key<C>() {
        let key = SigningKey::from(secret::<C>(1));
        for digest in [b"a", b"b", b"c"] {
            let (signature, id) = key.sign_prehash_recoverable(digest).unwrap();
            assert_eq!(RecoveryId::trial_recovery_from_prehash(&key.verifying_key(), digest, &signature), Ok(id));
            // The low bit is that of the nonce's point, compressed, as other libraries expect.
            let nonce = (Scalar::reduce(digest) + signature.r() * scalar(1)) * signature.s().invert().unwrap();
            let point = SecretKey::try_from(nonce).unwrap().public_key().to_sec1_compressed();
            assert_eq!(id.to_byte() & 1, point.as_ref()[0] & 1);
            let (low, id) = signature.normalize_s_recoverable(id);
            assert_eq!(VerifyingKey::recover_from_prehash(digest, &low, id), Ok(key.verifying_key()));
            let outcome = VerifyingKey::recover_from_prehash(digest, &low, RecoveryId::from_byte(4));
            crate::errors::refused(outcome, Error::BadRecoveryId, "names no point");
        }
    }
}
