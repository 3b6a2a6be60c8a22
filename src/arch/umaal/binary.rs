//! The kernels of binary fields: unrolled, generic in the length, and with the reduction derived from the exponents.
//!
//! Each takes out, a and b in r0 to r2, touches N words of each, and reads a word before it writes over it.

use crate::arch::{Kernels, Op, Polynomial, Portable};
use core::mem::MaybeUninit;

const ADD: u8 = 0;
const MUL: u8 = 1;
const SQUARE: u8 = 2;
const REDUCE: u8 = 3;

/// [`Kernels::poly_add`].
#[inline(always)]
pub fn add<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
    run::<P, N, ADD>(op)
}

/// [`Kernels::poly_mul`].
#[inline(always)]
pub fn mul<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
    if const { covers::<P, N>() } { run::<P, N, MUL>(op) } else { Portable::poly_mul(op) }
}

/// [`Kernels::poly_square`].
#[inline(always)]
pub fn square<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
    if const { covers::<P, N>() } { run::<P, N, SQUARE>(op) } else { Portable::poly_square(op) }
}

/// [`Kernels::poly_mul_add`], by two reduced products: a reduction costs little more than adding the high halves would.
#[inline(always)]
pub fn mul_add<P: Polynomial<N>, const N: usize>(y: &mut P, a: &P, b: &P, c: &P) {
    let mut product = MaybeUninit::uninit();
    add(Op::left(mul(Op::left(y, c)), mul(Op::fresh(&mut product, a, b))));
}

/// Whether `binary.s` serves this field: one word of every block must fit the registers, and each gap must be a word.
const fn covers<P: Polynomial<N>, const N: usize>() -> bool {
    N <= 18 && P::TERMS.len() <= 4 && gap::<P, N>(0) >= 32
}

/// How far a term lies below the leading one, or 0 if there are fewer terms.
const fn gap<P: Polynomial<N>, const N: usize>(term: usize) -> usize {
    if term < P::TERMS.len() { P::DEGREE - P::TERMS[term] } else { 0 }
}

#[inline(always)]
fn run<'o, P: Polynomial<N>, const N: usize, const OPERATION: u8>(op: Op<'o, '_, P>) -> &'o mut P {
    let (out, a, b) = op.pointers::<N>();
    // SAFETY: the pointers are an `Op`'s, and the kernel keeps the convention of `call!` and writes all of out.
    unsafe {
        if const { OPERATION == SQUARE } {
            call!(field::<P, N, OPERATION>, out, a);
        } else {
            call!(field::<P, N, OPERATION>, out, a, b);
        }
        op.written()
    }
}

#[unsafe(naked)]
unsafe extern "C" fn field<P: Polynomial<N>, const N: usize, const OPERATION: u8>() {
    kernel!(
        include_str!("registers.s"),
        include_str!("binary.s"),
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
    kernel!(include_str!("carryless.s"))
}
