//! Twisted Edwards curves at compile time, in plain projective coordinates (Bernstein, Birkner, Joye, Lange and Peters,
//! "Twisted Edwards curves", section 6).

use super::{ConstPoint, write};
use crate::arch::Plain;
use crate::consteval::{Big, Domain, each};

pub const fn neg(curve: &Domain, p: &ConstPoint) -> ConstPoint {
    ConstPoint { x: curve.field.sub(&Big::ZERO, &p.x), ..*p }
}

/// With G = Y² + aX² and F = 2Z² − G, the double is (2XY·F, G(Y² − aX²), FG).
pub const fn double(curve: &Domain, p: &ConstPoint, times: usize) -> ConstPoint {
    let (field, ConstPoint { mut x, mut y, mut z }) = (curve.field, *p);
    each!(_doubling in 0..times => {
        let (axx, yy) = (field.mul(&curve.a, &field.square(&x)), field.square(&y));
        let (zz, xy) = (field.square(&z), field.mul(&x, &y));
        let g = field.add(&yy, &axx);
        let f = field.sub(&field.add(&zz, &zz), &g);
        (x, y, z) = (field.mul(&field.add(&xy, &xy), &f), field.mul(&g, &field.sub(&yy, &axx)), field.mul(&f, &g));
    });
    ConstPoint { x, y, z }
}

/// With A = Z₁Z₂ and E = dX₁X₂Y₁Y₂, the sum is (A(A² − E)(X₁Y₂ + Y₁X₂), A(A² + E)(Y₁Y₂ − aX₁X₂), A⁴ − E²).
pub const fn add(curve: &Domain, p: &ConstPoint, q: &ConstPoint) -> ConstPoint {
    let field = curve.field;
    let (a, xx, yy) = (field.mul(&p.z, &q.z), field.mul(&p.x, &q.x), field.mul(&p.y, &q.y));
    let (aa, e) = (field.square(&a), field.mul(&curve.b, &field.mul(&xx, &yy)));
    let (f, g) = (field.sub(&aa, &e), field.add(&aa, &e));
    let x = field.mul(&field.mul(&a, &f), &field.add(&field.mul(&p.x, &q.y), &field.mul(&p.y, &q.x)));
    let y = field.mul(&field.mul(&a, &g), &field.sub(&yy, &field.mul(&curve.a, &xx)));
    // Of the points of odd order, only the identity has x = 0.
    if x.is_zero() {
        ConstPoint { x: field.one, ..ConstPoint::IDENTITY }
    } else {
        ConstPoint { x, y, z: field.mul(&f, &g) }
    }
}

/// (X, Y, Z) and the two factors of T, as `ExtendedPoint` holds them.
pub const fn extended(curve: &Domain, p: &ConstPoint) -> [Big; 5] {
    let f = curve.field;
    let ConstPoint { x, y, z } = if p.is_identity() { ConstPoint { x: Big::ZERO, y: f.one, z: f.one } } else { *p };
    [f.mul(&x, &z), f.mul(&y, &z), f.square(&z), x, y]
}

/// An entry is ((y + x)/2, (y − x)/2, dxy).
pub const fn write_entry<T: Plain>(curve: &Domain, table: &mut T, index: usize, p: &ConstPoint, z_inverse: &Big) {
    let (f, half) = (curve.field, curve.field.half(&curve.field.one));
    let (x, y) = (f.mul(&p.x, z_inverse), f.mul(&p.y, z_inverse));
    let entry = [f.mul(&f.add(&y, &x), &half), f.mul(&f.sub(&y, &x), &half), f.mul(&curve.b, &f.mul(&x, &y))];
    write(curve, table, index, &entry);
}
