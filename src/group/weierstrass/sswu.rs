//! The simplified map of Shallue, van de Woestijne and Ulas from the field to a curve (RFC 9380, section 6.6), for p ≡ 3 mod 4.

use super::JacobianPoint;
use crate::arch::{Mask, zeroed};
use crate::consteval::{Big, FieldSpec};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::field::root::square_root_of_ratio;
use crate::group::incomplete::Projective;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;

/// A curve, with the parameters that its suite publishes for the map.
pub trait Sswu: Parameters {
    /// The non-square Z.
    const Z: i128;
    /// The numbers A′ and B′ of the curve that the map reaches first, if this one has a = 0. The two are 3-isogenous.
    const ISOGENOUS: Option<[Big; 2]> = None;
}

/// The A and B of the curve that the map itself reaches.
const fn coefficients<C: Sswu>() -> [Big; 2] {
    match &C::ISOGENOUS {
        Some([a, b]) => [C::DOMAIN.field.element(a), C::DOMAIN.field.element(b)],
        None => [C::DOMAIN.a, C::DOMAIN.b],
    }
}

/// The point for u, in constant time and with no inversion: one exponentiation, and about 20 products.
#[inline(never)]
pub fn map<C: Sswu>(u: &C::Field) -> JacobianPoint<C> {
    let [a, b, non_square, root_of_minus_z]: &[C::Field; 4] = &const {
        let (f, [a, b]) = (C::DOMAIN.field, coefficients::<C>());
        assert!(f.p.bit(1), "the map needs p = 3 mod 4");
        let root = f.sqrt(&f.small(-C::Z)).expect("Z is a square");
        [f.constant(&a), f.constant(&b), f.constant(&f.small(C::Z)), f.constant(&root)]
    };
    let mut point: JacobianPoint<C> = zeroed();
    let Projective { numerators: Coordinates { x, y }, z } = &mut point;
    formula! {
        let t = u ^ 2;
        t *= non_square;        // t = Zu²
        z = t ^ 2;
        z += t;
        x = z * b;
        x += b;                 // The numerator of x₁, B(t² + t + 1).
    }
    z.negate();
    z.assign_if(z.is_zero(), non_square);
    formula! {
        z *= a;                 // Its denominator, −A(t² + t), or else AZ.
        let cube = z ^ 2;
        let w = cube * a;
        cube *= z;
        let g = x ^ 2;
        g += w;
        g *= x;
        w = cube * b;
        g += w;                 // The numerator of x₁³ + Ax₁ + B, over `cube`.
    }
    let is_square = square_root_of_ratio(y, g, cube);
    // If not, y is the root of its negative, and the point is (t·x₁, tu·√−Z·y).
    formula! {
        w = x * t;
        t *= u;
        t *= root_of_minus_z;
        t *= y;
    }
    x.assign_if(!is_square, w);
    y.assign_if(!is_square, t);
    y.negate_if(Mask::from_low_bit(u.parity() ^ y.parity()));
    formula! {
        x *= z;
        y *= cube;
    }
    if const { C::ISOGENOUS.is_some() } {
        isogeny(&mut point);
    }
    point
}

/// Vélu's isogeny whose kernel has the x-coordinate x₀: with t = x − x₀, it gives (x + v/t + w/t², y(1 − v/t² − 2w/t³)).
/// Dividing those by 3² and 3³ then reaches the curve `C`.
fn isogeny<C: Sswu>(Projective { numerators: Coordinates { x, y }, z }: &mut JacobianPoint<C>) {
    let [x0, v, w]: &[C::Field; 3] = &const {
        let (f, [x0, v, w]) = (C::DOMAIN.field, velu(C::DOMAIN.field, coefficients::<C>()));
        [f.constant(&x0), f.constant(&v), f.constant(&w)]
    };
    formula! {
        let zz = z ^ 2;
        let t = zz * x0;
        t = x - _;              // T = X − x₀Z²
        let first = zz ^ 2;
        zz *= first;
        first *= v;
        first *= t;             // vZ⁴T
        let second = zz * w;    // wZ⁶
        first += second;
        z *= t;
        zz = z + z;
        z += zz;                // Z' = 3ZT
        zz = t ^ 2;
        x *= zz;
        x += first;             // X' = XT² + vZ⁴T + wZ⁶
        t *= zz;
        t -= first;
        t -= second;
        y *= t;                 // Y' = Y(T³ − vZ⁴T − 2wZ⁶)
    }
}

/// Vélu's x₀, v = 6x₀² + 2A and w = 4y₀².
///
/// The image has a = A − 5v = 0, so x₀² = −3A/10. A point of order 3 has 3x₀⁴ + 6Ax₀² + 12Bx₀ = A², so x₀ = 253A²/1200B.
const fn velu(f: &FieldSpec, [a, b]: [Big; 2]) -> [Big; 3] {
    let x0 = f.mul(&f.mul(&f.small(253), &f.square(&a)), &f.invert(&f.mul(&f.small(1200), &b)));
    [x0, f.add(&f.mul(&f.small(6), &f.square(&x0)), &f.add(&a, &a)), f.mul(&f.small(4), &f.cubic(&x0, &a, &b))]
}
