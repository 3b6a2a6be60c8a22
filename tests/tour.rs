//! One pass through every protocol and method, on a small curve of each field type and family. It is short enough for
//! Miri, which `.ci/checks/miri` runs it under to check the in-place operations, the views as words and the wiping.
#![cfg(all(feature = "sha2", feature = "pem"))]

use curvesmith::ecdsa::{Signature, SigningKey};
use curvesmith::ecies::Ecies;
use curvesmith::steps::Agreement;
use curvesmith::{Curve, Error, Point, PublicKey, Scalar, SecretKey, ecdh, ecmqv, ed25519, x25519};
use sha2::Sha256;
use std::task::Poll;
use test_support::curves::{Binary65, Glv64, Koblitz41, Prime61, Prime64};

curvesmith::curve! {
    struct Solinas8: Weierstrass { field: Solinas("f1"), a: "-3", b: "22", gx: "77", gy: "8a", n: "3b", h: 4 }
}

curvesmith::curve! {
    struct Extension9: Weierstrass { field: Extension("7", 3, "2"), a: "-3", b: "98", gx: "c1", gy: "10b", n: "53", h: 4 }
}

fn scalar<C: Curve>(seed: u8) -> Scalar<C> {
    Scalar::reduce(&[seed; 11])
}

fn pair<C: Curve>(seed: u8) -> ecmqv::KeyPair<C> {
    SecretKey::try_from(scalar(seed)).unwrap().into()
}

type Method<C> = fn(&Point<C>, &Scalar<C>) -> Point<C>;

/// Checks the curve's own methods, those of every curve, and the protocols.
fn tour<C: Curve>(own: &[Method<C>]) {
    let (ours, theirs) = (pair::<C>(1), pair::<C>(2));
    let (p, k) = (theirs.public_key().to_point(), scalar(1));
    let product = Point::mul_base(&(k * scalar(2)));
    let general: [Method<C>; 3] = [Point::mul_ladder, Point::mul_window::<3>, Point::mul_wnaf_vartime::<4>];
    for method in general.iter().chain(own) {
        assert_eq!(method(&p, &k), product);
    }

    let peer = PublicKey::from_sec1_bytes(theirs.public_key().to_sec1_uncompressed().as_ref()).unwrap();
    let shared = ecdh::diffie_hellman(ours.secret_key(), &peer);
    assert_eq!(shared.raw_secret_bytes(), PublicKey::try_from(product).unwrap().x().as_ref());
    let mut work = Agreement::new(theirs.secret_key(), ours.public_key());
    let stepped = (0..1000).find_map(|_| if let Poll::Ready(shared) = work.step() { Some(shared) } else { None });
    assert_eq!(stepped.unwrap().raw_secret_bytes(), shared.raw_secret_bytes());

    let ephemeral = pair(3);
    let sent = ecmqv::one_pass_initiator(ours.secret_key(), &ephemeral, &peer).unwrap();
    let received = ecmqv::one_pass_responder(&theirs, ours.public_key(), ephemeral.public_key()).unwrap();
    assert_eq!(sent.raw_secret_bytes(), received.raw_secret_bytes());

    let key = SigningKey::from(ours.secret_key().clone());
    let signature = Signature::from_der(key.sign(b"message").to_der().as_bytes()).unwrap();
    assert_eq!(key.verifying_key().verify(b"message", &signature), Ok(()));
}

/// Checks what needs a compressed point or an object identifier.
fn formats<C: Curve>() {
    let (keys, ecies, mut buffer) = (pair::<C>(1), Ecies::<Sha256>::new().compressed(), [0; 300]);
    let file = keys.secret_key().to_pkcs8_pem(&mut buffer).unwrap();
    let secret = SecretKey::<C>::from_pem(file).unwrap();
    let message = ecies.encrypt_with(|bytes| bytes.fill(1), keys.public_key(), b"text", &mut buffer).unwrap();
    assert_eq!(ecies.decrypt(&secret, message, &mut [0; 4]), Ok(&b"text"[..]));
}

#[test]
fn prime_curves_work() {
    tour::<Prime64>(&[]);
    tour::<Solinas8>(&[]);
    tour::<Extension9>(&[]);
    tour::<Glv64>(&[Point::mul_glv_vartime, Point::mul_glv_jsf_vartime, Point::mul_glv_window::<3>]);
    formats::<Prime61>();
}

#[test]
fn binary_curves_work() {
    tour::<Binary65>(&[]);
    tour::<Koblitz41>(&[Point::mul_tau_window::<4>, Point::mul_wtnaf_vartime::<3>]);
    formats::<Koblitz41>();
}

/// Curve25519 has no small twin with its protocols, so each multiplication is made once.
#[test]
fn curve25519_works() {
    let key = ed25519::SigningKey::from_bytes(&[7; 32]);
    let public = ed25519::VerifyingKey::from_pem(key.verifying_key().to_public_key_pem(&mut [0; 113]).unwrap());
    assert_eq!(public.unwrap().verify(b"message", &key.sign(b"message")), Ok(()));

    let secret =
        x25519::SecretKey::from_pem(x25519::SecretKey::from_bytes(&[7; 32]).to_pkcs8_pem(&mut [0; 119]).unwrap());
    let mut one = [0; 32];
    one[0] = 1;
    let shared = x25519::diffie_hellman(&secret.unwrap(), &x25519::PublicKey::from_bytes(&one));
    assert_eq!(shared.err(), Some(Error::ZeroSharedSecret));
}
