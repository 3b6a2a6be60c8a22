//! The hardened forms against the plain ones, under generators that are good, constant or failing.

use crate::support::{P256, Repeating, lengths, order, scalar, secret};
use chacha20::ChaCha8Rng;
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::hardened::{self, Verdict, blinded};
use curvesmith::rand_core::{Rng, SeedableRng};
use curvesmith::{ByteArray, Curve, Error, Point, PublicKey, Scalar, SecretKey, ecdh, x25519};

type Fill<'a> = &'a mut dyn FnMut(&mut [u8]);

/// Holds a property under the two constant generators that are furthest apart, and then under seeded ones, of which
/// `TEST_CASES` asks for more. Its inputs come from a seeded generator of their own.
fn hold(property: impl Fn(&mut ChaCha8Rng, Fill<'_>)) {
    let cases = std::env::var("TEST_CASES").map_or(2, |cases| cases.parse().unwrap());
    let inputs = &mut ChaCha8Rng::seed_from_u64(0);
    for byte in [0, 0xff] {
        property(inputs, &mut |bytes| bytes.fill(byte));
    }
    for mut rng in (1..=cases).map(ChaCha8Rng::seed_from_u64) {
        property(inputs, &mut |bytes| rng.fill_bytes(bytes));
    }
}

fn draw(rng: &mut ChaCha8Rng) -> [u8; 32] {
    let mut bytes = [0; 32];
    rng.fill_bytes(&mut bytes);
    bytes
}

/// The result, after checking that the word agrees with it.
fn outcome(verdict: Verdict) -> Result<(), Error> {
    assert_eq!(verdict.to_word() == Verdict::GOOD, verdict.to_result().is_ok());
    verdict.to_result()
}

fn plain_verdict<C: Curve>(key: &[u8], digest: &[u8], signature: &[u8]) -> Result<(), Error> {
    VerifyingKey::<C>::from_sec1_bytes(key)?.verify_prehash(digest, &Signature::from_slice(signature)?)
}

on_each_curve! {
    fn keys_and_shared_secrets_are_the_plain_ones<C>() {
        let peer = secret::<C>(2).public_key();
        hold(|inputs, fill| {
            let secret = SecretKey::<C>::random(inputs).unwrap();
            assert_eq!(hardened::public_key_with(&mut *fill, &secret), Ok(secret.public_key()));
            assert_eq!(blinded::public_key_with(&mut *fill, &secret), Ok(secret.public_key()));
            let plain = ecdh::diffie_hellman(&secret, &peer);
            for shared in [
                hardened::diffie_hellman_with(&mut *fill, &secret, &peer),
                blinded::diffie_hellman_with(fill, &secret, &peer),
            ] {
                assert_eq!(shared.unwrap().raw_secret_bytes(), plain.raw_secret_bytes());
            }
        });
    }

    fn a_verdict_names_the_cause_that_plain_verification_names<C>() {
        let (key, digest) = (SigningKey::from(secret::<C>(1)), [0x5a; 32]);
        let signature = hazmat::sign_prehash_with_nonce(&key, &secret(2), &digest).unwrap().to_bytes();
        let (public, short) = (key.verifying_key().to_sec1_uncompressed(), key.verifying_key().to_sec1_compressed());
        let (public, signature) = (public.as_ref(), signature.as_ref());
        let off_curve = [&public[..public.len() - 1], &[public[public.len() - 1] ^ 1]].concat();
        for (key, digest, signature, expected) in [
            (public, &digest[..], signature, Ok(())),
            (short.as_ref(), &digest, signature, Ok(())),
            (public, &[0xa5; 32], signature, Err(Error::BadSignature)),
            (public, &[], signature, Err(Error::EmptyDigest)),
            (public, &digest, C::SignatureBytes::ZERO.as_ref(), Err(Error::SignatureOutOfRange)),
            (&off_curve, &digest, signature, Err(Error::NotOnCurve)),
            (&[0], &digest, signature, Err(Error::Identity)),
        ] {
            assert_eq!(outcome(hardened::verify_prehash::<C>(key, digest, signature)), expected);
            assert_eq!(plain_verdict::<C>(key, digest, signature), expected);
        }
        let refusal = |key, signature| lengths(outcome(hardened::verify_prehash::<C>(key, &digest, signature)));
        assert_eq!(refusal(public, &signature[1..]), Some((signature.len(), signature.len() - 1)));
        assert_eq!(refusal(&[], signature), Some((public.len(), 0)));
    }
}

#[test]
fn a_digest_that_anyone_can_sign_is_refused() {
    // With e = 0, R = v·Q and s = r/v need no secret.
    let (public, v) = (secret::<P256>(1).public_key(), scalar::<P256>(2));
    let point: Point<P256> = public.to_point() * v;
    let r = Scalar::reduce(&PublicKey::try_from(point).unwrap().x());
    let forged = Signature::from_scalars(&r, &(r * v.invert().unwrap())).unwrap().to_bytes();
    let key = public.to_sec1_uncompressed();
    for digest in [&[0; 32][..], &[0], &order::<P256>(), &[[0; 32], [1; 32]].concat()] {
        assert_eq!(plain_verdict::<P256>(&key, digest, &forged), Ok(()));
        assert_eq!(outcome(hardened::verify_prehash::<P256>(&key, digest, &forged)), Err(Error::ZeroDigest));
    }
}

#[test]
fn x25519_is_the_plain_function_on_the_curve_and_its_twist() {
    hold(|inputs, fill| {
        let (secret, peer) =
            (x25519::SecretKey::from_bytes(&draw(inputs)), x25519::PublicKey::from_bytes(&draw(inputs)));
        assert_eq!(hardened::x25519::public_key_with(&mut *fill, &secret), Ok(secret.public_key()));
        let shared = hardened::x25519::diffie_hellman_with(fill, &secret, &peer).unwrap();
        assert_eq!(shared.as_array(), x25519::diffie_hellman(&secret, &peer).unwrap().as_array());
    });
    let (secret, small) = (x25519::SecretKey::from_bytes(&[7; 32]), x25519::PublicKey::from_bytes(&[0; 32]));
    let refusal = hardened::x25519::diffie_hellman(&mut ChaCha8Rng::seed_from_u64(1), &secret, &small);
    assert_eq!(refusal.err(), Some(Error::ZeroSharedSecret));
}

/// A generator that fails once, at each of the draws in turn, is an error every time.
fn every_failure_is_reported<T>(operation: impl Fn(&mut dyn FnMut(&mut [u8]) -> Result<(), ()>) -> Result<T, Error>) {
    for failing in 1.. {
        let mut draws = 0;
        let outcome = operation(&mut |bytes| {
            bytes.fill(7);
            draws += 1;
            if draws == failing { Err(()) } else { Ok(()) }
        });
        if draws < failing {
            return assert!(outcome.is_ok() && draws >= 2, "it draws more than once");
        }
        assert_eq!((outcome.err(), draws), (Some(Error::GeneratorFailed), failing));
    }
}

#[test]
fn a_failing_generator_is_an_error() {
    let (secret, other) = (secret::<crate::support::Secp160r1>(1), x25519::SecretKey::from_bytes(&[7; 32]));
    let peer = secret.public_key();
    every_failure_is_reported(|fill| hardened::public_key_with(fill, &secret));
    every_failure_is_reported(|fill| hardened::diffie_hellman_with(fill, &secret, &peer));
    every_failure_is_reported(|fill| hardened::x25519::public_key_with(fill, &other));
    assert_eq!(hardened::public_key(&mut Repeating(None), &secret), Err(Error::GeneratorFailed));
    assert_eq!(blinded::public_key(&mut Repeating(None), &secret), Err(Error::GeneratorFailed));
    assert_eq!(blinded::diffie_hellman(&mut Repeating(None), &secret, &peer).err(), Some(Error::GeneratorFailed));
}

#[cfg(feature = "sha2")]
mod signing {
    use super::*;
    use curvesmith::ecdsa::DefaultHash;
    use curvesmith::ed25519;
    use digest::Digest;

    on_each_curve! {
        fn a_signature_is_the_plain_one_with_the_first_draw_as_its_hedge<C>() {
            hold(|inputs, fill| {
                let (key, message, mut draws) = (SigningKey::<C>::random(inputs).unwrap(), draw(inputs), Vec::new());
                let recording = |bytes: &mut [u8]| {
                    fill(bytes);
                    draws.extend_from_slice(bytes);
                };
                let signature = hardened::sign_with(recording, &key, &message);
                assert_eq!(signature, Ok(key.sign_with_hash::<DefaultHash<C>>(&message, draws.first_chunk())));
                let mut hedge = draws.first_chunk::<32>();
                let replaying = |bytes: &mut [u8]| match hedge.take() {
                    Some(hedge) => bytes.copy_from_slice(hedge),
                    None => fill(bytes),
                };
                assert_eq!(blinded::sign_with(replaying, &key, &message), signature);
            });
        }
    }

    #[test]
    fn signing_names_its_errors() {
        let (key, digest) = (SigningKey::from(secret::<crate::support::Secp160r1>(1)), sha2::Sha256::digest(b"report"));
        assert_eq!(hardened::sign_prehash(&mut Repeating(Some(7)), &key, &[]), Err(Error::EmptyDigest));
        every_failure_is_reported(|fill| hardened::sign_prehash_with(fill, &key, &digest));
        assert_eq!(blinded::sign_prehash(&mut Repeating(Some(7)), &key, &[]), Err(Error::EmptyDigest));
        every_failure_is_reported(|fill| blinded::sign_prehash_with(fill, &key, &digest));
        let key = ed25519::SigningKey::from_bytes(&[7; 32]);
        every_failure_is_reported(|fill| hardened::ed25519::signing_key_with(fill, &[7; 32]));
        every_failure_is_reported(|fill| hardened::ed25519::sign_with(fill, &key, b"report"));
    }

    #[test]
    fn an_ed25519_key_is_the_plain_one_and_its_signatures_verify() {
        hold(|inputs, fill| {
            let (seed, message) = (draw(inputs), draw(inputs));
            let (key, plain) = (
                hardened::ed25519::signing_key_with(&mut *fill, &seed).unwrap(),
                ed25519::SigningKey::from_bytes(&seed),
            );
            assert_eq!((key.to_bytes(), key.sign(&message)), (seed, plain.sign(&message)));
            assert_eq!(
                key.verifying_key().verify(&message, &hardened::ed25519::sign_with(fill, &key, &message).unwrap()),
                Ok(())
            );
        });
    }

    #[test]
    fn no_ed25519_nonce_comes_twice_under_a_constant_generator() {
        let (key, message) = (ed25519::SigningKey::from_bytes(&[7; 32]), b"report");
        let hedged = |byte, message: &[u8]| hardened::ed25519::sign(&mut Repeating(Some(byte)), &key, message).unwrap();
        assert_eq!(Ok(hedged(1, message)), key.sign_hedged(&mut Repeating(Some(1)), message));
        assert_eq!(key.sign_hedged(&mut Repeating(None), message), Err(Error::GeneratorFailed));
        let plain =
            [&[&message[..]][..], &[&[0; 32], message], &[message, &[0; 32]]].map(|parts| key.sign(&parts.concat()));
        let signatures = [hedged(0, message), hedged(1, message), hedged(0, b"another")].into_iter().chain(plain);
        let nonces: std::collections::HashSet<_> = signatures.map(|one| one.to_bytes()[..32].to_vec()).collect();
        assert_eq!(nonces.len(), 6);
    }

    #[test]
    fn an_ed25519_verdict_names_its_cause() {
        let key = ed25519::SigningKey::from_bytes(&[7; 32]);
        let (public, signature) = (key.verifying_key().to_bytes(), key.sign(b"report").to_bytes());
        let verdict =
            |key: &[u8], message: &[u8], signature: &[u8]| outcome(hardened::verify_ed25519(key, message, signature));
        assert_eq!(verdict(&public, b"report", &signature), Ok(()));
        assert_eq!(verdict(&public, b"another", &signature), Err(Error::BadSignature));
        assert_eq!(verdict(&[0; 32], b"report", &signature), Err(Error::SmallOrder));
        assert_eq!(
            verdict(&public, b"report", &[&signature[..32], &[0xff; 32]].concat()),
            Err(Error::NonCanonicalScalar)
        );
        assert_eq!(lengths(verdict(&public[1..], b"report", &signature)), Some((32, 31)));
        assert_eq!(lengths(verdict(&public, b"report", &[])), Some((64, 0)));
    }
}
