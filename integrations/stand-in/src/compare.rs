//! Comparing secret numbers. Those of `crypto-bigint` compile to branches on the Cortex-M0 and on RISC-V.

use core::hint::black_box;
use elliptic_curve::bigint::{Uint, WideWord, Word};
use elliptic_curve::subtle::Choice;

/// Whether a < b, which is when a + !b + 1 does not carry. The compiler cannot see that a carry is 0 or 1.
#[inline(never)]
pub(crate) fn less<const N: usize>(a: &Uint<N>, b: &Uint<N>) -> Choice {
    let carry = a.as_words().iter().zip(b.as_words()).fold(1, |carry: Word, (&a, &b)| {
        black_box(((WideWord::from(a) + WideWord::from(!b) + WideWord::from(carry)) >> Word::BITS) as Word)
    });
    Choice::from(carry as u8 ^ 1)
}

/// Whether a = b.
pub(crate) fn equal<const N: usize>(a: &Uint<N>, b: &Uint<N>) -> Choice {
    !(less(a, b) | less(b, a))
}
