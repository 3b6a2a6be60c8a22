//! Fields of every kind: their descriptions, and arithmetic in them.
//!
//! An element is a [`Big`] in a working form: Montgomery's for a prime, the polynomial's bits for a binary field, and
//! one coefficient per word for an extension.

mod binary;
mod extension;
#[cfg(feature = "group")]
mod generator;
mod prime;
mod residues;
mod root;
mod spec;

pub use binary::trace_mask;
pub use extension::frobenius_factors;
pub use root::Roots;
pub use spec::{FieldKind, FieldSpec};

use super::{Big, each};
use crate::arch::Plain;

impl FieldSpec {
    /// The element with this number. A negative number gives the negative of an element.
    pub const fn element(&self, number: &Big) -> Big {
        let magnitude = number.abs();
        assert!(magnitude.less(&self.size), "a coefficient or coordinate is too large for its field");
        let element = match self.kind {
            FieldKind::Prime(_) => self.residues.element(&magnitude),
            FieldKind::Binary => magnitude,
            FieldKind::Extension => extension::from_number(self, magnitude),
        };
        if number.is_negative() { self.sub(&Big::ZERO, &element) } else { element }
    }

    /// An element's number.
    pub const fn number(&self, element: &Big) -> Big {
        match self.kind {
            FieldKind::Prime(_) => self.residues.times_number(element, &Big::ONE),
            FieldKind::Binary => *element,
            FieldKind::Extension => extension::to_number(self, element),
        }
    }

    /// A small multiple of 1, in a field of odd characteristic.
    pub const fn small(&self, value: i128) -> Big {
        let residue = Big::new(value.abs()).div_rem(&self.p).1;
        self.element(&if value < 0 { residue.neg() } else { residue })
    }

    /// The bits that stand for an element at run time.
    pub const fn stored(&self, element: &Big) -> Big {
        match self.kind {
            FieldKind::Prime(_) => self.residues.times_number(element, &self.residues.stored_one),
            FieldKind::Binary => *element,
            FieldKind::Extension => extension::stored(self, element),
        }
    }

    /// An element as the run-time type `F`.
    pub const fn constant<F: Plain>(&self, element: &Big) -> F {
        self.stored(element).narrow()
    }

    /// R² mod p, where R stands for 1 at run time. Montgomery's product by it takes a number into Montgomery's form.
    pub const fn r_squared<F: Plain>(&self) -> F {
        self.constant(&self.element(&self.residues.stored_one))
    }

    /// a + b.
    pub const fn add(&self, a: &Big, b: &Big) -> Big {
        match self.kind {
            FieldKind::Prime(_) => self.residues.add(a, b),
            FieldKind::Binary => binary::add(a, b),
            FieldKind::Extension => extension::add_multiple(self, a, b, 1),
        }
    }

    /// a − b.
    pub const fn sub(&self, a: &Big, b: &Big) -> Big {
        match self.kind {
            FieldKind::Prime(_) => self.residues.sub(a, b),
            FieldKind::Binary => binary::add(a, b),
            FieldKind::Extension => extension::add_multiple(self, a, b, self.p.0[0] - 1),
        }
    }

    /// a/2, in odd characteristic.
    pub const fn half(&self, a: &Big) -> Big {
        self.mul(a, &self.element(&self.p.shr(1).add(&Big::ONE)))
    }

    /// a·b.
    pub const fn mul(&self, a: &Big, b: &Big) -> Big {
        match self.kind {
            FieldKind::Prime(_) => self.residues.mul(a, b),
            FieldKind::Binary => binary::mul(self, a, b),
            FieldKind::Extension => extension::mul(self, a, b),
        }
    }

    /// a².
    pub const fn square(&self, a: &Big) -> Big {
        if self.is_binary() { binary::square(self, a) } else { self.mul(a, a) }
    }

    /// x³ + ax + b.
    pub const fn cubic(&self, x: &Big, a: &Big, b: &Big) -> Big {
        self.add(&self.mul(&self.add(&self.square(x), a), x), b)
    }

    /// a to a power.
    pub const fn pow(&self, a: &Big, exponent: &Big) -> Big {
        let (mut power, mut small_powers, nibbles) = (self.one, [self.one; 16], exponent.bits().div_ceil(4));
        each!(i in 1..if nibbles > 1 { 16 } else { exponent.0[0] as usize + 1 } => small_powers[i] = self.mul(&small_powers[i - 1], a));
        each!(i in 0..nibbles => {
            let place = nibbles - 1 - i;
            each!(_bit in 0..if i > 0 { 4 } else { 0 } => power = self.square(&power));
            power = self.mul(&power, &small_powers[(exponent.0[place / 16] >> (place % 16 * 4)) as usize % 16]);
        });
        power
    }

    /// 1/a, for a ≠ 0.
    pub const fn invert(&self, a: &Big) -> Big {
        if self.is_binary() { binary::invert(self, a) } else { self.pow(a, &self.size.sub(&Big::new(2))) }
    }
}
