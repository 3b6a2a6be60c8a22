//! The three ways to reduce a product modulo p.

use super::{integer, unroll};
use crate::arch::{
    Modulus, Reduction, SignedDoubleWord, SolinasSchedule, WORD_BITS, Wide, Word, add_carry, bits_from, low_bits,
    xor_bits_at,
};

/// Reduces t to below p, and spoils t. It is below p², or 4p² if the field is `LAZY`; or p·R under Montgomery's method.
#[inline(always)]
pub fn reduce<M: Modulus<N>, const N: usize>(t: &mut Wide<N>) -> M {
    M::from_limbs(if const { matches!(M::REDUCTION, Reduction::Montgomery) } {
        montgomery(t, &M::P, M::NEG_INVERSE)
    } else if const { matches!(M::REDUCTION, Reduction::PseudoMersenne(_)) } {
        pseudo_mersenne::<M, N>(t)
    } else {
        solinas::<M, N>(t)
    })
}

/// t / R mod p: adds the multiple of p that clears each low word in turn.
#[inline(always)]
fn montgomery<const N: usize>(wide: &mut Wide<N>, p: &[Word; N], neg_inverse: Word) -> [Word; N] {
    let t = wide.as_flattened_mut();
    let mut carry = 0;
    for i in 0..N {
        let quotient = t[i].wrapping_mul(neg_inverse);
        let above = integer::add_multiple(&mut t[i..i + N], p, quotient);
        (t[i + N], carry) = add_carry(t[i + N], above, carry);
    }
    integer::subtract_once(&mut wide[1], carry, p);
    wide[1]
}

/// Since 2^k ≡ c, replaces high·2^k + low by high·c + low, twice.
///
/// From t < 2^(2k+2), the first fold leaves high ≤ 4c, and the second t < 2^k + 4c², which the shape keeps below 2p.
#[inline(always)]
fn pseudo_mersenne<M: Modulus<N>, const N: usize>(wide: &mut Wide<N>) -> [Word; N] {
    let Reduction::PseudoMersenne(c) = M::REDUCTION else { return wide[0] };
    let c_bits = (u64::BITS - c.leading_zeros()) as usize;
    let c_words = c_bits.div_ceil(WORD_BITS);
    let t = wide.as_flattened_mut();
    for high_words in [N, N.min((c_bits + 2).div_ceil(WORD_BITS))] {
        let mut high = [0; N];
        for (i, word) in high.iter_mut().enumerate().take(high_words) {
            *word = bits_from(t, M::BITS + i * WORD_BITS);
        }
        t[N - 1] &= low_bits(M::BITS - (N - 1) * WORD_BITS);
        t[N..].fill(0);
        for i in 0..c_words {
            let end = (N + c_words).min(2 * N);
            integer::add_multiple(&mut t[i..end], &high[..high_words], (c >> (i * WORD_BITS)) as Word);
        }
    }
    let carry = t[N];
    integer::subtract_once(&mut wide[0], carry, &M::P);
    wide[0]
}

/// The schedule of a Solinas modulus, and an empty one for any other.
const fn schedule(reduction: Reduction) -> SolinasSchedule {
    match reduction {
        Reduction::Solinas(schedule) => schedule,
        _ => SolinasSchedule { width: 0, digits: 0, terms: [(0, 0); SolinasSchedule::MAX_TERMS], folds: 0 },
    }
}

/// Adds `digit`·2^(`base` digits) times the terms of p to a number in signed digits.
#[inline(always)]
fn fold<M: Modulus<N>, const N: usize>(sums: &mut [SignedDoubleWord], base: usize, digit: SignedDoubleWord) {
    let terms = const { &schedule(M::REDUCTION).terms };
    unroll!(for term in 0..SolinasSchedule::MAX_TERMS => {
        let (place, sign) = terms[term];
        match (sums.get_mut(base + place), sign) {
            (Some(sum), 1) => *sum = sum.wrapping_add(digit),
            (Some(sum), -1) => *sum = sum.wrapping_sub(digit),
            _ => {}
        }
    });
}

/// Adds each digit above p to the places that p's terms name, from the top down, and then settles the carries.
#[inline(always)]
fn solinas<M: Modulus<N>, const N: usize>(wide: &Wide<N>) -> [Word; N] {
    let SolinasSchedule { width, digits, .. } = const { schedule(M::REDUCTION) };
    let mut sums = [0 as SignedDoubleWord; 2 * SolinasSchedule::MAX_DIGITS];
    unroll!(for i in 0..schedule(M::REDUCTION).digits => {
        for place in [i, i + digits] {
            sums[place] = (bits_from(wide.as_flattened(), place * width) & low_bits(width)) as SignedDoubleWord;
        }
    });
    unroll!(for step in 0..schedule(M::REDUCTION).digits => {
        let base = digits - 1 - step;
        let digit = sums[base + digits];
        fold::<M, N>(&mut sums, base, digit);
    });
    let mut carry = 0;
    for _ in 0..const { schedule(M::REDUCTION).folds + 1 } {
        fold::<M, N>(&mut sums, 0, core::mem::take(&mut carry));
        unroll!(for i in 0..schedule(M::REDUCTION).digits => {
            let total = sums[i].wrapping_add(carry);
            (sums[i], carry) = (total & low_bits(width) as SignedDoubleWord, total >> width);
        });
    }
    let mut result = [0; N];
    unroll!(for i in 0..schedule(M::REDUCTION).digits => xor_bits_at(&mut result, i * width, sums[i] as Word));
    integer::subtract_once(&mut result, 0, &M::P);
    result
}
