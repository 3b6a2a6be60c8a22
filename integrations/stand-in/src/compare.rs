//! Comparing secret numbers. Those of `crypto-bigint` compile to branches on the Cortex-M0, RISC-V and Xtensa.

use core::hint::black_box;
use elliptic_curve::bigint::{Uint, Word};
use elliptic_curve::subtle::Choice;

/// Whether a < b, which is when a − b borrows. Each borrow comes from the words' top bits, since a comparison or a wider
/// difference is a branch on Xtensa. The compiler cannot see that a borrow is 0 or 1.
#[inline(never)]
pub(crate) fn less<const N: usize>(a: &Uint<N>, b: &Uint<N>) -> Choice {
    let borrow = a.as_words().iter().zip(b.as_words()).fold(0, |borrow: Word, (&a, &b)| {
        let difference = a.wrapping_sub(b).wrapping_sub(borrow);
        black_box(((!a & b) | ((!a | b) & difference)) >> (Word::BITS - 1))
    });
    Choice::from(borrow as u8)
}

/// Whether a = b.
pub(crate) fn equal<const N: usize>(a: &Uint<N>, b: &Uint<N>) -> Choice {
    !(less(a, b) | less(b, a))
}
