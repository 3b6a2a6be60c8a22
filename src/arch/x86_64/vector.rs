//! Words two at a time in SSE2 registers, which every x86-64 processor has, and the table scan that uses them.

use crate::arch::portable::unroll;
use crate::arch::{Plain, Word, words, words_mut};
use core::arch::asm;
use core::arch::x86_64::*;

/// Two words, the lower first.
pub type Pair = __m128i;

/// Words 2i and 2i + 1 of a number, which is zero beyond its end.
#[inline(always)]
pub fn load(number: &[Word], i: usize) -> Pair {
    // SAFETY: this back end is built only with SSE2, and each load covers just the words that its pattern matched.
    unsafe {
        match number.get(2 * i..) {
            Some(pair @ [_, _, ..]) => _mm_loadu_si128(pair.as_ptr().cast()),
            Some(&[last]) => _mm_cvtsi64_si128(last as i64),
            _ => _mm_setzero_si128(),
        }
    }
}

/// Sets words 2i and 2i + 1 of a number, as far as it has them.
#[inline(always)]
pub fn store(number: &mut [Word], i: usize, value: Pair) {
    // SAFETY: as in `load`.
    unsafe {
        match number.get_mut(2 * i..) {
            Some(pair @ [_, _, ..]) => _mm_storeu_si128(pair.as_mut_ptr().cast(), value),
            Some([last]) => *last = _mm_cvtsi128_si64(value) as Word,
            _ => {}
        }
    }
}

/// a ⊕ b.
#[inline(always)]
pub fn xor(a: Pair, b: Pair) -> Pair {
    // SAFETY: this back end is built only with SSE2.
    unsafe { _mm_xor_si128(a, b) }
}

/// The bits of a that two constant words have too.
#[inline(always)]
pub fn and(a: Pair, [low, high]: [Word; 2]) -> Pair {
    // SAFETY: as in `xor`.
    unsafe { _mm_and_si128(a, _mm_set_epi64x(high as i64, low as i64)) }
}

/// Shifts each word left on its own. A whole word's worth of bits leaves zero.
#[inline(always)]
pub fn shift_left(a: Pair, bits: usize) -> Pair {
    // SAFETY: as in `xor`.
    unsafe { _mm_sll_epi64(a, _mm_cvtsi64_si128(bits as i64)) }
}

/// The same to the right.
#[inline(always)]
pub fn shift_right(a: Pair, bits: usize) -> Pair {
    // SAFETY: as in `xor`.
    unsafe { _mm_srl_epi64(a, _mm_cvtsi64_si128(bits as i64)) }
}

/// Hides a value from the optimiser, like [`crate::arch::barrier`].
#[inline(always)]
pub fn barrier(mut x: Pair) -> Pair {
    // SAFETY: the template is a comment, so no instruction runs.
    unsafe { asm!("/* {0} */", inout(xmm_reg) x, options(pure, nomem, nostack, preserves_flags)) };
    x
}

/// The most pairs in an entry that [`lookup`] can hold in registers.
pub const MAX_PAIRS: usize = 14;

/// Copies the entry at `index` by reading the whole table, of fewer than 2^32 entries.
#[inline(never)]
#[target_feature(enable = "sse2")]
pub fn lookup<T: Plain>(out: &mut T, table: &[T], index: Word) {
    let mut found = [_mm_setzero_si128(); MAX_PAIRS];
    let mut distance = _mm_set1_epi32(index as i32);
    for entry in table {
        let mask = barrier(_mm_cmpeq_epi32(distance, _mm_setzero_si128()));
        distance = _mm_sub_epi32(distance, _mm_set1_epi32(1));
        unroll!(for i in 0..size_of::<T>().div_ceil(size_of::<Pair>()) => {
            found[i] = xor(found[i], _mm_and_si128(mask, load(words(entry), i)));
        });
    }
    unroll!(for i in 0..size_of::<T>().div_ceil(size_of::<Pair>()) => store(words_mut(out), i, found[i]));
}
