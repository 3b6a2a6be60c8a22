// A user of `p256` or `p384`, which it knows as `library`.

use super::inputs::{self, WIDTH};
use crate::Log;
use ecdsa_core::hazmat::SignPrimitive;
use library::ecdsa::signature::hazmat::{PrehashSigner, PrehashVerifier};
use library::ecdsa::signature::{RandomizedSigner, Signer, Verifier};
use library::ecdsa::{DerSignature, Signature, SigningKey, VerifyingKey};
use library::elliptic_curve::bigint::ArrayEncoding;
use library::elliptic_curve::ff::PrimeFieldBits;
use library::elliptic_curve::group::{GroupEncoding, cofactor::CofactorGroup};
use library::elliptic_curve::ops::{Invert, LinearCombination, MulByGenerator, Reduce};
use library::elliptic_curve::point::{AffineCoordinates, DecompressPoint};
use library::elliptic_curve::scalar::{BlindedScalar, FromUintUnchecked, IsHigh};
use library::elliptic_curve::sec1::{FromEncodedPoint, ToCompactEncodedPoint, ToEncodedPoint};
use library::elliptic_curve::subtle::{ConditionallySelectable, CtOption};
use library::elliptic_curve::zeroize::Zeroize;
use library::elliptic_curve::{Curve, Field, Group, PrimeField, ScalarPrimitive};
use library::pkcs8::{DecodePrivateKey, DecodePublicKey, EncodePrivateKey, EncodePublicKey, LineEnding};
use library::{
    AffinePoint, CompressedPoint, EncodedPoint, NonZeroScalar, ProjectivePoint, PublicKey, Scalar, SecretKey, ecdh,
};

const G: ProjectivePoint = ProjectivePoint::GENERATOR;

fn some<T>(option: CtOption<T>) -> Option<T> {
    option.into()
}

fn shown(point: impl ToEncodedPoint<Nist>) -> String {
    point.to_encoded_point(false).to_string()
}

/// `p384`'s `Debug` shows a scalar in Montgomery form.
fn value(scalar: Scalar) -> String {
    hex::encode(scalar.to_bytes())
}

fn optional(scalar: CtOption<Scalar>) -> Option<String> {
    some(scalar).map(value)
}

/// 0, 1, 2, −1, −2 and two random ones.
fn few_scalars() -> Vec<Scalar> {
    let small = [Scalar::ZERO, Scalar::ONE, Scalar::from(2u32), -Scalar::ONE, -Scalar::from(2u64)];
    small.into_iter().chain(inputs::random(2).iter().map(Scalar::reduce_bytes)).collect()
}

fn few_keys() -> Vec<SecretKey> {
    few_scalars().iter().filter_map(|d| SecretKey::from_bytes(&d.to_bytes()).ok()).collect()
}

pub fn constants(log: &mut Log) {
    note!(log, Nist::ORDER, Scalar::MODULUS, Scalar::NUM_BITS, Scalar::CAPACITY, Scalar::S);
    note!(log, [Scalar::TWO_INV, Scalar::MULTIPLICATIVE_GENERATOR, Scalar::DELTA].map(value));
    note!(log, [Scalar::ROOT_OF_UNITY, Scalar::ROOT_OF_UNITY_INV].map(value));
    note!(log, [Scalar::default(), Scalar::from(u128::MAX)].map(value), Scalar::char_le_bits().into_inner());
    note!(log, [AffinePoint::GENERATOR, AffinePoint::IDENTITY, AffinePoint::default()].map(shown));
    note!(log, [G, ProjectivePoint::IDENTITY, ProjectivePoint::default()].map(shown));
    note!(log, value(Scalar::random(inputs::rng())), shown(ProjectivePoint::random(inputs::rng())));

    let mut wiped = (Scalar::ONE, AffinePoint::GENERATOR, G);
    wiped.zeroize();
    note!(log, value(wiped.0), shown(wiped.1), shown(wiped.2 * Scalar::ONE));
}

