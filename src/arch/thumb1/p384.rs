//! The product modulo p = 2^384 − 2^128 − 2^96 + 2^32 − 1, whose reduction takes no multiplication.

use super::{linear, looped};
use crate::arch::choices::SMALL_PRIME_KERNELS;
use crate::arch::common::rows;
use crate::arch::kernels::Backend;
use crate::arch::{Modulus, Word};
use core::mem::MaybeUninit;

/// a·b / R mod p, or the same of a² if `SQUARE`.
///
/// For the q that gives q·p the low half of the product, it is the difference of their high halves. Both are below p.
///
/// # Safety
///
/// `M` is P-384's field, and the pointers are an `Op`'s.
#[inline(never)]
pub unsafe extern "C" fn mul<M: Modulus<N>, const N: usize, const SQUARE: bool>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
) {
    let mut t = MaybeUninit::uninit();
    let sub = const { if SMALL_PRIME_KERNELS { looped::sub::<N> } else { linear::sub::<N> } };
    // SAFETY: each pointer is to `N` = 12 words, and the borrows of the operands end before `out` is written.
    unsafe {
        let [low, high] = rows::whole::<Backend, N, SQUARE>(&mut t, &*a.cast(), &*b.cast());
        high_half_of_multiple(low.as_mut_ptr());
        sub(out, high.as_ptr(), low.as_ptr(), const { &M::P }.as_ptr());
    }
}

/// Replaces the 12 words at `low` by the high half of the multiple of p whose low half they are.
#[unsafe(naked)]
unsafe extern "C" fn high_half_of_multiple(low: *mut Word) {
    kernel!("high_half(a) n=12 p=p384" => include_str!("p384.s"))
}
