//! Curve25519's field, Ed25519 and X25519 against the plain model, in one call, in pieces and in steps.

use super::input::{Case, Input};
use crate::model::curve25519::{self as model, B, Edwards, L, P, TORSION, to_bytes};
use crate::model::{BigUint, power_of_two};
use curvesmith::__private::arch::{Op, Word, words, words_mut, zeroed};
use curvesmith::__private::field::SmallFactor;
use curvesmith::__private::{Arithmetic, Element25519};
use curvesmith::ed25519::steps::{KeyGeneration, Signing, Verification};
use curvesmith::ed25519::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Error, x25519};
use sha2::Sha512;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll, Wake, Waker};

/// What this module checks.
pub const CASES: &[Case] = &[
    ("field", field),
    ("decoding", decoding),
    ("protocol: signing", signing),
    ("protocol: verifying", verifying),
    ("protocol: agreement", agreement),
];

/// Any number of 256 bits, but often one next to 0, p, 2^255, 2p or 2^256.
fn unreduced(input: &mut Input) -> BigUint {
    let edge = input.pick(&[BigUint::ZERO, P.clone(), power_of_two(255), &*P * 2u8]);
    let offset =
        if input.flag() { input.residue(&power_of_two(256)) } else { power_of_two(256) - 3u8 + input.below(7) };
    (edge + offset) % power_of_two(256)
}

/// The element with just these words.
fn element(number: &BigUint) -> Element25519 {
    let mut element = zeroed();
    for (word, bytes) in words_mut(&mut element).iter_mut().zip(to_bytes(number).as_chunks().0) {
        *word = Word::from_le_bytes(*bytes);
    }
    element
}

#[track_caller]
fn expect(found: &Element25519, expected: BigUint) {
    let expected = expected % &*P;
    assert_eq!(words(&found.to_integer()), words(&element(&expected)));
    assert_eq!(found.is_zero().declassify(), expected == BigUint::ZERO);
    assert_eq!(found.parity() == 1, expected.bit(0));
}

fn field(input: &mut Input) {
    type F = Element25519;
    struct Rung;
    impl SmallFactor for Rung {
        const FACTOR: u64 = 121_665;
    }

    let (a, c) = (&unreduced(input), unreduced(input));
    // The edge may fall on the sum or the difference.
    let b = &(input.pick(&[c.clone(), &c + power_of_two(256) - a, a + power_of_two(256) - &c]) % power_of_two(256));
    let (x, y) = (element(a), element(b));
    expect(&x, a.clone());
    assert_eq!({ x }.convert_from_integer().declassify(), *a < *P);
    expect(F::op_add(Op::left(&mut { x }, &y)), a + b);
    expect(F::op_add(Op::both(&mut { x })), a + a);
    expect(F::op_sub(Op::left(&mut { x }, &y)), a + &*P * 3u8 - b);
    expect(F::op_sub(Op::right(&x, &mut { y })), a + &*P * 3u8 - b);
    expect(F::op_mul(Op::left(&mut { x }, &y)), a * b);
    expect(F::op_mul(Op::right(&x, &mut { y })), a * b);
    expect(F::op_square(Op::both(&mut { x })), a * a);

    let mut z = x;
    z.add_multiple::<Rung>(&y);
    expect(&z, a + b * Rung::FACTOR);
    if input.below(8) == 7 {
        z = x;
        z.invert_in_place();
        expect(&z, a.modpow(&(&*P - 2u8), &P));
        let exponent = input.residue(&P).max(1u8.into());
        z.set_power(&x, &element(&exponent).to_integer(), exponent.bits() as usize);
        expect(&z, a.modpow(&exponent, &P));
    }
}

/// An encoding on an edge: of a point of small order, with either sign, or of a y next to 0 or p.
fn odd_encoding(input: &mut Input) -> [u8; 32] {
    let y = if input.flag() { input.pick(&*TORSION).1 } else { unreduced(input) };
    let y = if y.bits() < 5 && input.flag() { y + &*P } else { y };
    to_bytes(&((y + power_of_two(255) * input.below(2)) % power_of_two(256)))
}

fn decoding(input: &mut Input) {
    let bytes = odd_encoding(input);
    assert_eq!(VerifyingKey::from_bytes(&bytes).map(|key| key.to_bytes()), model::public_key(&bytes).map(|_| bytes));
}

/// Polls to the end, as an executor does: again only when it has been woken.
fn block_on<T>(work: impl Future<Output = T>) -> T {
    struct Wakes(AtomicUsize);
    impl Wake for Wakes {
        fn wake(self: Arc<Self>) {
            self.0.fetch_add(1, Relaxed);
        }
    }

    let (wakes, mut work) = (Arc::new(Wakes(0.into())), pin!(work));
    let waker = Waker::from(wakes.clone());
    for polls in 1..10_000 {
        match work.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(outcome) => return outcome,
            Poll::Pending => assert_eq!(wakes.0.load(Relaxed), polls, "it would never be polled again"),
        }
    }
    panic!("the steps never end")
}

/// A message, often near the end of a block of SHA-512, or else a digest and its context.
fn message(input: &mut Input) -> (Vec<u8>, Option<Vec<u8>>) {
    let context = (input.below(4) == 3).then(|| vec![input.byte(); input.pick(&[0, 1, 30, 255])]);
    let near = input.pick(&[0, 46, 63, 78, 95, 127, 255, 700]) + input.below(4);
    let (first, length) = (input.byte(), if context.is_some() { 64 } else { near });
    ((0..length).map(|i| first ^ (i % 251) as u8).collect(), context)
}

