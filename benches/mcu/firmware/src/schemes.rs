//! BIP 340, hashing to curves, ristretto255, a·P + b·Q and the example of SPAKE2+. Each has a curve of its own.

#[path = "../../../../examples/spake2plus/protocol.rs"]
mod spake2plus;

use crate::{pause, put};
use curvesmith::curves::{P256, P384, P521, Ristretto255, Secp256k1};
use curvesmith::hash2curve::{encode_to_curve, hash_to_curve, hash_to_scalar};
use curvesmith::schnorr::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Point, PublicKey, Scalar, ecdsa, wipe_stack_after};

type Bytes = [u8; 32];

const TAG: &[u8] = b"curvesmith's firmware";
/// Those of RFC 9383's figures.
const NAMES: spake2plus::Names<'_> =
    [b"SPAKE2+-P256-SHA256-HKDF-SHA256-HMAC-SHA256 Test Vectors", b"client", b"server"];
/// The KiB of stack that SPAKE2+ may take, in any build.
const DEPTH: usize = 24;

/// Exports each way to hash a message to a group, which writes its bytes.
macro_rules! hashes {
    ($($name:ident: $function:expr, $length:literal;)*) => {entries! {$(
        fn $name(out: &mut [u8; $length], message: &Bytes) {
            put(out, &$function(&[message], TAG).ok()?.to_bytes())
        }
    )*}};
}

hashes! {
    hash_to_p256: hash_to_curve::<P256>, 33;
    hash_to_p384: hash_to_curve::<P384>, 49;
    hash_to_p521: hash_to_curve::<P521>, 67;
    hash_to_secp256k1: hash_to_curve::<Secp256k1>, 33;
    hash_to_ristretto255: hash_to_curve::<Ristretto255>, 32;
    encode_to_p256: encode_to_curve::<P256>, 33;
    hash_to_p256_scalar: hash_to_scalar::<P256>, 32;
}

/// A share, from its x ‖ y.
fn share(untagged: &[u8; 64]) -> Option<spake2plus::Share> {
    let mut share = [4; 65];
    let [_, coordinates @ ..] = &mut share;
    put(coordinates, untagged).map(|()| share)
}

/// Writes the key, the confirmation, and whether the other side's is accepted.
fn put_session(out: &mut [u8; 65], session: &spake2plus::Session, theirs: &Bytes) -> Option<()> {
    let [both @ .., accepted] = out;
    *accepted = session.accepts(theirs).unwrap_u8();
    put(both, [session.key, session.confirmation].as_flattened())
}

fn scalar<G: curvesmith::PrimeGroup>(bytes: &Bytes) -> Option<Scalar<G>> {
    Scalar::from_slice(bytes).ok()
}

entries! {
    fn schnorr_keygen(out: &mut Bytes, secret: &Bytes) {
        secret!(key = SigningKey::from_slice(secret));
        put(out, &key.verifying_key().to_bytes())
    }

    fn schnorr_random(out: &mut Bytes, drawn: &Bytes) {
        secret!(key = SigningKey::random_with(|bytes| put(bytes, drawn).ok_or(())));
        put(out, &key.verifying_key().to_bytes())
    }

    /// Signing is what lies between the pauses.
    fn schnorr_sign(out: &mut [u8; 64], secret: &Bytes, hedge: &Bytes, message: &Bytes) {
        secret!(key = SigningKey::from_slice(secret));
        pause();
        let signature = key.sign_hedged_with(|bytes| put(bytes, hedge).ok_or(()), message).ok()?;
        pause();
        put(out, &signature.to_bytes())
    }

    fn verify_schnorr(public: &Bytes, message: &Bytes, signature: &[u8; 64]) {
        VerifyingKey::from_bytes(public).ok()?.verify(message, &Signature::from_bytes(signature)).ok()
    }

    /// The same work by ECDSA, to compare with.
    fn verify_ecdsa(public: &[u8; 33], message: &Bytes, signature: &[u8; 64]) {
        let signature = &ecdsa::Signature::from_slice(signature).ok()?;
        ecdsa::VerifyingKey::<Secp256k1>::from_sec1_bytes(public).ok()?.verify(message, signature).ok()
    }

    fn tap_tweak(out: &mut Bytes, secret: &Bytes) {
        secret!(key = SigningKey::from_slice(secret));
        secret!(tweaked = key.tap_tweak(None));
        put(out, &tweaked.verifying_key().to_bytes())
    }

    fn ristretto255_mul_base(out: &mut Bytes, k: &Bytes) {
        put(out, &Point::<Ristretto255>::mul_base(&scalar(k)?).to_bytes())
    }

    fn ristretto255_mul(out: &mut Bytes, k: &Bytes, p: &Bytes) {
        put(out, &(Point::<Ristretto255>::from_slice(p).ok()? * scalar(k)?).to_bytes())
    }

    fn ristretto255_random(out: &mut Bytes, drawn: &Bytes) {
        put(out, &Scalar::<Ristretto255>::random_with(|bytes| put(bytes, drawn).ok_or(())).ok()?.to_bytes())
    }

    fn p256_mul_add(out: &mut [u8; 33], scalars: &[Bytes; 2], points: &[[u8; 64]; 2]) {
        let ([a, b], [p, q]) = (scalars, points);
        let point = |bytes: &[u8; 64]| PublicKey::<P256>::from_untagged_bytes(bytes).ok().map(Point::from);
        put(out, &Point::mul_add(&scalar(a)?, &point(p)?, &scalar(b)?, &point(q)?).to_bytes())
    }

    fn spake2plus_prover(out: &mut [u8; 65], secrets: &[Bytes; 3], theirs: &[u8; 64], confirmation: &Bytes) {
        wipe_stack_after::<DEPTH, _>(|| {
            let (password, x) = (&[scalar(&secrets[0])?, scalar(&secrets[1])?], &scalar(&secrets[2])?);
            let ours = &spake2plus::prover_start(&password[0], x).ok()?;
            put_session(out, &spake2plus::prover_finish(NAMES, password, x, ours, &share(theirs)?).ok()?, confirmation)
        })
    }

    fn spake2plus_verifier(out: &mut [u8; 65], secrets: &[Bytes; 4], theirs: &[u8; 64], confirmation: &Bytes) {
        wipe_stack_after::<DEPTH, _>(|| {
            let [w0, y, l_x, l_y] = secrets;
            let l = &PublicKey::from_coordinates(l_x, l_y).ok()?.to_point();
            let (_, session) = &spake2plus::verifier_respond(NAMES, &scalar(w0)?, l, &scalar(y)?, &share(theirs)?).ok()?;
            put_session(out, session, confirmation)
        })
    }
}
