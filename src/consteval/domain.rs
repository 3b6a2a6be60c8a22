//! A curve's domain parameters.

use super::{Big, FieldSpec};

/// The families that a declaration can name.
#[derive(Clone, Copy)]
pub enum FamilyKind {
    /// y² = x³ + ax + b.
    Weierstrass,
    /// y² = x³ + b, with the endomorphism (x, y) ↦ (βx, y).
    Glv,
    /// y² + xy = x³ + ax² + b.
    Binary,
    /// y² + xy = x³ + ax² + 1, with a = 0 or 1.
    Koblitz,
    /// ax² + y² = 1 + dx²y², with d in the place of b.
    Edwards,
}

/// A curve's parameters, with field elements in their working form.
#[allow(missing_docs)]
pub struct Domain {
    pub family: FamilyKind,
    pub field: &'static FieldSpec,
    /// The field of scalars, modulo n.
    pub order: FieldSpec,
    pub a: Big,
    pub b: Big,
    pub gx: Big,
    pub gy: Big,
    pub h: Big,
    pub beta: Big,
    pub lambda: Big,
}

impl Domain {
    /// From the numbers of a declaration. `endomorphism` is β and λ, or nothing.
    pub const fn new(
        family: FamilyKind,
        field: &'static FieldSpec,
        [a, b, gx, gy, n, h]: [Big; 6],
        endomorphism: &[Big],
    ) -> Self {
        let (beta, lambda) = match (family, endomorphism) {
            (FamilyKind::Glv, [beta, lambda]) => (field.element(beta), *lambda),
            (FamilyKind::Glv, _) => panic!("a Glv curve needs `beta` and `lambda`"),
            (_, []) => (Big::ZERO, Big::ZERO),
            _ => panic!("only a Glv curve takes `beta` and `lambda`"),
        };
        assert!(
            field.is_binary() == matches!(family, FamilyKind::Binary | FamilyKind::Koblitz),
            "Binary and Koblitz curves take a Binary field, and Weierstrass and Glv curves take any other"
        );
        assert!(n.bit(0) && Big::new(16).less(&n), "the order `n` must be a prime above 16");
        assert!(a.abs().less(&field.size) && b.abs().less(&field.size), "`a` or `b` is too large for its field");
        assert!(
            gx.abs().less(&field.size) && gy.abs().less(&field.size),
            "`gx` or `gy` is too large for its field: is the point's tag 04 still in front?"
        );
        let (a, b, gx, gy) = (field.element(&a), field.element(&b), field.element(&gx), field.element(&gy));
        Self { family, field, order: FieldSpec::montgomery(n), a, b, gx, gy, h, beta, lambda }
    }

    /// Reads a cofactor from its source text: a decimal or `0x` literal, or a hexadecimal string.
    pub const fn cofactor(literal: &str) -> Big {
        const MESSAGE: &str = "`h` is neither a number nor a hexadecimal string";
        match literal.as_bytes() {
            [b'"', .., b'"'] => Big::from_hex(literal.split_at(literal.len() - 1).0.split_at(1).1, MESSAGE),
            [b'0', b'x', ..] => Big::from_hex(literal, MESSAGE),
            _ => match i128::from_str_radix(literal, 10) {
                Ok(h) => Big::new(h),
                Err(_) => panic!("{}", MESSAGE),
            },
        }
    }

    /// Whether it is a twisted Edwards curve.
    pub const fn is_edwards(&self) -> bool {
        matches!(self.family, FamilyKind::Edwards)
    }

    /// Whether the coefficient a is this small number, in odd characteristic.
    pub const fn a_is(&self, value: i128) -> bool {
        self.a.equals(&self.field.small(value))
    }

    /// The bits in n.
    pub const fn order_bits(&self) -> usize {
        self.order.bits
    }

    /// The bytes in a point's shortest form. An Edwards curve's has no tag, and an extension field has no compression.
    pub const fn point_bytes(&self) -> usize {
        self.field.bytes() * if self.field.is_extension() { 2 } else { 1 } + !self.is_edwards() as usize
    }

    /// The base-2 logarithm of the points in a table that has room for 2^`log`, cut down on a tiny curve so that no
    /// entry, nor any sum on the way to one, is a multiple of n: the entries stay below 2^(`log` + 1) ≤ 2^(bits − 3) < n/4.
    pub const fn table_log(&self, log: usize) -> usize {
        if log + 4 > self.order_bits() { self.order_bits() - 4 } else { log }
    }

    /// A Koblitz curve's μ, with τ² = μτ − 2.
    pub const fn mu(&self) -> i64 {
        if self.a.is_zero() { -1 } else { 1 }
    }

    /// Whether the cofactor is `h`. A cofactor that fails Hasse's bound does not count, so that a mistake in a declaration
    /// cannot switch the subgroup check off.
    pub const fn has_cofactor(&self, h: i128) -> bool {
        self.h.equals(&Big::new(h)) && self.within_hasse_bound()
    }

    /// Whether the hn points that the curve claims are within 2√q of q + 1.
    pub const fn within_hasse_bound(&self) -> bool {
        if self.h.bits() + self.order_bits() > self.field.bits + 2 {
            return false;
        }
        let trace = self.field.size.add(&Big::ONE).sub(&self.h.mul(&self.order.p));
        !self.field.size.times(4).less(&trace.mul(&trace))
    }
}
