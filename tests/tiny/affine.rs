//! The reference: chord-and-tangent arithmetic on machine integers, which shares nothing with the crate.

use std::collections::HashSet;

/// (x, y), or `None` for the identity.
pub type Affine = Option<(u32, u32)>;

/// A field, whose elements are known by their numbers.
#[derive(Clone, Copy)]
pub enum Field {
    /// GF(p)\[z\]/(z^m − ω). A prime field has m = 1.
    Odd { p: u32, m: u32, omega: u32 },
    /// GF(2^m), by its polynomial's bits.
    Binary(u32),
}

impl Field {
    pub fn size(self) -> u32 {
        match self {
            Self::Odd { p, m, .. } => p.pow(m),
            Self::Binary(polynomial) => 1 << polynomial.ilog2(),
        }
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Binary(_))
    }

    pub fn is_extension(self) -> bool {
        matches!(self, Self::Odd { m: 2.., .. })
    }

    /// The element that a declaration's string names.
    pub fn parse(self, text: &str) -> u32 {
        text.strip_prefix('-').map_or_else(|| hex(text), |magnitude| self.neg(hex(magnitude)))
    }

    pub fn add(self, a: u32, b: u32) -> u32 {
        let Self::Odd { p, m, .. } = self else { return a ^ b };
        (0..m).map(|i| p.pow(i)).map(|unit| (a / unit + b / unit) % p * unit).sum()
    }

    pub fn neg(self, a: u32) -> u32 {
        let Self::Odd { p, .. } = self else { return a };
        self.mul(a, p - 1)
    }

    pub fn sub(self, a: u32, b: u32) -> u32 {
        self.add(a, self.neg(b))
    }

    pub fn mul(self, a: u32, b: u32) -> u32 {
        match self {
            Self::Odd { p, m, omega } => {
                let digit = |number: u32, i| u64::from(number / p.pow(i) % p);
                let term = |k, i| digit(a, i) * digit(b, (k + m - i) % m) * if i > k { omega.into() } else { 1 };
                (0..m).map(|k| ((0..m).map(|i| term(k, i)).sum::<u64>() % u64::from(p)) as u32 * p.pow(k)).sum()
            }
            Self::Binary(polynomial) => (0..polynomial.ilog2())
                .rev()
                .fold(0, |sum, i| (sum << 1).min((sum << 1) ^ polynomial) ^ ((b >> i & 1) * a)),
        }
    }

    /// a·b^(q − 2).
    pub fn div(self, a: u32, b: u32) -> u32 {
        let (mut quotient, mut power, mut exponent) = (a, b, self.size() - 2);
        while exponent > 0 {
            if exponent % 2 == 1 {
                quotient = self.mul(quotient, power);
            }
            (power, exponent) = (self.mul(power, power), exponent / 2);
        }
        quotient
    }

    /// A number at the field's full width.
    pub fn bytes(self, number: u32) -> Vec<u8> {
        bytes(number, self.size() - 1)
    }
}

/// y² = x³ + ax + b, or y² + xy = x³ + ax² + b over a binary field.
pub struct Model {
    pub field: Field,
    pub a: u32,
    pub b: u32,
    pub n: u32,
    pub h: u32,
    /// k·G for each k below n.
    multiples: Vec<Affine>,
    subgroup: HashSet<Affine>,
}

impl Model {
    pub fn new(field: Field, [a, b, gx, gy, n]: [&str; 5], h: u32) -> Self {
        let [a, b, gx, gy] = [a, b, gx, gy].map(|text| field.parse(text));
        let mut model = Self { field, a, b, n: hex(n), h, multiples: Vec::new(), subgroup: HashSet::new() };
        let next = |p: &Affine| model.add(*p, Some((gx, gy))).map(Some);
        model.multiples = std::iter::successors(Some(None), next).collect();
        model.subgroup.extend(&model.multiples);
        assert_eq!(model.multiples.len(), model.n as usize, "the generator's order is not n");
        model
    }

    /// k·G.
    pub fn multiple(&self, k: impl Into<u64>) -> Affine {
        self.multiples[(k.into() % u64::from(self.n)) as usize]
    }

    /// Whether (x, y) is a multiple of G.
    pub fn is_multiple(&self, x: u32, y: u32) -> bool {
        self.subgroup.contains(&Some((x, y)))
    }

    /// a·b mod n.
    pub fn product(&self, a: u32, b: u32) -> u32 {
        self.scalars().mul(a, b)
    }

    /// The integers modulo n.
    pub fn scalars(&self) -> Field {
        Field::Odd { p: self.n, m: 1, omega: 0 }
    }

    /// The right side of the equation.
    pub fn cubic(&self, x: u32) -> u32 {
        let (f, xx) = (self.field, self.field.mul(x, x));
        f.add(f.add(f.mul(xx, x), f.mul(self.a, if f.is_binary() { xx } else { x })), self.b)
    }

    pub fn neg(&self, p: Affine) -> Affine {
        p.map(|(x, y)| (x, if self.field.is_binary() { x ^ y } else { self.field.neg(y) }))
    }

    pub fn add(&self, p: Affine, q: Affine) -> Affine {
        let (Some((x1, y1)), Some((x2, y2)), f) = (p, q, self.field) else { return p.or(q) };
        let slope = if x1 != x2 {
            f.div(f.sub(y2, y1), f.sub(x2, x1))
        } else if q == self.neg(p) {
            return None;
        } else if f.is_binary() {
            x1 ^ f.div(y1, x1)
        } else {
            f.div(f.add(f.mul(3, f.mul(x1, x1)), self.a), f.add(y1, y1))
        };
        let x = f.sub(f.mul(slope, slope), f.add(x1, x2)) ^ if f.is_binary() { slope ^ self.a } else { 0 };
        self.neg(Some((x, f.add(f.mul(slope, f.sub(x, x1)), y1))))
    }

    /// k·P for any point of the curve.
    pub fn mul(&self, k: u32, p: Affine) -> Affine {
        if k == 0 { None } else { self.add(self.mul(k / 2, self.add(p, p)), p.filter(|_| k % 2 == 1)) }
    }
}

pub fn hex(text: &str) -> u32 {
    u32::from_str_radix(text, 16).unwrap()
}

/// A number as big-endian bytes, as many as `largest` has.
pub fn bytes(number: u32, largest: u32) -> Vec<u8> {
    number.to_be_bytes()[largest.leading_zeros() as usize / 8..].to_vec()
}

/// The number that big-endian bytes spell.
pub fn number(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte))
}
