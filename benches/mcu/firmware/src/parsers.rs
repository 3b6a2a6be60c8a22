//! Every public function that takes outside bytes, on inputs that the compiler cannot see. These are linked, never run.

use crate::{C, KEY};
use core::hint::black_box;
use core::task::Poll;
use curvesmith::ecdsa::{DefaultHash, RecoveryId, Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::ecies::Ecies;
use curvesmith::ecmqv::{self, KeyPair};
use curvesmith::encoding::{CertificateRequest, CurveId, NameAttribute};
use curvesmith::field::Field;
use curvesmith::rand_core::{TryCryptoRng, TryRng};
use curvesmith::steps::{Agreement, KeyGeneration, Signing, Verification};
use curvesmith::{CombTable, Point, PublicKey, Scalar, SecretKey, ecdh, ed448, ed25519, eddsa, kdf, x448, x25519, xdh};

type Hash = DefaultHash<C>;
type Element = <C as curvesmith::__private::Parameters>::Field;

static TABLE: CombTable<C, 3, 1> = curvesmith::comb_table!(KEY);

/// Bytes of any length, and values that were read from such bytes.
struct Inputs<'a> {
    a: &'a [u8],
    b: &'a [u8],
    buffer: &'a mut [u8],
    subject: &'a [NameAttribute<'a>],
    parts: &'a [&'a [u8]],
    hedge: Option<&'a [u8; 32]>,
    id: u8,
    secret: SecretKey<C>,
    public: PublicKey<C>,
    signer: SigningKey<C>,
    verifier: VerifyingKey<C>,
    signature: Signature<C>,
    pair: KeyPair<C>,
    point: Point<C>,
    scalar: Scalar<C>,
    ecies: Ecies<'a, Hash>,
    digest: &'a [u8; 64],
    request: CertificateRequest<'a>,
}

/// A generator that may give any bytes, or fail.
struct Generator;

impl TryRng for Generator {
    type Error = core::fmt::Error;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        black_box(Ok(0))
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        black_box(Ok(0))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        black_box(bytes);
        black_box(Ok(()))
    }
}

impl TryCryptoRng for Generator {}

/// Evaluates each expression, and keeps the compiler from dropping it.
macro_rules! keep {
    ($($call:expr),+ $(,)?) => {{
        $(black_box(&$call);)+
        Some(())
    }};
}

fn finish<T>(mut step: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(outcome) = step() {
            return outcome;
        }
    }
}

/// Values of the two schemes on Curve25519 or Curve448.
struct Keys<E: eddsa::Suite, X: xdh::Suite> {
    seed: E::Bytes,
    edwards: (eddsa::SigningKey<E>, eddsa::VerifyingKey<E>, eddsa::Signature<E>),
    montgomery: (xdh::SecretKey<X>, xdh::PublicKey<X>),
}

fn eddsa_keys<S: eddsa::HasDefaultHash>(i: &mut Inputs<'_>, keys: &Keys<S, impl xdh::Suite>) -> Option<()> {
    use eddsa::{Signature, SigningKey, VerifyingKey};
    let (signer, verifier, _) = &keys.edwards;
    keep!(
        (SigningKey::<S>::from_slice(i.a), SigningKey::<S>::from_pem(i.a), SigningKey::<S>::random(&mut Generator)),
        (VerifyingKey::<S>::from_slice(i.a), VerifyingKey::<S>::from_pem(i.a), Signature::<S>::from_slice(i.a)),
        (SigningKey::<S>::from_der(i.a), VerifyingKey::<S>::from_der(i.a)),
        VerifyingKey::<S>::from_unverified_certificate_pem(i.a, i.buffer),
        signer.to_pkcs8_pem(i.buffer),
        signer.to_certificate_request_pem(i.subject, i.buffer),
        verifier.to_public_key_pem(i.buffer),
    )
}