pub fn scalars(log: &mut Log) {
    let numbers = inputs::numbers();
    let all: Vec<_> = numbers.iter().map(Scalar::reduce_bytes).collect();
    for (bytes, a) in numbers.iter().zip(&all) {
        note!(log, value(*a), optional(Scalar::from_repr(*bytes)), ScalarPrimitive::from(a), Number::from(a));
        note!(log, value(Scalar::reduce(Number::from_be_byte_array(*bytes))), a.to_le_bits().into_inner());
        note!(log, some(NonZeroScalar::from_repr(*bytes)).map(|a| value(*a)));
        note!(log, SecretKey::from_bytes(bytes).map(|key| value(Scalar::from(&key))));
        note!(log, [-*a, a.double(), a.square(), a.pow_vartime(&[5, 1])].map(value));
        note!(log, a.is_odd(), a.is_even(), a.is_high(), a.is_zero());
        note!(log, [a.invert(), a.invert_vartime(), a.sqrt()].map(optional));
        note!(log, serde_json::to_string(a), serde_json::from_value(hex::encode(bytes).into()).map(value));
        for b in &all {
            note!(log, [a + b, a - b, a * b].map(value), a == b);
        }
    }
    for a in few_scalars() {
        let roots = [Scalar::sqrt_ratio(&a, &all[25]), Scalar::sqrt_ratio(&all[25], &a)];
        note!(log, roots.map(|(exists, root)| (exists, value(root))));
        note!(log, optional(BlindedScalar::<Nist>::new(a, &mut inputs::rng()).invert()));
    }
    note!(log, [all.iter().sum(), all[20..].iter().product(), all[..0].iter().product()].map(value));
}

/// A number of n or more acts as its remainder, by either way in.
pub fn unreduced_scalars(log: &mut Log) {
    let unchecked = <Scalar as FromUintUnchecked>::from_uint_unchecked;
    let n_plus_5 = Nist::ORDER.wrapping_add(&Number::from_u8(5));
    assert_eq!(value(unchecked(n_plus_5) * Scalar::ONE), value(Scalar::from(5u32)));
    for number in [n_plus_5, Nist::ORDER, Number::MAX] {
        for a in [unchecked(number), ScalarPrimitive::from_uint_unchecked(number).into()] {
            note!(
                log,
                [a + Scalar::ONE, a * few_scalars()[5], a.square(), a.invert().unwrap_or(Scalar::ZERO)].map(value)
            );
            note!(log, shown(G * a), shown(G.double() * a));
        }
    }
}

pub fn group_law(log: &mut Log) {
    let points: Vec<_> = few_scalars().iter().map(|k| G * k).chain([G]).collect();
    for p in &points {
        let affine = p.to_affine();
        note!(log, shown(-p), shown(-affine), shown(p.double()), shown(p.clear_cofactor()), p.is_identity());
        note!(log, affine.x(), affine.y_is_odd(), affine.is_identity(), affine.to_bytes(), p.to_bytes());
        note!(
            log,
            affine.to_encoded_point(true),
            some(affine.to_compact_encoded_point()),
            serde_json::to_string(&affine)
        );
        note!(log, PublicKey::try_from(p).map(shown), VerifyingKey::from_affine(affine).is_ok());
        for q in &points {
            note!(
                log,
                shown(p + q),
                shown(p - q),
                shown(*q + affine),
                shown(*q - affine),
                p == q,
                q.to_affine() == affine
            );
        }
    }
    note!(log, shown(points.iter().sum::<ProjectivePoint>()), shown(points[..0].iter().sum::<ProjectivePoint>()));
}

pub fn products(log: &mut Log) {
    let scalars = few_scalars();
    let (p, l) = (G * scalars[5], scalars[6]);
    let mut changed = G;
    changed += p;
    for k in &scalars {
        note!(log, shown(ProjectivePoint::mul_by_generator(k)), shown(AffinePoint::GENERATOR * k));
        // None of those that come from G may be taken for it.
        let selected = ProjectivePoint::conditional_select(&G, &p, 1.into());
        note!(log, [G, -G, G.double(), changed, selected, ProjectivePoint::IDENTITY].map(|q| shown(q * k)));
        note!(log, [G, p, -p, ProjectivePoint::IDENTITY].map(|q| shown(ProjectivePoint::lincomb(&p, k, &q, &l))));
    }
}

pub fn decoding(log: &mut Log) {
    let valid = (G * few_scalars()[5]).to_encoded_point(false);
    for bytes in inputs::encodings(valid.as_bytes()) {
        note!(log, bytes, PublicKey::from_sec1_bytes(&bytes).map(shown), VerifyingKey::from_sec1_bytes(&bytes).is_ok());
        note!(log, serde_json::from_value::<AffinePoint>(hex::encode(&bytes).into()).map(shown));
        if let Ok(encoded) = EncodedPoint::from_bytes(&bytes) {
            note!(log, AffinePoint::try_from(encoded).map(shown));
            note!(log, some(ProjectivePoint::from_encoded_point(&encoded)).map(shown));
        }
        if let Ok(compressed) = <[u8; 1 + WIDTH]>::try_from(bytes).map(CompressedPoint::from) {
            note!(log, some(ProjectivePoint::from_bytes(&compressed)).map(shown));
        }
    }
    for x in inputs::numbers() {
        note!(log, [0, 1].map(|odd| some(AffinePoint::decompress(&x, odd.into())).map(shown)));
    }
}

