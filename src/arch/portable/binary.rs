//! Arithmetic on polynomials over GF(2), modulo a trinomial or pentanomial.

use super::unroll;
use crate::arch::{DoubleWord, Polynomial, WORD_BITS, Wide, Word, low_bits, product, split, xor_bits_at};

/// a + b.
#[inline(always)]
pub fn add<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    let mut sum = *a.limbs();
    xor(&mut sum, b.limbs());
    P::from_limbs(sum)
}

/// The reduced product, in constant time.
#[inline(always)]
pub fn mul<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    reduce(&mut karatsuba(a.limbs(), b.limbs()))
}

/// The reduced product, by the comb.
#[inline(always)]
pub fn mul_vartime<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    reduce(&mut comb_vartime(a.limbs(), b.limbs()))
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
    let mut wide = [[0; N]; 2];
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
    unroll!(for step in 0..(2 * P::DEGREE - 1).div_ceil(WORD_BITS) - (N - 1) => {
        let i = (2 * P::DEGREE - 2) / WORD_BITS - step;
        let kept = if i < N { P::DEGREE % WORD_BITS } else { 0 };
        for _ in 0..folds {
            let Some(word) = t.get_mut(i) else { return };
            let high = *word >> kept;
            *word &= low_bits(kept);
            unroll!(for term in 0..P::TERMS.len() => {
                xor_bits_at(t, i * WORD_BITS + kept - P::DEGREE + P::TERMS[term], high);
            });
        }
    });
    P::from_limbs(wide[0])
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
    let mut x = word & low_bits(WORD_BITS / 2);
    for shift in [16, 8, 4, 2, 1] {
        if shift < WORD_BITS / 2 {
            x = (x | x << shift) & (Word::MAX / ((1 << shift) + 1));
        }
    }
    x
}

/// The carry-less product of two words, by integer products of every fourth bit, whose holes absorb the carries.
#[inline(always)]
fn carryless(a: Word, b: Word) -> DoubleWord {
    const HOLES: Word = Word::MAX / 15;
    // A hole counts to 15 and a 64-bit word has 16 bits in each class, so the top four bits of a go apart.
    let top = if WORD_BITS == 64 { a & !low_bits(WORD_BITS - 4) } else { 0 };
    let mut result = 0;
    for class in 0..4 {
        let mut sum = 0;
        for i in 0..4 {
            sum ^= product((a ^ top) & HOLES << i, b & HOLES << ((class + 4 - i) % 4));
        }
        result ^= sum & (DoubleWord::MAX / 15) << class;
        if WORD_BITS == 64 {
            result ^= product(top, b & HOLES << class);
        }
    }
    result
}

/// The whole product from N(N + 1)/2 word products, by Karatsuba's identity on every pair of words:
/// aᵢbⱼ + aⱼbᵢ = (aᵢ + aⱼ)(bᵢ + bⱼ) + aᵢbᵢ + aⱼbⱼ.
#[inline(never)]
pub fn karatsuba<const N: usize>(a: &[Word; N], b: &[Word; N]) -> Wide<N> {
    let mut wide = [[0; N]; 2];
    let t = wide.as_flattened_mut();
    let accumulate = |t: &mut [Word], i: usize, a: Word, b: Word| {
        let (low, high) = split(carryless(a, b));
        t[i] ^= low;
        t[i + 1] ^= high;
    };
    for i in 0..N {
        accumulate(t, i, a[i], b[i]);
    }
    // Each aᵢbᵢ belongs to the N places from i up: a running sum, less itself N places later.
    for i in 1..2 * N {
        t[i] ^= t[i - 1];
    }
    for i in (N..2 * N).rev() {
        t[i] ^= t[i - N];
    }
    for i in 0..N {
        for j in 0..i {
            accumulate(t, i + j, a[i] ^ a[j], b[i] ^ b[j]);
        }
    }
    wide
}

/// The whole product by the comb with four-bit windows (López's thesis, chapter 3, algorithm 5).
#[inline(always)]
pub fn comb_vartime<const N: usize>(a: &[Word; N], b: &[Word; N]) -> Wide<N> {
    // The multiples of b, each with the bits that it pushes out of its top word.
    let mut table = [([0; N], 0); 16];
    for u in 1..16 {
        let (mut multiple, mut above) = table[u / 2];
        above = above << 1 | shift_left(&mut multiple, 1);
        if u % 2 == 1 {
            xor(&mut multiple, b);
        }
        table[u] = (multiple, above);
    }
    let mut wide = [[0; N]; 2];
    let t = wide.as_flattened_mut();
    for window in (0..WORD_BITS / 4).rev() {
        shift_left(t, 4);
        for i in 0..N {
            let (multiple, above) = &table[(a[i] >> (4 * window)) as usize & 15];
            xor(&mut t[i..i + N], multiple);
            t[i + N] ^= above;
        }
    }
    wide
}

/// Shifts left by 1 ≤ `count` < `WORD_BITS` bits, and returns those that fall out.
#[inline(always)]
fn shift_left(a: &mut [Word], count: usize) -> Word {
    let mut below = 0;
    for word in a {
        (*word, below) = (*word << count | below, *word >> (WORD_BITS - count));
    }
    below
}
