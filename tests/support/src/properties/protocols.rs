//! ECDSA, ECDH and ECMQV against the plain model, in one call and in steps.

use super::group::Group;
use super::input::{Input, cases};
use crate::curves::{Binary65, Glv64, Koblitz41, Prime61, Prime64};
use crate::model::{self, BigUint, bytes, number};
use curvesmith::curves::legacy::{K163, Oef186, Secp160r1};
use curvesmith::ecdh::{self, SharedSecret};
use curvesmith::ecdsa::{RecoveryId, Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::steps::{Agreement, KeyGeneration, Verification};
use curvesmith::{Curve, Error, PublicKey, SecretKey, ecmqv};
use std::task::Poll;

cases! {
    signing: Prime61, Prime64, Glv64, Binary65, Koblitz41, Secp160r1, K163, Oef186;
    verifying: Prime61, Prime64, Glv64, Binary65, Koblitz41, Secp160r1, K163, Oef186;
    diffie_hellman: Prime61, Prime64, Glv64, Binary65, Koblitz41, Secp160r1, K163;
    mqv: Prime61, Prime64, Glv64, Binary65, Koblitz41, Secp160r1;
}

fn secret_key<C: Curve>(group: &Group, d: &BigUint) -> SecretKey<C> {
    SecretKey::from_slice(&group.scalar_bytes(d)).expect("the number is from 1 to n − 1")
}

fn public_key<C: Curve>(group: &Group, q: &model::Point) -> PublicKey<C> {
    PublicKey::from_sec1_bytes(&group.encode(q, false)).expect("the point has the order n")
}

/// Takes steps until there is a result.
fn finish<T>(mut step: impl FnMut() -> Poll<T>) -> T {
    let ready = (0..100_000).find_map(|_| if let Poll::Ready(result) = step() { Some(result) } else { None });
    ready.expect("the steps never end")
}

/// A digest of any length, on limb boundaries.
fn any_digest(input: &mut Input, group: &Group) -> Vec<u8> {
    let length = 1 + input.below(70);
    bytes(&input.limbs(8 * length as u64, &group.n), length)
}

/// A digest whose number is e modulo n, perhaps not reduced, with arbitrary bits after it.
fn digest_of(input: &mut Input, group: &Group, e: &BigUint) -> Vec<u8> {
    let (bits, e) = (group.n.bits(), e % &group.n);
    let e = Some(&e + &group.n).filter(|high| input.flag() && high.bits() <= bits).unwrap_or(e);
    let length = bits.div_ceil(8) + input.below(3) as u64;
    bytes(&((e << (8 * length - bits)) + input.limbs(8 * length - bits, &group.n)), length as usize)
}

/// Signatures with a given nonce, even one that makes s zero, and with those of RFC 6979.
fn signing<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let (d, k, n) = (group.secret(input), group.secret(input), &group.n);
    let digest = if input.flag() {
        let (s, r) = (input.residue(n), group.multiple(&k).expect("k is not 0").0 % n);
        digest_of(input, &group, &(s * &k + (n - r) * &d))
    } else {
        any_digest(input, &group)
    };
    let key = SigningKey::<C>::from(secret_key(&group, &d));
    let (signed, expected) = if input.flag() {
        let (nonce, expected) = (secret_key(&group, &k), group.sign(&d, &k, &digest).ok_or(Error::UnusableNonce));
        let mut work = hazmat::signing_with_nonce(&key, &nonce, &digest);
        let signed = hazmat::sign_prehash_with_nonce(&key, &nonce, &digest);
        assert_eq!(finish(|| work.step()), signed);
        (signed, expected)
    } else {
        let hedge = input.flag().then(|| [input.byte(); 32]);
        let expected = group.sign_rfc6979::<sha2::Sha256>(&d, &digest, hedge.as_ref().map_or(&[], |hedge| hedge));
        (key.sign_prehash_with_hash::<sha2::Sha256>(&digest, hedge.as_ref()), Ok(expected))
    };
    assert_eq!(signed.map(|signature| (number(signature.r().to_bytes()), number(signature.s().to_bytes()))), expected);
    if let Ok(signature) = signed {
        assert_eq!(key.verifying_key().verify_prehash(&digest, &signature), Ok(()));
    }
}

