//! Prime fields: the shape of each kind of modulus, its reduction schedule, and what square roots need.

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
    /// A square root, if there is one, in odd characteristic. `field/root.rs` has the same method, with its invariant.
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