fn eddsa_signatures<S: eddsa::HasDefaultHash>(i: &mut Inputs<'_>, keys: &Keys<S, impl xdh::Suite>) -> Option<()> {
    use eddsa::steps::{KeyGeneration, Signing, Verification};
    let (signer, verifier, signature) = &keys.edwards;
    let (mut generation, mut signing) = (KeyGeneration::<S>::new(&keys.seed), Signing::new(signer, i.a));
    let (mut verification, mut stream) =
        (Verification::new(verifier, i.a, signature), verifier.verify_stream(signature));
    stream.update(i.a);
    let pieces = &mut signer.sign_stream();
    keep!(
        (signer.sign(i.a), signer.sign_prehash(i.digest, i.b), signer.sign_in_context_hedged(&mut Generator, i.a, i.b)),
        (verifier.verify(i.a, signature), verifier.verify_prehash(i.digest, i.b, signature), stream.finish()),
        verifier.verify_in_context(i.a, i.b, signature),
        (black_box(&mut *pieces).update(i.a), black_box(&mut *pieces).rewind(), black_box(pieces).finish()),
        (finish(|| generation.step()), finish(|| signing.step()), finish(|| verification.step())),
    )
}

fn xdh_keys<S: xdh::Suite>(i: &mut Inputs<'_>, keys: &Keys<impl eddsa::Suite, S>) -> Option<()> {
    use xdh::{PublicKey, SecretKey, steps::Agreement};
    let (secret, public) = &keys.montgomery;
    let mut agreement = Agreement::new(secret, public);
    keep!(
        (SecretKey::<S>::from_slice(i.a), SecretKey::<S>::from_pem(i.a), SecretKey::<S>::random(&mut Generator)),
        (PublicKey::<S>::from_slice(i.a), PublicKey::<S>::from_pem(i.a)),
        (SecretKey::<S>::from_der(i.a), PublicKey::<S>::from_der(i.a)),
        PublicKey::<S>::from_unverified_certificate_pem(i.a, i.buffer),
        secret.to_pkcs8_pem(i.buffer),
        secret.public_key().to_public_key_pem(i.buffer),
        (xdh::diffie_hellman(secret, public), finish(|| agreement.step())),
    )
}

