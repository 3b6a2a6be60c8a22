//! The kernels of binary fields: unrolled, generic in the length, and with the reduction derived from the exponents.
//!
//! Each is for `call!`, with out, a and b. It touches N words of each, and reads a word before it writes over it.

use super::operation::*;
use crate::arch::Polynomial;
use crate::arch::shape::gap;

/// Whether `binary.s` serves this field: one word of every block must fit the registers, and each gap must be a word.
pub const fn covers<P: Polynomial<N>, const N: usize>() -> bool {
    N <= 18 && P::TERMS.len() <= 4 && gap::<P, N>(0) >= 32
}

#[unsafe(naked)]
pub unsafe extern "C" fn field<P: Polynomial<N>, const N: usize, const OPERATION: u8>() {
    kernel!(P: operation!("(out, a, b) keeps=r6,r7") =>
        include_str!("registers.s"),
        include_str!("binary.s");
        n = const N,
        degree = const P::DEGREE,
        gap0 = const gap::<P, N>(0),
        gap1 = const gap::<P, N>(1),
        gap2 = const gap::<P, N>(2),
        gap3 = const gap::<P, N>(3),
        // The sum names the reduction too, which must not be assembled for a field that it does not serve.
        operation = const if covers::<P, N>() { OPERATION } else { ADD },
        ADD = const ADD,
        SQUARE = const SQUARE,
        REDUCE = const REDUCE,
        reduce = sym field::<P, N, REDUCE>,
        carryless = sym carryless,
    )
}

#[unsafe(naked)]
unsafe extern "C" fn carryless() {
    kernel!("part" => include_str!("carryless.s"))
}
