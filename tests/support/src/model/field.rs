//! Prime, binary and extension fields. An element is its number: itself, its polynomial's bits, or Σ aᵢpⁱ.

use super::{bytes, parameter, power_of_two};
use curvesmith::__private::FieldSpec;
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

/// A finite field.
#[derive(Clone, Debug)]
pub struct Field {
    /// The characteristic.
    pub p: BigUint,
    /// The degree over GF(p).
    pub degree: usize,
    /// The number of elements.
    pub size: BigUint,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Prime,
    Binary { polynomial: BigUint },
    Extension { omega: BigUint },
}

impl Field {
    /// The field that the crate describes so, as by `F::SPEC`.
    pub fn new(spec: &FieldSpec) -> Self {
        let (p, degree) = (parameter(&spec.p), spec.degree);
        let kind = if spec.is_binary() {
            Kind::Binary { polynomial: spec.terms.iter().chain([&degree]).map(|&i| power_of_two(i as u64)).sum() }
        } else if spec.is_extension() {
            Kind::Extension { omega: spec.omega.into() }
        } else {
            Kind::Prime
        };
        Self { size: p.pow(degree as u32), p, degree, kind }
    }

    /// Whether the characteristic is 2.
    pub fn is_binary(&self) -> bool {
        matches!(self.kind, Kind::Binary { .. })
    }

    /// Whether it extends an odd prime field.
    pub fn is_extension(&self) -> bool {
        matches!(self.kind, Kind::Extension { .. })
    }

    /// The bits in the largest element.
    pub fn bits(&self) -> u64 {
        (&self.size - 1u8).bits()
    }

    /// The bytes in an element.
    pub fn width(&self) -> usize {
        self.bits().div_ceil(8) as usize
    }

    /// An element's bytes.
    pub fn encode(&self, a: &BigUint) -> Vec<u8> {
        bytes(a, self.width())
    }

    /// An element's coefficients, lowest first.
    pub fn coefficients(&self, a: &BigUint) -> Vec<BigUint> {
        let mut rest = a.clone();
        let mut next = || {
            let digit;
            (rest, digit) = rest.div_rem(&self.p);
            digit
        };
        (0..self.degree).map(|_| next()).collect()
    }

    /// The element with these coefficients, which need not be reduced.
    pub fn element(&self, coefficients: impl DoubleEndedIterator<Item = BigUint>) -> BigUint {
        coefficients.rev().fold(BigUint::ZERO, |sum, coefficient| sum * &self.p + coefficient % &self.p)
    }

    /// a + b.
    pub fn add(&self, a: &BigUint, b: &BigUint) -> BigUint {
        match self.kind {
            Kind::Prime => (a + b) % &self.p,
            Kind::Binary { .. } => a ^ b,
            Kind::Extension { .. } => {
                self.element(self.coefficients(a).into_iter().zip(self.coefficients(b)).map(|(a, b)| a + b))
            }
        }
    }

    /// −a.
    pub fn neg(&self, a: &BigUint) -> BigUint {
        if self.is_binary() { a.clone() } else { self.element(self.coefficients(a).iter().map(|a| &self.p - a)) }
    }

    /// a − b.
    pub fn sub(&self, a: &BigUint, b: &BigUint) -> BigUint {
        self.add(a, &self.neg(b))
    }

    /// a·b.
    pub fn mul(&self, a: &BigUint, b: &BigUint) -> BigUint {
        match &self.kind {
            Kind::Prime => a * b % &self.p,
            Kind::Binary { polynomial } => {
                let mut product = BigUint::ZERO;
                for position in (0..a.bits()).rev() {
                    product <<= 1u8;
                    if product.bit(self.degree as u64) {
                        product ^= polynomial;
                    }
                    if a.bit(position) {
                        product ^= b;
                    }
                }
                product
            }
            Kind::Extension { omega } => {
                let (mut product, b) = (vec![BigUint::ZERO; 2 * self.degree], self.coefficients(b));
                for (i, a) in self.coefficients(a).iter().enumerate() {
                    product[i..].iter_mut().zip(&b).for_each(|(sum, b)| *sum += a * b);
                }
                self.element((0..self.degree).map(|i| &product[i] + omega * &product[i + self.degree]))
            }
        }
    }

    /// a².
    pub fn square(&self, a: &BigUint) -> BigUint {
        self.mul(a, a)
    }

