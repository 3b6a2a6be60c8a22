//! Curve25519's field against the model, and the list of what is checked on that curve.

use super::edwards::{self, agreement, agreement_key, blinded_agreement, conversion, decoding, signing, verifying};
use super::input::{Case, Input};
use crate::model::edwards::{CURVE25519, to_bytes};
use crate::model::{BigUint, power_of_two};
use curvesmith::__private::arch::{Op, Word, words, words_mut, zeroed};
use curvesmith::__private::field::SmallFactor;
use curvesmith::__private::{Arithmetic, Element25519};
use curvesmith::ed25519::Ed25519;
use curvesmith::x25519::X25519;

/// What this module checks.
pub const CASES: &[Case] = &[
    ("field", field),
    ("decoding", decoding::<Ed25519>),
    ("protocol: signing", signing::<Ed25519>),
    ("protocol: verifying", verifying::<Ed25519>),
    ("protocol: agreement", agreement::<X25519>),
    ("protocol: key for agreement", agreement_key::<X25519>),
    ("protocol: blinded agreement", blinded_agreement::<X25519>),
    ("protocol: conversion", conversion),
];

/// The element with just these words.
fn element(number: &BigUint) -> Element25519 {
    let mut element = zeroed();
    for (word, bytes) in words_mut(&mut element).iter_mut().zip(to_bytes(number, 32).as_chunks().0) {
        *word = Word::from_le_bytes(*bytes);
    }
    element
}

#[track_caller]
fn expect(found: &Element25519, expected: BigUint) {
    let expected = expected % &CURVE25519.p;
    assert_eq!(words(&found.to_integer()), words(&element(&expected)));
    assert_eq!(found.is_zero().declassify(), expected == BigUint::ZERO);
    assert_eq!(found.parity() == 1, expected.bit(0));
}

fn field(input: &mut Input) {
    type F = Element25519;
    struct Rung;
    impl SmallFactor for Rung {
        const FACTOR: u64 = 121_665;
    }

    let (p, unreduced) = (&CURVE25519.p, edwards::unreduced::<[u8; 32]>);
    let (a, c) = (&unreduced(input), unreduced(input));
    // The edge may fall on the sum or the difference.
    let b = &(input.pick(&[c.clone(), &c + power_of_two(256) - a, a + power_of_two(256) - &c]) % power_of_two(256));
    let (x, y) = (element(a), element(b));
    expect(&x, a.clone());
    assert_eq!({ x }.convert_from_integer().declassify(), *a < *p);
    expect(F::op_add(Op::left(&mut { x }, &y)), a + b);
    expect(F::op_add(Op::both(&mut { x })), a + a);
    expect(F::op_sub(Op::left(&mut { x }, &y)), a + p * 3u8 - b);
    expect(F::op_sub(Op::right(&x, &mut { y })), a + p * 3u8 - b);
    expect(F::op_mul(Op::left(&mut { x }, &y)), a * b);
    expect(F::op_mul(Op::right(&x, &mut { y })), a * b);
    expect(F::op_square(Op::both(&mut { x })), a * a);

    let mut z = x;
    z.add_multiple::<Rung>(&y);
    expect(&z, a + b * Rung::FACTOR);
    if input.below(8) == 7 {
        z = x;
        z.invert_in_place();
        expect(&z, a.modpow(&(p - 2u8), p));
        let exponent = input.residue(p).max(1u8.into());
        z.set_power(&x, &element(&exponent).to_integer(), exponent.bits() as usize);
        expect(&z, a.modpow(&exponent, p));
    }
}
