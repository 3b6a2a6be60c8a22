//! BIP 340, hashing to curves and ristretto255 against the model.
//!
//! Each check is generic or `#[inline]`, so that only the programs which run it wait for its curve.

use super::edwards::unreduced;
use super::group::Group;
use super::input::{Case, Input};
use crate::model::edwards::{self, CURVE25519};
use crate::model::hash2curve::{expand_message, map_to_curve};
use crate::model::{self, BigUint, bytes, number, power_of_two, ristretto255, schnorr};
use curvesmith::curves::{P256, P384, P521, Ristretto255, Secp256k1};
use curvesmith::hash2curve::{Suite, encode_to_curve, hash_to_curve, hash_to_scalar};
use curvesmith::schnorr::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Curve, Error, Point, Scalar};
use sha2::digest::common::BlockSizeUser;
use sha2::{Digest, Sha256, Sha384, Sha512};

/// What this module checks. The numbers are each suite's L and −Z.
pub const CASES: &[Case] = &[
    ("schnorr: signing", signing),
    ("schnorr: verifying", verifying),
    ("schnorr: tweaking", tweaking),
    ("hashing P256", hashing::<P256, Sha256, 48, 10>),
    ("hashing P384", hashing::<P384, Sha384, 72, 12>),
    ("hashing P521", hashing::<P521, Sha512, 98, 4>),
    ("hashing Secp256k1", hashing::<Secp256k1, Sha256, 48, 11>),
    ("hashing Ristretto255", hashing_to_ristretto255),
    ("ristretto255: decoding", decoding),
    ("ristretto255: mapping", mapping),
    ("ristretto255: arithmetic", arithmetic),
];

/// Bytes that are few, or about as many as a block of a hash, or as a tag may have.
fn text(input: &mut Input) -> Vec<u8> {
    let (first, length) = (input.byte(), input.pick(&[0, 30, 54, 62, 126, 254, 600]) + input.below(4));
    (0..length).map(|i| first ^ (i % 251) as u8).collect()
}

#[inline]
fn signing(input: &mut Input) {
    let group = Group::of::<Secp256k1>();
    let (secret, message, hedge) = (group.secret(input), text(input), input.flag().then(|| input.bytes(32)));
    let key = SigningKey::from_slice(&bytes(&secret, 32)).expect("it is in range");
    let signature = match &hedge {
        Some(hedge) => key.sign_hedged_with(|bytes| bytes.copy_from_slice(hedge), &message).expect("it cannot fail"),
        None => key.sign(&message),
    };
    let expected = schnorr::sign(&group, &secret, &hedge.unwrap_or(vec![0; 32]), &message);
    assert_eq!((key.verifying_key().to_bytes().to_vec(), signature.to_bytes().to_vec()), expected);
    assert_eq!((number(key.to_bytes()), key.verifying_key().verify(&message, &signature)), (secret, Ok(())));
}

/// Signatures that no signer makes: R has an odd y or is the identity, or a number is on an edge.
#[inline]
fn verifying(input: &mut Input) {
    let (group, message) = (Group::of::<Secp256k1>(), text(input));
    let [(d, public), (k, r)] = [(); 2].map(|()| schnorr::with_even_y(&group, &group.secret(input)));
    let k = input.pick(&[k.clone(), k.clone(), &group.n - k, BigUint::ZERO]);
    let s = bytes(&((k + schnorr::challenge(&r, &public, &message) * d) % &group.n), 32);
    let mut parts = [public, r, s];
    if let Some(part) = parts.get_mut(input.below(6)) {
        let edge = input.pick(&[&BigUint::ZERO, &group.n, &group.field.p]) + input.residue(&power_of_two(256));
        *part = bytes(&(edge % power_of_two(256)), 32);
    }
    let (public, signature) = (&parts[0], parts[1..].concat());
    let found =
        VerifyingKey::from_slice(public).and_then(|key| key.verify(&message, &Signature::from_slice(&signature)?));
    assert_eq!(found, schnorr::verify(&group, public, &message, &signature));
}

#[inline]
fn tweaking(input: &mut Input) {
    let group = Group::of::<Secp256k1>();
    let (secret, root) = (group.secret(input), if input.flag() { input.bytes(32) } else { Vec::new() });
    let internal = SigningKey::from_slice(&bytes(&secret, 32)).expect("it is in range");
    let (tweaked, expected) = (internal.tap_tweak(root.as_array()), schnorr::tap_tweak(&group, &secret, &root));
    let (tweaked, (_, y)) = (tweaked.expect("t is in range"), group.multiple(&expected).expect("it is not 0"));
    assert_eq!(number(tweaked.to_bytes()), expected);
    assert_eq!(internal.verifying_key().tap_tweak(root.as_array()), Ok((tweaked.verifying_key(), y.bit(0))));
}

