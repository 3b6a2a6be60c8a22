//! The three ways to reduce a product modulo p.

use super::integer::{Unrolled, span};
use super::{columns, unroll};
use crate::arch::{
    DoubleWord, Mask, Modulus, Reduction, SolinasSchedule, WORD_BITS, Wide, Word, add_carry, bits_from, double_add,
    double_sub, limbs, low_bits, low_product, xor_bits_at,
};
use core::ops::Shr;

/// Reduces t to below p, and spoils t. It is below p², or 4p² if the field is `LAZY`; or p·R under Montgomery's method.
#[inline(always)]
pub fn reduce<M: Modulus<N>, const N: usize>(t: &mut Wide<N>) -> M {
    M::from_limbs(if const { cfg!(bitwise_carries) && matches!(M::REDUCTION, Reduction::Montgomery) } {
        let carry = columns::clear_low_half::<M, N>(t);
        let mut high = t[1];
        Unrolled::<N>::subtract_once(&mut high, carry, const { &M::P });
        high
    } else if const { matches!(M::REDUCTION, Reduction::Montgomery) } {
        montgomery(t, &M::P, M::NEG_INVERSE)
    } else if const { matches!(M::REDUCTION, Reduction::PseudoMersenne(_)) } {
        pseudo_mersenne::<M, N>(t)
    } else if const { schedule(M::REDUCTION).width <= 32 } {
        solinas::<M, N, i64>(t)
    } else {
        solinas::<M, N, i128>(t)
    })
}

/// t / R mod p: adds the multiple of p that clears each low word in turn.
#[cfg_attr(compact, inline(never))]
#[cfg_attr(not(compact), inline(always))]
fn montgomery<const N: usize>(t: &mut Wide<N>, p: &[Word; N], neg_inverse: Word) -> [Word; N] {
    let mut carry = 0;
    for i in 0..N {
        let quotient = low_product(t[0][i], neg_inverse);
        let above = Unrolled::<N>::add_multiple(span(t.as_flattened_mut(), i, N), p, quotient);
        (t[1][i], carry) = add_carry(t[1][i], above, carry);
    }
    Unrolled::<N>::subtract_once(&mut t[1], carry, p);
    t[1]
}

/// The words that hold c·2^`shift`.
const fn offset_words(reduction: Reduction, shift: usize) -> usize {
    limbs((u64::BITS - reduction.offset().leading_zeros()) as usize + shift)
}

/// Since 2^k ≡ c, replaces high·2^k + low by high·c + low, twice.
///
/// From t < 2^(2k+2), the first fold leaves high ≤ 4c, and the second x < 2^k + 4c², which the shape keeps below 2p.
/// Then x + c reaches 2^k just if x ≥ p, so the result is x + c less either 2^k or c.
#[inline(always)]
fn pseudo_mersenne<M: Modulus<N>, const N: usize>(t: &mut Wide<N>) -> [Word; N] {
    let c = const { &[M::REDUCTION.offset() as Word, (M::REDUCTION.offset() >> 1 >> (WORD_BITS - 1)) as Word] };
    let c_words = const { offset_words(M::REDUCTION, 0) };
    let top_bits = M::BITS - (N - 1) * WORD_BITS;

    let mut high = [0; N];
    unroll!(for i in 0..N => high[i] = bits_from(t.as_flattened(), M::BITS + i * WORD_BITS));
    t[0][N - 1] &= low_bits(top_bits);
    unroll!(for i in 0..offset_words(M::REDUCTION, 0) => {
        t[1][i] = Unrolled::<N>::add_multiple(span(t.as_flattened_mut(), i, N), &high, c[i]);
    });

    // (high + 1)·c, where high has at most three words.
    let mut rest = [c[0], c[1], 0, 0, 0];
    unroll!(for i in 0..offset_words(M::REDUCTION, 2) => {
        let high = bits_from(span(t.as_flattened_mut(), 0, N + c_words), M::BITS + i * WORD_BITS);
        rest[i + c_words] = Unrolled::<2>::add_multiple(span(&mut rest, i, c_words), c, high);
    });
    let low = &mut t[0];
    low[N - 1] &= low_bits(top_bits);
    let carry = Unrolled::<N>::add_if(Mask::YES, low, &rest);
    let reached = Mask::from_low_bit(if top_bits == WORD_BITS { carry } else { low[N - 1] >> (top_bits % WORD_BITS) });
    Unrolled::<N>::sub_if(!reached, low, c);
    low[N - 1] &= low_bits(top_bits);
    *low
}

