//! The calls that most users need, with no trait imported and no Cargo feature, and what keys and signatures convert to.

use crate::support::{K163, P256, Repeating, Secp160r1, scalar, secret};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::{Error, Point, PublicKey, Scalar, SecretKey, ecdh, ecmqv};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// RFC 5903, section 8.1.
#[test]
fn p256_agrees_on_the_secret_of_rfc_5903() -> Result<(), Error> {
    let initiator = hex::decode("c88f01f510d9ac3f70a292daa2316de544e9aab8afe84049c62a9c57862d1433").unwrap();
    let received = hex::decode("03d12dfb5289c8d4f81208b70270398c342296970a0bccb74c736fc7554494bf63").unwrap();
    let shared =
        ecdh::diffie_hellman(&SecretKey::<P256>::from_slice(&initiator)?, &PublicKey::from_sec1_bytes(&received)?);
    let z: &[u8] = shared.raw_secret_bytes();
    assert_eq!(hex::encode(z), "d6840f6b42f6edafd13116e0e12565202fef8e9ece7dce03812464d04b9442de");
    Ok(())
}

#[test]
fn bytes_are_arrays_as_wide_as_the_field_or_the_order() -> Result<(), Error> {
    let key = SecretKey::<Secp160r1>::from_slice(&[&[0; 20][..], &[1]].concat())?;
    let public = key.public_key();
    let (d, x, y): ([u8; 21], [u8; 20], [u8; 20]) = (key.to_bytes(), public.x(), public.y());
    let (short, long): ([u8; 21], [u8; 41]) = (public.to_sec1_compressed(), public.to_sec1_uncompressed());
    // The generator in SEC 2, version 1, section 2.4.2.
    assert_eq!(hex::encode(short), "024a96b5688ef573284664698968c38bb913cbfc82");
    assert_eq!(long[..], [&[4][..], &x, &y].concat());
    let raw: [u8; 42] = Signature::<Secp160r1>::from_slice(&[d, d].concat())?.to_bytes();
    assert_eq!(raw[..], [d, d].concat());
    Ok(())
}

#[test]
fn cofactor_diffie_hellman_multiplies_by_the_cofactor() {
    fn check<C: curvesmith::Curve>(h: u64) {
        let (own, peer) = (secret::<C>(1), secret(2).public_key());
        let expected = PublicKey::try_from(peer.to_point() * scalar(1) * Scalar::from(h)).unwrap().x();
        assert_eq!(ecdh::cofactor_diffie_hellman(&own, &peer).raw_secret_bytes(), expected.as_ref());
        assert_eq!(ecdh::diffie_hellman(&own, &peer).raw_secret_bytes() == expected.as_ref(), h == 1);
    }
    check::<P256>(1);
    check::<K163>(2);
}

#[test]
fn one_pass_mqv_is_full_mqv_with_the_responders_key_twice() -> Result<(), Error> {
    let (sensor, [ephemeral, server]) = (secret::<K163>(1), [2, 3].map(|seed| ecmqv::KeyPair::from(secret(seed))));
    let full = ecmqv::full(server.secret_key(), &server, &sensor.public_key(), ephemeral.public_key())?;
    let at_sensor = ecmqv::one_pass_initiator(&sensor, &ephemeral, server.public_key())?;
    let at_server = ecmqv::one_pass_responder(&server, &sensor.public_key(), ephemeral.public_key())?;
    assert_eq!([at_sensor.raw_secret_bytes(), at_server.raw_secret_bytes()], [full.raw_secret_bytes(); 2]);
    Ok(())
}

