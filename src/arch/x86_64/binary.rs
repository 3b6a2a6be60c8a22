//! Binary fields by PCLMULQDQ.
//!
//! Elements are always read and written in the same pairs of words, so that a load is served by one earlier store.
//! Every `unsafe` function here requires that the processor has PCLMULQDQ, and nothing else.

use super::vector::{Pair, and, barrier, load, shift_left, shift_right, store, xor};
use super::window::MAX_WORDS;
use crate::arch::portable::{binary, unroll};
use crate::arch::{Polynomial, WORD_BITS, Word};
use core::arch::x86_64::*;

/// A polynomial of up to 2N words as pairs, or as columns: pairs that overlap, each a word above the last.
type Pairs = [Pair; 2 * MAX_WORDS];

// SAFETY: every pattern of bits is a valid vector.
const ZERO: Pairs = unsafe { core::mem::zeroed() };

/// a + b.
#[inline(always)]
pub fn add<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    let mut sum = ZERO;
    unroll!(for i in 0..N.div_ceil(2) => sum[i] = xor(load(a.limbs(), i), load(b.limbs(), i)));
    element(&sum)
}

/// Writes a·b. The pointers are those of an `Op`.
#[inline(never)]
#[target_feature(enable = "pclmulqdq")]
pub unsafe fn mul<P: Polynomial<N>, const N: usize>(out: *mut P, a: *const P, b: *const P) {
    // SAFETY: the pointers are valid, and the borrows of the inputs end before `out` is written.
    unsafe { out.write(element(&reduce::<P, N>(&sum_of_products([(&*a, &*b)])))) }
}

/// y ← a·b + y·c with one reduction.
#[inline(never)]
#[target_feature(enable = "pclmulqdq")]
pub unsafe fn mul_add<P: Polynomial<N>, const N: usize>(y: &mut P, a: &P, b: &P, c: &P) {
    // SAFETY: the caller vouches for the instruction.
    *y = element(&unsafe { reduce::<P, N>(&sum_of_products([(a, b), (y, c)])) });
}

/// Writes a squared `times` times. The pointers are those of an `Op`.
#[inline(never)]
#[target_feature(enable = "pclmulqdq")]
pub unsafe fn square_times<P: Polynomial<N>, const N: usize>(out: *mut P, a: *const P, times: usize) {
    // SAFETY: the pointers are valid, `a` is read before `out` is written, and the caller vouches for the instruction.
    unsafe {
        let mut x = ZERO;
        unroll!(for i in 0..N.div_ceil(2) => x[i] = load((*a).limbs(), i));
        for _ in 0..times {
            let mut wide = ZERO;
            unroll!(for i in 0..N => wide[i] = match i % 2 {
                0 => _mm_clmulepi64_si128::<0x00>(x[i / 2], x[i / 2]),
                _ => _mm_clmulepi64_si128::<0x11>(x[i / 2], x[i / 2]),
            });
            let reduced = reduce::<P, N>(&wide);
            unroll!(for i in 0..N.div_ceil(2) => x[i] = reduced[i]);
        }
        out.write(element(&x));
    }
}

#[inline(always)]
fn element<P: Polynomial<N>, const N: usize>(pairs: &Pairs) -> P {
    let mut limbs = [0; N];
    unroll!(for i in 0..N.div_ceil(2) => store(&mut limbs, i, barrier(pairs[i])));
    P::from_limbs(limbs)
}

