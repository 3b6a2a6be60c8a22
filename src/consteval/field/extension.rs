//! Extension fields GF(p)\[z\]/(z^m − ω), with p below 2^64: their shape, the Frobenius map, and arithmetic.

use super::{FieldKind, FieldSpec};
use crate::arch::{DoubleWord, Plain, WORD_BITS, Word, limbs, zeroed};
use crate::consteval::{Big, big, each};

/// How an optimal field brings a sum of m products of coefficients below 2p, where p = 2^k − c.
#[derive(Clone, Copy)]
pub struct Folds {
    /// 2^`WORD_BITS` mod p, by which a fold at the word multiplies the high word.
    pub word_residue: Word,
    /// The products that a double word has room for, beside what a fold at the word leaves.
    pub headroom: usize,
    /// Whether the whole sum needs that fold too, before its bits from k up fit a word.
    pub at_word: bool,
    /// The folds at bit k whose result needs a double word.
    pub long: usize,
    /// Those that follow, whose result fits a word.
    pub short: usize,
}

impl FieldSpec {
    /// GF(p)\[z\]/(z^`degree` − ω).
    pub const fn extension(p: Big, degree: usize, omega: Big) -> Self {
        assert!(
            p.bit(0) && Big::new(3).less(&p) && p.bits() <= 64,
            "an Extension's p must be odd, above 3 and below 2^64"
        );
        assert!(2 <= degree && degree < big::WORDS, "an Extension's degree must be from 2 to 19");
        assert!(!omega.is_zero() && omega.abs().less(&p), "an Extension's omega must be a non-zero element of GF(p)");
        let omega = if omega.is_negative() { omega.add(&p) } else { omega };
        Self { omega: omega.0[0], ..Self::new(FieldKind::Extension, p, degree) }
    }

    /// Whether an extension's p is pseudo-Mersenne, and fits a word with a bit to spare.
    pub const fn is_optimal(&self) -> bool {
        if !self.is_extension() || self.p.bits() >= WORD_BITS {
            return false;
        }
        let p = self.p.0[0] as u128;
        let c = p.next_power_of_two() - p;
        4 * c * c + c <= p
    }

    /// An extension's GF(p).
    pub const fn subfield(&self) -> Self {
        if self.is_optimal() { Self::pseudo_mersenne(self.p) } else { Self::montgomery(self.p) }
    }

    /// The magnitude of an extension's ω, taken from −p/2 to p/2, and whether it is negative.
    pub const fn signed_omega(&self) -> (u64, bool) {
        let negated = self.p.0[0] - self.omega;
        if negated < self.omega { (negated, true) } else { (self.omega, false) }
    }

    /// Follows the largest value that the sum can have through each fold. A field that is not optimal has none.
    ///
    /// A fold at the word leaves at most (2^w − 1)(`word_residue` + 1) < 2^(2w−1), and a product is below 2^(2w−2), so the
    /// headroom is 2 or more. A fold at bit k takes h·2^k + l to h·c + l, which is less while the sum is 2p or more.
    pub const fn folds(&self) -> Folds {
        let mut folds = Folds { word_residue: 0, headroom: self.degree, at_word: false, long: 0, short: 0 };
        if !self.is_optimal() {
            return folds;
        }
        let (p, k, word) = (self.p.0[0] as DoubleWord, self.p.bits(), Word::MAX as DoubleWord);
        let (word_residue, product) = ((word + 1) % p, (p - 1) * (p - 1));
        let headroom = (DoubleWord::MAX - word * (word_residue + 1)) / product;
        let mut largest = product.saturating_mul(self.degree as DoubleWord);
        if headroom < self.degree as DoubleWord {
            (folds.headroom, largest) = (headroom as usize, DoubleWord::MAX);
        }
        (folds.word_residue, folds.at_word) = (word_residue as Word, largest >> k > word);
        if folds.at_word {
            largest = (largest >> WORD_BITS) * word_residue + word;
        }
        while largest >= 2 * p {
            largest = (largest >> k) * ((1 << k) - p) + (1 << k) - 1;
            if largest > word { folds.long += 1 } else { folds.short += 1 }
        }
        folds
    }
}

/// The Frobenius map takes zⁱ to `factors[i]`·z^(ip mod m). Returns the factors, as coefficients of type `F`.
pub const fn frobenius_factors<F: Plain, const DEGREE: usize>(field: &FieldSpec) -> [F; DEGREE] {
    let (base, mut factors) = (field.subfield(), [zeroed(); DEGREE]);
    each!(i in 0..DEGREE => {
        let exponent = Big::new(i as i128 * field.p.0[0] as i128 / DEGREE as i128);
        factors[i] = base.constant(&base.pow(&base.small(field.omega as i128), &exponent));
    });
    factors
}

/// The digits of a number in base p.
pub const fn from_number(field: &FieldSpec, mut number: Big) -> Big {
    let mut element = Big::ZERO;
    each!(i in 0..field.degree => {
        let (quotient, digit) = number.div_rem(&field.p);
        (number, element.0[i]) = (quotient, digit.0[0]);
    });
    element
}

/// Σ aᵢpⁱ.
pub const fn to_number(field: &FieldSpec, a: &Big) -> Big {
    let mut number = Big::ZERO;
    each!(i in 0..field.degree => number = number.mul(&field.p).add(&Big::new(a.0[field.degree - 1 - i] as i128)));
    number
}

/// The coefficients end to end, in Montgomery's form unless the field is optimal.
pub const fn stored(field: &FieldSpec, a: &Big) -> Big {
    let (stride, mut packed) = (limbs(field.p.bits()) * WORD_BITS, Big::ZERO);
    let shift = if field.is_optimal() { 0 } else { stride };
    each!(i in 0..field.degree => {
        packed.0[i * stride / 64] |= ((((a.0[i] as u128) << shift) % field.p.0[0] as u128) as u64) << (i * stride % 64);
    });
    packed
}

/// a + `factor`·b.
pub const fn add_multiple(field: &FieldSpec, a: &Big, b: &Big, factor: u64) -> Big {
    let mut sum = *a;
    each!(i in 0..field.degree => sum.0[i] = ((a.0[i] as u128 + b.0[i] as u128 * factor as u128) % field.p.0[0] as u128) as u64);
    sum
}

/// a·b. Each iteration takes four coefficients of a, which are zero beyond the degree.
pub const fn mul(field: &FieldSpec, a: &Big, b: &Big) -> Big {
    let (degree, p, mut product) = (field.degree, field.p.0[0] as u128, Big::ZERO);
    // Coefficient j of b stands at 20 + j, and ω times it at 20 + j − m, where z^m wraps around.
    let mut wrapped = [0; 2 * big::WORDS];
    each!(j in 0..degree => {
        wrapped[big::WORDS + j] = b.0[j] as u128;
        wrapped[big::WORDS + j - degree] = b.0[j] as u128 * field.omega as u128 % p;
    });
    each!(k in 0..degree => {
        let (mut sum, mut i) = (0, 0);
        macro_rules! terms {
            ($($j:literal)*) => { $(sum = (sum + a.0[i + $j] as u128 * wrapped[big::WORDS + k - i - $j]) % p;)* };
        }
        while i < degree {
            terms!(0 1 2 3);
            i += 4;
        }
        product.0[k] = sum as u64;
    });
    product
}
