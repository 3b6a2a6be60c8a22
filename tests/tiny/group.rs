//! The group law and the scalars' arithmetic, and the conversions between the crate's values and the reference's.

use crate::affine::{Affine, Model, bytes, number};
use crate::{below, sample};
use curvesmith::{Curve, Point, PublicKey, Scalar};

pub fn scalar<C: Curve>(model: &Model, k: u32) -> Scalar<C> {
    Scalar::from_slice(&bytes(k, model.n)).unwrap()
}

/// k·G, as the reference has it.
pub fn public_key<C: Curve>(model: &Model, k: u32) -> PublicKey<C> {
    let (x, y) = model.multiple(k).unwrap();
    PublicKey::from_coordinates(&model.field.bytes(x), &model.field.bytes(y)).unwrap()
}

/// k·G with Z = 1, or the identity.
pub fn point<C: Curve>(model: &Model, k: u32) -> Point<C> {
    if k == 0 { Point::IDENTITY } else { public_key(model, k).to_point() }
}

/// k·G as a sum, so that Z varies and the identity is not all zeros.
pub fn scaled_point<C: Curve>(model: &Model, k: u32) -> Point<C> {
    point(model, (k + 3) % model.n) - point(model, 3)
}

pub fn coordinates<C: Curve>(key: &PublicKey<C>) -> (u32, u32) {
    (number(key.x().as_ref()), number(key.y().as_ref()))
}

pub fn affine<C: Curve>(p: Point<C>) -> Affine {
    PublicKey::try_from(p).ok().as_ref().map(coordinates)
}

/// Every sum on a curve of up to 40 points. On a larger one, every point with the points that are exceptional for it.
pub fn check<C: Curve>(model: &Model) {
    let (n, value) = (model.n, |k: Scalar<C>| number(k.to_bytes().as_ref()));
    let others = sample(n, if n < 40 { n } else { 2 });
    for i in below(n, 128) {
        let (p, k) = (scaled_point::<C>(model, i), scalar::<C>(model, i));
        assert_eq!(affine(-p), model.neg(model.multiple(i)), "−{i}·G");
        assert_eq!(affine(p.double()), model.multiple(2 * i), "2·{i}·G");
        assert_eq!(bool::from(p.is_identity()), i == 0);
        assert_eq!(k.invert().into_option().map(value), (i > 0).then(|| model.scalars().div(1, i)), "1/{i}");

        for &j in others.iter().chain(&[i, (n - i) % n]) {
            let (q, l) = (if (i ^ j) % 4 == 1 { scaled_point(model, j) } else { point(model, j) }, scalar(model, j));
            assert_eq!(affine(p + q), model.multiple(i + j), "{i}·G + {j}·G");
            assert_eq!(p == q, i == j, "{i}·G = {j}·G");
            assert_eq!([k + l, k - l, k * l].map(value), [(i + j) % n, (i + n - j) % n, model.product(i, j)]);
        }
    }
}
