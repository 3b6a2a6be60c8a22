//! The field in radix 2^29 against num-bigint, and the search for curves against counting their points.

use crate::search::{order, search};
use curvesmith::Scalar;
use curvesmith::curves::legacy::Glv174;
use num_bigint::BigUint;
use study::radix29::Radix29;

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
        for (found, expected) in
            [(a.add(b), x + y), (a.sub(b), p * 2u8 + x - y), (a.mul(b), x * y), (a.square(), x * x)]
        {
            assert_eq!(number(&found) % p, expected % p, "{x}, {y}");
            assert!(
                found.0[0] <= TOP + 15 && found.0[1..].iter().all(|&limb| limb <= TOP) && number(&found) <= p * 2u8
            );
        }
    }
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
