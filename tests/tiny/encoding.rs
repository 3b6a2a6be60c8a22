//! Every x and every point, in every form: a public key exactly if it is in the subgroup, and else the right error.

use crate::affine::{Field, Model, number};
use crate::group::coordinates;
use crate::{below, sample};
use curvesmith::{Curve, Error, PublicKey};

type Verdict = Result<(u32, u32), Error>;

/// The crate's reading of a SEC 1 point, which must write a key just as it was read.
fn decode<C: Curve>(bytes: &[u8]) -> Verdict {
    let key = PublicKey::<C>::from_sec1_bytes(bytes)?;
    assert!(key.to_sec1_uncompressed().as_ref() == bytes || key.to_sec1_compressed().as_ref() == bytes, "{bytes:x?}");
    Ok(coordinates(&key))
}

fn from_coordinates<C: Curve>(x: &[u8], y: &[u8]) -> Verdict {
    PublicKey::<C>::from_coordinates(x, y).map(|key| coordinates(&key))
}

pub fn check<C: Curve>(model: &Model) {
    check_decoders(model, decode::<C>, from_coordinates::<C>);
}

fn check_decoders(model: &Model, decode: fn(&[u8]) -> Verdict, from_coordinates: fn(&[u8], &[u8]) -> Verdict) {
    let (f, q) = (model.field, model.field.size());
    let (roots, largest) = (roots(f), number(&f.bytes(u32::MAX)));
    let uncompressed = |x, y, expected: Verdict| {
        assert_eq!(decode(&[vec![4], f.bytes(x), f.bytes(y)].concat()), expected, "({x}, {y})");
        assert_eq!(from_coordinates(&f.bytes(x), &f.bytes(y)), expected, "({x}, {y})");
    };

    let (xs, mut count) = (below(q, 512), 1);
    for &x in &xs {
        let ys = ordinates(model, &roots, x);
        let verdicts: Vec<_> = ys.iter().map(|&y| verdict(model, x, y)).collect();
        count += ys.len() as u32;
        for (&y, &verdict) in ys.iter().zip(&verdicts) {
            uncompressed(x, y, verdict);
            if y + q <= largest {
                uncompressed(x, y + q, Err(Error::CoordinateOutOfRange));
            }
            if x + q <= largest {
                uncompressed(x + q, y, Err(Error::CoordinateOutOfRange));
            }
        }
        for y in sample(q, if q < 64 { q } else { 2 }).into_iter().filter(|y| !ys.contains(y)) {
            uncompressed(x, y, Err(Error::NotOnCurve));
        }

        for bit in [0, 1] {
            // A point of order 2 is its own negative, so both tags lead to it.
            let chosen = ys.iter().position(|&y| ys.len() == 1 || y_bit(f, x, y) == bit);
            let expected = match chosen {
                _ if f.is_extension() => Err(Error::NoCompressedForm),
                Some(index) => verdicts[index],
                None => Err(Error::NotOnCurve),
            };
            let compressed = |x| decode(&[vec![2 + bit as u8], f.bytes(x)].concat());
            assert_eq!(compressed(x), expected, "x = {x}, bit {bit}");
            assert!(x + q > largest || compressed(x + q) == Err(Error::CoordinateOutOfRange), "x = q + {x}");
        }
    }
    assert!(xs.len() < q as usize || count == model.n * model.h, "the reference found {count} points");
}

/// For each c, every z with z² = c, or with z² + z = c in a binary field.
fn roots(f: Field) -> Vec<Vec<u32>> {
    let mut roots = vec![Vec::new(); f.size() as usize];
    for z in 0..f.size() {
        roots[f.mul(z, z ^ u32::from(f.is_binary())) as usize].push(z);
    }
    roots
}

/// Every y that goes with x.
fn ordinates(model: &Model, roots: &[Vec<u32>], x: u32) -> Vec<u32> {
    let (f, cubic) = (model.field, model.cubic(x));
    match (f, x) {
        (Field::Odd { .. }, _) => roots[cubic as usize].clone(),
        (Field::Binary(_), 0) => (0..f.size()).filter(|&y| f.mul(y, y) == cubic).collect(),
        (Field::Binary(_), _) => roots[f.div(cubic, f.mul(x, x)) as usize].iter().map(|&z| f.mul(x, z)).collect(),
    }
}

fn y_bit(f: Field, x: u32, y: u32) -> u32 {
    (if f.is_binary() { f.div(y, x) } else { y }) % 2
}

/// What a point of the curve is as a public key.
fn verdict(model: &Model, x: u32, y: u32) -> Verdict {
    if model.is_multiple(x, y) {
        Ok((x, y))
    } else if model.mul(model.h, Some((x, y))).is_none() {
        Err(Error::SmallOrder)
    } else {
        Err(Error::NotInSubgroup)
    }
}
