//! Products and Montgomery's reduction by product scanning, for the cores whose carries come from a [`Column`].
//!
//! There a carry costs as much as a product. Rows take one after each product, and columns one for each word of the result.
//!
//! A parameter `W` is the length for which a routine is unrolled, or 0 for a routine in loops.

use super::unroll;
use crate::arch::choices::{UNROLLED_COLUMNS, UNROLLED_PRODUCTS};
use crate::arch::shape::{SPARSE_TERMS, is_small, sparse_terms};
use crate::arch::{Column, Modulus, SignedWord, Wide, Word, low_product, product, split, word_at, zeroed};
use core::ops::Range;

/// The whole product.
#[inline(always)]
pub fn mul<const N: usize>(a: &[Word; N], b: &[Word; N]) -> Wide<N> {
    let mut wide = zeroed();
    if const { UNROLLED_PRODUCTS } {
        scan_product::<N, N>(&mut wide, a, b)
    } else {
        scan_product::<N, 0>(&mut wide, a, b)
    }
    word_by_word(wide)
}

/// The whole square.
#[inline(always)]
pub fn square<const N: usize>(a: &[Word; N]) -> Wide<N> {
    let mut wide = zeroed();
    if const { UNROLLED_PRODUCTS } {
        scan_square::<N, N>(&mut wide, a)
    } else {
        scan_square::<N, 0>(&mut wide, a)
    }
    word_by_word(wide)
}

/// A copy that the optimiser may keep in registers. It would reduce the original in memory, and end by calling `memcpy`.
#[inline(always)]
fn word_by_word<const N: usize>(wide: Wide<N>) -> Wide<N> {
    if const { !UNROLLED_COLUMNS } {
        return wide;
    }
    let mut copy = [[0; N]; 2];
    unroll!(for i in 0..N => [copy[0][i], copy[1][i]] = [wide[0][i], wide[1][i]]);
    copy
}

/// Adds the multiple q·p that clears the low half of t, and leaves q in that half. Returns the carry.
#[inline(always)]
pub fn clear_low_half<M: Modulus<N>, const N: usize>(t: &mut Wide<N>) -> Word {
    if const { !is_small::<M, N>() && sparse_terms(&M::P).is_some() } {
        let terms = const { &if let Some(terms) = sparse_terms(&M::P) { terms } else { [(0, 0); SPARSE_TERMS] } };
        if const { UNROLLED_COLUMNS } {
            clear_by_terms::<N, N>(t, terms, M::NEG_INVERSE)
        } else {
            clear_by_terms::<N, 0>(t, terms, M::NEG_INVERSE)
        }
    } else if const { !M::RARE && UNROLLED_PRODUCTS } {
        clear_by_products::<N, N>(t, const { &M::P }, M::NEG_INVERSE)
    } else {
        clear_by_products::<N, 0>(t, const { &M::P }, M::NEG_INVERSE)
    }
}

/// Runs `step` on each index in a range, which ends by 2`W` unless `W` is 0.
#[inline(always)]
fn each<const W: usize>(Range { start, end }: Range<usize>, mut step: impl FnMut(usize)) {
    if const { W == 0 } {
        for i in start..end {
            step(i);
        }
    } else {
        unroll!(always for i in 0..W => if start <= i && i < end { step(i) });
        unroll!(always for i in 0..W => if start <= W + i && W + i < end { step(W + i) });
    }
}

#[inline(always)]
fn set(t: &mut [Word], index: usize, word: Word) {
    if index < t.len() {
        t[index] = word;
    }
}

/// The column that is being summed, and the next, which takes the high words of its products.
#[derive(Clone, Copy)]
struct Accumulator {
    this: Column,
    next: Column,
}

impl Accumulator {
    const ZERO: Self = Self { this: Column::ZERO, next: Column::ZERO };

    #[inline(always)]
    fn add_product(&mut self, a: Word, b: Word) {
        let (low, high) = split(product(a, b));
        *self = Self { this: self.this.plus(low), next: self.next.plus(high) };
    }

    /// Adds the products a[i]·b[k − i] of column k, for each i below `end`.
    #[inline(always)]
    fn add_products<const N: usize, const W: usize>(&mut self, a: &[Word; N], b: &[Word; N], k: usize, end: usize) {
        let range = k.saturating_sub(N - 1)..end.min(N);
        let step = core::convert::identity(
            #[inline(always)]
            |i| self.add_product(word_at(a, i), word_at(b, k.wrapping_sub(i))),
        );
        // The compiler makes all of a column's products before it adds any, so a long one spills more than a loop costs.
        if const { W <= 9 } { each::<W>(range, step) } else { each::<0>(range, step) }
    }

    /// Returns this column's word, and moves on to the next.
    #[inline(always)]
    fn shift(&mut self) -> Word {
        let (word, carry) = self.this.split();
        *self = Self { this: self.next.plus_carry(carry), next: Column::ZERO };
        word
    }
}

#[inline(never)]
fn scan_product<const N: usize, const W: usize>(wide: &mut Wide<N>, a: &[Word; N], b: &[Word; N]) {
    let mut sum = Accumulator::ZERO;
    each::<W>(
        0..2 * N,
        #[inline(always)]
        |k| {
            sum.add_products::<N, W>(a, b, k, k.wrapping_add(1));
            set(wide.as_flattened_mut(), k, sum.shift());
        },
    );
}

