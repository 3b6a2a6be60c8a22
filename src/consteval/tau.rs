//! The digits of a width-w τ-adic expansion (Solinas, "Efficient arithmetic on Koblitz curves").
//!
//! Modulo τ^w, τ is an even integer, so each element that τ does not divide is congruent to an odd u. The digit for u
//! is αᵤ, the element of least norm in that class.

use super::point::{MAX_POINTS, table};
use super::{ConstPoint, Domain, each};
use crate::arch::{Plain, Word, plain_struct, words, words_mut, zeroed};

plain_struct! {
    /// How one digit is made from an earlier one: α = ±τ^`shift`·α_`from` ± 1.
    pub struct TauLink[] for [] {
        /// The digit's index in the table, (u − 1)/2.
        pub index: Word,
        /// The earlier digit's index.
        pub from: Word,
        /// The power of τ.
        pub shift: Word,
        /// 1 if the first sign is minus.
        pub negate_earlier: Word,
        /// 1 if the second sign is minus.
        pub negate_one: Word,
    }
}

/// The digits of one width.
pub struct TauDigits {
    /// τ modulo τ^w.
    pub tau: i64,
    /// αᵤ = x + yτ as [x, y], for u = 1, 3, … 2^(w−1) − 1.
    values: [[i64; 2]; MAX_POINTS / 2],
    count: usize,
    mu: i64,
}

impl TauDigits {
    /// The 2^`log` digits of width `log` + 2.
    pub const fn new(curve: &Domain, log: usize) -> Self {
        let (mu, modulus) = (curve.mu(), 4i64 << log);
        let mut digits = Self { tau: 0, values: [[1, 0]; MAX_POINTS / 2], count: 1 << log, mu };
        // The even root of τ = μ(τ² + 2), a bit per iteration.
        each!(_bit in 0..log + 2 => digits.tau = (mu * (digits.tau * digits.tau + 2)).rem_euclid(modulus));
        let reach = modulus.isqrt();
        each!(index in 1..digits.count => {
            let mut least = i64::MAX;
            each!(y in -reach..reach + 1 => {
                let x = (2 * index as i64 + 1 - y * digits.tau + modulus / 2).rem_euclid(modulus) - modulus / 2;
                if digits.norm([x, y]) < least {
                    (least, digits.values[index]) = (digits.norm([x, y]), [x, y]);
                }
            });
        });
        digits
    }

    const fn norm(&self, [x, y]: [i64; 2]) -> i64 {
        x * x + self.mu * x * y + 2 * y * y
    }

    /// The digits as an array of pairs of signed words.
    pub const fn values<T: Plain>(&self) -> T {
        let mut values = zeroed();
        each!(i in 0..2 * self.count => words_mut(&mut values)[i] = self.values[i / 2][i % 2] as Word);
        values
    }

    /// Every digit but α₁ = 1, in an order that makes each with one addition, followed by zeros.
    ///
    /// One of α ± 1 is a multiple of τ², and what is left after dividing it out is small enough to be a digit again.
    const fn chain(&self) -> [TauLink; MAX_POINTS / 2] {
        let (mut chain, mut made, mut length) = ([zeroed(); MAX_POINTS / 2], [false; MAX_POINTS / 2], 0);
        made[0] = true;
        while length + 1 < self.count {
            each!(index in 1..self.count => {
                let link = self.link(index);
                if !made[index] && made[link.from as usize] {
                    (chain[length], made[index], length) = (link, true, length + 1);
                }
            });
        }
        chain
    }

    /// As many links of [`Self::chain`] as the array `T` holds.
    pub const fn chain_as<T: Plain>(&self) -> T {
        let (chain, mut start) = (self.chain(), zeroed());
        each!(i in 0..words(&start).len() => words_mut(&mut start)[i] = words(&chain)[i]);
        start
    }

    const fn link(&self, index: usize) -> TauLink {
        let [x, y] = self.values[index];
        let negate_one = (x - 2 * y).rem_euclid(4) == 3;
        let (mut x, mut y, mut shift) = (if negate_one { x + 1 } else { x - 1 }, y, 0);
        while x % 2 == 0 {
            (x, y, shift) = (y + self.mu * x / 2, -x / 2, shift + 1);
        }
        let half = 2 * self.count as i64;
        let u = (x + y * self.tau + half).rem_euclid(2 * half) - half;
        let (from, sign) = (u.unsigned_abs() as usize / 2, u.signum());
        assert!(self.values[from][0] == sign * x && self.values[from][1] == sign * y);
        TauLink {
            index: index as Word,
            from: from as Word,
            shift,
            negate_earlier: (u < 0) as Word,
            negate_one: negate_one as Word,
        }
    }

    /// αᵤ·P for every digit, as an array of affine points.
    pub const fn multiples<T: Plain>(&self, curve: &Domain, p: &ConstPoint) -> T {
        let (chain, mut points) = (self.chain(), [*p; MAX_POINTS / 2]);
        each!(i in 0..self.count - 1 => {
            let mut point = points[chain[i].from as usize];
            each!(_power in 0..chain[i].shift => point = point.frobenius(curve));
            point = if chain[i].negate_earlier == 1 { point.neg(curve) } else { point };
            points[chain[i].index as usize] = point.add(curve, &if chain[i].negate_one == 1 { p.neg(curve) } else { *p });
        });
        table(curve, points.split_at(self.count).0)
    }
}
