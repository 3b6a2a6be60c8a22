//! A field's description.

use super::residues::Residues;
use crate::arch::{MAX_BITS, Reduction, limbs};
use crate::consteval::Big;

/// The kind of a field.
#[derive(Clone, Copy)]
pub enum FieldKind {
    /// GF(p).
    Prime(Reduction),
    /// GF(2^m).
    Binary,
    /// GF(p)\[z\]/(z^m − ω).
    Extension,
}

/// All that is known of a field.
#[derive(Clone, Copy)]
pub struct FieldSpec {
    /// Its kind.
    pub kind: FieldKind,
    /// The number of elements, q.
    pub size: Big,
    /// The characteristic, p.
    pub p: Big,
    /// The degree m over GF(p).
    pub degree: usize,
    /// The bits in q − 1, the largest element's number.
    pub bits: usize,
    /// 1, in the working form.
    pub one: Big,
    /// A binary field's exponents below m, in descending order.
    pub terms: &'static [usize],
    /// An extension's ω.
    pub omega: u64,
    /// A prime field's constants.
    pub residues: Residues,
}

impl FieldSpec {
    pub(super) const fn new(kind: FieldKind, p: Big, degree: usize) -> Self {
        let (mut size, mut remaining) = (Big::ONE, degree);
        if matches!(kind, FieldKind::Binary) {
            (size, remaining) = (size.shl(degree), 0);
        }
        while remaining > 0 && size.bits() <= MAX_BITS {
            (size, remaining) = (size.mul(&p), remaining - 1);
        }
        let bits = size.sub(&Big::ONE).bits();
        assert!(remaining == 0 && bits <= MAX_BITS, "a field or an order has more than 576 bits");
        Self { kind, size, p, degree, bits, one: Big::ONE, terms: &[], omega: 0, residues: Residues::UNUSED }
    }

    /// Whether the characteristic is 2.
    pub const fn is_binary(&self) -> bool {
        matches!(self.kind, FieldKind::Binary)
    }

    /// Whether it is an extension of an odd prime field.
    pub const fn is_extension(&self) -> bool {
        matches!(self.kind, FieldKind::Extension)
    }

    /// Whether it is a prime field, and more than the top half of p's bits are ones.
    pub const fn begins_with_ones(&self) -> bool {
        self.degree == 1 && Big::ONE.shl(self.bits).sub(&self.p).bits() < self.bits / 2
    }

    /// The bytes in an element.
    pub const fn bytes(&self) -> usize {
        self.bits.div_ceil(8)
    }

    /// The words in an element at run time.
    pub const fn words(&self) -> usize {
        if self.is_extension() { self.degree * limbs(self.p.bits()) } else { limbs(self.bits) }
    }
}
