//! The schemes on Curve25519 and Curve448 against the model: in one call, in pieces, in steps and hardened.

use super::input::{Case, Input};
use crate::model::edwards::{self as model, CURVE448, CURVE25519, Curve, to_bytes};
use crate::model::{BigUint, power_of_two};
use curvesmith::eddsa::steps::{KeyGeneration, Signing, Verification};
use curvesmith::eddsa::{HasDefaultHash, Signature, SigningKey, VerifyingKey};
use curvesmith::{ByteArray, Error, ed448::Ed448, ed25519, hardened, x448::X448, xdh};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll, Wake, Waker};

/// What is checked on Curve448. Only a program that names this builds that curve's tables.
pub const CURVE448_CASES: &[Case] = &[
    ("decoding", decoding::<Ed448>),
    ("protocol: signing", signing::<Ed448>),
    ("protocol: verifying", verifying::<Ed448>),
    ("protocol: agreement", agreement::<X448>),
    ("protocol: blinded agreement", blinded_agreement::<X448>),
    ("protocol: key for agreement", agreement_key::<X448>),
];

/// The model of the curve whose keys are `B`.
fn curve<B: ByteArray>() -> &'static Curve {
    if B::LEN == 32 { &CURVE25519 } else { &CURVE448 }
}

fn array<B: ByteArray>(bytes: &[u8]) -> B {
    let mut array = B::ZERO;
    array.as_mut().copy_from_slice(bytes);
    array
}

/// Any number that fits in a `B`, but often one next to 0, p, a multiple of L or the top.
pub(super) fn unreduced<B: ByteArray>(input: &mut Input) -> BigUint {
    let (curve, range) = (curve::<B>(), power_of_two(8 * B::LEN as u64));
    let edges = [BigUint::ZERO, curve.p.clone(), power_of_two(curve.p.bits()), &curve.p * 2u8, &curve.order * 4u8];
    let edge = input.pick(&edges);
    (edge + if input.flag() { input.residue(&range) } else { &range - 3u8 + input.below(7) }) % range
}

/// An encoding on an edge, with either sign: of a point of small order, of a y next to 0 or p, or with spare bits set.
fn odd_encoding<B: ByteArray>(input: &mut Input) -> Vec<u8> {
    let (curve, sign) = (curve::<B>(), power_of_two(8 * B::LEN as u64 - 1));
    let y = match input.below(4) {
        0 => input.pick(curve.torsion()).1,
        1 => input.residue(&curve.p),
        _ => unreduced::<B>(input),
    };
    let y = if y.bits() < 5 && input.flag() { y + &curve.p } else { y };
    to_bytes(&((y + &sign * input.below(2)) % (sign * 2u8)), B::LEN)
}