entries! {
    fn raw_keys(i: &mut Inputs<'_>) {
        keep!(
            SecretKey::<C>::from_slice(i.a),
            SecretKey::<C>::from_le_bytes(i.a),
            SigningKey::<C>::from_slice(i.a),
            SigningKey::<C>::from_le_bytes(i.a),
            PublicKey::<C>::from_sec1_bytes(i.a),
            PublicKey::<C>::from_coordinates(i.a, i.b),
            PublicKey::<C>::from_untagged_bytes(i.a),
            PublicKey::<C>::from_le_bytes(i.a),
            VerifyingKey::<C>::from_sec1_bytes(i.a),
            VerifyingKey::<C>::from_untagged_bytes(i.a),
            VerifyingKey::<C>::from_le_bytes(i.a),
            i.public.to_sec1_compressed(),
            i.public.to_untagged_bytes(),
            i.public.to_le_bytes(),
            i.secret.to_le_bytes(),
        )
    }

    fn random_keys() {
        keep!(SecretKey::<C>::random(&mut Generator), SigningKey::<C>::random(&mut Generator))
    }

    fn der_keys(i: &mut Inputs<'_>) {
        keep!(
            CurveId::from_der(i.a).map(|id| (id.is::<C>(), id.name())),
            SecretKey::<C>::from_der(i.a),
            SigningKey::<C>::from_der(i.a),
            PublicKey::<C>::from_der(i.a),
            VerifyingKey::<C>::from_der(i.a),
            i.secret.to_pkcs8_der(i.buffer),
            i.secret.to_sec1_der(i.buffer),
            i.public.to_public_key_der(i.buffer),
        )
    }

    fn read_pem(i: &mut Inputs<'_>) {
        keep!(
            CurveId::from_pem(i.a),
            SecretKey::<C>::from_pem(i.a),
            SigningKey::<C>::from_pem(i.a),
            PublicKey::<C>::from_pem(i.a),
            VerifyingKey::<C>::from_pem(i.a),
        )
    }

    fn write_pem(i: &mut Inputs<'_>) {
        keep!(i.secret.to_pkcs8_pem(i.buffer), i.secret.to_sec1_pem(i.buffer), i.public.to_public_key_pem(i.buffer))
    }

    fn certificates(i: &mut Inputs<'_>) {
        keep!(
            PublicKey::<C>::from_unverified_certificate_der(i.a),
            PublicKey::<C>::from_unverified_certificate_pem(i.a, i.buffer),
            VerifyingKey::<C>::from_unverified_certificate_der(i.a),
            VerifyingKey::<C>::from_unverified_certificate_pem(i.a, i.buffer),
        )
    }

    fn write_request(i: &mut Inputs<'_>) {
        keep!(
            i.signer.to_certificate_request_der(i.subject, i.buffer),
            i.signer.to_certificate_request_pem(i.subject, i.buffer),
            i.request.to_der(&i.signer, i.buffer),
            i.request.to_pem(&i.signer, i.buffer),
        )
    }

    fn signatures(i: &mut Inputs<'_>) {
        keep!(
            Signature::<C>::from_slice(i.a),
            Signature::<C>::from_le_bytes(i.a),
            Signature::<C>::from_der(i.a),
            Signature::<C>::from_der_zero_padded(i.a),
            i.signature.to_der().as_bytes(),
            i.signature.to_le_bytes(),
            i.signature.normalize_s_recoverable(RecoveryId::from_byte(i.id)),
        )
    }

    fn digests(i: &mut Inputs<'_>) {
        let mut signing = hazmat::signing_with_nonce(&i.signer, &i.secret, i.a);
        let mut verification = Verification::from_prehash(&i.verifier, i.a, &i.signature);
        keep!(
            hazmat::sign_prehash_with_nonce(&i.signer, &i.secret, i.a),
            i.verifier.verify_prehash(i.a, &i.signature),
            TABLE.verify_prehash(i.a, &i.signature),
            finish(|| signing.step()),
            finish(|| verification.step()),
        )
    }

    fn recovery(i: &mut Inputs<'_>) {
        keep!(
            VerifyingKey::recover_from_prehash(i.a, &i.signature, RecoveryId::from_byte(i.id)),
            RecoveryId::trial_recovery_from_prehash(&i.verifier, i.a, &i.signature),
        )
    }

    fn verify_message(i: &mut Inputs<'_>) {
        keep!(i.verifier.verify(i.a, &i.signature), i.verifier.verify_with_hash::<Hash>(i.a, &i.signature))
    }

    fn sign_message(i: &mut Inputs<'_>) {
        let mut signing = Signing::from_prehash_with_hash::<Hash>(&i.signer, i.a, i.hedge);
        keep!(
            i.signer.sign(i.a),
            i.signer.sign_prehash(i.a),
            i.signer.sign_hedged(&mut Generator, i.a),
            i.signer.sign_prehash_hedged(&mut Generator, i.a),
            i.signer.sign_with_hash::<Hash>(i.a, i.hedge),
            i.signer.sign_prehash_with_hash::<Hash>(i.a, i.hedge),
            i.signer.sign_prehash_recoverable(i.a),
            Signing::from_prehash(&i.signer, i.a),
            finish(|| signing.step()),
        )
    }

    fn agreement(i: &mut Inputs<'_>) {
        let (mut generation, mut agreement) = (KeyGeneration::new(&i.secret), Agreement::with_cofactor(&i.secret, &i.public));
        keep!(
            finish(|| generation.step()),
            finish(|| agreement.step()),
            ecdh::cofactor_diffie_hellman(&i.secret, &i.public).to_le_bytes(),
            ecmqv::full(&i.secret, &i.pair, &i.public, i.verifier.as_public_key()),
            ecmqv::one_pass_initiator(&i.secret, &i.pair, &i.public),
            ecmqv::one_pass_responder(&i.pair, &i.public, i.verifier.as_public_key()),
        )
    }

    fn encryption(i: &mut Inputs<'_>) {
        keep!(
            kdf::x963::<Hash>(i.a, i.b, i.buffer),
            i.ecies.encrypt(&mut Generator, &i.public, i.a, i.buffer),
            i.ecies.decrypt(&i.secret, i.a, i.buffer),
        )
    }

    fn arithmetic(i: &mut Inputs<'_>) {
        keep!(
            Element::from_slice(i.a).map(|element| element.invert()),
            Scalar::<C>::from_slice(i.a),
            Scalar::<C>::reduce(i.a).invert(),
            SecretKey::try_from(i.scalar),
            PublicKey::try_from(i.point * i.scalar + Point::mul_base(&i.scalar)),
            Point::mul_base_comb::<3>(&i.scalar),
            TABLE.mul(&i.scalar),
            i.point.mul_ladder(&i.scalar),
            i.point.mul_window::<3>(&i.scalar),
            i.point.mul_wnaf_vartime::<3>(&i.scalar),
        )?;
        #[cfg(feature = "glv")]
        keep!(i.point.mul_glv_vartime(&i.scalar), i.point.mul_glv_jsf_vartime(&i.scalar))?;
        #[cfg(feature = "koblitz")]
        keep!(i.point.mul_wtnaf_vartime::<3>(&i.scalar), Point::<C>::mul_base_wtnaf_vartime::<3>(&i.scalar))?;
        Some(())
    }

    fn toolkit(i: &mut Inputs<'_>) {
        let (x, y) = (Element::reduce(i.a), Element::reduce(i.b));
        keep!(
            (Field::sqrt(&x), x.pow(i.b), x.is_odd()),
            (i.scalar.sqrt(), i.scalar.pow(i.a), Scalar::<C>::random(&mut Generator)),
            (Point::<C>::from_slice(i.a), Point::<C>::from_coordinates(&x, &y), PublicKey::<C>::from_x_coordinate(i.a)),
            (i.point.coordinates(), i.point.y_is_odd(), i.point.to_bytes(), i.point.to_sec1_uncompressed()),
            Point::mul_add(&i.scalar, &i.point, &-i.scalar, &i.point),
        )
    }

    fn schnorr_signatures(i: &mut Inputs<'_>) {
        use curvesmith::schnorr::{Signature, SigningKey, VerifyingKey};
        let (signer, verifier) = (SigningKey::from_slice(i.a).ok()?, VerifyingKey::from_slice(i.b).ok()?);
        keep!(
            (SigningKey::random(&mut Generator), signer.sign(i.b), signer.sign_hedged(&mut Generator, i.b)),
            (signer.tap_tweak(i.hedge), verifier.tap_tweak(i.hedge)),
            verifier.verify(i.a, &Signature::from_slice(i.buffer).ok()?),
        )
    }

    fn hashing_to_curves(i: &mut Inputs<'_>) {
        use curvesmith::curves::{P256, Ristretto255, Secp256k1};
        use curvesmith::hash2curve::{encode_to_curve, hash_to_curve, hash_to_scalar};
        let message = i.parts;
        keep!(
            (hash_to_curve::<Secp256k1>(message, i.b), encode_to_curve::<P256>(message, i.b)),
            (hash_to_curve::<Ristretto255>(message, i.b), hash_to_scalar::<Ristretto255>(message, i.b)),
        )
    }

    fn ristretto255(i: &mut Inputs<'_>) {
        use curvesmith::curves::Ristretto255;
        let (p, k) = (Point::<Ristretto255>::from_slice(i.a).ok()?, Scalar::from_slice(i.b).ok()?);
        keep!((k * p + Point::from_uniform_bytes(i.digest)).to_bytes(), (k + Scalar::reduce(i.a)).to_bytes())
    }

    fn curve25519_schemes(i: &mut Inputs<'_>, keys: &Keys<ed25519::Ed25519, x25519::X25519>) {
        keep!(eddsa_keys(i, keys), eddsa_signatures(i, keys), xdh_keys(i, keys))
    }

    fn curve448_schemes(i: &mut Inputs<'_>, keys: &Keys<ed448::Ed448, x448::X448>) {
        keep!(eddsa_keys(i, keys), eddsa_signatures(i, keys), xdh_keys(i, keys))
    }

    fn conversion(signer: &ed25519::SigningKey, verifier: &ed25519::VerifyingKey) {
        keep!(signer.to_x25519(), verifier.to_x25519())
    }

    fn planted_panic(i: &mut Inputs<'_>) {
        keep!(i.a[usize::from(i.id)])
    }
}