/// The schedule of a Solinas modulus, and an empty one for any other.
const fn schedule(reduction: Reduction) -> SolinasSchedule {
    match reduction {
        Reduction::Solinas(schedule) => schedule,
        _ => SolinasSchedule { width: 0, digits: 0, terms: [(0, 0); SolinasSchedule::MAX_TERMS], folds: 0 },
    }
}

/// A signed sum of digits, with at least 32 bits to spare. It takes one word or two.
trait Sum: Copy + Default + Shr<usize, Output = Self> {
    fn new(digit: Word) -> Self;
    fn low_word(self) -> Word;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
}

macro_rules! sums {
    ($($type:ty),*) => {$(
        impl Sum for $type {
            #[inline(always)]
            fn new(digit: Word) -> Self {
                digit as $type
            }

            #[inline(always)]
            fn low_word(self) -> Word {
                self as Word
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                if Self::BITS == DoubleWord::BITS { double_add(self as _, other as _) as _ } else { self.wrapping_add(other) }
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                if Self::BITS == DoubleWord::BITS { double_sub(self as _, other as _) as _ } else { self.wrapping_sub(other) }
            }
        }
    )*};
}
sums!(i64, i128);

/// Adds `digit`·2^(`base` digits) times the terms of p to a number in signed digits.
#[inline(always)]
fn fold<M: Modulus<N>, const N: usize, S: Sum>(sums: &mut [S], base: usize, digit: S) {
    let terms = const { &schedule(M::REDUCTION).terms };
    unroll!(always for term in 0..SolinasSchedule::MAX_TERMS => {
        let (place, sign) = terms[term];
        match (sums.get_mut(base + place), sign) {
            (Some(sum), 1) => *sum = sum.plus(digit),
            (Some(sum), -1) => *sum = sum.minus(digit),
            _ => {}
        }
    });
}

/// Adds each digit above p to the places that p's terms name, from the top down, and then propagates the carries.
#[inline(always)]
fn solinas<M: Modulus<N>, const N: usize, S: Sum>(wide: &Wide<N>) -> [Word; N] {
    let SolinasSchedule { width, digits, .. } = const { schedule(M::REDUCTION) };
    let mut sums = [S::default(); 2 * SolinasSchedule::MAX_DIGITS];
    unroll!(always for i in 0..schedule(M::REDUCTION).digits => {
        sums[i] = S::new(bits_from(wide.as_flattened(), i * width) & low_bits(width));
        sums[i + digits] = S::new(bits_from(wide.as_flattened(), (i + digits) * width) & low_bits(width));
    });
    unroll!(always for step in 0..schedule(M::REDUCTION).digits => {
        let base = digits - 1 - step;
        let digit = sums[base + digits];
        fold::<M, N, S>(&mut sums, base, digit);
    });
    let mut carry = S::default();
    unroll!(for _pass in 0..schedule(M::REDUCTION).folds + 1 => {
        fold::<M, N, S>(&mut sums, 0, carry);
        carry = S::default();
        unroll!(always for i in 0..schedule(M::REDUCTION).digits => {
            carry = carry.plus(sums[i]);
            (sums[i], carry) = (S::new(carry.low_word() & low_bits(width)), carry >> width);
        });
    });
    let mut result = [0; N];
    unroll!(always for i in 0..schedule(M::REDUCTION).digits => xor_bits_at(&mut result, i * width, sums[i].low_word()));
    Unrolled::<N>::subtract_once(&mut result, 0, &M::P);
    result
}