on_each_curve! {
    fn two_parties_agree_over_either_form_of_a_point<C>() {
        let [alice, bob] = [2, 8].map(|byte| SecretKey::<C>::random(&mut Repeating(Some(byte))).unwrap());
        let from_alice = PublicKey::from_sec1_bytes(alice.public_key().to_sec1_uncompressed().as_ref()).unwrap();
        let from_bob = PublicKey::from_sec1_bytes(bob.public_key().to_sec1_compressed().as_ref()).unwrap();
        let expected = PublicKey::try_from(Point::mul_base(&(alice.to_scalar() * bob.to_scalar()))).unwrap().x();
        assert_eq!(ecdh::diffie_hellman(&alice, &from_bob).raw_secret_bytes(), expected.as_ref());
        assert_eq!(ecdh::diffie_hellman(&bob, &from_alice).raw_secret_bytes(), expected.as_ref());
    }

    fn a_signature_verifies_after_a_trip_through_bytes<C>() {
        let key = SigningKey::<C>::from_slice(secret::<C>(1).to_bytes().as_ref()).unwrap();
        let raw = hazmat::sign_prehash_with_nonce(&key, &secret(2), b"digest").unwrap().to_bytes();
        let (signature, public) = (Signature::<C>::from_slice(raw.as_ref()).unwrap(), key.verifying_key());
        for sent in [public.to_sec1_uncompressed().as_ref(), public.to_sec1_compressed().as_ref()] {
            assert_eq!(VerifyingKey::from_sec1_bytes(sent).unwrap().verify_prehash(b"digest", &signature), Ok(()));
        }
        assert_eq!(raw.as_ref(), [signature.r().to_bytes().as_ref(), signature.s().to_bytes().as_ref()].concat());
    }

    fn keys_keep_their_values_through_conversions<C>() {
        let (secret, key) = (secret::<C>(1), SigningKey::from(secret::<C>(1)));
        assert_eq!((key.to_bytes(), secret.to_scalar()), (scalar::<C>(1).to_bytes(), scalar(1)));
        assert_eq!([key.as_secret_key(), &key.clone().into()], [&secret; 2]);
        let (public, verifying) = (secret.public_key(), key.verifying_key());
        assert_eq!([*verifying.as_public_key(), verifying.into()], [public; 2]);
        assert_eq!(PublicKey::from_coordinates(public.x().as_ref(), public.y().as_ref()), Ok(public));
    }

    fn values_that_differ_are_unequal<C>() {
        assert_ne!(secret::<C>(1), secret(2));
        let public = secret::<C>(1).public_key();
        let negative = PublicKey::try_from(-public.to_point()).unwrap();
        assert_ne!(public, negative);
        assert_eq!(HashSet::from([public, negative, public]).len(), 2);
        let hasher = RandomState::new();
        assert_ne!(hasher.hash_one(public), hasher.hash_one(negative));

        let [a, b] = [1, 2].map(|seed| scalar::<C>(seed).to_bytes().as_ref().to_vec());
        let pair = |r: &[u8], s: &[u8]| Signature::<C>::from_slice(&[r, s].concat()).unwrap();
        assert!(pair(&a, &a) == pair(&a, &a) && pair(&a, &a) != pair(&a, &b) && pair(&a, &a) != pair(&b, &a));
        assert_ne!(hasher.hash_one(pair(&a, &a)), hasher.hash_one(pair(&a, &b)));
    }
}

#[test]
fn a_users_own_names_do_not_collide_with_hidden_ones() {
    trait Board {
        type Field: Default;
        type Order;
        type Half;
        type Family;
        type Element;
        type HashSize;
        const N: usize = 1;
        const A: usize = 2;
        const B: usize = 3;
        const DOMAIN: usize = 4;
        const FIELD: usize = 5;
    }
    impl Board for curvesmith::curves::P256 {
        type Field = u8;
        type Order = u8;
        type Half = u8;
        type Family = u8;
        type Element = u8;
        type HashSize = u8;
    }
    fn own<C: curvesmith::Curve + Board>() -> (C::Field, usize, [usize; 5]) {
        let size = size_of::<(C::Order, C::Half, C::Family, C::Element, C::HashSize)>();
        (Default::default(), size, [C::N, C::A, C::B, C::DOMAIN, C::FIELD])
    }
    assert_eq!(own::<curvesmith::curves::P256>(), (0, 5, [1, 2, 3, 4, 5]));
}
