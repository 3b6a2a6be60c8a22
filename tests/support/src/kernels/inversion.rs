//! The two inner loops of inversion by division steps.

use super::operands::Source;
use super::twins::{ROUNDS, assert_same, guard};
use curvesmith::__private::arch::{
    Kernels, MAX_BITS, Native, Portable, SignedWord, Transition, Word, low_bits, words, words_mut,
};

const LIMB: Word = low_bits(Transition::STEPS);
const MAX_LIMBS: usize = (MAX_BITS + 2).div_ceil(Transition::STEPS);

#[inline]
pub fn check_all(source: &mut Source) {
    for round in 0..20 * ROUNDS {
        let (length, mut pairs, mut modulus) = (1 + round % MAX_LIMBS, guard::<[_; MAX_LIMBS + 2]>(), [0; MAX_LIMBS]);
        let range = 1..1 + length;

        // f and g, which their own transition divides exactly.
        draw_pairs(source, &mut pairs[range.clone()]);
        pairs[1][0] |= 1;
        let t = check_divsteps(source, pairs[1]);
        check_apply(&t, pairs, length, &[], [0; 2]);

        // d and e, which need a multiple of the modulus added.
        draw_pairs(source, &mut pairs[range]);
        source.fill(words_mut(&mut modulus));
        modulus = modulus.map(|limb| limb & LIMB as SignedWord);
        modulus[length - 1] >>= 2;
        modulus[0] |= 1;
        let multiples = [t.f, t.g].map(|row| multiple(source, row, pairs[1], modulus[0]));
        check_apply(&t, pairs, length, &modulus[..length], multiples);
    }
}

/// Two numbers, whose top limbs are signed.
fn draw_pairs(source: &mut Source, pairs: &mut [[SignedWord; 2]]) {
    let mut limbs = [[0; MAX_LIMBS]; 2];
    limbs.iter_mut().for_each(|number| source.fill(number));
    let top = pairs.len() - 1;
    for (i, pair) in pairs.iter_mut().enumerate() {
        *pair =
            limbs.map(|number| if i < top { (number[i] & LIMB) as SignedWord } else { number[i] as SignedWord >> 2 });
    }
}

/// A multiple of the modulus that clears the low limb of u·d + v·e, from the range that inversion uses.
fn multiple(source: &mut Source, [u, v]: [SignedWord; 2], [d, e]: [SignedWord; 2], modulus: SignedWord) -> SignedWord {
    let newton = |x: SignedWord, _| x.wrapping_mul((2 as SignedWord).wrapping_sub(modulus.wrapping_mul(x)));
    let inverse = (0..6).fold(1, newton);
    let lift = [0, u, v, u + v][source.index(4)];
    let low = u.wrapping_mul(d).wrapping_add(v.wrapping_mul(e));
    lift - (low.wrapping_mul(inverse).wrapping_add(lift) & LIMB as SignedWord)
}

fn check_divsteps(source: &mut Source, [f, g]: [SignedWord; 2]) -> Transition {
    let reach = [2, 32, 1400][source.index(3)];
    let zeta = source.index(2 * reach) as SignedWord - reach as SignedWord;
    let (mut native_zeta, mut portable_zeta) = (zeta, zeta);
    let native = Native::divsteps(&mut native_zeta, f as Word, g as Word);
    let portable = Portable::divsteps(&mut portable_zeta, f as Word, g as Word);
    let (found, expected) = ([native.f, native.g, [native_zeta, 0]], [portable.f, portable.g, [portable_zeta, 0]]);
    assert_same("divsteps", "ζ, f and g", &[words(&[zeta, f, g])], words(&found), words(&expected));
    portable
}

/// The first of `pairs`, and those after the next `length`, are guards.
fn check_apply(
    t: &Transition,
    pairs: [[SignedWord; 2]; MAX_LIMBS + 2],
    length: usize,
    modulus: &[SignedWord],
    multiples: [SignedWord; 2],
) {
    let (mut found, mut expected) = (pairs, pairs);
    Native::apply_transition(t, &mut found[1..=length], modulus, multiples);
    Portable::apply_transition(t, &mut expected[1..=length], modulus, multiples);
    let factors = [t.f, t.g, multiples];
    let limbs: [SignedWord; MAX_LIMBS] = core::array::from_fn(|i| modulus.get(i).copied().unwrap_or(0));
    let operands = [words(&factors), words(&pairs), words(&limbs)];
    assert_same("apply_transition", "factors, pairs and modulus", &operands, words(&found), words(&expected));
}
