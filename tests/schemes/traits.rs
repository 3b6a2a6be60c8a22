//! Code that knows only the traits of `ff`, `group`, `signature`, `serde` and `zeroize`.

use chacha20::ChaCha8Rng;
use curvesmith::curves::{P256, P384, P521, Ristretto255, Secp256k1};
use curvesmith::field::Element;
use curvesmith::rand_core::SeedableRng;
use curvesmith::{Point, Scalar, schnorr};
use group::ff::{Field, PrimeField};
use group::prime::PrimeGroup;
use signature::{Keypair, RandomizedSigner, SignatureEncoding, Signer, Verifier};
use test_support::curves::{Binary65, Prime61};
use zeroize::Zeroize;

fn keeps_the_contracts_of_ff<F: PrimeField>() {
    let squared = |a: F, times| (0..times).fold(a, |a, _| a.square());
    assert_eq!([F::TWO_INV.double(), F::ROOT_OF_UNITY * F::ROOT_OF_UNITY_INV], [F::ONE; 2]);
    assert_eq!([squared(F::ROOT_OF_UNITY, F::S - 1), squared(F::MULTIPLICATIVE_GENERATOR, F::S)], [-F::ONE, F::DELTA]);
    assert!(bool::from(F::MULTIPLICATIVE_GENERATOR.sqrt().is_none() & F::ONE.is_odd() & (-F::ONE).is_even()));

    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let (a, b) = (F::random(rng), F::random(rng));
    assert_eq!([[a, b].iter().sum::<F>() - b, [a, b].iter().product::<F>() * b.invert().unwrap()], [a; 2]);
    assert_eq!(F::from_repr(a.to_repr()).into_option(), Some(a));
    let mut largest = F::Repr::default();
    largest.as_mut().fill(0xff);
    assert!(F::from_repr_vartime(largest).is_none() && a != b);

    let ratio = |u: F, v: F| {
        let (is_square, root) = F::sqrt_ratio(&u, &v);
        (bool::from(is_square), root.square())
    };
    assert_eq!(ratio(a.square() * b, b), (true, a.square()));
    assert_eq!(ratio(F::ROOT_OF_UNITY * b, b), (false, F::ROOT_OF_UNITY.square()));
    assert_eq!(
        [ratio(F::ZERO, b), ratio(F::ZERO, F::ZERO), ratio(a, F::ZERO)],
        [true, true, false].map(|is| (is, F::ZERO))
    );
}

/// Shares a secret in three, and puts its point together from two of the shares' points, as threshold schemes do. Returns the bytes
/// of what it sends.
fn shares_a_secret<G: PrimeGroup>() -> Vec<Vec<u8>> {
    let [secret, slope] = [3, 5].map(|seed| G::Scalar::from(seed).invert().unwrap());
    let shares = [1, 2, 3].map(|i| secret + slope * G::Scalar::from(i));
    let sent = shares.map(|share| G::mul_by_generator(&share).to_bytes());
    let [first, _, third] = sent.map(|bytes| G::from_bytes(&bytes).unwrap());
    assert_eq!([first.double(), first, -third].iter().sum::<G>() * G::Scalar::TWO_INV, G::generator() * secret);

    let (identity, mut invalid) = (G::identity().to_bytes(), G::Repr::default());
    invalid.as_mut().fill(0xff);
    assert!(bool::from(G::from_bytes(&identity).unwrap().is_identity() & G::from_bytes(&invalid).is_none()));
    assert!(!bool::from(G::random(&mut ChaCha8Rng::seed_from_u64(0)).is_identity()));
    let points = sent.iter().chain([&identity]).map(|bytes| bytes.as_ref().to_vec());
    points.chain(shares.map(|share| share.to_repr().as_ref().to_vec())).collect()
}

fn constants<F: PrimeField>() -> ([Vec<u8>; 3], [u32; 3], String) {
    let elements = [F::MULTIPLICATIVE_GENERATOR, F::ROOT_OF_UNITY, F::DELTA].map(|a| a.to_repr().as_ref().to_vec());
    (elements, [F::NUM_BITS, F::CAPACITY, F::S], F::MODULUS.trim_start_matches("0x").to_lowercase())
}

#[test]
fn each_kind_of_group_keeps_the_contracts() {
    fn check<G: PrimeGroup>() {
        keeps_the_contracts_of_ff::<G::Scalar>();
        shares_a_secret::<G>();
    }
    check::<Point<Secp256k1>>();
    check::<Point<Ristretto255>>();
    check::<Point<Prime61>>();
    check::<Point<Binary65>>();
    // Its bytes are too many for an array's `Default`.
    keeps_the_contracts_of_ff::<Scalar<P521>>();
}

#[test]
fn generic_code_gets_the_bytes_that_rustcrypto_gives() {
    assert_eq!(shares_a_secret::<Point<Secp256k1>>(), shares_a_secret::<k256::ProjectivePoint>());
    assert_eq!(constants::<Scalar<Secp256k1>>(), constants::<k256::Scalar>());
    assert_eq!(constants::<Scalar<P256>>(), constants::<p256::Scalar>());
    // The least primitive roots of these orders.
    assert_eq!(Scalar::<P384>::MULTIPLICATIVE_GENERATOR, Scalar::from(2));
    assert_eq!(Scalar::<P521>::MULTIPLICATIVE_GENERATOR, Scalar::from(3));
    assert_eq!(Scalar::<Ristretto255>::MULTIPLICATIVE_GENERATOR, Scalar::from(2));
}

#[test]
fn a_schnorr_key_signs_through_the_traits_and_its_results_serialise() {
    fn sign<S: SignatureEncoding, K: Signer<S> + RandomizedSigner<S> + Keypair<VerifyingKey: Verifier<S>>>(
        key: &K,
    ) -> [S; 2] {
        [key.sign(b"message"), key.sign_with_rng(&mut ChaCha8Rng::seed_from_u64(0), b"message")].map(|signature| {
            assert!(key.verifying_key().verify(b"message", &signature).is_ok());
            assert!(key.verifying_key().verify(b"massage", &signature).is_err());
            S::try_from(signature.to_bytes().as_ref()).ok().unwrap()
        })
    }
    let key = schnorr::SigningKey::try_from(&[7; 32][..]).unwrap();
    let [plain, hedged]: [schnorr::Signature; 2] = sign(&key);
    assert!(plain == key.sign(b"message") && plain != hedged);

    let (public, text) = (key.verifying_key(), serde_json::to_string(&(key.verifying_key(), plain)).unwrap());
    assert_eq!(text, format!(r#"["{}","{}"]"#, hex::encode(public.to_bytes()), hex::encode(plain.to_bytes())));
    assert_eq!(serde_json::from_str(&text).ok(), Some((public, plain)));
    assert!(serde_json::from_value::<schnorr::VerifyingKey>(hex::encode([0; 32]).into()).is_err());
}

#[test]
fn a_point_and_its_coordinates_can_be_wiped() {
    let (mut p, mut x) = (Point::<Ristretto255>::GENERATOR, Point::<P256>::GENERATOR.coordinates().0.unwrap());
    p.zeroize();
    x.zeroize();
    assert_eq!((p, x), (Point::IDENTITY, Element::<P256>::default()));
}
