//! Arithmetic on polynomials over GF(2), modulo a trinomial or pentanomial.

use super::integer::span;
use super::unroll;
use crate::arch::{Polynomial, WORD_BITS, Wide, Word, low_bits, product, split, xor_bits_at, zeroed};

/// a + b.
#[inline(always)]
pub fn add<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    let mut sum = *a.limbs();
    unroll!(for i in 0..N => sum[i] ^= b.limbs()[i]);
    P::from_limbs(sum)
}

/// The reduced product.
#[inline(always)]
pub fn mul<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    reduce(&mut karatsuba(a.limbs(), b.limbs()))
}

/// y ← a·b + y·c with one reduction.
#[inline(never)]
pub fn mul_add<P: Polynomial<N>, const N: usize>(y: &mut P, a: &P, b: &P, c: &P) {
    let mut sum = karatsuba(a.limbs(), b.limbs());
    xor(sum.as_flattened_mut(), karatsuba(y.limbs(), c.limbs()).as_flattened());
    *y = reduce(&mut sum);
}

/// The reduced square. Squaring is linear: it puts a zero between every two bits.
#[inline(always)]
pub fn square<P: Polynomial<N>, const N: usize>(a: &P) -> P {
    let mut wide: Wide<N> = zeroed();
    let (pairs, _) = wide.as_flattened_mut().as_chunks_mut();
    for (pair, word) in pairs.iter_mut().zip(a.limbs()) {
        *pair = [spread(*word), spread(word >> (WORD_BITS / 2))];
    }
    reduce(&mut wide)
}

/// Reduces a polynomial of degree at most 2m − 2, a word at a time from the top, and spoils it.
#[inline(always)]
pub fn reduce<P: Polynomial<N>, const N: usize>(wide: &mut Wide<N>) -> P {
    let t = wide.as_flattened_mut();
    // A fold lowers the degree by the gap between the two leading terms, so a narrow gap needs several per word.
    let folds = const { WORD_BITS.div_ceil(P::DEGREE - P::TERMS[0]) };
    unroll!(always for step in 0..(2 * P::DEGREE - 1).div_ceil(WORD_BITS) - (N - 1) => {
        let i = (2 * P::DEGREE - 2) / WORD_BITS - step;
        let kept = if i < N { P::DEGREE % WORD_BITS } else { 0 };
        for _ in 0..folds {
            let Some(word) = t.get_mut(i) else { return };
            let high = *word >> kept;
            *word &= low_bits(kept);
            unroll!(always for term in 0..P::TERMS.len() => {
                xor_bits_at(t, i * WORD_BITS + kept - P::DEGREE + P::TERMS[term], high);
            });
        }
    });
    // Word by word, since a copy of the array would be a call to `memcpy`.
    let mut reduced = [0; N];
    unroll!(always for i in 0..N => reduced[i] = wide[0][i]);
    P::from_limbs(reduced)
}

#[inline(always)]
fn xor(a: &mut [Word], b: &[Word]) {
    for (a, b) in a.iter_mut().zip(b) {
        *a ^= b;
    }
}

/// Moves bit i of the low half of a word to bit 2i.
#[inline(always)]
fn spread(word: Word) -> Word {
    // Step k keeps runs of 2^k bits, with as many zeros between them.
    const RUNS: [Word; 5] = [Word::MAX / 3, Word::MAX / 5, Word::MAX / 17, Word::MAX / 257, Word::MAX / 65537];
    const STEPS: usize = WORD_BITS.ilog2() as usize - 1;
    let mut x = word & low_bits(WORD_BITS / 2);
    unroll!(always for step in 0..STEPS => {
        let k = STEPS - 1 - step;
        x = (x | x << (1 << k)) & RUNS[k];
    });
    x
}

/// Adds the carry-less product of two words to words i and i + 1 of t.
///
/// It takes integer products of every fourth bit, whose holes absorb the carries.
#[inline(never)]
fn add_carryless(t: &mut [Word], i: usize, a: Word, b: Word) {
    const HOLES: Word = Word::MAX / 15;
    // A hole counts to 15 and a 64-bit word has 16 bits in each class, so the top four bits of a go apart.
    let top = if WORD_BITS == 64 { a & !low_bits(WORD_BITS - 4) } else { 0 };
    let [low, high] = span(t, i, 2) else { return };
    unroll!(for class in 0..4 => {
        let mut sum = 0;
        unroll!(for i in 0..4 => sum ^= product((a ^ top) & HOLES << i, b & HOLES << ((class + 4 - i) % 4)));
        let (sum, rest) = (split(sum), split(if WORD_BITS == 64 { product(top, b & HOLES << class) } else { 0 }));
        *low ^= sum.0 & HOLES << class ^ rest.0;
        *high ^= sum.1 & HOLES << class ^ rest.1;
    });
}

/// The whole product from N(N + 1)/2 word products, by Karatsuba's identity on every pair of words:
/// aᵢbⱼ + aⱼbᵢ = (aᵢ + aⱼ)(bᵢ + bⱼ) + aᵢbᵢ + aⱼbⱼ.
#[inline(never)]
fn karatsuba<const N: usize>(a: &[Word; N], b: &[Word; N]) -> Wide<N> {
    let mut wide: Wide<N> = zeroed();
    let t = wide.as_flattened_mut();
    for i in 0..N {
        add_carryless(t, i, a[i], b[i]);
    }
    // Each aᵢbᵢ belongs to the N places from i up: a running sum, less itself N places later.
    for i in 1..2 * N {
        t[i] ^= t[i - 1];
    }
    let [low, high] = &mut wide;
    xor(high, low);
    let t = wide.as_flattened_mut();
    for i in 0..N {
        for j in i + 1..N {
            add_carryless(t, i + j, a[i] ^ a[j], b[i] ^ b[j]);
        }
    }
    wide
}