/// A public key is read, or refused with its true cause.
pub fn decoding<S: HasDefaultHash>(input: &mut Input) {
    let bytes = odd_encoding::<S::Bytes>(input);
    let expected = curve::<S::Bytes>().public_key(&bytes).map(|_| array(&bytes));
    assert_eq!(VerifyingKey::<S>::from_slice(&bytes).map(|key| key.to_bytes()), expected);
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

/// What is signed: a message, often near the end of a block of the hash, or else a digest.
struct Message {
    bytes: Vec<u8>,
    prehashed: bool,
    context: Vec<u8>,
}

impl Message {
    fn draw(input: &mut Input, curve: &Curve) -> Self {
        let (prehashed, has_context) = input.pick(&[(false, false), (false, false), (false, true), (true, true)]);
        let context = if has_context { vec![input.byte(); input.pick(&[0, 1, 30, 68, 255])] } else { vec![] };
        // A block ends, or has just room for SHA-512's padding, after one or both halves of a signature.
        let before =
            curve.domain(prehashed, &context).len() + curve.size() * (1 + input.below(2)) + input.pick(&[2, 18]);
        let near = input.pick(&[0, 700, before.next_multiple_of(curve.block) - before]) + input.below(4);
        let (first, length) = (input.byte(), if prehashed { 64 } else { near });
        Self { bytes: (0..length).map(|i| first ^ (i % 251) as u8).collect(), prehashed, context }
    }

    fn digest(&self) -> Option<&[u8; 64]> {
        self.bytes.as_array().filter(|_| self.prehashed)
    }
}

/// Gives a message to `take` in a few pieces, some of which may be empty.
fn in_pieces(input: &mut Input, mut rest: &[u8], mut take: impl FnMut(&[u8])) {
    for _ in 0..input.below(6) {
        take(rest.split_off(..input.below(rest.len() + 1)).expect("it is that long"));
    }
    take(rest);
}

/// Each way to sign gives the model's signature.
pub fn signing<S: HasDefaultHash>(input: &mut Input) {
    let curve = curve::<S::Bytes>();
    let (seed, message) = (to_bytes(&unreduced::<S::Bytes>(input), curve.size()), Message::draw(input, curve));
    let (bytes, context, domain) =
        (&message.bytes, &message.context, curve.domain(message.prehashed, &message.context));
    let (way, public) = (input.below(4), curve.encode(&curve.with_logarithms(&curve.scalar(&seed), 0)));
    let key =
        if way == 1 { block_on(KeyGeneration::new(&array(&seed))) } else { SigningKey::<S>::from_bytes(&array(&seed)) };
    assert_eq!([key.to_bytes(), key.verifying_key().to_bytes()], [array(&seed), array(&public)]);

    let fill = |hedge: &mut [u8]| hedge.copy_from_slice(&public);
    let found = match (message.digest(), way) {
        (Some(digest), 1) => Signing::<S, S::DefaultHash>::prehash_with_hash(&key, digest, context).map(block_on),
        (Some(digest), 2) => key.sign_prehash_hedged_with(fill, digest, context),
        (Some(digest), _) => key.sign_prehash(digest, context),
        (None, 0) if context.is_empty() => Ok(key.sign(bytes)),
        (None, 1) if context.is_empty() => Ok(block_on(Signing::new(&key, bytes))),
        (None, 2) if context.is_empty() => key.sign_hedged_with(fill, bytes),
        (None, _) if context.is_empty() => sign_in_pieces(input, &key, bytes),
        (None, 1) => Signing::<S, S::DefaultHash>::in_context_with_hash(&key, bytes, context).map(block_on),
        (None, 2) => key.sign_in_context_hedged_with(fill, bytes, context),
        (None, _) => key.sign_in_context(bytes, context),
    };
    let expected = curve.sign(&seed, &public, (way == 2).then_some(&public), &domain, bytes);
    assert_eq!(found, Signature::from_slice(&expected));
}

/// A second reading that differs is refused, and neither that nor one that is begun again spoils the signature.
fn sign_in_pieces<S: HasDefaultHash>(
    input: &mut Input,
    key: &SigningKey<S>,
    message: &[u8],
) -> Result<Signature<S>, Error> {
    let (mut stream, mut changed, slip) = (key.sign_stream(), message.to_vec(), input.below(3));
    match changed.get_mut(input.below(message.len() + 1)) {
        Some(byte) => *byte ^= 1 << input.below(8),
        None => changed.push(0),
    }
    if slip == 1 {
        in_pieces(input, message, |piece| stream.update(piece));
        stream.rewind();
        in_pieces(input, &changed, |piece| stream.update(piece));
        assert_eq!(stream.finish(), Err(Error::MessageChanged));
    }
    in_pieces(input, message, |piece| stream.update(piece));
    stream.rewind();
    if slip == 2 {
        stream.update(&changed);
        stream.rewind();
    }
    in_pieces(input, message, |piece| stream.update(piece));
    stream.finish()
}

/// Signatures that no signer makes: A and R may have a part of small order, and R and S may not be canonical.
pub fn verifying<S: HasDefaultHash>(input: &mut Input) {
    let curve = curve::<S::Bytes>();
    let (message, order) = (Message::draw(input, curve), &curve.order);
    let (bytes, context, domain) =
        (&message.bytes, &message.context, curve.domain(message.prehashed, &message.context));
    let (s, r, small) =
        (input.residue(order).max(1u8.into()), input.residue(order), input.below(curve.torsion().len()));
    let (public, nonce_point) = (curve.encode(&curve.with_logarithms(&s, small)), curve.with_logarithms(&r, 0));
    let challenge = |commitment: &[u8]| curve.hash(&[&domain, commitment, &public, bytes]);
    let commitment = if input.below(8) == 7 {
        odd_encoding::<S::Bytes>(input)
    } else {
        // It is valid if the small parts of R and k·A cancel, which about one of the choices of R achieves.
        let tried = if input.below(4) == 3 { &[] } else { curve.torsion() };
        let mut choices = tried.iter().map(|t| curve.encode(&curve.add(&nonce_point, t))).enumerate();
        let valid = choices.find(|(t, r)| (challenge(r) * small + t) % tried.len() == BigUint::ZERO);
        valid.map_or_else(|| curve.encode(&nonce_point), |(_, r)| r)
    };
    let mut response = (&r + challenge(&commitment) * &s) % order;
    match input.below(8) {
        5 => response += power_of_two(8 * (curve.size() as u64 - 1) + input.below(8) as u64),
        6 => response += order * (1 + input.below(14)),
        7 => response = input.pick(&[order.clone(), order - 1u8, BigUint::ZERO, response ^ BigUint::from(1u8)]),
        _ => {}
    }

    let encoded = [commitment, to_bytes(&response, curve.size())].concat();
    let (key, signature) = (VerifyingKey::<S>::from_slice(&public), Signature::from_slice(&encoded));
    let (key, signature) = (key.expect("A has a part of order L"), &signature.expect("it has that length"));
    let found = match (message.digest(), input.below(4)) {
        (Some(digest), 1) => {
            Verification::prehash_with_hash::<S::DefaultHash>(&key, digest, context, signature).and_then(block_on)
        }
        (Some(digest), _) => key.verify_prehash(digest, context, signature),
        (None, 0) if context.is_empty() => key.verify(bytes, signature),
        (None, 1) if context.is_empty() => block_on(Verification::new(&key, bytes, signature)),
        (None, way) if context.is_empty() => {
            let mut stream = key.verify_stream(signature);
            in_pieces(input, bytes, |piece| stream.update(piece));
            if way == 2 { stream.finish() } else { block_on(Verification::from_stream(stream)) }
        }
        (None, 1) => {
            Verification::in_context_with_hash::<S::DefaultHash>(&key, bytes, context, signature).and_then(block_on)
        }
        (None, _) => key.verify_in_context(bytes, context, signature),
    };
    assert_eq!(found, curve.verify((&public, &s, small), &domain, bytes, &encoded));
}

/// Any secret, and any u: on the curve or its twist, of small order, not reduced, or with a spare bit set.
fn keys<S: xdh::Suite>(input: &mut Input) -> (xdh::SecretKey<S>, xdh::PublicKey<S>, Result<S::Bytes, Error>) {
    let (curve, width) = (curve::<S::Bytes>(), S::Bytes::LEN);
    let (k, y) = (to_bytes(&unreduced::<S::Bytes>(input), width), input.pick(curve.torsion()).1);
    let u = to_bytes(&if input.below(4) == 3 { birational_u(curve, &y) } else { unreduced::<S::Bytes>(input) }, width);
    let shared = Some(array(&curve.agree(&k, &u))).filter(|z| *z != S::Bytes::ZERO).ok_or(Error::ZeroSharedSecret);
    (xdh::SecretKey::from_bytes(&array(&k)), xdh::PublicKey::from_bytes(&array(&u)), shared)
}

/// (1 + y)/(1 − y). On both curves, that takes a point of small order to a u of small order.
fn birational_u(curve: &Curve, y: &BigUint) -> BigUint {
    curve.divide(&(y + 1u8), &curve.minus(&1u8.into(), y))
}

/// An agreement, in one call or in steps.
pub fn agreement<S: xdh::Suite>(input: &mut Input) {
    let (secret, peer, expected) = keys::<S>(input);
    let shared = if input.flag() {
        block_on(xdh::steps::Agreement::new(&secret, &peer))
    } else {
        xdh::diffie_hellman(&secret, &peer)
    };
    assert_eq!(shared.map(|shared| *shared.as_array()), expected);
}

/// A public key for agreement, in one call or in steps, is the image of a point on the Edwards curve (RFC 7748, section 4).
pub fn agreement_key<S: xdh::Suite>(input: &mut Input) {
    let (curve, k) = (curve::<S::Bytes>(), to_bytes(&unreduced::<S::Bytes>(input), S::Bytes::LEN));
    let secret = xdh::SecretKey::<S>::from_bytes(&array(&k));
    let public = if input.flag() { block_on(xdh::steps::KeyGeneration::new(&secret)) } else { secret.public_key() };
    let (x, y) = curve.with_logarithms(&curve.clamp(&k), 0);
    let u = if S::Bytes::LEN == 32 { birational_u(curve, &y) } else { curve.divide(&y.pow(2), &x.pow(2)) };
    assert_eq!(public.to_bytes().as_ref(), to_bytes(&u, S::Bytes::LEN));
}

/// The hardened agreement, under any blinds.
pub fn blinded_agreement<S: xdh::Suite>(input: &mut Input) {
    let (secret, peer, expected) = keys::<S>(input);
    let shared = hardened::x448::diffie_hellman_with(|bytes| bytes.fill_with(|| input.byte()), &secret, &peer);
    assert_eq!(shared.map(|shared| *shared.as_array()), expected);
}

/// An Ed25519 key becomes the X25519 key with its scalar or its point, unless that has a part of small order.
pub fn conversion(input: &mut Input) {
    let (curve, seed) = (&*CURVE25519, input.bytes(32));
    let (scalar, small_part) =
        (curve.scalar(&seed), if input.flag() { input.pick(curve.torsion()) } else { model::identity() });
    let secret = ed25519::SigningKey::from_bytes(&array(&seed)).to_x25519();
    assert_eq!(secret.to_bytes()[..], to_bytes(&scalar, 32));

    let a = curve.add(&curve.with_logarithms(&scalar, 0), &small_part);
    let public = ed25519::VerifyingKey::from_slice(&curve.encode(&a)).and_then(|key| key.to_x25519());
    let expected = (small_part == model::identity()).then(|| array(&to_bytes(&birational_u(curve, &a.1), 32)));
    assert_eq!(public.map(|key| key.to_bytes()), expected.ok_or(Error::NotInSubgroup));
}
