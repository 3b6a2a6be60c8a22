//! Square roots in odd characteristic: the constants of Tonelli and Shanks's method, and the method itself.

use super::FieldSpec;
use crate::consteval::{Big, each};

/// What Tonelli and Shanks's square root needs, in a field of q = 2^s·t + 1 elements with t odd.
pub struct Roots {
    /// s.
    pub two_adicity: usize,
    /// (t − 1)/2.
    pub exponent: Big,
}

impl Roots {
    /// Derives them.
    pub const fn new(field: &FieldSpec) -> Self {
        let mut two_adicity = 1;
        while !field.size.bit(two_adicity) {
            two_adicity += 1;
        }
        Self { two_adicity, exponent: field.size.shr(two_adicity + 1) }
    }

    /// An element of order 2^s.
    pub const fn root_of_unity(&self, field: &FieldSpec) -> Big {
        if self.two_adicity == 1 {
            return field.small(-1);
        }
        let non_square = if field.is_extension() { non_square(field) } else { field.small(non_residue(&field.p)) };
        field.pow(&non_square, &field.size.shr(self.two_adicity))
    }
}

impl FieldSpec {
    /// A square root, if there is one, in odd characteristic. `src/field/root.rs` states the loop's invariant.
    pub const fn sqrt(&self, a: &Big) -> Option<Big> {
        let roots = Roots::new(self);
        let (mut inverse, mut c) = (self.pow(a, &roots.exponent), roots.root_of_unity(self));
        each!(round in 1..roots.two_adicity => {
            let mut t = self.mul(&self.square(&inverse), a);
            each!(_squaring in round + 1..roots.two_adicity => t = self.square(&t));
            if !t.equals(&self.one) {
                inverse = self.mul(&inverse, &c);
            }
            c = self.square(&c);
        });
        let root = self.mul(&inverse, a);
        if self.square(&root).equals(a) { Some(root) } else { None }
    }

    /// Whichever of a and −a has an odd number, or an even one, in a prime field.
    pub const fn with_parity(&self, a: &Big, odd: bool) -> Big {
        if self.number(a).bit(0) == odd { *a } else { self.sub(&Big::ZERO, a) }
    }
}

/// The first non-square from z on in an extension field, by Euler's criterion.
const fn non_square(field: &FieldSpec) -> Big {
    let mut number = field.p;
    while field.pow(&field.element(&number), &field.size.shr(1)).equals(&field.one) {
        number = number.add(&Big::ONE);
    }
    field.element(&number)
}

/// An odd non-square modulo p ≡ 1 mod 4. By reciprocity, a prime z is one if p is no square modulo z.
const fn non_residue(p: &Big) -> i128 {
    each!(half in 1..300 => {
        let z = 2 * half + 1;
        let (residue, mut suits) = (p.div_rem(&Big::new(z)).1.0[0] as i128, true);
        each!(x in 0..z => suits &= x * x % z != residue && (x < 2 || z % x != 0));
        if suits {
            return z;
        }
    });
    panic!("the modulus is not prime: it has no small non-square")
}
