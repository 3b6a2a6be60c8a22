//! Jacobian coordinates at compile time. `group/weierstrass/jacobian.rs` has the same formulas, with their sources.

use super::{ConstPoint, write};
use crate::arch::Plain;
use crate::consteval::{Big, Domain, each};

pub const fn neg(curve: &Domain, p: &ConstPoint) -> ConstPoint {
    ConstPoint { y: curve.field.sub(&Big::ZERO, &p.y), ..*p }
}

/// It carries W = aZ⁴ along, and keeps Y doubled, which saves additions: M = 3X² + W, S = X(2Y)², and then
/// X' = M² − 2S, 2Y' = 2M(S − X') − (2Y)⁴, Z' = 2YZ and W' = W(2Y)⁴.
pub const fn double(curve: &Domain, p: &ConstPoint, times: usize) -> ConstPoint {
    let (f, ConstPoint { mut x, mut y, mut z }) = (curve.field, *p);
    let mut w = f.mul(&curve.a, &f.square(&f.square(&z)));
    y = f.add(&y, &y);
    each!(_doubling in 0..times => {
        let (xx, yy) = (f.square(&x), f.square(&y));
        let (m, s, y4) = (f.add(&f.add(&xx, &xx), &f.add(&xx, &w)), f.mul(&x, &yy), f.square(&yy));
        (x, z, w) = (f.sub(&f.sub(&f.square(&m), &s), &s), f.mul(&y, &z), f.mul(&w, &y4));
        let t = f.mul(&m, &f.sub(&s, &x));
        y = f.sub(&f.add(&t, &t), &y4);
    });
    // (x, y/2, z) is also (4x, 4y, 2z).
    (x, y) = (f.add(&x, &x), f.add(&y, &y));
    ConstPoint { x: f.add(&x, &x), y: f.add(&y, &y), z: f.add(&z, &z) }
}

/// With U = X₁Z₂², S = Y₁Z₂³, H = X₂Z₁² − U and R = Y₂Z₁³ − S, the sum is
/// (R² − H³ − 2UH², R(UH² − X') − SH³, Z₁Z₂H).
pub const fn add(curve: &Domain, p: &ConstPoint, q: &ConstPoint) -> ConstPoint {
    let f = curve.field;
    let (pzz, qzz) = (f.square(&p.z), f.square(&q.z));
    let (u, s) = (f.mul(&p.x, &qzz), f.mul(&f.mul(&p.y, &qzz), &q.z));
    let (h, r) = (f.sub(&f.mul(&q.x, &pzz), &u), f.sub(&f.mul(&f.mul(&q.y, &pzz), &p.z), &s));
    let hh = f.square(&h);
    let (hhh, v) = (f.mul(&hh, &h), f.mul(&hh, &u));
    let x = f.sub(&f.sub(&f.square(&r), &hhh), &f.add(&v, &v));
    ConstPoint { x, y: f.sub(&f.mul(&r, &f.sub(&v, &x)), &f.mul(&s, &hhh)), z: f.mul(&f.mul(&p.z, &q.z), &h) }
}

/// An entry is (x, y).
pub const fn write_entry<T: Plain>(curve: &Domain, table: &mut T, index: usize, p: &ConstPoint, z_inverse: &Big) {
    let (f, squared) = (curve.field, curve.field.square(z_inverse));
    write(curve, table, index, &[f.mul(&p.x, &squared), f.mul(&f.mul(&p.y, &squared), z_inverse)]);
}