/// Signatures that are built backwards from u, v and the sum u·G + v·Q, so that the boundaries fall on those. One part
/// may then be spoiled. Key recovery finds the key of a good one, and never a key that refuses it.
fn verifying<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let (u, v, n) = (group.scalar(input), group.secret(input), &group.n);
    let w = v.modinv(n).expect("v is not 0");
    let (sum, q) = match input.below(8) {
        0 => (None, group.multiple(&((n - &u) * &w))),
        1..=3 => {
            let sum = group.public(input);
            (sum.clone(), group.mul(&w, &group.add(&sum, &group.multiple(&(n - &u)))))
        }
        _ => {
            let d = group.secret(input);
            (group.multiple(&(&u + &v * &d)), group.multiple(&d))
        }
    };
    let x = sum.map_or_else(|| input.residue(n), |(x, _)| x);
    // These r are what x would give if it were reduced the wrong way, or not compared in full.
    let r = match input.below(16) {
        0 => x + &group.field.size,
        1 => x ^ model::power_of_two(input.below(n.bits() as usize) as u64),
        _ => x,
    } % n;
    let mut s = &r * w % n;
    let mut digest = digest_of(input, &group, &(u * &s));
    match input.below(8) {
        0 => s = (n - s) % n,
        1 => s = (s + 1u8) % n,
        2 => digest = any_digest(input, &group),
        _ => {}
    }

    let parsed = Signature::<C>::from_slice(&[group.scalar_bytes(&r), group.scalar_bytes(&s)].concat());
    assert_eq!(parsed.err(), (r == BigUint::ZERO || s == BigUint::ZERO).then_some(Error::SignatureOutOfRange));
    if let (Ok(signature), Some(_)) = (parsed, &q) {
        let key = VerifyingKey::from(public_key::<C>(&group, &q));
        let expected = if group.verify(&q, &digest, &(r, s)) { Ok(()) } else { Err(Error::BadSignature) };
        assert_eq!(key.verify_prehash(&digest, &signature), expected);
        let mut work = Verification::from_prehash(&key, &digest, &signature);
        assert_eq!(finish(|| work.step()), expected);
        if expected.is_ok() && !group.field.is_extension() {
            let id = RecoveryId::trial_recovery_from_prehash(&key, &digest, &signature);
            assert_eq!(id.and_then(|id| VerifyingKey::recover_from_prehash(&digest, &signature, id)), Ok(key));
        }
        if let Ok(other) = VerifyingKey::recover_from_prehash(&digest, &signature, RecoveryId::from_byte(input.byte()))
        {
            assert_eq!(other.verify_prehash(&digest, &signature), Ok(()));
        }
    }
}

fn raw<C: Curve>(shared: SharedSecret<C>) -> Vec<u8> {
    shared.raw_secret_bytes().to_vec()
}

/// Public keys, and plain and cofactor agreement.
fn diffie_hellman<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let (d, q, cofactor) = (group.secret(input), group.public(input), input.flag());
    let (secret, peer) = (secret_key::<C>(&group, &d), public_key(&group, &q));
    let (own, mut generation) = (group.encode(&group.multiple(&d), false), KeyGeneration::new(&secret));
    for public in [secret.public_key(), finish(|| generation.step())] {
        assert_eq!(public.to_sec1_uncompressed().as_ref(), own);
    }
    let (shared, mut work) = match cofactor {
        true => (ecdh::cofactor_diffie_hellman(&secret, &peer), Agreement::with_cofactor(&secret, &peer)),
        false => (ecdh::diffie_hellman(&secret, &peer), Agreement::new(&secret, &peer)),
    };
    let expected = group.ecdh(&d, &q, cofactor).expect("d·Q is not the identity");
    assert_eq!([raw(shared), raw(finish(|| work.step()))], [&expected[..]; 2]);
}

/// A party's static and ephemeral secrets. The static one may be such that its term doubles or cancels the other.
fn party(input: &mut Input, group: &Group) -> [BigUint; 2] {
    let (ephemeral, n) = (group.secret(input), &group.n);
    let associate = group.associate(&group.multiple(&ephemeral)).expect("the secret is not 0");
    let matching = associate.modinv(n).expect("the associate value is below n") * &ephemeral % n;
    match input.below(8) {
        0 => [matching, ephemeral],
        1 => [n - matching, ephemeral],
        _ => [group.secret(input), ephemeral],
    }
}

/// Both sides of full and of one-pass MQV.
fn mqv<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let (own, mut peer, one_pass) = (party(input, &group), party(input, &group), input.flag());
    if one_pass {
        peer[1] = peer[0].clone();
    }
    let expected = group.ecmqv(own.each_ref(), peer.each_ref().map(|d| group.multiple(d)).each_ref());
    let [[a, x], [b, y]] = [own, peer].map(|party| party.map(|d| ecmqv::KeyPair::<C>::from(secret_key(&group, &d))));
    let sides = if one_pass {
        [
            ecmqv::one_pass_initiator(a.secret_key(), &x, b.public_key()),
            ecmqv::one_pass_responder(&b, a.public_key(), x.public_key()),
        ]
    } else {
        [
            ecmqv::full(a.secret_key(), &x, b.public_key(), y.public_key()),
            ecmqv::full(b.secret_key(), &y, a.public_key(), x.public_key()),
        ]
    };
    for side in sides {
        assert_eq!(side.map(raw), expected.clone().ok_or(Error::Identity));
    }
}
