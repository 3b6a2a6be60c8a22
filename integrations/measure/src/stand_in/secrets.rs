//! The calls on secrets that leaks.py traces and searches after, and that `tools/prove` follows.

use super::library;
use crate::support::{Number, Replay, SIZE, Sec1, Signed, put};
use core::hint::black_box;
use core::mem::MaybeUninit;
use library::ecdh::{EphemeralSecret, SharedSecret};
use library::ecdsa::signature::{RandomizedSigner, Signer};
use library::ecdsa::{DerSignature, Signature, SigningKey};
use library::elliptic_curve::ops::{Reduce, ReduceNonZero};
use library::elliptic_curve::scalar::{FromUintUnchecked, IsHigh};
use library::elliptic_curve::sec1::ToEncodedPoint;
use library::elliptic_curve::subtle::{Choice, ConditionallySelectable};
use library::elliptic_curve::zeroize::Zeroize;
use library::elliptic_curve::{self, Field};
use library::{EncodedPoint, NonZeroScalar, ProjectivePoint, PublicKey, Scalar, SecretKey};

core::cfg_select! {
    feature = "P384" => { use {library::U384 as Integer, sha2::Sha384 as Hash}; }
    _ => { use {library::U256 as Integer, sha2::Sha256 as Hash}; }
}

/// A secret key's file, with the curve's name and the public key, as OpenSSL writes it.
type Der = [u8; if SIZE == 32 { 121 } else { 167 }];

/// Makes a key in memory off the stack, and leaves nothing of that behind: what stays is then the next call's.
fn keep<T>(place: &mut MaybeUninit<T>, make: impl FnOnce() -> Option<T>) -> Option<&T> {
    curvesmith::wipe_stack_after::<32, _>(move || Some(&*place.write(make()?)))
}

fn signing_key(secret: &Number) -> Option<SigningKey> {
    NonZeroScalar::try_from(&secret[..]).ok().map(SigningKey::from)
}

/// embedded-tls's `UnsecureProvider::signer` makes these calls.
#[inline(never)]
fn signer(der: &[u8]) -> Option<SigningKey> {
    Some(SigningKey::from(&SecretKey::from_sec1_der(der).ok()?))
}

/// trouble-host makes each of these three calls in a function of its own.
#[inline(never)]
fn pairing_secret(rng: &mut Replay) -> NonZeroScalar {
    NonZeroScalar::random(rng)
}

#[inline(never)]
fn pairing_public(secret: &NonZeroScalar) -> EncodedPoint {
    PublicKey::from_secret_scalar(secret).to_encoded_point(false)
}

#[inline(never)]
fn pairing_shared(secret: &NonZeroScalar, peer: &PublicKey) -> SharedSecret {
    library::ecdh::diffie_hellman(secret, peer.as_affine())
}

