//! The field in radix 2^29 against num-bigint, the methods on it, and the search for curves against counting their points.

use crate::counting::{Counted, Trace};
use crate::methods::{of_groszschaedl_and_page, scalar};
use crate::search::{order, search};
use curvesmith::__private::arch::{uint, words, zeroed};
use curvesmith::__private::group::law::{Coordinates, Group};
use curvesmith::__private::group::weierstrass::Jacobian;
use curvesmith::__private::{Arithmetic, Uint};
use curvesmith::Scalar;
use curvesmith::curves::legacy::Glv174;
use num_bigint::BigUint;
use study::glv29::{Element29, Glv29, Whole, ladder};
use study::radix29::Radix29;
use test_support::model;

fn number(element: &Radix29) -> BigUint {
    element.0.iter().rev().fold(BigUint::ZERO, |high, limb| (high << 29u8) + limb)
}

#[test]
fn radix_29_agrees_with_num_bigint_and_stays_within_2p() {
    const TOP: u32 = (1 << 29) - 1;
    let p = &((BigUint::from(1u8) << 174u8) - 3u8);
    // The ends of the lowest limb, and those that make p − 1, p and p + 1, under each pattern of the others.
    let lowest = [0, 1, TOP - 3, TOP - 2, TOP - 1, TOP, TOP + 15];
    let others = [[0; 5], [TOP; 5], [0, TOP, 0, TOP, 0], [0, 0, 0, 0, TOP], [TOP, TOP, TOP, TOP, 0]];
    let edges = lowest.iter().flat_map(|&low| others.map(|[a, b, c, d, e]| Radix29([low, a, b, c, d, e])));
    let seed = Radix29::from_bytes(&[0x35; 22]);
    assert_eq!(number(&seed), BigUint::from_bytes_be(&[0x35; 22]));
    let elements: Vec<_> =
        edges.chain(std::iter::successors(Some(seed), |x| Some(x.square().sub(&seed))).take(15)).collect();
    for (a, b) in elements.iter().flat_map(|a| elements.iter().map(move |b| (a, b))) {
        let (x, y) = (&number(a), &number(b));
        for (found, expected) in [
            (a.add(b), x + y),
            (a.sub(b), p * 2u8 + x - y),
            (a.mul(b), x * y),
            (a.square(), x * x),
            (a.half(), x * ((p + 1u8) / 2u8)),
            (a.times(TOP / 2), x * (TOP / 2)),
        ] {
            assert_eq!(number(&found) % p, expected % p, "{x}, {y}");
            assert!(
                found.0[0] <= TOP + 15 && found.0[1..].iter().all(|&limb| limb <= TOP) && number(&found) <= p * 2u8
            );
        }
    }
}

fn value(integer: &Uint<Glv174>) -> BigUint {
    let mut bytes = [0; 24];
    uint::write(words(integer), &mut bytes);
    model::number(bytes)
}

/// Small scalars, which meet doublings and the identity early, and some with no pattern.
fn scalars() -> impl Iterator<Item = Uint<Glv174>> {
    (1..=9).map(|k| uint::resize(&[k])).chain((0..3).map(scalar::<Glv174>))
}

#[test]
fn their_methods_give_the_models_points_in_radix_29() {
    let curve = model::Curve::of::<Glv174>();
    for k in scalars() {
        let expected = curve.mul_base(&value(&k));
        for method in of_groszschaedl_and_page::<Glv29>() {
            let Coordinates { x, y } = method(&k);
            assert_eq!(Some((value(&x.to_integer()), value(&y.to_integer()))), expected, "{k:x?}");
        }
    }
}

#[test]
fn equal_and_opposite_points_are_recognised_in_radix_29() {
    type G = Jacobian<Glv29>;
    let [mut sum, mut difference, mut double] = [G::from_coordinates(&Coordinates::GENERATOR); 3];
    G::add_mixed_vartime(&mut sum, &mut { Coordinates::GENERATOR }, false);
    G::add_mixed_vartime(&mut difference, &mut { Coordinates::GENERATOR }, true);
    G::double(&mut double);
    assert_eq!(G::to_coordinates(&sum).x.to_integer(), G::to_coordinates(&double).x.to_integer());
    assert!(G::is_identity(&difference).declassify() && !G::is_identity(&sum).declassify());
}

#[test]
fn the_montgomery_curves_ladder_gives_the_models_x_for_5m_and_4s_a_bit() {
    // (9, 1) lies on By² = x³ + Ax² + x, and (Bx + AB/3, B²y) on a Weierstrass curve, whose b no addition reads.
    let mut curve = model::Curve::of::<Glv174>();
    let (f, a) = (curve.field.clone(), BigUint::from(486_662u32));
    let b = (&a + 9u8) * 81u8 + 9u8;
    let shift = f.div(&(&a * &b), &3u8.into());
    (curve.a, curve.g) = (f.sub(&(&b * &b), &f.mul(&(&a * &b), &shift)), Some((f.add(&(&b * 9u8), &shift), &b * &b)));
    for k in scalars() {
        let x = f.div(&f.sub(&curve.mul_base(&value(&k)).unwrap().0, &shift), &b);
        assert_eq!([ladder::<Whole>(&k), ladder::<Element29>(&k)].map(|x| value(&x)), [x.clone(), x], "{k:x?}");
    }
    let cost = Trace::of((), |()| _ = ladder::<Counted<Whole>>(&zeroed())).cost();
    assert_eq!([cost.m, cost.s, cost.i], [5.0 * 174.0 + 1.0, 4.0 * 174.0, 1.0]);
}

#[test]
fn orders_are_those_that_counting_finds() {
    for p in [19, 31, 37, 43, 61, 67, 73, 79, 97, 103, 109] {
        for b in (-18..=18).filter(|&b| b != 0) {
            let points = (0..p * p).filter(|i: &i32| ((i / p).pow(3) + b - (i % p).pow(2)) % p == 0).count() + 1;
            assert_eq!(order(&p.unsigned_abs().into(), b), points.into(), "p = {p}, b = {b}");
        }
    }
}

#[test]
fn the_search_finds_the_papers_curve() {
    let n = BigUint::from_bytes_be(&(-Scalar::<Glv174>::ONE).to_bytes()) + 1u8;
    let found = search(160..=176, 16);
    let ours = found.iter().find(|curve| curve.order == n).expect("a curve has glv174's order");
    assert_eq!((ours.k, ours.c, ours.b, found.len()), (174, 3, -7, 1));
}
