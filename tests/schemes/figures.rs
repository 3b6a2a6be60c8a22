//! Single figures from the standards, and what each scheme refuses.

use curvesmith::curves::{P256, Ristretto255};
use curvesmith::hash2curve::{Suite, hash_to_curve, hash_to_scalar};
use curvesmith::schnorr::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Error, Point, Scalar};
use test_support::curves::Prime64;

fn bytes(digits: &str) -> Vec<u8> {
    hex::decode(digits).unwrap()
}

/// The first key path of BIP 341's wallet vectors.
#[test]
fn a_taproot_key_is_tweaked_as_bip_341_has_it() {
    let internal =
        SigningKey::from_slice(&bytes("6b973d88838f27366ed61c9ad6367663045cb456e28335c109e30717ae0c6baa")).unwrap();
    let (secret, (output, _)) = (internal.tap_tweak(None).unwrap(), internal.verifying_key().tap_tweak(None).unwrap());
    assert_eq!(hex::encode(secret.to_bytes()), "2405b971772ad26915c8dcdf10f238753a9b837e5f8e6a86fd7c0cce5b7296d9");
    assert_eq!(hex::encode(output.to_bytes()), "53a1f6e454df1aa2776a2814a721372d6258050de330b3c6d10ee8f4e0dda343");
}

#[test]
fn a_schnorr_key_refuses_bad_bytes_and_does_not_show() {
    for secret in [[0; 32], [0xff; 32]] {
        assert_eq!(SigningKey::from_slice(&secret), Err(Error::SecretOutOfRange));
    }
    let short = [
        SigningKey::from_slice(&[1; 31]).err(),
        VerifyingKey::from_slice(&[1; 33]).err(),
        Signature::from_slice(&[]).err(),
    ];
    assert!(short.iter().all(|error| matches!(error, Some(Error::Length { .. }))));
    assert_eq!(SigningKey::random_with(|bytes| bytes.fill(0)), Err(Error::GeneratorStuck));

    let key = SigningKey::random_with(|bytes| bytes.fill(7)).unwrap();
    assert_eq!(key.sign_hedged_with(|_| Err(()), b""), Err(Error::GeneratorFailed));
    assert_eq!((format!("{key:?}").as_str(), key.to_bytes()), ("SigningKey { .. }", [7; 32]));
    assert_ne!(key, key.tap_tweak(None).unwrap());
}

/// The server's key of RFC 9497, appendix A.
fn oprf_key<G: Suite>(suite: &str) -> String {
    let (seed, tag) = ([0xa3; 32], format!("DeriveKeyPairOPRFV1-\0-{suite}"));
    hex::encode(hash_to_scalar::<G>(&[&seed, b"\0\x08test key", &[0]], tag.as_bytes()).unwrap().to_bytes())
}

#[test]
fn hashing_gives_the_figures_of_rfc_9497() {
    assert_eq!(oprf_key::<P256>("P256-SHA256"), "159749d750713afe245d2d39ccfaae8381c53ce92d098a9375ee70739c7ac0bf");
    assert_eq!(
        oprf_key::<Ristretto255>("ristretto255-SHA512"),
        "5ebcea5ee37023ccb9fc2d2019f9d7737be85591ae8652ffa9ef0f4d37063b0e"
    );
    let blind = Scalar::from_slice(&bytes("64d37aed22a27f5191de1c1d69fadb899d8862b58eb4220029e036ec4c1f6706")).unwrap();
    let input = hash_to_curve::<Ristretto255>(&[&[0]], b"HashToGroup-OPRFV1-\0-ristretto255-SHA512").unwrap();
    assert_eq!(
        hex::encode((blind * input).to_bytes()),
        "609a0ae68c15a3cf6903766461307e5c8bb2f95e7e6550e1ffa2dc99e412803c"
    );
}

/// RFC 9496, section 4.
#[test]
fn ristretto255_shows_its_encoding_and_counts_in_little_endian() {
    let g = Point::<Ristretto255>::GENERATOR;
    assert_eq!(format!("{g:?}"), "Point(e2f2ae0a6abc4e71a884a961c500515f58e30b6aa582dd8db6a65945e08d2d76)");
    assert_eq!(Scalar::<Ristretto255>::from(0x0102).to_bytes()[..3], [2, 1, 0]);
    assert!(matches!(Point::<Ristretto255>::from_slice(&[0; 33]), Err(Error::Length { expected: 32, .. })));
}

#[test]
fn a_constant_point_is_decompressed_where_a_root_takes_many_rounds() {
    // P-224's generator. 2^96 divides p − 1.
    let g: Point<curvesmith::curves::P224> = curvesmith::point!(
        b"\x02\xb7\x0e\x0c\xbd\x6b\xb4\xbf\x7f\x32\x13\x90\xb9\x4a\x03\xc1\xd3\x56\xc2\x11\x22\x34\x32\x80\xd6\x11\x5c\x1d\x21"
    );
    assert_eq!(g, Point::GENERATOR);
}

#[test]
fn a_comb_table_is_built_from_a_compressed_point() {
    // The generator's y is even, so this is its negative.
    static TABLE: curvesmith::CombTable<Prime64, 3, 1> =
        curvesmith::comb_table!(b"\x03\xef\x4a\xc9\xbf\x4a\xba\x72\x54");
    let k = Scalar::reduce(b"any scalar");
    assert_eq!(TABLE.mul(&k), -Point::mul_base(&k));
}
