//! Curves in affine coordinates, by chord and tangent, and SEC 1's forms of a point.

use super::{Field, bytes, number, parameter};
use curvesmith::__private::Parameters;
use curvesmith::{PublicKey, Scalar};
use num_bigint::BigUint;
use num_traits::Zero;

/// (x, y), or `None` for the identity.
pub type Point = Option<(BigUint, BigUint)>;

/// y² = x³ + ax + b, or y² + xy = x³ + ax² + b over a binary field, with a generator g of order n and the cofactor h.
#[derive(Clone, Debug)]
pub struct Curve {
    pub field: Field,
    pub a: BigUint,
    pub b: BigUint,
    pub g: Point,
    pub n: BigUint,
    pub h: BigUint,
}

impl Curve {
    /// The curve with the parameters of `C`.
    pub fn of<C: curvesmith::Curve>() -> Self {
        let domain = C::DOMAIN;
        let [a, b, gx, gy] = [&domain.a, &domain.b, &domain.gx, &domain.gy].map(|x| parameter(&domain.field.number(x)));
        let (n, h) = (parameter(&domain.order.p), parameter(&domain.h));
        Self { field: Field::new(domain.field), a, b, g: Some((gx, gy)), n, h }
    }

    /// The right side of the equation.
    fn cubic(&self, x: &BigUint) -> BigUint {
        let f = &self.field;
        let xx = f.square(x);
        f.add(&f.add(&f.mul(&xx, x), &f.mul(&self.a, if f.is_binary() { &xx } else { x })), &self.b)
    }

    /// Whether x and y are elements that satisfy the equation.
    pub fn contains(&self, x: &BigUint, y: &BigUint) -> bool {
        let f = &self.field;
        x.max(y) < &f.size && self.cubic(x) == if f.is_binary() { f.mul(&f.add(x, y), y) } else { f.square(y) }
    }

    /// Whether it is a valid public key: a point of the curve, of order n.
    pub fn is_public_key(&self, p: &Point) -> bool {
        p.as_ref().is_some_and(|(x, y)| self.contains(x, y)) && self.mul(&self.n, p).is_none()
    }

    /// −P.
    pub fn neg(&self, p: &Point) -> Point {
        let ((x, y), f) = (p.as_ref()?, &self.field);
        Some((x.clone(), if f.is_binary() { f.add(x, y) } else { f.neg(y) }))
    }

    /// P + Q.
    pub fn add(&self, p: &Point, q: &Point) -> Point {
        let (Some((x1, y1)), Some((x2, y2))) = (p, q) else { return p.as_ref().or(q.as_ref()).cloned() };
        let f = &self.field;
        let slope = if x1 != x2 {
            f.div(&f.sub(y2, y1), &f.sub(x2, x1))
        } else if *q == self.neg(p) {
            return None;
        } else if f.is_binary() {
            f.add(x1, &f.div(y1, x1))
        } else {
            f.div(&f.add(&f.mul(&3u8.into(), &f.square(x1)), &self.a), &f.add(y1, y1))
        };
        let mut x = f.sub(&f.square(&slope), &f.add(x1, x2));
        if f.is_binary() {
            x = f.add(&x, &f.add(&slope, &self.a));
        }
        let y = f.add(&f.mul(&slope, &f.sub(&x, x1)), y1);
        self.neg(&Some((x, y)))
    }

    /// k·P, by doubling and adding, for any k and any point of the curve.
    pub fn mul(&self, k: &BigUint, p: &Point) -> Point {
        (0..k.bits()).rev().fold(None, |sum, position| {
            let double = self.add(&sum, &sum);
            if k.bit(position) { self.add(&double, p) } else { double }
        })
    }

    /// k·G.
    pub fn mul_base(&self, k: &BigUint) -> Point {
        self.mul(k, &self.g)
    }

    /// One of the points with this x, if there is any. It may be outside the subgroup.
    pub fn lift(&self, x: &BigUint) -> Point {
        let (f, cubic) = (&self.field, self.cubic(x));
        let y = match f.is_binary() && !x.is_zero() {
            true => f.mul(x, &f.half_trace(&f.div(&cubic, &f.square(x)))),
            false => f.sqrt(&cubic)?,
        };
        self.contains(x, &y).then(|| (x.clone(), y))
    }

    /// A point's SEC 1 form (section 2.3.3). Over an extension field it is never compressed.
    pub fn encode(&self, p: &Point, compress: bool) -> Vec<u8> {
        let (Some((x, y)), f) = (p, &self.field) else { return vec![0] };
        if !compress || f.is_extension() {
            return [vec![4], f.encode(x), f.encode(y)].concat();
        }
        let bit = if f.is_binary() { !x.is_zero() && f.div(y, x).bit(0) } else { y.bit(0) };
        [vec![2 + u8::from(bit)], f.encode(x)].concat()
    }

    /// The valid public key with this SEC 1 form, or `None`.
    pub fn decode(&self, bytes: &[u8]) -> Point {
        let (x, y) = bytes.get(1..)?.split_at_checked(self.field.width())?;
        let (x, compressed) = (Some(number(x)).filter(|x| *x < self.field.size)?, y.is_empty());
        let p = if compressed { self.lift(&x) } else { Some((x, number(y))).filter(|(x, y)| self.contains(x, y)) };
        [self.neg(&p), p].into_iter().find(|p| self.encode(p, compressed) == bytes && self.is_public_key(p))?
    }

    /// A number as wide as n.
    pub fn scalar_bytes(&self, k: &BigUint) -> Vec<u8> {
        bytes(k, self.n.bits().div_ceil(8) as usize)
    }

    /// The crate's scalar for k modulo n.
    pub fn to_scalar<C: curvesmith::Curve>(&self, k: &BigUint) -> Scalar<C> {
        Scalar::from_slice(&self.scalar_bytes(&(k % &self.n))).expect("a number below n is a scalar")
    }

    /// The crate's point for a point of the subgroup.
    pub fn to_point<C: curvesmith::Curve>(&self, p: &Point) -> curvesmith::Point<C> {
        if p.is_none() {
            return curvesmith::Point::IDENTITY;
        }
        PublicKey::from_sec1_bytes(&self.encode(p, false)).expect("a point of order n is a public key").to_point()
    }

    /// The coordinates of the crate's point.
    pub fn coordinates<C: curvesmith::Curve>(p: curvesmith::Point<C>) -> Point {
        PublicKey::try_from(p).ok().map(|key| (number(key.x()), number(key.y())))
    }
}