pub fn key_agreement(log: &mut Log) {
    let ephemeral = ecdh::EphemeralSecret::random(&mut inputs::rng());
    let peer = ephemeral.public_key();
    let mut wiped = ecdh::EphemeralSecret::random(&mut inputs::rng());
    wiped.zeroize();
    note!(log, shown(peer), shown(wiped.public_key()));
    for key in few_keys() {
        note!(log, shown(key.public_key()), ephemeral.diffie_hellman(&key.public_key()).raw_secret_bytes());
        for point in [*peer.as_affine(), AffinePoint::IDENTITY] {
            note!(log, ecdh::diffie_hellman(key.to_nonzero_scalar(), point).raw_secret_bytes());
        }
    }
}

pub fn signing(log: &mut Log) {
    note!(log, <Signature as library::pkcs8::AssociatedOid>::OID);
    for key in few_keys().iter().map(SigningKey::from) {
        let (plain, id) = key.sign_recoverable(b"message").unwrap();
        let hedged: DerSignature = key.sign_with_rng(&mut inputs::rng(), b"message");
        note!(
            log,
            plain,
            plain.normalize_s(),
            id,
            hedged.as_bytes(),
            key.verifying_key().verify(b"message", &hedged).is_ok()
        );
        note!(log, VerifyingKey::recover_from_msg(b"message", &plain, id).ok().map(|key| shown(*key.as_affine())));
    }
    let key = SigningKey::random(&mut inputs::rng());
    for (k, digest) in few_scalars().into_iter().zip(inputs::numbers()) {
        let (d, blinded) = (key.as_nonzero_scalar(), BlindedScalar::<Nist>::new(k, &mut inputs::rng()));
        note!(log, d.try_sign_prehashed(k, &digest).ok(), d.try_sign_prehashed(blinded, &digest).ok());
    }
    for (byte, length) in [
        (1, 0),
        (1, WIDTH / 2 - 1),
        (1, WIDTH / 2),
        (1, WIDTH - 1),
        (0, WIDTH),
        (0xff, WIDTH),
        (1, WIDTH + 1),
        (0xff, 64),
    ] {
        let digest = vec![byte; length];
        let signature: Option<Signature> = key.sign_prehash(&digest).ok();
        note!(
            log,
            signature,
            signature.map(|signature| key.verifying_key().verify_prehash(&digest, &signature).is_ok())
        );
    }
}

pub fn verification(log: &mut Log) {
    let key = SigningKey::random(&mut inputs::rng());
    let good: Signature = key.sign(b"message");
    let (r, s) = good.split_scalars();
    let verdict =
        |r, s| Signature::from_scalars(r, s).ok().map(|one| key.verifying_key().verify(b"message", &one).is_ok());
    assert_eq!(verdict(r.to_bytes(), s.to_bytes()), Some(true));
    note!(log, verdict(r.to_bytes(), (-s).to_bytes()), key.verifying_key().verify(b"massage", &good).is_ok());
    for number in inputs::numbers() {
        note!(log, verdict(number, s.to_bytes()), verdict(r.to_bytes(), number));
    }
    // With this digest, the sum that verification computes is the identity.
    let digest = -(*r * **key.as_nonzero_scalar());
    note!(log, key.verifying_key().verify_prehash(&digest.to_bytes(), &good).is_ok());
}

pub fn key_files(log: &mut Log) {
    let key = SecretKey::random(&mut inputs::rng());
    let (pkcs8, sec1) = (key.to_pkcs8_pem(LineEnding::LF).unwrap(), key.to_sec1_der().unwrap());
    let (spki, jwk) = (key.public_key().to_public_key_der().unwrap(), key.to_jwk_string());
    note!(log, *pkcs8, *sec1, spki.as_bytes(), *jwk, key.public_key().to_string(), key.public_key().to_sec1_bytes());
    note!(log, SecretKey::from_pkcs8_pem(&pkcs8).map(|key| key.to_bytes()));
    note!(log, SecretKey::from_jwk_str(&jwk).map(|key| key.to_bytes()), serde_json::to_string(&key.public_key()));
    // Each file as it is, and with a change in each of its parts.
    let changes = |file: &[u8]| -> Vec<Vec<u8>> {
        let changed = (0..file.len()).step_by(11).map(|at| [&file[..at], &[file[at] ^ 1], &file[at + 1..]].concat());
        changed.chain([file.to_vec()]).collect()
    };
    for file in changes(&sec1) {
        note!(log, SecretKey::from_sec1_der(&file).map(|key| key.to_bytes()));
    }
    for file in changes(spki.as_bytes()) {
        note!(log, PublicKey::from_public_key_der(&file).map(shown));
    }
}
