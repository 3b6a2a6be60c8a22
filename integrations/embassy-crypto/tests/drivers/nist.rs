// The tests of the curve `C`, beside RustCrypto's crate `reference`.

use crate::{Error, changed};
use curvesmith::{ByteArray, Curve, Point};
use curvesmith_embassy_crypto::{arith, ecdh, ecdsa};
use reference::ecdsa::signature::hazmat::PrehashVerifier;
use reference::elliptic_curve::point::AffineCoordinates;
use reference::elliptic_curve::sec1::ToEncodedPoint;
use reference::elliptic_curve::{PrimeField, scalar::IsHigh};
use reference::{ProjectivePoint, Scalar};

const SIZE: usize = <C as Curve>::ScalarBytes::LEN;
type Bytes = [u8; SIZE];

const G: ProjectivePoint = ProjectivePoint::GENERATOR;
const KEY: Bytes = [7; SIZE];
const DIGEST: Bytes = [0xff; SIZE];

fn scalar(bytes: Bytes) -> Scalar {
    Scalar::from_repr(bytes.into()).unwrap()
}

fn bytes(scalar: Scalar) -> Bytes {
    scalar.to_bytes().into()
}

fn affine(point: ProjectivePoint) -> Option<(Bytes, Bytes)> {
    let encoded = point.to_encoded_point(false);
    Some(((*encoded.x()?).into(), (*encoded.y()?).into()))
}

/// 0, n, and the largest number.
fn out_of_range() -> [Bytes; 3] {
    [[0; SIZE], hex::decode(Scalar::MODULUS).unwrap().try_into().unwrap(), [0xff; SIZE]]
}

/// One point beside the curve, and the two that might be taken for the identity.
fn bad_points() -> [(Bytes, Bytes); 3] {
    let (x, y) = affine(G).unwrap();
    [(x, changed(y)), ([0; SIZE], [0; SIZE]), ([0xff; SIZE], [0xff; SIZE])]
}

/// Signs with a generator that gives these numbers in turn, and checks that it took them all.
fn sign(nonces: &[Bytes]) -> (Bytes, Bytes) {
    let mut nonces = nonces.iter();
    let signature = ecdsa::sign::<C, Error>(&KEY, &DIGEST, |out| out.copy_from_slice(nonces.next().unwrap()));
    assert_eq!(nonces.len(), 0);
    signature.unwrap()
}

#[test]
fn scalar_arithmetic_is_modulo_n() {
    let all = [Scalar::ZERO, Scalar::ONE, -Scalar::ONE, scalar(KEY), scalar([0xee; SIZE])];
    for a in all {
        assert_eq!(arith::scalar_invert::<C>(&bytes(a)), bytes(a.invert().unwrap_or(Scalar::ZERO)));
        for b in all {
            let operations = [arith::scalar_add::<C>, arith::scalar_sub::<C>, arith::scalar_mul::<C>];
            assert_eq!(operations.map(|operation| operation(&bytes(a), &bytes(b))), [a + b, a - b, a * b].map(bytes));
        }
    }
}

#[test]
fn products_are_right_for_zero_and_for_equal_opposite_and_neutral_points() {
    let (k, import) =
        (scalar(KEY), |p| affine(p).map_or(Point::IDENTITY, |(x, y)| arith::point_from_affine(&x, &y).unwrap()));
    let p = G * k;
    for (a, q) in [(k, G), (k, p), (k, -p), (Scalar::ZERO, G), (-Scalar::ONE, ProjectivePoint::IDENTITY)] {
        assert_eq!(arith::point_to_affine(&arith::point_mul_base::<C>(&bytes(a))), affine(G * a));
        assert_eq!(arith::point_to_affine(&arith::point_mul::<C>(&bytes(a), &import(q))), affine(q * a));
        let sum = affine(p * a + q * k);
        for lincomb in [arith::point_lincomb::<C>, arith::point_lincomb_vartime::<C>] {
            assert_eq!(arith::point_to_affine(&lincomb(&bytes(a), &import(p), &KEY, &import(q))), sum);
        }
    }
}