entries! {
    fn tls_draw(random: &Number) {
        black_box(&EphemeralSecret::random(&mut Replay(random)));
        Some(())
    }

    fn tls_key_share(out: &mut Sec1, random: &Number) {
        put(out, EncodedPoint::from(&EphemeralSecret::random(&mut Replay(random)).public_key()).as_bytes())
    }

    fn tls_agree(out: &mut Number, random: &Number, peer: &Sec1) {
        let peer = PublicKey::from_sec1_bytes(peer).ok()?;
        put(out, EphemeralSecret::random(&mut Replay(random)).diffie_hellman(&peer).raw_secret_bytes())
    }

    fn tls_authenticate(out: &mut Signed, der: &Der, message: &Number) {
        let key = signer(der);
        let signature: Signature = key.as_ref()?.sign(message);
        put(out, &signature.to_bytes())
    }

    fn pairing_keys(out: &mut Sec1, random: &Number) {
        let mut secret = pairing_secret(&mut Replay(random));
        let public = pairing_public(&secret);
        secret.zeroize();
        put(out, public.as_bytes())
    }

    fn kept_public_key(out: &mut Sec1, random: &Number, place: &mut MaybeUninit<NonZeroScalar>) {
        let secret = keep(place, || Some(pairing_secret(&mut Replay(random))))?;
        put(out, pairing_public(secret).as_bytes())
    }

    fn kept_agree(out: &mut Number, random: &Number, peer: &Sec1, place: &mut MaybeUninit<NonZeroScalar>) {
        let secret = keep(place, || Some(pairing_secret(&mut Replay(random))))?;
        put(out, pairing_shared(secret, &PublicKey::from_sec1_bytes(peer).ok()?).raw_secret_bytes())
    }

    /// This and the next two are for `tools/prove`, which cannot pass `elliptic-curve`'s unmarked test that a scalar is not 0.
    fn held_public_key(secret: &NonZeroScalar) {
        black_box(&pairing_public(secret));
        Some(())
    }

    fn held_agree(out: &mut Number, secret: &NonZeroScalar, peer: &Sec1) {
        put(out, pairing_shared(secret, &PublicKey::from_sec1_bytes(peer).ok()?).raw_secret_bytes())
    }

    fn held_sign(out: &mut Signed, secret: &NonZeroScalar, message: &Number, place: &mut MaybeUninit<SigningKey>) {
        let signature: Signature = keep(place, || Some(SigningKey::from(*secret)))?.sign(message);
        put(out, &signature.to_bytes())
    }

    fn kept_product(out: &mut Sec1, random: &Number, peer: &Sec1, place: &mut MaybeUninit<NonZeroScalar>) {
        let secret = keep(place, || Some(pairing_secret(&mut Replay(random))))?;
        let peer = ProjectivePoint::from(PublicKey::from_sec1_bytes(peer).ok()?);
        put(out, (peer * secret.as_ref()).to_encoded_point(false).as_bytes())
    }

    fn kept_sign(out: &mut Signed, secret: &Number, message: &Number, place: &mut MaybeUninit<SigningKey>) {
        let signature: Signature = keep(place, || signing_key(secret))?.sign(message);
        put(out, &signature.to_bytes())
    }

    /// The message is the hedge too.
    fn kept_sign_hedged(out: &mut Signed, secret: &Number, message: &Number, place: &mut MaybeUninit<SigningKey>) {
        let key = keep(place, || signing_key(secret))?;
        let signature: Signature = key.sign_with_rng(&mut Replay(message), message);
        put(out, &signature.to_bytes())
    }

    /// It is only searched: the length of DER depends on the signature.
    fn kept_sign_der(secret: &Number, message: &Number, place: &mut MaybeUninit<SigningKey>) {
        black_box::<DerSignature>(keep(place, || signing_key(secret))?.sign(message));
        Some(())
    }

    /// It is only traced: a `Scalar` is `Copy`.
    fn scalar_arithmetic(a: &Number, b: &Number) {
        let (a, b) = (<Scalar as Reduce<Integer>>::reduce_bytes(a.into()), Scalar::reduce_nonzero_bytes(b.into()));
        black_box([a + b, a - b, a * b, -a, a.invert().unwrap_or(a), Field::sqrt(&a).unwrap_or(a)]);
        black_box((a.is_zero(), a.is_high(), a == b, Scalar::conditional_select(&a, &b, a.is_odd())));
        // The result of a comparison is public, so it is the same for all secrets.
        black_box(a.cmp(&Scalar::from_uint_unchecked(<library::Uint as library::elliptic_curve::bigint::Integer>::MAX)));
        black_box::<Choice>(NonZeroScalar::from_repr(a.to_bytes()).is_some());
        Some(())
    }

    /// The agreement that RustCrypto uses, which leaves its result on the stack.
    fn planted_copy(out: &mut Number, random: &Number, peer: &Sec1, place: &mut MaybeUninit<NonZeroScalar>) {
        let secret = keep(place, || Some(pairing_secret(&mut Replay(random))))?;
        let peer = PublicKey::from_sec1_bytes(peer).ok()?;
        put(out, elliptic_curve::ecdh::diffie_hellman(secret, peer.as_affine()).raw_secret_bytes())
    }

    /// The nonces that RustCrypto uses, which the Cortex-M0+ at opt-level 3 compares with n by branches.
    fn planted_comparison(secret: &Number, order: &Number) {
        black_box(rfc6979::generate_k::<Hash, _>(secret.into(), order.into(), &Default::default(), &[]));
        Some(())
    }
}
