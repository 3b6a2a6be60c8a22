//! Field code that learns its modulus at run time, like Barbosa, Moss and Page's "implementation A".
//!
//! The algorithms are those of the portable kernels, so a comparison with them shows what specialising is worth.

use super::polynomial::{add, shift_left};
use curvesmith::__private::arch::portable::integer;
use curvesmith::__private::arch::{MAX_BITS, WORD_BITS, Word, add_carry, limbs, low_bits, xor_bits_at};
use curvesmith::__private::consteval::FieldSpec;

const MAX_WORDS: usize = limbs(MAX_BITS);

/// GF(p) in Montgomery's form. Its functions panic unless each operand has as many words as p.
pub struct GenericPrime {
    p: [Word; MAX_WORDS],
    words: usize,
    neg_inverse: Word,
}

impl GenericPrime {
    /// The prime field with this description.
    pub const fn new(field: &FieldSpec) -> Self {
        Self { p: field.p.narrow(), words: field.words(), neg_inverse: field.residues.neg_inverse as Word }
    }

    /// a ← a + b.
    #[inline(never)]
    pub fn add(&self, a: &mut [Word], b: &[Word]) {
        let carry = integer::add(a, b);
        integer::subtract_once(a, carry, &self.p[..self.words]);
    }

    /// a ← a·b/R.
    #[inline(never)]
    pub fn mul(&self, a: &mut [Word], b: &[Word]) {
        let (n, p) = (self.words, &self.p[..self.words]);
        let (mut t, mut carry) = ([0; 2 * MAX_WORDS], 0);
        for (i, factor) in b.iter().enumerate() {
            t[i + n] = integer::add_multiple(&mut t[i..i + n], a, *factor);
        }
        for i in 0..n {
            let quotient = t[i].wrapping_mul(self.neg_inverse);
            let above = integer::add_multiple(&mut t[i..i + n], p, quotient);
            (t[i + n], carry) = add_carry(t[i + n], above, carry);
        }
        a.copy_from_slice(&t[n..2 * n]);
        integer::subtract_once(a, carry, p);
    }
}

/// GF(2^m). Its functions panic unless each operand has as many words as m bits need.
pub struct GenericBinary {
    degree: usize,
    terms: &'static [usize],
}

impl GenericBinary {
    /// The binary field with this description.
    pub const fn new(field: &FieldSpec) -> Self {
        Self { degree: field.degree, terms: field.terms }
    }

    /// a ← a + b.
    #[inline(never)]
    pub fn add(&self, a: &mut [Word], b: &[Word]) {
        add(a, b);
    }

    /// a ← a·b, by the comb with four-bit windows.
    #[inline(never)]
    pub fn mul_vartime(&self, a: &mut [Word], b: &[Word]) {
        let n = limbs(self.degree);
        let mut table = [[0; MAX_WORDS + 1]; 16];
        for u in 1..16 {
            table[u] = table[u / 2];
            shift_left(&mut table[u][..=n], 1);
            if u % 2 == 1 {
                add(&mut table[u], b);
            }
        }
        let t = &mut [0; 2 * MAX_WORDS][..2 * n];
        for window in (0..WORD_BITS / 4).rev() {
            shift_left(t, 4);
            for (i, word) in a.iter().enumerate() {
                add(&mut t[i..=i + n], &table[(word >> (4 * window)) as usize % 16]);
            }
        }
        self.reduce_vartime(t);
        a.copy_from_slice(&t[..n]);
    }

    /// Folds the bits from m up, a word at a time from the top.
    fn reduce_vartime(&self, t: &mut [Word]) {
        for i in (self.degree / WORD_BITS..t.len()).rev() {
            let kept = self.degree.saturating_sub(i * WORD_BITS);
            while let high @ 1.. = t[i] >> kept {
                t[i] &= low_bits(kept);
                for term in self.terms {
                    xor_bits_at(t, i * WORD_BITS + kept - self.degree + term, high);
                }
            }
        }
    }
}