#[test]
fn a_point_off_the_curve_gets_in_nowhere() {
    let (x, y) = affine(G).unwrap();
    assert_eq!(arith::point_from_affine_unchecked::<C>(&x, &y), Point::GENERATOR);
    for (x, y) in bad_points() {
        assert_eq!(arith::point_from_affine::<C>(&x, &y), None);
        assert_eq!(arith::point_from_affine_unchecked::<C>(&x, &y), Point::IDENTITY);
        assert_eq!(ecdh::shared_secret::<C, Error>(&KEY, &x, &y), Err(Error::InvalidKey));
        assert_eq!(ecdsa::verify::<C, Error>(&x, &y, &DIGEST, &KEY, &KEY), Err(Error::InvalidKey));
    }
}

#[test]
fn keys_and_shared_secrets_are_the_products() {
    let peer = G * scalar([9; SIZE]);
    let (x, y) = affine(peer).unwrap();
    for k in [scalar(KEY), Scalar::ONE, -Scalar::ONE] {
        assert_eq!(ecdh::public_key::<C, Error>(&bytes(k)).ok(), affine(G * k));
        assert_eq!(ecdh::shared_secret::<C, Error>(&bytes(k), &x, &y), Ok((peer * k).to_affine().x().into()));
    }
}

#[test]
fn a_secret_out_of_range_is_an_invalid_key() {
    let (x, y) = affine(G).unwrap();
    for k in out_of_range() {
        assert_eq!(ecdh::public_key::<C, Error>(&k), Err(Error::InvalidKey));
        assert_eq!(ecdh::shared_secret::<C, Error>(&k, &x, &y), Err(Error::InvalidKey));
        assert_eq!(ecdsa::sign::<C, Error>(&k, &DIGEST, |out| out.fill(1)), Err(Error::InvalidKey));
    }
}

#[test]
fn the_nonce_is_the_first_draw_in_range() {
    let [zero, n, largest] = out_of_range();
    let (r, _) = sign(&[zero, n, largest, [3; SIZE]]);
    assert_eq!(r, affine(G * scalar([3; SIZE])).unwrap().0);
}

#[test]
fn a_stuck_generator_is_a_hardware_error() {
    for byte in [0, 0xff] {
        assert_eq!(ecdsa::sign::<C, Error>(&KEY, &DIGEST, |out| out.fill(byte)), Err(Error::Hardware));
    }
}

#[test]
fn signatures_verify_elsewhere_and_have_the_low_s() {
    // Opposite nonces give opposite values of s, so one of the two had to be turned.
    let (r, s) = sign(&[[3; SIZE]]);
    assert_eq!(sign(&[bytes(-scalar([3; SIZE]))]), (r, s));
    assert!(!bool::from(scalar(s).is_high()));
    let key = reference::ecdsa::VerifyingKey::from_affine((G * scalar(KEY)).to_affine()).unwrap();
    key.verify_prehash(&DIGEST, &reference::ecdsa::Signature::from_scalars(r, s).unwrap()).unwrap();
}

#[test]
fn verification_takes_either_s_and_nothing_else() {
    let ((x, y), (r, s)) = (affine(G * scalar(KEY)).unwrap(), sign(&[[3; SIZE]]));
    let verify = |digest, r, s| ecdsa::verify::<C, Error>(&x, &y, &digest, &r, &s);
    assert_eq!([verify(DIGEST, r, s), verify(DIGEST, r, bytes(-scalar(s)))], [Ok(()); 2]);
    let mut refused = vec![verify(changed(DIGEST), r, s), verify(DIGEST, changed(r), s), verify(DIGEST, r, changed(s))];
    refused.extend(out_of_range().into_iter().flat_map(|bad| [verify(DIGEST, bad, s), verify(DIGEST, r, bad)]));
    assert_eq!(refused, [Err(Error::InvalidSignature); 9]);
}
