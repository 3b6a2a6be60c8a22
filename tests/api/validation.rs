//! `curves::validate` passes the built-in curves, and names what is wrong with others.

use crate::errors::refused;
use curvesmith::Error;
use curvesmith::curves::legacy::*;
use curvesmith::curves::*;

/// Validates a curve from its field, and then a, b, gx, gy, n and h.
macro_rules! verdict {
    ($family:ident, $kind:ident $field:tt, $a:literal, $b:literal, $gx:literal, $gy:literal, $n:literal, $h:literal) => {{
        curvesmith::curve! { struct Own: $family { field: $kind $field, a: $a, b: $b, gx: $gx, gy: $gy, n: $n, h: $h } }
        validate::<Own>()
    }};
}

#[test]
fn the_built_in_curves_are_valid() {
    macro_rules! valid {
        ($($curve:ident)*) => { $(assert_eq!(validate::<$curve>(), Ok(()), stringify!($curve));)* };
    }
    valid!(P224 P256 P384 P521 Secp256k1 BrainpoolP256r1 BrainpoolP384r1 BrainpoolP512r1);
    valid!(K233 K283 K409 K571 B233 B283 B409 B571);
    valid!(Secp128r1 Secp160r1 P192 K163 B163 Sect163r1 Glv174 Smart191 Oef186);
}

#[test]
fn a_composite_modulus_is_found() {
    // (2, 3) is on y² = x³ + 1 modulo anything. 252601 is a Carmichael number, and 3215031751 is also a strong
    // pseudoprime to the bases 2, 3, 5 and 7.
    for outcome in [
        verdict!(Weierstrass, Montgomery("3dab9"), "0", "1", "2", "3", "11", 1),
        verdict!(Weierstrass, Montgomery("bfa17dc7"), "0", "1", "2", "3", "11", 1),
        verdict!(Weierstrass, Extension("23", 2, "2"), "0", "1", "2", "3", "11", 1),
    ] {
        refused(outcome, Error::ModulusNotPrime, "modulus is not prime");
    }
}

#[test]
fn a_reducible_polynomial_is_found() {
    // The factors have the degrees 2 and 5, and then degrees that divide the whole: 1 and 1, and 2 and 2.
    for outcome in [
        verdict!(Binary, Binary(7, 2, 0), "0", "1", "1", "0", "11", 1),
        verdict!(Weierstrass, Extension("d", 2, "4"), "0", "1", "2", "3", "11", 1),
        verdict!(Weierstrass, Extension("5", 4, "4"), "0", "1", "2", "3", "11", 1),
    ] {
        refused(outcome, Error::ReduciblePolynomial, "reducible");
    }
}

#[test]
fn a_wrong_order_or_cofactor_is_found() {
    // This curve has 7·17 points.
    macro_rules! claiming {
        ($n:literal, $h:literal) => {
            verdict!(Weierstrass, Montgomery("83"), "3d", "7d", "1e", "81", $n, $h)
        };
    }
    refused(claiming!("77", 1), Error::OrderNotPrime, "order n is not prime");
    refused(claiming!("13", 7), Error::WrongOrder, "not the identity");
    for outcome in [claiming!("11", 6), claiming!("11", 10), claiming!("11", "1 00000000 00000000 00000000 00000007")] {
        refused(outcome, Error::OutsideHasseBound, "Hasse");
    }
}

#[test]
fn an_anomalous_curve_is_found() {
    refused(
        verdict!(Weierstrass, Montgomery("3f1"), "18d", "270", "248", "39a", "3f1", 1),
        Error::Anomalous,
        "anomalous",
    );
}

#[test]
fn the_least_embedding_degree_that_passes_is_101() {
    // These have the degrees 2, 100 and 101.
    let supersingular = verdict!(Weierstrass, Montgomery("101"), "0", "a0", "f9", "e7", "2b", 6);
    for outcome in [supersingular, verdict!(Weierstrass, Montgomery("17f"), "170", "d1", "12f", "12a", "191", 1)] {
        refused(outcome, Error::SmallEmbeddingDegree, "embedding degree");
    }
    assert_eq!(verdict!(Weierstrass, Montgomery("259"), "256", "169", "224", "11d", "25f", 1), Ok(()));
}
