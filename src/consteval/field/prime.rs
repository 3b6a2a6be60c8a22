//! Prime fields: the shape of each kind of modulus, and its reduction schedule.

use super::residues::Residues;
use super::{FieldKind, FieldSpec};
use crate::arch::{Reduction, SolinasSchedule, WORD_BITS, limbs};
use crate::consteval::{Big, each};

impl FieldSpec {
    const fn prime(p: Big, reduction: Reduction) -> Self {
        assert!(p.bit(0) && Big::new(3).less(&p), "a prime modulus must be odd and above 3");
        let stored_bits = if matches!(reduction, Reduction::Montgomery) { limbs(p.bits()) * WORD_BITS } else { 0 };
        let field = Self::new(FieldKind::Prime(reduction), p, 1);
        let residues = Residues::new(&p, stored_bits);
        Self { one: residues.element(&Big::ONE), residues, ..field }
    }

    /// GF(p) for any odd p.
    pub const fn montgomery(p: Big) -> Self {
        Self::prime(p, Reduction::Montgomery)
    }

    /// GF(2^k − c).
    pub const fn pseudo_mersenne(p: Big) -> Self {
        let c = Big::ONE.shl(p.bits()).sub(&p);
        assert!(
            c.bits() <= 64 && c.mul(&c).times(4).add(&c).less(&p.add(&Big::ONE)),
            "a PseudoMersenne modulus is 2^k - c, with c below 2^64 and 4c^2 + c <= p: declare this one as Montgomery"
        );
        Self::prime(p, Reduction::PseudoMersenne(c.0[0]))
    }

    /// GF(f(2^t)), with the terms of f read off the non-adjacent form of 2^k − p.
    pub const fn solinas(p: Big) -> Self {
        const SHAPE: &str = "a Solinas modulus is f(2^t) and above 3/4 of 2^k, where f has degree 18 or less and at most \
            five terms, each +1 or -1: declare this one as Montgomery";
        let (bits, gap) = (p.bits(), Big::ONE.shl(p.bits()).sub(&p));
        assert!(gap.times(3).less(&p), "{}", SHAPE);
        let (mut terms, mut count, mut rest) = ([(0, 0); SolinasSchedule::MAX_TERMS], 0, gap);
        each!(position in 0..bits => if rest.bit(position) {
            assert!(count < terms.len(), "{}", SHAPE);
            let sign = if rest.bit(position + 1) { -1 } else { 1 };
            (terms[count], count) = ((position, sign), count + 1);
            rest = rest.sub(&Big::new(sign as i128).shl(position));
        });
        let mut width = WORD_BITS;
        while bits % width + terms[1].0 % width + terms[2].0 % width + terms[3].0 % width != 0 {
            width -= 1;
        }
        let digits = bits / width;
        // The second bound is the first at 32-bit words, so that a declaration compiles on every target or on none.
        assert!(digits <= SolinasSchedule::MAX_DIGITS && (width <= 32 || narrows(bits, width)), "{}", SHAPE);
        each!(i in 0..count => terms[i].0 /= width);

        // Follow the reduction with every digit at its largest and every sign positive.
        let mut weights = [1i128; 2 * SolinasSchedule::MAX_DIGITS];
        each!(i in 0..digits => each!(j in 0..count => weights[digits - 1 - i + terms[j].0] += weights[2 * digits - 1 - i]));
        let mut carry = 0;
        each!(i in 0..digits => carry = if weights[i] > carry { weights[i] } else { carry });
        assert!(carry < 1 << 28, "{}", SHAPE);
        // No column's sum passes its weight times 2^width, so with the carries from below at most twice the largest weight
        // carries out. A fold replaces carry·2^k by carry·gap, which leaves a number within carry·gap of [0, 2^k), and so
        // a next carry of at most carry·gap/2^k + 1. Once (carry + 1)·gap ≤ p, that next carry is ±1 only for a number
        // within p of the edge that it crossed, which one more fold brings back inside.
        let (mut carry, mut folds) = (Big::new(2 * carry), 2);
        while p.less(&carry.add(&Big::ONE).mul(&gap)) {
            (carry, folds) = (carry.mul(&gap).shr(bits).add(&Big::ONE), folds + 1);
        }
        Self::prime(p, Reduction::Solinas(SolinasSchedule { width, digits, terms, folds }))
    }
}

/// Whether digits of `width` bits can be cut into few enough digits of at most 32.
const fn narrows(bits: usize, width: usize) -> bool {
    let mut narrow = 32;
    while !width.is_multiple_of(narrow) {
        narrow -= 1;
    }
    bits / narrow <= SolinasSchedule::MAX_DIGITS
}
