//! Integer arithmetic on slices of words, least first. Time depends on the lengths alone.
// Indices, because at opt-level z an iterator adapter is a call.
#![allow(clippy::needless_range_loop)]

use crate::arch::{Mask, WORD_BITS, Wide, Word, add_carry, mul_add, word_at};

/// a ← a + (b & `keep` ^ `flip`) + `carry` over the length of a, with b extended by zeros. Returns the carry.
#[cfg_attr(compact, inline(never))]
#[cfg_attr(not(compact), inline(always))]
fn accumulate(a: &mut [Word], b: &[Word], keep: Word, flip: Word) -> Word {
    let mut carry = flip & 1;
    for i in 0..a.len() {
        (a[i], carry) = add_carry(a[i], word_at(b, i) & keep ^ flip, carry);
    }
    carry
}

/// a ← a + b. Returns the carry.
#[inline(always)]
pub fn add(a: &mut [Word], b: &[Word]) -> Word {
    accumulate(a, b, Word::MAX, 0)
}

/// a ← a + b if `mask` is true. Returns the carry.
#[inline(always)]
pub fn add_if(mask: Mask, a: &mut [Word], b: &[Word]) -> Word {
    accumulate(a, b, mask.word(), 0)
}

/// a ← a − b. Returns the borrow.
///
/// It adds the complement, because `overflowing_sub` becomes a branch on the Cortex-M0.
#[inline(always)]
pub fn sub(a: &mut [Word], b: &[Word]) -> Word {
    accumulate(a, b, Word::MAX, Word::MAX) ^ 1
}

/// Reduces a + `carry`·2^length, which is below 2p, to below p.
#[inline(always)]
pub fn subtract_once(a: &mut [Word], carry: Word, p: &[Word]) {
    let borrow = sub(a, p);
    add_if(Mask::from_low_bit(borrow & !carry), a, p);
}

/// a ← a + b·`factor` over the length of a, with b extended by zeros. Returns the word that carries out.
#[cfg_attr(compact, inline(never))]
#[cfg_attr(not(compact), inline(always))]
pub fn add_multiple(a: &mut [Word], b: &[Word], factor: Word) -> Word {
    let mut carry = 0;
    for i in 0..a.len() {
        (a[i], carry) = mul_add(word_at(b, i), factor, a[i], carry);
    }
    carry
}

/// Shifts right by 1 ≤ `count` < `WORD_BITS` bits, filling from the low bits of `above`.
#[inline(always)]
pub fn shift_right(a: &mut [Word], count: usize, mut above: Word) {
    for word in a.iter_mut().rev() {
        (*word, above) = (*word >> count | above << (WORD_BITS - count), *word);
    }
}

/// The whole product, row by row.
#[inline(always)]
pub fn mul<const N: usize>(a: &[Word; N], b: &[Word; N]) -> Wide<N> {
    let mut wide = [[0; N]; 2];
    let t = wide.as_flattened_mut();
    for i in 0..N {
        t[i + N] = add_multiple(&mut t[i..i + N], a, b[i]);
    }
    wide
}

/// The whole square: each product off the diagonal once, doubled, and then the diagonal.
#[inline(always)]
pub fn square<const N: usize>(a: &[Word; N]) -> Wide<N> {
    let mut wide = [[0; N]; 2];
    let t = wide.as_flattened_mut();
    for i in 0..N {
        let mut carry = 0;
        for j in 0..N {
            if j > i {
                (t[i + j], carry) = mul_add(a[i], a[j], t[i + j], carry);
            }
        }
        t[i + N] = carry;
    }
    let (mut carry, mut below) = (0, 0);
    for i in 0..N {
        let (low, high) = (t[2 * i], t[2 * i + 1]);
        let (sum, above) = mul_add(a[i], a[i], low << 1 | below >> (WORD_BITS - 1), carry);
        t[2 * i] = sum;
        (t[2 * i + 1], carry) = add_carry(high << 1 | low >> (WORD_BITS - 1), above, 0);
        below = high;
    }
    wide
}
