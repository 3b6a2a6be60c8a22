//! ECDSA, ECDH and ECMQV where the rare cases are common: r = 0, s = 0, an x above n, and sums that are the identity.

use crate::affine::{Model, bytes, number};
use crate::group::{coordinates, public_key};
use crate::{below, sample};
use curvesmith::ecdh::{SharedSecret, cofactor_diffie_hellman, diffie_hellman};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::{Curve, Error, SecretKey, ecmqv};

pub fn check<C: Curve>(model: &Model) {
    let n = model.n;
    for k in below(n, 40).into_iter().skip(1) {
        let (other, e) = (1 + model.product(k, k + 5) % (n - 1), model.product(k, 3));
        agree::<C>(model, k, other);
        sign::<C>(model, other, k, e);
        // This digest makes s zero.
        sign::<C>(model, other, k, model.scalars().neg(model.product(r_of(model, k), other)));
    }
    for (d, e) in [(1, 0), (5, n - 2)] {
        let key = VerifyingKey::from(public_key::<C>(model, d));
        check_verifier(model, d, e, &|digest, signature| {
            key.verify_prehash(digest, &Signature::from_slice(signature)?)
        });
    }
}

fn secret<C: Curve>(model: &Model, d: u32) -> SecretKey<C> {
    SecretKey::from_slice(&bytes(d, model.n)).unwrap()
}

/// The x of k·G modulo n, or 0 for the identity.
fn r_of(model: &Model, k: u32) -> u32 {
    model.multiple(k).map_or(0, |(x, _)| x % model.n)
}

/// A digest whose leading bits are e, and whose other bits are all set.
fn digest(model: &Model, e: u32) -> [u8; 4] {
    (!(!e << model.n.leading_zeros())).to_be_bytes()
}

fn signature_bytes(model: &Model, r: u32, s: u32) -> Vec<u8> {
    [bytes(r, model.n), bytes(s, model.n)].concat()
}

fn sign<C: Curve>(model: &Model, d: u32, k: u32, e: u32) {
    let (key, digest, r) = (SigningKey::from(secret::<C>(model, d)), digest(model, e), r_of(model, k));
    let s = model.scalars().div((e + model.product(r, d)) % model.n, k);
    let expected = if r == 0 || s == 0 { Err(Error::UnusableNonce) } else { Ok(signature_bytes(model, r, s)) };
    let signature = hazmat::sign_prehash_with_nonce(&key, &secret(model, k), &digest);
    assert_eq!(signature.map(|signature| signature.to_bytes().as_ref().to_vec()), expected, "d {d}, k {k}, e {e}");
    if let Ok(signature) = signature {
        assert_eq!(key.verifying_key().verify_prehash(&digest, &signature), Ok(()), "d {d}, k {k}, e {e}");
    }
}

/// Takes a digest and r ‖ s.
pub type Verifier<'a> = &'a dyn Fn(&[u8], &[u8]) -> Result<(), Error>;

/// Holds a verifier for the key d·G against every signature of the digest e on the least curves, and on the others against
/// a spread of true and false ones.
pub fn check_verifier(model: &Model, d: u32, e: u32, verify: Verifier<'_>) {
    let (n, scalars) = (model.n, model.scalars());
    let numerator = |r| (e + model.product(r, d)) % n;
    let mut pairs = Vec::new();
    for k in sample(n, if n < 20 { n } else { 12 }).into_iter().skip(1) {
        let r = r_of(model, k);
        // The last r makes u·G + v·Q the identity.
        let others = sample(n, if n < 20 { n } else { 1 }).into_iter().chain([scalars.div(scalars.neg(e), d)]);
        pairs.extend(others.map(|r| (r, k)).chain([(r, scalars.div(numerator(r), k))]));
    }
    for (r, s) in pairs {
        let expected = match (r, s) {
            (0, _) | (_, 0) => Err(Error::SignatureOutOfRange),
            _ if r_of(model, scalars.div(numerator(r), s)) == r => Ok(()),
            _ => Err(Error::BadSignature),
        };
        assert_eq!(verify(&digest(model, e), &signature_bytes(model, r, s)), expected, "d {d}, e {e}, r {r}, s {s}");
    }
}

/// The agreements of the secret d with the public key i·G.
fn agree<C: Curve>(model: &Model, d: u32, i: u32) {
    let (n, own, peer) = (model.n, ecmqv::KeyPair::from(secret::<C>(model, d)), public_key::<C>(model, i));
    let z = |shared: SharedSecret<C>| number(shared.raw_secret_bytes());
    let x_of = |k, l, h| model.multiple(model.product(model.product(k, l), h)).map(|(x, _)| x);
    assert_eq!(Some(coordinates(own.public_key())), model.multiple(d));
    assert_eq!(Some(z(diffie_hellman(own.secret_key(), &peer))), x_of(d, i, 1), "d {d}, i {i}");
    assert_eq!(Some(z(cofactor_diffie_hellman(own.secret_key(), &peer))), x_of(d, i, model.h), "d {d}, i {i}");

    // Here d and i are the ephemeral secrets, and the static ones are 2 and 3.
    let half = 1 << (n.ilog2() + 1).div_ceil(2);
    let implicit = |fixed, k| (k + fixed * (model.multiple(k).unwrap().0 % half + half)) % n;
    let expected = x_of(implicit(2, d), implicit(3, i), model.h).ok_or(Error::Identity);
    assert_eq!(ecmqv::full(&secret(model, 2), &own, &public_key(model, 3), &peer).map(z), expected, "d {d}, i {i}");
}
