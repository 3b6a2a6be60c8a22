//! Division modulo an odd p by Bernstein and Yang's steps, around a core's kernels for the two inner loops.

use super::divsteps::{Transition, low_dot};
use crate::arch::{Mask, Modulus, SignedWord, Wiped, Word, bits_from, low_bits, low_product, words_mut, xor_bits_at};

const STEPS: usize = Transition::STEPS;
const LIMB: Word = low_bits(STEPS);

/// The most steps from δ = ½ on numbers of so many bits, as proved by Wuille, Maxwell and Harrison ("safegcd-bounds").
pub const fn most_steps(bits: usize) -> usize {
    (45907 * bits + 30179) / 19929
}

/// The two inner loops, which are as in [`super::divsteps`].
pub trait Steps {
    /// See [`super::divsteps::run`].
    fn run(zeta: &mut SignedWord, f: Word, g: Word) -> Transition;
    /// See [`super::divsteps::apply`].
    fn apply(t: &Transition, pairs: &mut [[SignedWord; 2]], modulus: &[SignedWord], multiples: [SignedWord; 2]);
}

/// a ← `numerator` / a, where 0 stays 0.
#[inline(always)]
pub fn divide<S: Steps + ?Sized, M: Modulus<N>, const N: usize>(a: &mut M, numerator: &[Word; N]) {
    // Two bits more than p, for numbers between −2p and p. That is at most 2N limbs.
    let (limbs, batches) = const { ((M::BITS + 2).div_ceil(STEPS), most_steps(M::BITS).div_ceil(STEPS)) };
    let (a, p) = (words_mut(a), const { &M::P });
    // An array's length cannot be computed from N, so the room for five numbers is one of two multiples of it.
    if const { 5 * (M::BITS + 2).div_ceil(STEPS) <= 6 * N } {
        divide_in::<S, N, 6>(a, numerator, p, M::NEG_INVERSE, limbs, batches);
    } else {
        divide_in::<S, N, 10>(a, numerator, p, M::NEG_INVERSE, limbs, batches);
    }
}

/// Runs the steps from (f, g) = (p, a) and (d, e) = (0, numerator), keeping d·a ≡ f·numerator and e·a ≡ g·numerator,
/// until f = ±1. Then ±d is the quotient. The fields of one length share this code.
#[inline(never)]
fn divide_in<S: Steps + ?Sized, const N: usize, const ROOM: usize>(
    a: &mut [Word],
    numerator: &[Word; N],
    modulus: &[Word; N],
    neg_inverse: Word,
    limbs: usize,
    batches: usize,
) {
    let mut scratch = Wiped::<[[SignedWord; N]; ROOM]>::zeroed();
    let Some((p, pairs)) = scratch.0.as_flattened_mut().split_at_mut_checked(limbs) else { return };
    let Some((fg, de)) = pairs.as_chunks_mut().0.split_at_mut_checked(limbs) else { return };
    let Some(de) = de.get_mut(..limbs) else { return };
    for (i, ((fg, de), p)) in fg.iter_mut().zip(&mut *de).zip(&mut *p).enumerate() {
        *p = limb(modulus, i);
        (*fg, de[1]) = ([*p, limb(a, i)], limb(numerator, i));
    }
    let mut zeta = -1;
    for later in (0..batches).rev() {
        let (Some(&[f, g]), Some(&[d, e])) = (fg.first(), de.first()) else { return };
        let t = S::run(&mut zeta, f as Word, g as Word);
        let (d_negative, e_negative) = (is_negative(de, 0).word(), is_negative(de, 1).word());
        // The multiple of p that makes the division exact, and keeps the result between −2p and p.
        let multiple = |[u, v]: [SignedWord; 2]| {
            let correction = (u as Word & d_negative).wrapping_add(v as Word & e_negative);
            let low = low_dot([u, v], [d, e]) as Word;
            correction.wrapping_sub(correction.wrapping_sub(low_product(low, neg_inverse)) & LIMB) as SignedWord
        };
        S::apply(&t, de, p, [multiple(t.f), multiple(t.g)]);
        // Each later batch reads one limb of f and g, and the sign one more. A 64-bit core gains more from a fixed length.
        let needed = if cfg!(words64) { limbs } else { limbs.min(later.wrapping_add(2)) };
        S::apply(&t, fg.get_mut(..needed).unwrap_or_default(), &[], [0; 2]);
    }
    let is_minus_one = Mask::from_low_bit(fg.first().map_or(0, |[f, _]| *f as Word >> 1));
    for negate in [is_minus_one, Mask::NO] {
        normalize(de, p, negate);
    }
    a.fill(0);
    for (i, [d, _]) in de.iter().enumerate() {
        xor_bits_at(a, i * STEPS, *d as Word);
    }
}

#[inline(always)] // With the lengths known, it takes half the time.
fn limb(number: &[Word], index: usize) -> SignedWord {
    (bits_from(number, index.wrapping_mul(STEPS)) & LIMB) as SignedWord
}

#[inline(always)]
fn is_negative(pairs: &[[SignedWord; 2]], which: usize) -> Mask {
    Mask::from_high_bit(pairs.last().map_or(0, |pair| pair[which] as Word))
}

/// Adds p to d if d is negative, and then negates d if `negate` is true.
#[inline(always)]
fn normalize(de: &mut [[SignedWord; 2]], p: &[SignedWord], negate: Mask) {
    let (negative, negate, mut sum) = (is_negative(de, 0).word() as SignedWord, negate.word() as SignedWord, 0);
    for ([d, _], p) in de.iter_mut().zip(p) {
        sum = (d.wrapping_add(p & negative) ^ negate).wrapping_sub(negate).wrapping_add(sum >> STEPS);
        *d = sum & LIMB as SignedWord;
    }
    if let Some([d, _]) = de.last_mut() {
        *d = sum;
    }
}