/// The sum of `K` whole products, as pairs, by the same identity as `portable::binary::karatsuba`.
#[inline(always)]
unsafe fn sum_of_products<P: Polynomial<N>, const N: usize, const K: usize>(factors: [(&P, &P); K]) -> Pairs {
    // SAFETY: the caller vouches for PCLMULQDQ, and the rest is SSE2.
    unsafe {
        // Word i of both factors shares a register, so that one XOR adds two words in each.
        let mut words = [[ZERO[0]; N]; K];
        unroll!(for k in 0..K => unroll!(for i in 0..N => {
            let (a, b) = (load(factors[k].0.limbs(), i / 2), load(factors[k].1.limbs(), i / 2));
            words[k][i] = if i.is_multiple_of(2) { _mm_unpacklo_epi64(a, b) } else { _mm_unpackhi_epi64(a, b) };
        }));
        let mut columns = ZERO;
        // Each aᵢbᵢ belongs to the N columns from i up: column i has those up to i, and column N + i the others.
        let mut sum = ZERO[0];
        unroll!(for i in 0..N => {
            unroll!(for k in 0..K => sum = xor(sum, _mm_clmulepi64_si128::<0x10>(words[k][i], words[k][i])));
            columns[i] = sum;
        });
        unroll!(for i in 0..N - 1 => columns[N + i] = xor(sum, columns[i]));
        unroll!(for k in 0..K => unroll!(for i in 0..N => unroll!(for j in 0..N => if j < i {
            let both = xor(words[k][i], words[k][j]);
            columns[i + j] = xor(columns[i + j], _mm_clmulepi64_si128::<0x10>(both, both));
        })));
        let mut pairs = ZERO;
        unroll!(for i in 0..N => pairs[i] = pair_of(&columns, i));
        pairs
    }
}

/// Words 2i and 2i + 1 of a polynomial in columns.
#[inline(always)]
fn pair_of(columns: &Pairs, i: usize) -> Pair {
    pair_at(columns, 2 * i)
}

/// Words i and i + 1 of a polynomial in columns.
#[inline(always)]
fn pair_at(columns: &Pairs, i: usize) -> Pair {
    xor(columns[i], straddle(if i == 0 { ZERO[0] } else { columns[i - 1] }, columns[i + 1]))
}

/// The high word of `below`, and then the low word of `above`.
#[inline(always)]
fn straddle(below: Pair, above: Pair) -> Pair {
    // SAFETY: this back end is built only with SSE2.
    unsafe { _mm_castpd_si128(_mm_shuffle_pd::<1>(_mm_castsi128_pd(below), _mm_castsi128_pd(above))) }
}

/// r = x^m mod f, if r·x^(64N − m) fits a word and two folds by r suffice; and otherwise 0.
const fn tail<P: Polynomial<N>, const N: usize>() -> Word {
    if N < 2 || P::TERMS[0] + N * WORD_BITS - P::DEGREE >= WORD_BITS || 2 * P::TERMS[0] > P::DEGREE {
        return 0;
    }
    let (mut r, mut i) = (0, 0);
    while i < P::TERMS.len() {
        r |= 1 << P::TERMS[i];
        i += 1;
    }
    r
}

/// Whether [`reduce_by_shifts`] suits the polynomial: what its first fold leaves from x^m up fits a pair, and that times r is
/// below x^m.
const fn folds_by_shifts<P: Polynomial<N>, const N: usize>() -> bool {
    let (highest, spare) = (P::TERMS[0], N * WORD_BITS - P::DEGREE);
    N >= 2 && highest <= 2 * WORD_BITS && 2 * highest <= P::DEGREE && highest + spare <= P::DEGREE
}

/// Adds `pair` times r·x^`shift` to a polynomial in columns, a term at a time.
#[inline(always)]
fn add_shifted<P: Polynomial<N>, const N: usize>(columns: &mut Pairs, pair: Pair, shift: usize) {
    unroll!(always for term in 0..P::TERMS.len() => {
        let (i, bits) = ((P::TERMS[term] + shift) / WORD_BITS, (P::TERMS[term] + shift) % WORD_BITS);
        columns[i] = xor(columns[i], shift_left(pair, bits));
        columns[i + 1] = xor(columns[i + 1], shift_right(pair, WORD_BITS - bits));
    });
}

