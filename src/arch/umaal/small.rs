//! The small kernels of prime fields. They take the modulus by pointer, so that all fields of one length share them.

use super::operation::*;
use crate::arch::{Modulus, Word};

/// Whether the kernels take two words at a time, which doubles their speed for 26 bytes a word.
const fn is_unrolled<M: Modulus<N>, const N: usize>() -> bool {
    N.is_multiple_of(2) && !M::RARE
}

/// Supplies the modulus, so that each call passes three pointers alone.
///
/// # Safety
///
/// Each pointer is valid for N words. The kernels write all of out, each word after that of a and b is read.
#[inline(never)]
pub unsafe fn run<M: Modulus<N>, const N: usize, const OPERATION: u8>(out: *mut Word, a: *const Word, b: *const Word) {
    // SAFETY: the caller vouches for the pointers, and p has N words.
    unsafe {
        if const { OPERATION == MUL && is_unrolled::<M, N>() } {
            product::<N, true>(out, a, b, &M::P, M::NEG_INVERSE);
        } else if const { OPERATION == MUL } {
            product::<N, false>(out, a, b, &M::P, M::NEG_INVERSE);
        } else if const { is_unrolled::<M, N>() } {
            linear::<N, OPERATION, true>(out, a, b, &M::P);
        } else {
            linear::<N, OPERATION, false>(out, a, b, &M::P);
        }
    }
}

macro_rules! small_asm {
    ($operation:expr) => {
        kernel!(N: operation!("(out, a, b, p, inverse)") =>
            include_str!("registers.s"),
            include_str!("small.s");
            n = const N,
            unrolled = const UNROLLED as u8,
            operation = const $operation,
            MUL = const MUL,
            ADD = const ADD,
            SUB = const SUB,
            PASS = const PASS,
            pass = sym linear::<N, PASS, UNROLLED>,
        )
    };
}

#[unsafe(naked)]
unsafe extern "C" fn product<const N: usize, const UNROLLED: bool>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
    p: &[Word; N],
    neg_inverse: Word,
) {
    small_asm!(MUL)
}

#[unsafe(naked)]
unsafe extern "C" fn linear<const N: usize, const OPERATION: u8, const UNROLLED: bool>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
    p: &[Word; N],
) {
    small_asm!(OPERATION)
}
