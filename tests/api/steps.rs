//! The stepped operations give what the one-shot calls do, in a number of steps that no secret changes.

use crate::support::{P256, finish, scalar, secret};
use curvesmith::ecdsa::{SigningKey, hazmat};
use curvesmith::steps::{Agreement, KeyGeneration, Verification};
use curvesmith::{Curve, Error, Scalar, SecretKey, ecdh};
use std::fmt::Debug;
use std::task::Poll;

/// Checks a result, and that a further step repeats it. Returns the steps that it took.
#[track_caller]
fn steps_to<T: PartialEq + Debug>(expected: T, mut step: impl FnMut() -> Poll<T>) -> usize {
    let (result, count) = finish(&mut step);
    assert_eq!(result, expected);
    assert_eq!(step(), Poll::Ready(expected));
    assert!(count > 8, "{count} steps leave a watchdog waiting");
    count
}

/// Checks that an operation takes as many steps for a short, an even, the largest and an ordinary secret.
#[track_caller]
fn steps_are_fixed<C: Curve>(steps: impl Fn(&SecretKey<C>) -> usize) {
    let counts = [Scalar::ONE, Scalar::from(2), -Scalar::ONE, scalar(3)].map(|k| steps(&k.try_into().unwrap()));
    assert_eq!(counts, [counts[0]; 4]);
}

on_each_curve! {
    fn key_generation_in_steps_gives_the_public_key<C>() {
        steps_are_fixed::<C>(|secret| {
            let mut work = KeyGeneration::new(secret);
            steps_to(secret.public_key(), || work.step())
        });
    }

    fn agreement_in_steps_gives_the_shared_secret<C>() {
        let (own, peer) = (secret::<C>(1), secret(2).public_key());
        let bytes = |shared: ecdh::SharedSecret<C>| shared.raw_secret_bytes().to_vec();
        steps_are_fixed::<C>(|secret| {
            let mut work = Agreement::new(secret, &peer);
            steps_to(bytes(ecdh::diffie_hellman(secret, &peer)), || work.step().map(bytes))
        });
        let mut work = Agreement::with_cofactor(&own, &peer);
        steps_to(bytes(ecdh::cofactor_diffie_hellman(&own, &peer)), || work.step().map(bytes));
    }

    fn signing_in_steps_gives_the_signature<C>() {
        steps_are_fixed::<C>(|secret| {
            let key = SigningKey::from(secret.clone());
            let mut work = hazmat::signing_with_nonce(&key, secret, b"digest");
            steps_to(hazmat::sign_prehash_with_nonce(&key, secret, b"digest"), || work.step())
        });
    }

    fn verification_in_steps_gives_the_verdict<C>() {
        let key = SigningKey::from(secret::<C>(1));
        let signature = hazmat::sign_prehash_with_nonce(&key, &secret(2), b"a").unwrap();
        for (digest, verdict) in [(b"a", Ok(())), (b"b", Err(Error::BadSignature))] {
            let mut work = Verification::from_prehash(&key.verifying_key(), digest, &signature);
            steps_to(verdict, || work.step());
        }
        assert_eq!(Verification::from_prehash(&key.verifying_key(), &[], &signature).step(), Poll::Ready(Err(Error::EmptyDigest)));
    }
}

#[test]
fn signing_in_steps_ends_with_its_error() {
    let (key, nonce) = (SigningKey::from(secret::<P256>(1)), secret::<P256>(2));
    assert_eq!(hazmat::signing_with_nonce(&key, &nonce, &[]).step(), Poll::Ready(Err(Error::EmptyDigest)));
    let makes_s_zero = -Scalar::<P256>::reduce(&nonce.public_key().x()) * scalar(1);
    let mut work = hazmat::signing_with_nonce(&key, &nonce, &makes_s_zero.to_bytes());
    steps_to(Err(Error::UnusableNonce), || work.step());
}

/// On P-256, RFC 6979 discards one candidate in 2^32.
#[cfg(feature = "sha2")]
#[test]
fn deterministic_signing_in_steps_gives_the_signature() {
    use curvesmith::steps::Signing;

    steps_are_fixed::<P256>(|secret| {
        let key = SigningKey::from(secret.clone());
        let mut work = Signing::from_prehash(&key, b"digest");
        steps_to(key.sign_prehash(b"digest"), || work.step())
    });
    let (key, hedge) = (SigningKey::from(secret::<crate::support::K163>(1)), Some(&[9; 32]));
    let mut work = Signing::from_prehash_with_hash::<sha2::Sha512>(&key, b"digest", hedge);
    steps_to(key.sign_prehash_with_hash::<sha2::Sha512>(b"digest", hedge), || work.step());
}
