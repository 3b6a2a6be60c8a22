//! Other crates' traits, and keys and signatures that pass to and from `p256` and `k256`.

use crate::common::{rng, secret};
use curvesmith::curves::{P256, Secp256k1};
use curvesmith::ecdsa::{RecoveryId, Signature, SigningKey, VerifyingKey};
use curvesmith::encoding::DerSigner;
use curvesmith::{Error, Point, PublicKey, Scalar, SecretKey};
use pkcs8::{DecodePrivateKey, DecodePublicKey, EncodePrivateKey, EncodePublicKey};
use sha2::{Digest, Sha256, Sha512};
use signature::hazmat::{PrehashSigner, PrehashVerifier, RandomizedPrehashSigner};
use signature::*;
use zeroize::{Zeroize, ZeroizeOnDrop};

macro_rules! crosses {
    ($name:ident, $curve:ty, $peer:ident) => {
        #[test]
        fn $name() {
            let (ours, buffer) = (SigningKey::from(secret::<$curve>(1)), &mut [0; 138]);
            let theirs = $peer::ecdsa::SigningKey::from_pkcs8_der(ours.to_pkcs8_der(buffer).unwrap()).unwrap();
            assert_eq!(SigningKey::from_der(theirs.to_pkcs8_der().unwrap().as_bytes()).as_ref(), Ok(&ours));
            let public =
                VerifyingKey::<$curve>::from_der(theirs.verifying_key().to_public_key_der().unwrap().as_bytes())
                    .unwrap();
            let their_public =
                $peer::ecdsa::VerifyingKey::from_public_key_der(public.to_public_key_der(buffer).unwrap()).unwrap();

            for message in [b"a", b"b", b"c", b"d"] {
                let digest = Sha256::digest(message);
                let their_signature: $peer::ecdsa::Signature = theirs.sign(message);
                let received = Signature::from_der(their_signature.to_der().as_bytes()).unwrap();
                assert_eq!(public.verify(message, &received), Ok(()));

                let (signature, id) = ours.sign_prehash_recoverable(&digest).unwrap();
                let (signature, id): (_, RecoveryId) = signature.normalize_s_recoverable(id);
                assert_eq!(signature, received.normalize_s());
                let sent = $peer::ecdsa::Signature::from_der(&signature.to_der()).unwrap();
                assert!(their_public.verify(message, &sent).is_ok());
                let recovered =
                    $peer::ecdsa::VerifyingKey::recover_from_prehash(&digest, &sent, id.to_byte().try_into().unwrap());
                assert_eq!(recovered.unwrap(), their_public);
            }
        }
    };
}
crosses!(keys_and_signatures_cross_to_and_from_p256, P256, p256);
crosses!(keys_and_signatures_cross_to_and_from_k256, Secp256k1, k256);

#[test]
fn the_signature_traits_do_what_the_methods_do() {
    let (key, digest) = (SigningKey::from(secret::<P256>(1)), Sha256::digest(b"ab"));
    let (public, plain, hedged) =
        (Keypair::verifying_key(&key), key.sign(b"ab"), key.sign_hedged(&mut rng(2), b"ab").unwrap());
    assert_eq!(Signer::sign(&key, b"ab"), plain);
    assert_eq!(key.multipart_sign(&[b"a", b"b"]), plain);
    assert_eq!(PrehashSigner::sign_prehash(&key, &digest).unwrap(), plain);
    assert_eq!(key.sign_digest(|hash: &mut Sha512| hash.update(b"ab")), key.sign_with_hash::<Sha512>(b"ab", None));
    assert_ne!(hedged, plain);
    assert_eq!(key.sign_with_rng(&mut rng(2), b"ab"), hedged);
    assert_eq!(key.sign_prehash_with_rng(&mut rng(2), &digest).unwrap(), hedged);
    assert_eq!(key.sign_digest_with_rng(&mut rng(2), |hash: &mut Sha256| hash.update(b"ab")), hedged);
    assert_eq!(DerSigner::new(&key).sign(b"ab"), plain.to_der());
    assert_eq!(DerSigner::new(&key).sign_with_rng(&mut rng(2), b"ab"), hedged.to_der());
    assert_eq!(Signature::try_from(&SignatureEncoding::to_bytes(&plain)[..]), Ok(plain));

    for (signature, good) in [(plain, true), (key.sign(b"ba"), false)] {
        let feed = |hash: &mut Sha256| {
            hash.update(b"ab");
            Ok(())
        };
        assert_eq!(Verifier::verify(&public, b"ab", &signature).is_ok(), good);
        assert_eq!(public.multipart_verify(&[b"a", b"b"], &signature).is_ok(), good);
        assert_eq!(PrehashVerifier::verify_prehash(&public, &digest, &signature).is_ok(), good);
        assert_eq!(public.verify_digest(feed, &signature).is_ok(), good);
    }
}

#[test]
fn zeroize_clears_scalars_and_points() {
    fn wiped_on_drop(key: impl ZeroizeOnDrop + Into<SecretKey<P256>>) -> Scalar<P256> {
        key.into().to_scalar()
    }
    let (mut scalar, mut point) = (wiped_on_drop(SigningKey::from(secret(1))), Point::<P256>::GENERATOR);
    scalar.zeroize();
    point.zeroize();
    assert_eq!((scalar, point), (Scalar::ZERO, Point::IDENTITY));
}

#[test]
fn keys_convert_from_their_plainest_bytes() {
    let key = secret::<P256>(1);
    let (scalar, point) = (&key.to_bytes()[..], &key.public_key().to_sec1_compressed()[..]);
    assert_eq!(SecretKey::try_from(scalar).as_ref(), Ok(&key));
    assert_eq!(SigningKey::try_from(scalar), Ok(key.clone().into()));
    assert_eq!(PublicKey::try_from(point), Ok(key.public_key()));
    assert_eq!(VerifyingKey::try_from(point), Ok(key.public_key().into()));
    assert_eq!(PublicKey::<P256>::try_from(&[0][..]), Err(Error::Identity));
}

#[cfg(feature = "serde")]
#[test]
fn serde_writes_hexadecimal_and_validates_what_it_reads() {
    use serde_json::{from_value, json};

    let key = SigningKey::from(secret::<P256>(1));
    let (public, signature) = (key.verifying_key(), key.sign(b"a"));
    assert_eq!(json!(public), hex::encode(public.to_sec1_uncompressed()));
    assert_eq!(json!(public.as_public_key()), json!(public));
    assert_eq!(json!(signature), hex::encode(signature.to_bytes()));
    assert_eq!(from_value(json!(signature)).ok(), Some(signature));
    assert_eq!(from_value(json!(public)).ok(), Some(public));
    assert_eq!(from_value(json!(hex::encode(public.to_sec1_compressed()))).ok(), Some(*public.as_public_key()));

    let refusal = |text: String| from_value::<PublicKey<P256>>(json!(text)).unwrap_err().to_string();
    assert_eq!(refusal(format!("04{}", "01".repeat(64))), Error::NotOnCurve.to_string());
    assert!(refusal("04".repeat(66)).contains("length"));
    assert!(from_value::<Signature<P256>>(json!("00".repeat(64))).is_err());
}
