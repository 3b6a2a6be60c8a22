//! BIP 340, and the tweak of BIP 341.

use super::{BigUint, Curve, bytes, number};
use curvesmith::Error;
use sha2::{Digest, Sha256};

fn tagged_hash(tag: &str, parts: &[&[u8]]) -> BigUint {
    number(Sha256::digest([&Sha256::digest(tag)[..], &Sha256::digest(tag), &parts.concat()].concat()))
}

/// e.
pub fn challenge(r: &[u8], public: &[u8], message: &[u8]) -> BigUint {
    tagged_hash("BIP0340/challenge", &[r, public, message])
}

/// Whichever of k and −k has a point with an even y, and that point's x.
pub fn with_even_y(curve: &Curve, k: &BigUint) -> (BigUint, Vec<u8>) {
    let (x, y) = curve.mul_base(k).expect("k is not 0");
    (if y.bit(0) { &curve.n - k } else { k.clone() }, bytes(&x, 32))
}

/// The public key and the signature.
pub fn sign(curve: &Curve, secret: &BigUint, auxiliary: &[u8], message: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let (d, public) = with_even_y(curve, secret);
    let masked = bytes(&(&d ^ tagged_hash("BIP0340/aux", &[auxiliary])), 32);
    let (k, r) = with_even_y(curve, &(tagged_hash("BIP0340/nonce", &[&masked, &public, message]) % &curve.n));
    let s = (k + challenge(&r, &public, message) * d) % &curve.n;
    (public, [r, bytes(&s, 32)].concat())
}

/// The verdict, with the cause that the crate must give.
pub fn verify(curve: &Curve, public: &[u8], message: &[u8], signature: &[u8]) -> Result<(), Error> {
    let in_field = |x: &[u8]| Some(number(x)).filter(|x| *x < curve.field.p).ok_or(Error::CoordinateOutOfRange);
    let (x, y) = curve.lift(&in_field(public)?).ok_or(Error::NotOnCurve)?;
    let minus_p = Some((x, if y.bit(0) { y } else { curve.field.neg(&y) }));
    let (r, s) = (in_field(&signature[..32])?, number(&signature[32..]));
    if s >= curve.n {
        return Err(Error::ScalarOutOfRange);
    }
    let sum = curve.add(&curve.mul_base(&s), &curve.mul(&challenge(&signature[..32], public, message), &minus_p));
    if sum.is_some_and(|(x, y)| x == r && !y.bit(0)) { Ok(()) } else { Err(Error::BadSignature) }
}

/// The secret of a Taproot output.
pub fn tap_tweak(curve: &Curve, secret: &BigUint, merkle_root: &[u8]) -> BigUint {
    let (d, public) = with_even_y(curve, secret);
    (d + tagged_hash("TapTweak", &[&public, merkle_root])) % &curve.n
}
