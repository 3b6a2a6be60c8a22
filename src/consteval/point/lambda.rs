//! λ-coordinates at compile time, with L in the place of y. `group/binary/lambda.rs` has the same formulas, with their
//! source.

use super::{ConstPoint, write};
use crate::arch::Plain;
use crate::consteval::{Big, Domain, each};

pub const fn from_coordinates(curve: &Domain, x: &Big, y: &Big) -> ConstPoint {
    let xx = curve.field.square(x);
    ConstPoint { x: xx, y: curve.field.add(&xx, y), z: *x }
}

pub const fn neg(curve: &Domain, p: &ConstPoint) -> ConstPoint {
    ConstPoint { y: curve.field.add(&p.y, &p.z), ..*p }
}

/// With T = L² + LZ + aZ², the double is (T², (XZ)² + X' + TLZ + Z', TZ²).
pub const fn double(curve: &Domain, p: &ConstPoint, times: usize) -> ConstPoint {
    let (f, ConstPoint { mut x, y: mut l, mut z }) = (curve.field, *p);
    let a_is_one = curve.a.equals(&f.one);
    each!(_doubling in 0..times => {
        let (lz, zz) = (f.mul(&l, &z), f.square(&z));
        let t = f.add(&f.add(&f.square(&l), &lz), &if a_is_one { zz } else { f.mul(&curve.a, &zz) });
        let xz = f.mul(&x, &z);
        (x, z) = (f.square(&t), f.mul(&t, &zz));
        l = f.add(&f.add(&f.square(&xz), &x), &f.add(&f.mul(&t, &lz), &z));
    });
    ConstPoint { x, y: l, z }
}

/// With U = X₁Z₂, T = X₂Z₁, A = L₁Z₂ + L₂Z₁, B = (U + T)² and E = ABZ₂, the sum is
/// (AU·AT, (AT + B)² + E(L₁ + Z₁), EZ₁).
pub const fn add(curve: &Domain, p: &ConstPoint, q: &ConstPoint) -> ConstPoint {
    let f = curve.field;
    let (u, t) = (f.mul(&p.x, &q.z), f.mul(&q.x, &p.z));
    let (a, b) = (f.add(&f.mul(&p.y, &q.z), &f.mul(&q.y, &p.z)), f.square(&f.add(&u, &t)));
    let (at, e) = (f.mul(&a, &t), f.mul(&f.mul(&a, &b), &q.z));
    let l = f.add(&f.square(&f.add(&at, &b)), &f.mul(&e, &f.add(&p.y, &p.z)));
    ConstPoint { x: f.mul(&f.mul(&a, &u), &at), y: l, z: f.mul(&e, &p.z) }
}

/// An entry is (x, λ).
pub const fn write_entry<T: Plain>(curve: &Domain, table: &mut T, index: usize, p: &ConstPoint, z_inverse: &Big) {
    write(curve, table, index, &[curve.field.mul(&p.x, z_inverse), curve.field.mul(&p.y, z_inverse)]);
}
