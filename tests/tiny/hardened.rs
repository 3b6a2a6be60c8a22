//! Blinded products for every scalar and split, and the hardened protocols where r or s is often 0.

use crate::affine::{Model, bytes, number};
use crate::group::{coordinates, public_key};
use crate::protocols::check_verifier;
use crate::{below, edwards, sample};
use curvesmith::__private::Arithmetic;
use curvesmith::__private::Parameters;
use curvesmith::__private::arch::{Word, uint, zeroed};
use curvesmith::__private::group::law::Coordinates;
use curvesmith::__private::group::number::Number;
use curvesmith::__private::mul::entry::{BaseProduct, Blinds, SecretProduct, blinded_base_product, blinded_product};
use curvesmith::hardened::{self, blinded};
use curvesmith::{Curve, Error, SecretKey};

/// The greatest order at which an exhaustive run takes every split of every scalar. Above it, it takes a sample of splits.
const EVERY_SPLIT: u32 = 300;

pub fn check<C: Curve>(model: &Model) {
    let n = model.n;
    for k in below(n, 17).into_iter().skip(1) {
        // These make a share 0, and the two shares equal.
        let exceptional = [0, k, model.scalars().div(k, 2)];
        let splits = if n <= EVERY_SPLIT { below(n, if n == 17 { n } else { 1 }) } else { sample(n, 1) };
        splits.into_iter().chain(exceptional).for_each(|b| multiply::<C>(model, k, b));
        multiply_once::<C>(model, k);
    }
    for d in below(n.min(EVERY_SPLIT), 4).into_iter().skip(1) {
        operate::<C>(model, d);
    }
    let key = public_key::<C>(model, 5).to_sec1_compressed();
    let verify =
        |digest: &[u8], signature: &[u8]| hardened::verify_prehash::<C>(key.as_ref(), digest, signature).to_result();
    check_verifier(model, 5, n - 2, &verify);
    let n_itself = (n << n.leading_zeros()).to_be_bytes();
    assert_eq!(verify(&n_itself, &bytes(1, n).repeat(2)), Err(Error::ZeroDigest));
}

/// k·G and k·3G, with the share b.
fn multiply<C: Curve>(model: &Model, k: u32, b: u32) {
    let integer = |k: u32| Number::<C> { uint: uint::resize(&[k as Word]) };
    let element = |x: u32| <C as Parameters>::Field::decode(&model.field.bytes(x)).unwrap();
    let affine =
        |Coordinates::<C> { x, y }| Some([x, y].map(|c| number(c.encoded::<C::CoordinateBytes>().as_ref())).into());
    let factors = [k + b, 7 * b].map(|seed| element(1 + seed % (model.field.size() - 1)));
    let (blinds, (x, y), mut product) =
        (Blinds { share: integer(b), factors }, model.multiple(3u32).unwrap(), zeroed());

    blinded_base_product::<C>(&mut product, &integer(k), &blinds);
    assert_eq!(affine(product), model.multiple(k), "k {k}, b {b}");
    blinded_product::<C>(&mut product, &integer(k), &Coordinates { x: element(x), y: element(y) }, &blinds);
    assert_eq!(affine(product), model.multiple(3 * k), "k {k}, b {b}");
}

/// k·G and k·3G by the forms of one run.
fn multiply_once<C: Curve>(model: &Model, k: u32) {
    let (secret, fill) =
        (SecretKey::<C>::from_slice(&bytes(k, model.n)).unwrap(), |bytes: &mut [u8]| bytes.fill(k as u8));
    assert_eq!(Some(coordinates(&blinded::public_key_with(fill, &secret).unwrap())), model.multiple(k), "k {k}");
    let shared = blinded::diffie_hellman_with(fill, &secret, &public_key(model, 3)).unwrap();
    assert_eq!(number(shared.raw_secret_bytes()), model.multiple(3 * k).unwrap().0, "k {k}");
}

/// Each operation with the secret d, and a generator that gives one byte for ever.
fn operate<C: Curve>(model: &Model, d: u32) {
    let byte = (d as u8).wrapping_sub(1).wrapping_mul(0xff);
    let (secret, fill) = (SecretKey::<C>::from_slice(&bytes(d, model.n)).unwrap(), |bytes: &mut [u8]| bytes.fill(byte));
    assert_eq!(Some(coordinates(&hardened::public_key_with(fill, &secret).unwrap())), model.multiple(d));
    let shared = hardened::diffie_hellman_with(fill, &secret, &public_key(model, 3)).unwrap();
    assert_eq!(number(shared.raw_secret_bytes()), model.multiple(3 * d).unwrap().0, "d {d}");
    #[cfg(feature = "sha2")]
    {
        let (key, digest) = (curvesmith::ecdsa::SigningKey::from(secret), [byte; 4]);
        let plain = key.sign_prehash_with_hash::<sha2::Sha256>(&digest, Some(&[byte; 32]));
        assert_eq!(hardened::sign_prehash_with(fill, &key, &digest), plain, "d {d}");
        assert_eq!(blinded::sign_prehash_with(fill, &key, &digest), plain, "d {d}");
    }
}

#[test]
fn every_split_gives_the_plain_product_on_an_edwards_curve() {
    curvesmith::field!(pub struct Prime: Montgomery("1fd"));
    curvesmith::__private::edwards_curve! {
        pub struct Tiny { field: curvesmith::field::Element<Prime>, a: "-1", d: "58", gx: "a7", gy: "17b", n: "43", h: 8 }
    }
    let (n, integer) = (0x43, |k: u32| Number::<Tiny> { uint: uint::resize(&[k as Word]) });
    for (k, b) in (1..n).flat_map(|k| below(n, 4).into_iter().chain([k]).map(move |b| (k, b))) {
        let blinds = Blinds { share: integer(b), factors: [k + b, 1 + 7 * b].map(edwards::element) };
        let (mut plain, mut blinded) = (zeroed::<BaseProduct<Tiny>>(), zeroed());
        plain.start_base(&integer(k));
        blinded_base_product::<Tiny>(&mut blinded, &integer(k), &blinds);
        assert!(uint::equal(&blinded, &plain.finish().coordinates()).declassify(), "k {k}, b {b}");
    }
}