    /// a to a power.
    pub fn pow(&self, a: &BigUint, exponent: &BigUint) -> BigUint {
        if let Kind::Prime = self.kind {
            return a.modpow(exponent, &self.p);
        }
        (0..exponent.bits()).rev().fold(BigUint::one(), |power, position| {
            let square = self.square(&power);
            if exponent.bit(position) { self.mul(&square, a) } else { square }
        })
    }

    /// 1/a, which 0 lacks.
    pub fn invert(&self, a: &BigUint) -> Option<BigUint> {
        match &self.kind {
            _ if a.is_zero() => None,
            Kind::Prime => a.modinv(&self.p),
            Kind::Binary { polynomial } => Some(invert_polynomial(a, polynomial)),
            Kind::Extension { omega } => Some(self.invert_by_elimination(a, omega)),
        }
    }

    /// Solves a·x = 1 as a linear system over GF(p), whose column j is a·z^j.
    fn invert_by_elimination(&self, a: &BigUint, omega: &BigUint) -> BigUint {
        let (a, m, p) = (self.coefficients(a), self.degree, &self.p);
        let entry = |i: usize, j: usize| if j <= i { a[i - j].clone() } else { &a[m + i - j] * omega % p };
        let mut rows: Vec<Vec<_>> =
            (0..m).map(|i| (0..m).map(|j| entry(i, j)).chain([u8::from(i == 0).into()]).collect()).collect();
        for j in 0..m {
            let pivot = (j..m).find(|&i| !rows[i][j].is_zero()).expect("the polynomial is irreducible");
            rows.swap(j, pivot);
            let scale = rows[j][j].modinv(p).expect("p is prime");
            let pivot: Vec<_> = rows[j].iter().map(|x| x * &scale % p).collect();
            for row in &mut rows {
                let factor = p - &row[j];
                row.iter_mut().zip(&pivot).for_each(|(x, y)| *x = (&*x + &factor * y) % p);
            }
            rows[j] = pivot;
        }
        self.element(rows.iter().map(|row| row[m].clone()))
    }

    /// a/b, for b ≠ 0.
    pub fn div(&self, a: &BigUint, b: &BigUint) -> BigUint {
        self.mul(a, &self.invert(b).expect("the divisor is not 0"))
    }

    /// A square root, if there is one: by Tonelli and Shanks's method in odd characteristic.
    pub fn sqrt(&self, a: &BigUint) -> Option<BigUint> {
        let half = &self.size >> 1u8;
        if self.is_binary() || a.is_zero() {
            return Some(self.pow(a, &half));
        }
        let is_square = |a: &BigUint| self.pow(a, &half).is_one();
        if !is_square(a) {
            return None;
        }
        let mut twos = (&self.size - 1u8).trailing_zeros()?;
        let odd = &self.size >> twos;
        let non_square = (1u32..).map(|i| &self.size - i).find(|z| !is_square(z))?;
        let (mut c, mut error) = (self.pow(&non_square, &odd), self.pow(a, &odd));
        let mut root = self.pow(a, &((odd + 1u8) >> 1u8));
        while !error.is_one() {
            let order = self.squarings(&error).position(|power| power.is_one())? as u64;
            let step = self.pow(&c, &power_of_two(twos - order - 1));
            (root, c, twos) = (self.mul(&root, &step), self.square(&step), order);
            error = self.mul(&error, &c);
        }
        Some(root)
    }

    /// a, a², a⁴ and so on.
    pub fn squarings(&self, a: &BigUint) -> impl Iterator<Item = BigUint> {
        std::iter::successors(Some(a.clone()), |power| Some(self.square(power)))
    }

    /// The trace in a binary field.
    pub fn trace(&self, a: &BigUint) -> bool {
        self.squarings(a).take(self.degree).fold(BigUint::ZERO, |sum, power| sum ^ power).is_one()
    }

    /// The half-trace in a binary field of odd degree.
    pub fn half_trace(&self, a: &BigUint) -> BigUint {
        self.squarings(a).take(self.degree).step_by(2).fold(BigUint::ZERO, |sum, power| sum ^ power)
    }
}

/// Euclid's algorithm over GF(2), which keeps g·a ≡ u and h·a ≡ v.
fn invert_polynomial(a: &BigUint, modulus: &BigUint) -> BigUint {
    let (mut u, mut v, mut g, mut h) = (a.clone(), modulus.clone(), BigUint::one(), BigUint::ZERO);
    while !u.is_one() {
        assert!(!u.is_zero(), "the polynomial is reducible");
        if u.bits() < v.bits() {
            (u, v, g, h) = (v, u, h, g);
        }
        let shift = u.bits() - v.bits();
        u ^= &v << shift;
        g ^= &h << shift;
    }
    g
}