fn hashing<C: Suite + Curve, D: Digest + BlockSizeUser, const LENGTH: usize, const MINUS_Z: u8>(input: &mut Input) {
    let (group, message, tag) = (Group::of::<C>(), text(input), &text(input));
    let (f, (head, tail)) = (&group.field, message.split_at(input.below(message.len() + 1)));
    let map = |uniform: &[u8]| map_to_curve(&group, MINUS_Z, &(number(uniform) % &f.p));
    let uniform = |count| {
        if tag.is_empty() { Err(Error::EmptyTag) } else { Ok(expand_message::<D>(&message, tag, count * LENGTH)) }
    };
    match input.below(4) {
        0 => assert_eq!(
            hash_to_curve::<C>(&[head, tail], tag).map(model::Curve::coordinates),
            uniform(2).map(|uniform| group.add(&map(&uniform[..LENGTH]), &map(&uniform[LENGTH..])))
        ),
        1 => assert_eq!(
            encode_to_curve::<C>(&[head, tail], tag).map(model::Curve::coordinates),
            uniform(1).map(|u| map(&u))
        ),
        2 => assert_eq!(
            hash_to_scalar::<C>(&[head, tail], tag),
            uniform(1).map(|uniform| group.to_scalar(&number(uniform)))
        ),
        _ => {
            // No hash reaches the map's exceptions, which are 0 and the roots of −1/Z.
            let exception = f.sqrt(&f.div(&1u8.into(), &MINUS_Z.into())).expect("−Z is a square");
            let drawn = input.element(f);
            let u = bytes(&input.pick(&[BigUint::ZERO, f.neg(&exception), exception, drawn]), LENGTH);
            assert_eq!(model::Curve::coordinates(C::__map(&u)), map(&u));
        }
    }
}

fn to_bytes(number: &BigUint) -> [u8; 32] {
    edwards::to_bytes(number, 32).try_into().expect("it has that width")
}

#[inline]
fn hashing_to_ristretto255(input: &mut Input) {
    let (message, tag) = (text(input), [text(input), vec![0]].concat());
    let uniform = expand_message::<Sha512>(&message, &tag, 64);
    let (point, scalar) =
        (hash_to_curve::<Ristretto255>(&[&message], &tag), hash_to_scalar::<Ristretto255>(&[&message], &tag));
    assert_eq!(
        point.map(|p| p.to_bytes().to_vec()),
        Ok(ristretto255::encode(&ristretto255::from_uniform_bytes(&uniform)))
    );
    assert_eq!(scalar.map(|k| k.to_bytes()), Ok(to_bytes(&(BigUint::from_bytes_le(&uniform) % &CURVE25519.order))));
}

#[inline]
fn decoding(input: &mut Input) {
    let bytes = to_bytes(&unreduced::<[u8; 32]>(input));
    assert_eq!(
        Point::<Ristretto255>::from_slice(&bytes).map(|p| p.to_bytes()),
        ristretto255::decode(&bytes).map(|_| bytes)
    );

    let (order, length) = (&CURVE25519.order, input.below(100));
    let (k, long) = (order * input.below(2) + input.residue(order), input.limbs(8 * length as u64, order));
    let expected = if k < *order { Ok(to_bytes(&k)) } else { Err(Error::ScalarOutOfRange) };
    assert_eq!(Scalar::<Ristretto255>::from_slice(&to_bytes(&k)).map(|k| k.to_bytes()), expected);
    assert_eq!(Scalar::<Ristretto255>::reduce(&long.to_bytes_le()).to_bytes(), to_bytes(&(long % order)));
}

#[inline]
fn mapping(input: &mut Input) {
    let uniform = [(); 2].map(|()| to_bytes(&unreduced::<[u8; 32]>(input))).concat();
    let found = Point::from_uniform_bytes(uniform.as_array().expect("it has 64 bytes"));
    assert_eq!(found.to_bytes()[..], ristretto255::encode(&ristretto255::from_uniform_bytes(&uniform)));
}

/// Reading a point picks any of the four that stand for its element, and no result may depend on which.
#[inline]
fn arithmetic(input: &mut Input) {
    let order = &CURVE25519.order;
    let [a, b, x, y] = [(); 4].map(|()| input.residue(order));
    let y = input.pick(&[y, x.clone(), (order - &x) % order]);
    let encoding = |logarithm: &BigUint| ristretto255::encode(&CURVE25519.with_logarithms(logarithm, 0));
    let read = |logarithm: &BigUint| Point::<Ristretto255>::from_slice(&encoding(logarithm)).expect("it is canonical");
    let scalar = |k: &BigUint| Scalar::from_slice(&to_bytes(k)).expect("it is below L");
    // The second may be the identity, as a point of order 2 or 4.
    let (p, q, k, l) = (read(&x), read(&((&x + &y) % order)) - read(&x), scalar(&a), scalar(&b));
    assert_eq!((p == q, q.is_identity().into()), (x == y, y == BigUint::ZERO));
    let (found, logarithm) = match input.below(6) {
        0 => (p.double() - q, x * 2u8 + order - y),
        1 => (q * k, a * y),
        2 => (Point::mul_base(&k) + q.mul_wnaf_vartime::<4>(&l), a + b * y),
        3 => (Point::mul_base_add_vartime(&k, &l, &q), a + b * y),
        4 => (Point::mul_add(&k, &p, &l, &q), a * x + b * y),
        _ => (Point::sum_of_products_vartime([(k, p), (l, q)]), a * x + b * y),
    };
    assert_eq!(found.to_bytes()[..], encoding(&logarithm));
    assert_eq!(found, read(&logarithm));
}