fn signing(input: &mut Input) {
    let (seed, (message, context)) = (to_bytes(&unreduced(input)), message(input));
    let key = SigningKey::from_bytes(&seed);
    let stepped = block_on(KeyGeneration::new(&seed));
    let (public, expected) = model::sign(&seed, &model::domain(context.as_deref()), &message);
    assert_eq!([&key, &stepped].map(|key| (key.to_bytes(), key.verifying_key().to_bytes())), [(seed, public); 2]);

    let expected = Signature::from_slice(&expected).expect("it has 64 bytes");
    let (_, hedged) = model::sign_hedged(&seed, Some(&public), &model::domain(context.as_deref()), &message);
    let (hedged, fill) = (Signature::from_slice(&hedged), |bytes: &mut [u8]| bytes.copy_from_slice(&public));
    if let (Some(context), Some(digest)) = (&context, message.as_array()) {
        assert_eq!(key.sign_prehash(digest, context), Ok(expected));
        assert_eq!(key.sign_prehash_hedged_with(fill, digest, context), hedged);
        assert_eq!(Signing::<Sha512>::prehash_with_hash(&stepped, digest, context).map(block_on), Ok(expected));
        assert_eq!(key.verifying_key().verify_prehash(digest, context, &expected), Ok(()));
    } else {
        assert_eq!([key.sign(&message), block_on(Signing::new(&stepped, &message))], [expected; 2]);
        assert_eq!(key.sign_hedged_with(fill, &message), hedged);
        assert_eq!(stepped.verifying_key().verify(&message, &expected), Ok(()));
    }
}

/// Signatures that no signer makes: A and R may have a part of small order, and R and S may not be canonical.
fn verifying(input: &mut Input) {
    let (message, context) = message(input);
    let (domain, s, r) = (model::domain(context.as_deref()), input.residue(&L).max(1u8.into()), input.residue(&L));
    let small_part = input.pick(&*TORSION);
    let (a, nonce_point) = (B.mul(&s).add(&small_part), B.mul(&r));
    let sign = |commitment: [u8; 32]| {
        let k = model::hash(&[&domain, &commitment, &a.encode(), &message]);
        (commitment, (&r + &k * &s) % &*L, k)
    };
    let (commitment, mut response, _) = if input.below(8) == 7 {
        sign(odd_encoding(input))
    } else {
        // It is valid if the small parts of R and k·A cancel, which about one of the eight choices of R achieves.
        let choices = TORSION.each_ref().map(|t| (t, sign(nonce_point.add(t).encode())));
        let valid = choices.iter().find(|(t, (.., k))| t.add(&small_part.mul(&(k % 8u8))) == Edwards::identity());
        valid.filter(|_| input.below(4) != 3).unwrap_or(&choices[0]).1.clone()
    };
    match input.below(8) {
        6 => response += &*L * (1 + input.below(14)),
        7 => response = input.pick(&[L.clone(), &*L - 1u8, BigUint::ZERO, response ^ BigUint::from(1u8)]),
        _ => {}
    }

    let bytes = [commitment, to_bytes(&response)].concat();
    let (key, signature) = (VerifyingKey::from_bytes(&a.encode()), Signature::from_slice(&bytes));
    let (key, signature) = (key.expect("A has a part of order L"), &signature.expect("it has 64 bytes"));
    let expected = model::verify(&a, &domain, &message, &bytes);
    if let (Some(context), Some(digest)) = (&context, message.as_array()) {
        let stepped = Verification::prehash_with_hash::<Sha512>(&key, digest, context, signature).and_then(block_on);
        assert_eq!([key.verify_prehash(digest, context, signature), stepped], [expected; 2]);
    } else {
        let (mut stream, mut rest) = (key.verify_stream(signature), &message[..]);
        for _ in 0..input.below(6) {
            stream.update(rest.split_off(..input.below(rest.len() + 1)).expect("it is that long"));
        }
        stream.update(rest);
        let stepped = if input.flag() {
            Verification::from_stream(stream.clone())
        } else {
            Verification::new(&key, &message, signature)
        };
        assert_eq!([key.verify(&message, signature), stream.finish(), block_on(stepped)], [expected; 3]);
    }
}

/// Any secret with any u: on the curve or its twist, of small order, not reduced, or with its top bit set.
fn agreement(input: &mut Input) {
    let (k, y) = (to_bytes(&unreduced(input)), input.pick(&*TORSION).1);
    let small = (&y + 1u8) * (&*P + 1u8 - &y).modpow(&(&*P - 2u8), &P) % &*P;
    let u = to_bytes(&if input.below(4) == 3 { small } else { unreduced(input) });
    let (secret, peer) = (x25519::SecretKey::from_bytes(&k), x25519::PublicKey::from_bytes(&u));

    let expected = Some(model::x25519(&k, &u)).filter(|z| *z != [0; 32]).ok_or(Error::ZeroSharedSecret);
    for shared in [x25519::diffie_hellman(&secret, &peer), block_on(x25519::steps::Agreement::new(&secret, &peer))] {
        assert_eq!(shared.map(|shared| *shared.as_array()), expected);
    }
    let public = if input.flag() { secret.public_key() } else { block_on(x25519::steps::KeyGeneration::new(&secret)) };
    assert_eq!(public.to_bytes(), model::x25519(&k, &[9]));
}
