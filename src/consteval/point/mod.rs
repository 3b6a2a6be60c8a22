//! The group law at compile time, in the coordinates that the curve's model uses at run time, and tables of points.

mod edwards;
mod jacobian;
mod lambda;

use super::{Big, Domain, each};
use crate::arch::{Plain, words_mut, zeroed};

/// The most points in a table.
pub const MAX_POINTS: usize = 512;

/// A point in projective coordinates. In every model, z = 0 stands for the identity.
#[derive(Clone, Copy)]
pub struct ConstPoint {
    x: Big,
    y: Big,
    z: Big,
}

/// Calls the function of this name in the module of the curve's model.
macro_rules! by_model {
    ($function:ident($curve:ident $(, $argument:expr)*)) => {
        if $curve.field.is_binary() {
            lambda::$function($curve $(, $argument)*)
        } else if $curve.is_edwards() {
            edwards::$function($curve $(, $argument)*)
        } else {
            jacobian::$function($curve $(, $argument)*)
        }
    };
}

impl ConstPoint {
    /// The identity.
    pub const IDENTITY: Self = Self { x: Big::ZERO, y: Big::ZERO, z: Big::ZERO };

    /// The point (x, y).
    pub const fn new(curve: &Domain, x: &Big, y: &Big) -> Self {
        if curve.field.is_binary() {
            lambda::from_coordinates(curve, x, y)
        } else {
            Self { x: *x, y: *y, z: curve.field.one }
        }
    }

    /// G.
    pub const fn generator(curve: &Domain) -> Self {
        Self::new(curve, &curve.gx, &curve.gy)
    }

    /// The point as the run-time type of the curve's default group.
    pub const fn constant<P: Plain>(&self, curve: &Domain) -> P {
        let mut point = zeroed();
        if curve.is_edwards() {
            write(curve, &mut point, 0, &edwards::extended(curve, self));
        } else {
            write(curve, &mut point, 0, &[self.x, self.y, self.z]);
        }
        point
    }

    /// Whether it is the identity.
    pub const fn is_identity(&self) -> bool {
        self.z.is_zero()
    }

    /// Whether its x is 0, on an Edwards curve.
    pub const fn has_zero_x(&self) -> bool {
        self.x.is_zero()
    }

    /// −P.
    pub const fn neg(&self, curve: &Domain) -> Self {
        by_model!(neg(curve, self))
    }

    /// τP, on a Koblitz curve.
    pub const fn frobenius(&self, curve: &Domain) -> Self {
        Self { x: curve.field.square(&self.x), y: curve.field.square(&self.y), z: curve.field.square(&self.z) }
    }

    /// 2^`times`·P.
    pub const fn double(&self, curve: &Domain, times: usize) -> Self {
        if self.is_identity() { *self } else { by_model!(double(curve, self, times)) }
    }

    /// P + Q, for any two points of odd order.
    pub const fn add(&self, curve: &Domain, q: &Self) -> Self {
        if self.is_identity() || q.is_identity() {
            return if self.is_identity() { *q } else { *self };
        }
        // An incomplete addition gives x = z = 0 for equal points.
        let sum = by_model!(add(curve, self, q));
        if sum.z.is_zero() && sum.x.is_zero() { self.double(curve, 1) } else { sum }
    }

    /// k·P, by double-and-add.
    pub const fn mul(&self, curve: &Domain, k: &Big) -> Self {
        let (mut sum, mut doublings, bits) = (Self::IDENTITY, 0, k.bits());
        each!(i in 0..bits => {
            doublings += 1;
            if k.bit(bits - 1 - i) {
                (sum, doublings) = (sum.double(curve, doublings).add(curve, self), 0);
            }
        });
        sum.double(curve, doublings)
    }
}

/// P, 3P, 5P and so on, 2^`log` in all, as an array of entries.
pub const fn odd_multiples<T: Plain>(curve: &Domain, p: &ConstPoint, log: usize) -> T {
    let (twice, mut points) = (p.double(curve, 1), [*p; MAX_POINTS]);
    each!(i in 1..1 << log => points[i] = points[i - 1].add(curve, &twice));
    table(curve, points.split_at(1 << log).0)
}

/// The points as an array of entries, by one inversion. The identity marks an unused entry, which is left as zeros.
pub const fn table<T: Plain>(curve: &Domain, points: &[ConstPoint]) -> T {
    let (f, mut products) = (curve.field, [curve.field.one; MAX_POINTS + 1]);
    each!(i in 0..points.len() => {
        products[i + 1] = if points[i].is_identity() { products[i] } else { f.mul(&products[i], &points[i].z) };
    });
    let (mut inverse, mut table) = (f.invert(&products[points.len()]), zeroed());
    each!(back in 0..points.len() => {
        let (i, point) = (points.len() - 1 - back, &points[points.len() - 1 - back]);
        if !point.is_identity() {
            let z_inverse = f.mul(&inverse, &products[i]);
            inverse = f.mul(&inverse, &point.z);
            by_model!(write_entry(curve, &mut table, i, point, &z_inverse));
        }
    });
    table
}

/// Stores these field elements as item `index` of an array, each of whose items is that many elements.
const fn write<T: Plain>(curve: &Domain, array: &mut T, index: usize, elements: &[Big]) {
    let words = curve.field.words();
    each!(i in 0..elements.len() => {
        let rest = words_mut(array).split_at_mut((index * elements.len() + i) * words).1;
        curve.field.stored(&elements[i]).write(rest.split_at_mut(words).0);
    });
}