/// Each product off the diagonal is made once, and counts twice.
#[inline(never)]
fn scan_square<const N: usize, const W: usize>(wide: &mut Wide<N>, a: &[Word; N]) {
    let mut sum = Accumulator::ZERO;
    each::<W>(
        0..2 * N,
        #[inline(always)]
        |k| {
            let mut half = Accumulator::ZERO;
            half.add_products::<N, W>(a, a, k, k.div_ceil(2));
            sum = Accumulator { this: sum.this.plus_twice(half.this), next: sum.next.plus_twice(half.next) };
            if k % 2 == 0 {
                sum.add_product(word_at(a, k / 2), word_at(a, k / 2));
            }
            set(wide.as_flattened_mut(), k, sum.shift());
        },
    );
}

/// [`clear_low_half`] for any p.
#[inline(never)]
fn clear_by_products<const N: usize, const W: usize>(t: &mut Wide<N>, p: &[Word; N], neg_inverse: Word) -> Word {
    let mut sum = Accumulator::ZERO;
    each::<W>(
        0..2 * N,
        #[inline(always)]
        |k| {
            sum.add_products::<N, W>(&t[0], p, k, k);
            sum.this = sum.this.plus(word_at(t.as_flattened(), k));
            if k < N {
                t[0][k] = low_product(sum.this.low(), neg_inverse);
                sum.add_product(t[0][k], p[0]);
                sum.shift();
            } else {
                set(t.as_flattened_mut(), k, sum.shift());
            }
        },
    );
    sum.this.low()
}

/// The same for a p that has these [`sparse_terms`], where q·p takes no product. The first term is at place 0.
#[inline(always)]
fn clear_by_terms<const N: usize, const W: usize>(
    t: &mut Wide<N>,
    terms: &[(usize, SignedWord); SPARSE_TERMS],
    neg_inverse: Word,
) -> Word {
    let mut carry = 0;
    each::<W>(
        0..2 * N,
        #[inline(always)]
        |k| {
            let mut sum = Column::ZERO.plus_signed_carry(carry).plus(word_at(t.as_flattened(), k));
            unroll!(always for term in 0..SPARSE_TERMS - 1 => {
                let (place, digit) = terms[term + 1];
                if let Some(&q) = t[0].get(k.wrapping_sub(place)) {
                    sum = plus_multiple(sum, q, digit);
                }
            });
            let mut word = sum.low();
            if k < N {
                word = low_product(word, neg_inverse);
                sum = plus_multiple(sum, word, terms[0].1);
            }
            set(t.as_flattened_mut(), k, word);
            carry = sum.split().1;
        },
    );
    carry
}

/// sum + `digit`·`word`, for a public digit within ±2.
#[inline(always)]
fn plus_multiple(sum: Column, word: Word, digit: SignedWord) -> Column {
    match digit {
        -2 => sum.minus(word).minus(word),
        -1 => sum.minus(word),
        1 => sum.plus(word),
        2 => sum.plus(word).plus(word),
        _ => sum,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arch::DoubleWord;

    const N: usize = 3;
    const EDGES: [Word; 6] = [0, 1, Word::MAX >> (Word::BITS / 2), Word::MAX / 7, Word::MAX - 1, Word::MAX];

    fn numbers() -> impl Iterator<Item = [Word; N]> {
        EDGES.into_iter().flat_map(|a| EDGES.into_iter().flat_map(move |b| EDGES.map(|c| [a, b, c])))
    }

    /// t + a·b and its carry, by rows and in the compiler's own double words.
    fn reference(mut t: Wide<N>, a: &[Word; N], b: &[Word; N]) -> (Wide<N>, Word) {
        let mut top = 0;
        for (i, &a) in a.iter().enumerate() {
            let mut carry = 0;
            for (j, word) in t.as_flattened_mut()[i..].iter_mut().enumerate() {
                (*word, carry) =
                    split(a as DoubleWord * word_at(b, j) as DoubleWord + *word as DoubleWord + carry as DoubleWord);
            }
            top += carry;
        }
        (t, top)
    }

    #[test]
    fn columns_give_the_products_of_rows() {
        for a in numbers() {
            let mut found = [zeroed(); 2];
            scan_square::<N, N>(&mut found[0], &a);
            scan_square::<N, 0>(&mut found[1], &a);
            assert_eq!(found, [reference(zeroed(), &a, &a).0; 2]);
            for b in numbers().step_by(5) {
                scan_product::<N, N>(&mut found[0], &a, &b);
                scan_product::<N, 0>(&mut found[1], &a, &b);
                assert_eq!(found, [reference(zeroed(), &a, &b).0; 2]);
            }
        }
    }

    #[test]
    fn each_reduction_adds_the_multiple_of_p_that_clears_the_low_half() {
        // Between them, the first four have every digit that a sparse modulus may have.
        let ones = Word::MAX;
        for p in [[ones, ones, ones], [1, ones - 1, 1], [ones, 1, ones - 1], [1, 0, ones], [ones / 3, 3, ones / 3]] {
            let neg_inverse = (0..6).fold(1, |x: Word, _| x.wrapping_mul(x.wrapping_mul(p[0]).wrapping_add(2)));
            for t in numbers().flat_map(|low| numbers().step_by(43).map(move |high| [low, high])) {
                let check = |clear: &dyn Fn(&mut Wide<N>) -> Word| {
                    let mut cleared = t;
                    let carry = clear(&mut cleared);
                    assert_eq!(reference(t, &cleared[0], &p), ([[0; N], cleared[1]], carry));
                };
                check(&|t| clear_by_products::<N, N>(t, &p, neg_inverse));
                check(&|t| clear_by_products::<N, 0>(t, &p, neg_inverse));
                if p[1] != 3 {
                    let terms = &sparse_terms(&p).unwrap();
                    check(&|t| clear_by_terms::<N, N>(t, terms, neg_inverse));
                    check(&|t| clear_by_terms::<N, 0>(t, terms, neg_inverse));
                }
            }
        }
    }
}