/// The two folds of [`reduce`] by shifts, for an r that is too long for a product of words.
#[inline(always)]
fn reduce_by_shifts<P: Polynomial<N>, const N: usize>(wide: &Pairs) -> Pairs {
    let (spare, mut first, mut second, mut pairs) = (N * WORD_BITS - P::DEGREE, ZERO, ZERO, ZERO);
    unroll!(for i in 0..N.div_ceil(2) => {
        let (low, above) = (wide[i], &wide[N / 2 + i..]);
        first[2 * i] = xor(first[2 * i], if 2 * i + 1 == N { and(low, [Word::MAX, 0]) } else { low });
        let high = if N.is_multiple_of(2) { above[0] } else { straddle(above[0], above[1]) };
        add_shifted::<P, N>(&mut first, high, 2 * i * WORD_BITS + spare);
    });
    let excess = xor(shift_right(pair_at(&first, N - 1), WORD_BITS - spare), shift_left(pair_at(&first, N), spare));
    add_shifted::<P, N>(&mut second, excess, 0);
    unroll!(for i in 0..N.div_ceil(2) => {
        let low = if i == (N - 1) / 2 { below_degree::<P, N>(pair_of(&first, i)) } else { pair_of(&first, i) };
        pairs[i] = xor(low, pair_of(&second, i));
    });
    pairs
}

/// The terms below x^m in the pair that has word N − 1.
#[inline(always)]
fn below_degree<P: Polynomial<N>, const N: usize>(last: Pair) -> Pair {
    let kept = Word::MAX >> (N * WORD_BITS - P::DEGREE);
    and(last, if N.is_multiple_of(2) { [Word::MAX, kept] } else { [kept, 0] })
}

/// Reduces a product. A polynomial that needs more than two folds is left to the twin.
#[inline(always)]
unsafe fn reduce<P: Polynomial<N>, const N: usize>(wide: &Pairs) -> Pairs {
    let mut pairs = ZERO;
    if const { tail::<P, N>() == 0 && folds_by_shifts::<P, N>() } {
        return reduce_by_shifts::<P, N>(wide);
    } else if const { tail::<P, N>() == 0 } {
        let mut words = [[0; N]; 2];
        unroll!(for i in 0..N => store(words.as_flattened_mut(), i, wide[i]));
        let reduced: P = binary::reduce(&mut words);
        unroll!(for i in 0..N.div_ceil(2) => pairs[i] = load(reduced.limbs(), i));
        return pairs;
    }
    let spare = N * WORD_BITS - P::DEGREE;
    // SAFETY: the caller vouches for PCLMULQDQ, and the rest is SSE2.
    unsafe {
        let scalar = |x: Word| _mm_cvtsi64_si128(x as i64);
        let r = const { tail::<P, N>() };
        // The first fold takes the words from N up, by x^(64N) ≡ r·x^spare.
        let mut columns = ZERO;
        unroll!(for i in 0..N => columns[i] = match (N + i) % 2 {
            0 => _mm_clmulepi64_si128::<0x00>(wide[(N + i) / 2], scalar(r << spare)),
            _ => _mm_clmulepi64_si128::<0x01>(wide[(N + i) / 2], scalar(r << spare)),
        });
        unroll!(for i in 0..N.div_ceil(2) => pairs[i] = xor(wide[i], pair_of(&columns, i)));
        // The second takes what is left from x^m up, in words N − 1 and N, which is less than a word.
        let last = &mut pairs[(N - 1) / 2];
        let top = if N.is_multiple_of(2) { straddle(*last, ZERO[0]) } else { *last };
        let excess = xor(shift_right(top, WORD_BITS - spare), shift_left(straddle(columns[N - 1], ZERO[0]), spare));
        *last = below_degree::<P, N>(*last);
        pairs[0] = xor(pairs[0], _mm_clmulepi64_si128::<0x00>(excess, scalar(r)));
    }
    pairs
}
