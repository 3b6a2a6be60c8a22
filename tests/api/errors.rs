//! Each refusal of a key, a point, a signature or a digest, with its cause and its message.

use crate::support::{K163, P256, lengths, order, scalar, secret};
use curvesmith::ecdsa::{Signature, SigningKey, hazmat};
use curvesmith::{ByteArray, Error, Point, PublicKey, Scalar, SecretKey};

/// Checks that the outcome is this error, and that its message has these words.
#[track_caller]
pub fn refused<T>(outcome: Result<T, Error>, error: Error, words: &str) {
    assert_eq!(outcome.err(), Some(error));
    assert!(error.to_string().contains(words), "{error}");
}

on_each_curve! {
    fn a_wrong_length_is_given_with_the_right_one<C>() {
        let (order, field) = (C::ScalarBytes::LEN, C::CoordinateBytes::LEN);
        for found in [0, 1, order - 1, order + 1, 200] {
            let bytes = vec![1; found];
            assert_eq!(lengths(SecretKey::<C>::from_slice(&bytes)), Some((order, found)));
            assert_eq!(lengths(SigningKey::<C>::from_slice(&bytes)), Some((order, found)));
            assert_eq!(lengths(Scalar::<C>::from_slice(&bytes)), Some((order, found)));
            assert_eq!(lengths(Signature::<C>::from_slice(&bytes)), Some((2 * order, found)));
        }
        for (tag, expected) in [(2, 1 + field), (3, 1 + field), (4, 1 + 2 * field)] {
            for found in [1, expected - 1, expected + 1, 2 + 3 * field - expected] {
                assert_eq!(lengths(PublicKey::<C>::from_sec1_bytes(&vec![tag; found])), Some((expected, found)));
            }
        }
        assert_eq!(lengths(PublicKey::<C>::from_sec1_bytes(&[])), Some((1 + 2 * field, 0)));
        assert_eq!(lengths(PublicKey::<C>::from_coordinates(&[1], &vec![1; field])), Some((field, 1)));
        assert_eq!(lengths(PublicKey::<C>::from_coordinates(&vec![1; field], &[])), Some((field, 0)));
    }

    fn numbers_end_just_below_the_order<C>() {
        let (last, ones) = ((-Scalar::<C>::ONE).to_bytes(), vec![0xff; C::ScalarBytes::LEN]);
        for bad in [C::ScalarBytes::ZERO.as_ref(), order::<C>().as_ref(), &ones] {
            refused(SecretKey::<C>::from_slice(bad), Error::SecretOutOfRange, "secret key or nonce is 0");
            for pair in [[bad, last.as_ref()], [last.as_ref(), bad]] {
                refused(Signature::<C>::from_slice(&pair.concat()), Error::SignatureOutOfRange, "r or s is 0");
            }
        }
        refused(SecretKey::try_from(Scalar::<C>::ZERO), Error::SecretOutOfRange, "is 0");
        refused(Scalar::<C>::from_slice(order::<C>().as_ref()), Error::ScalarOutOfRange, "scalar is not below");
        assert_eq!(Scalar::from_slice(C::ScalarBytes::ZERO.as_ref()), Ok(Scalar::<C>::ZERO));
        assert_eq!(SecretKey::<C>::from_slice(last.as_ref()).unwrap().public_key().to_point(), -Point::GENERATOR);
    }

    fn a_damaged_point_is_refused<C>() {
        let sent = secret::<C>(1).public_key().to_sec1_uncompressed();
        let changed = |change: &dyn Fn(&mut [u8])| {
            let mut bytes = sent;
            change(bytes.as_mut());
            PublicKey::<C>::from_sec1_bytes(bytes.as_ref())
        };
        // The tags 6 and 7 are those of X9.62's hybrid form.
        for tag in [0, 1].into_iter().chain(5..=255) {
            refused(changed(&|bytes| bytes[0] = tag), Error::UnknownPointTag, "02, 03 or 04");
        }
        let width = C::CoordinateBytes::LEN;
        for start in [1, 1 + width] {
            refused(changed(&|bytes| bytes[start..][..width].fill(0xff)), Error::CoordinateOutOfRange, "out of range");
            refused(changed(&|bytes| bytes[start + 5] ^= 1), Error::NotOnCurve, "not on the curve");
        }
        refused(changed(&|bytes| bytes[1..].fill(0)), Error::NotOnCurve, "not on the curve");
    }

    fn the_identity_is_no_public_key<C>() {
        refused(PublicKey::<C>::from_sec1_bytes(&[0]), Error::Identity, "identity");
        refused(PublicKey::try_from(Point::<C>::IDENTITY), Error::Identity, "identity");
    }

    fn an_empty_digest_is_refused<C>() {
        let key = SigningKey::from(secret::<C>(1));
        let signature = hazmat::sign_prehash_with_nonce(&key, &secret(2), &[0]).unwrap();
        refused(hazmat::sign_prehash_with_nonce(&key, &secret(2), &[]), Error::EmptyDigest, "digest is empty");
        refused(key.verifying_key().verify_prehash(&[], &signature), Error::EmptyDigest, "digest is empty");
    }
}

#[test]
fn a_nonce_that_makes_s_zero_is_refused() {
    let (key, nonce) = (SigningKey::from(secret::<P256>(1)), secret::<P256>(2));
    let digest = (-Scalar::<P256>::reduce(&nonce.public_key().x()) * scalar(1)).to_bytes();
    refused(hazmat::sign_prehash_with_nonce(&key, &nonce, &digest), Error::UnusableNonce, "sign with another");
}

#[test]
fn a_point_outside_the_subgroup_is_refused() {
    use curvesmith::field::{Element, Field};

    // T = (0, 1) has the order 2, and P + T has the x of P inverted.
    let (zero, one) = (Element::<K163>::ZERO.to_bytes(), Element::<K163>::ONE.to_bytes());
    refused(PublicKey::<K163>::from_coordinates(&zero, &one), Error::SmallOrder, "small order");
    let x = Element::<K163>::from_slice(&secret::<K163>(1).public_key().x()).unwrap().invert().unwrap();
    let compressed = [&[2][..], &x.to_bytes()].concat();
    refused(PublicKey::<K163>::from_sec1_bytes(&compressed), Error::NotInSubgroup, "outside the prime-order subgroup");
}

#[test]
fn an_extension_field_has_no_compressed_points() {
    let outcome = PublicKey::<curvesmith::curves::legacy::Oef186>::from_sec1_bytes(&[&[2][..], &[0; 24]].concat());
    refused(outcome, Error::NoCompressedForm, "no compressed form");
}

#[test]
fn an_error_fits_in_a_box_and_shows_its_numbers() {
    let error: Box<dyn std::error::Error + Send + Sync> = SecretKey::<P256>::from_slice(&[1; 31]).unwrap_err().into();
    assert_eq!(error.to_string(), "expected 32 bytes, found 31");
}
