//! Every operation on a secret. Each result is made public and then checked, by the other party or by another method.

use crate::memcheck::{conceal, reveal};
use core::task::Poll;
use curvesmith::ecdsa::{DefaultHash, SigningKey, hazmat};
use curvesmith::ecies::Ecies;
use curvesmith::ecmqv::{self, KeyPair};
use curvesmith::steps::{Agreement, KeyGeneration, Signing};
use curvesmith::subtle::{ConditionallySelectable, ConstantTimeEq};
use curvesmith::{Curve, GlvCurve, KoblitzCurve, Point, PublicKey, Scalar, SecretKey, ecdh};

const DIGEST: [u8; 32] = [0x5a; 32];

/// A number of full width. Memcheck follows which bits are secret, so their values do not matter.
fn scalar<C: Curve>(seed: u8) -> Scalar<C> {
    Scalar::reduce(&[seed; 80])
}

fn public<C: Curve>(seed: u8) -> PublicKey<C> {
    SecretKey::try_from(scalar(seed)).unwrap().public_key()
}

/// The secret key of `public(seed)`, drawn from secret bytes.
fn secret<C: Curve>(seed: u8) -> SecretKey<C> {
    SecretKey::random_with(|bytes| bytes.copy_from_slice(conceal(scalar::<C>(seed).to_bytes()).as_ref())).unwrap()
}

pub fn finish<T>(mut step: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(outcome) = step() {
            return outcome;
        }
    }
}

pub fn keys<C: Curve>() {
    let (key, expected) = (secret::<C>(1), public(1));
    let mut steps = KeyGeneration::new(&key);
    assert_eq!(reveal(key.public_key()), expected);
    assert_eq!(reveal(finish(|| steps.step())), expected);
    let copy = SecretKey::from_slice(key.to_bytes().as_ref()).unwrap();
    assert!(bool::from(reveal(copy.ct_eq(&SecretKey::try_from(key.to_scalar()).unwrap()))));
}

/// Only a curve with an object identifier has key files.
pub fn key_files<C: Curve>() {
    if C::OID.is_some() {
        let (key, buffer) = (secret::<C>(1), &mut [0; 512]);
        let copy = SecretKey::from_der(key.to_pkcs8_der(buffer).unwrap()).unwrap();
        assert!(bool::from(reveal(copy.ct_eq(&key))));
    }
}

pub fn signing<C: Curve>() {
    let (key, nonce) = (SigningKey::from(secret::<C>(1)), secret(2));
    let mut with_nonce = hazmat::signing_with_nonce(&key, &nonce, &DIGEST);
    let mut deterministic = Signing::from_prehash(&key, &DIGEST);
    let verifier = reveal(key.verifying_key());
    for signature in [
        hazmat::sign_prehash_with_nonce(&key, &nonce, &DIGEST),
        key.sign_prehash(&DIGEST),
        key.sign_prehash_with_hash::<DefaultHash<C>>(&DIGEST, Some(&conceal([3; 32]))),
        finish(|| with_nonce.step()),
        finish(|| deterministic.step()),
    ] {
        verifier.verify_prehash(&DIGEST, &reveal(signature.unwrap())).unwrap();
    }
}

pub fn agreement<C: Curve>() {
    let (ours, theirs) = (secret::<C>(1), secret::<C>(2));
    let mut steps = Agreement::new(&theirs, &public(1));
    let pairs = [
        [ecdh::diffie_hellman(&ours, &public(2)), finish(|| steps.step())],
        [ecdh::cofactor_diffie_hellman(&ours, &public(2)), ecdh::cofactor_diffie_hellman(&theirs, &public(1))],
        [
            ecmqv::full(&ours, &KeyPair::from(secret(3)), &public(2), &public(4)).unwrap(),
            ecmqv::full(&theirs, &KeyPair::from(secret(4)), &public(1), &public(3)).unwrap(),
        ],
    ];
    for [a, b] in pairs {
        assert_eq!(reveal(a).raw_secret_bytes(), reveal(b).raw_secret_bytes());
    }
}

pub fn encryption<C: Curve>() {
    let (ecies, mut message, mut plaintext) = (Ecies::<DefaultHash<C>>::new(), [0; 256], [0; 32]);
    let fill = |bytes: &mut [u8]| bytes.copy_from_slice(secret::<C>(2).to_bytes().as_ref());
    let length = ecies.encrypt_with(fill, &public::<C>(1), &conceal(DIGEST), &mut message).unwrap().len();
    let mut message = reveal(message);
    ecies.decrypt(&secret::<C>(1), &message[..length], &mut plaintext).unwrap();
    assert_eq!(reveal(plaintext), DIGEST);
    message[length - 1] ^= 1;
    assert!(ecies.decrypt(&secret::<C>(1), &message[..length], &mut plaintext).is_err());
}

pub fn arithmetic<C: Curve>() {
    let scalars = |a: Scalar<C>, b: Scalar<C>| {
        let (inverse, reduced) = (a.invert().unwrap_or(Scalar::ZERO), Scalar::reduce(a.to_bytes().as_ref()));
        [a + b, a - b, a * b, -a, a.square(), inverse, reduced, Scalar::conditional_select(&a, &b, a.ct_eq(&b))]
    };
    let (a, b) = (scalar(1), scalar(2));
    assert_eq!(scalars(conceal(a), conceal(b)).map(reveal), scalars(a, b));

    #[allow(clippy::eq_op)]
    let points = |p: Point<C>, q: Point<C>| [p + q, p - p, p.double(), Point::conditional_select(&p, &q, p.ct_eq(&q))];
    let (p, q) = (public(1).to_point(), public(2).to_point());
    assert_eq!(points(conceal(p), conceal(q)).map(reveal), points(p, q));
}

/// Runs a method with both the point and the scalar secret.
fn method<C: Curve>(multiply: fn(&Point<C>, &Scalar<C>) -> Point<C>) {
    let (g, k) = (conceal(Point::GENERATOR), conceal(scalar(1)));
    assert_eq!(reveal(multiply(&g, &k)), public(1).to_point());
}

pub fn methods<C: Curve>() {
    method::<C>(|p, k| p * k);
    method::<C>(Point::mul_ladder);
    method::<C>(Point::mul_window::<3>);
    method::<C>(|p, k| Point::mul_add(&(k + k), p, &-k, p));
    method::<C>(|_, k| Point::mul_base(k));
    method::<C>(|_, k| Point::mul_base_comb::<3>(k));
}

pub fn glv<C: GlvCurve>() {
    method::<C>(Point::mul_glv_window::<3>);
}

pub fn koblitz<C: KoblitzCurve>() {
    method::<C>(Point::mul_tau_window::<4>);
}

/// Leaks its scalar, and must be caught.
pub fn vartime<C: Curve>() {
    std::hint::black_box(Point::GENERATOR.mul_wnaf_vartime::<3>(&conceal(Scalar::<C>::from(1))));
}
