//! The kernels of x86-64. Products need MULX and ADX, or PCLMULQDQ, and the fastest scan needs AVX2. They are found at
//! run time, so that a default build gets them. A processor without them runs the portable twins, and scans by SSE2.
//!
//! What is forced in line in this folder keeps a formula's words in registers, or must be compiled within a caller that
//! enables PCLMULQDQ.

#[macro_use]
mod window;

mod binary;
mod divsteps;
mod features;
mod four;
mod linear;
mod product;
mod scan;
mod vector;

pub use features::Features;

use super::choices::{SMALL_PRIME_KERNELS, SUMS_IN_LINE};
use super::kernels::{Backend, Kernels, Portable, derived};
use super::shape::is_small;
use super::{Folding, Mask, Modulus, Named, Op, Plain, Polynomial, Shape, SignedWord, Transition, Word, portable};

/// Writes `f(a, b)` in line, unless size matters more.
#[inline(always)]
fn in_line<'o, T: Plain>(op: Op<'o, '_, T>, rare: bool, f: impl FnOnce(&T, &T) -> T) -> &'o mut T {
    if SUMS_IN_LINE && !rare { op.inline(f) } else { op.call(f) }
}

/// Runs `kernel` if the processor has what it `needs`, and otherwise `twin`.
///
/// CPUID is asked on the twin's path alone, for the next call, so that the kernel's path is a test and a jump.
///
/// # Safety
///
/// Given those features and the pointers of an `Op`, `kernel` is sound and writes `out`.
#[inline(always)]
unsafe fn if_present<'o, T: Plain, const N: usize>(
    op: Op<'o, '_, T>,
    needs: impl Fn(Features) -> bool,
    kernel: impl Fn(*mut T, *const T, *const T),
    twin: impl Fn(&T, &T) -> T,
) -> &'o mut T {
    /// Calls `f` out of line, with the pointers in registers.
    #[inline(never)]
    fn call<T>(out: *mut T, a: *const T, b: *const T, f: impl FnOnce(*mut T, *const T, *const T)) {
        f(out, a, b);
    }
    let fall_back = move |out: *mut T, a: *const T, b: *const T| {
        Features::current();
        // SAFETY: the pointers are valid, and the borrows of the inputs end before `out` is written.
        unsafe { out.write(twin(&*a, &*b)) }
    };
    run!(op, |out, a, b| call(out.cast(), a.cast(), b.cast(), move |out, a, b| {
        if needs(Features::cached()) { kernel(out, a, b) } else { call(out, a, b, fall_back) }
    }))
}

/// a·b modulo any p, or if `SQUARE`, where b is a, by a faster way.
#[inline(always)]
fn multiply<'o, M: Modulus<N>, const N: usize, const SQUARE: bool>(op: Op<'o, '_, M>) -> &'o mut M {
    let twin = |a: &M, b: &M| if SQUARE { portable::prime::square(a) } else { portable::prime::mul(a, b) };
    // SAFETY: the kernel needs BMI2, ADX and the pointers of an `Op`, and writes `out`.
    unsafe { if_present::<M, N>(op, |has| has.adx, |out, a, b| product::multiply::<M, N, SQUARE>(out, a, b), twin) }
}

#[inline(never)]
fn poly_mul_add<P: Polynomial<N>, const N: usize>(y: &mut P, a: &P, b: &P, c: &P) {
    if !Features::cached().clmul {
        Features::current();
        return Portable::poly_mul_add(y, a, b, c);
    }
    // SAFETY: the processor has the instruction.
    unsafe { binary::mul_add(y, a, b, c) }
}

impl Kernels for Backend {
    const NAME: &'static str = "x86_64";

    dispatch! {
        add<M: Modulus>(op) { in_line(op, M::RARE, linear::add) }
        add_lazy<M: Modulus>(op) { in_line(op, M::RARE, linear::add_lazy) }
        sub<M: Modulus>(op) { in_line(op, M::RARE, linear::sub) }
        sub_twice(a, b) { derived::sub_twice::<Self, M, N>(a, b) }
        negate_if(mask, a) { derived::negate_if::<Self, M, N>(mask, a) }
        add_multiple(op, factor) { Portable::add_multiple(op, factor) }
        half<M: Modulus>(op) { in_line(op, M::RARE, |a, _| linear::half(a)) }
        three_halves(out, a) { derived::three_halves::<Self, M, N>(out, a) }
        mul<M: Modulus>(op) {
            matches!(Shape::of::<M, N>().named, Named::P256) => in_line(op, M::RARE, four::p256::<M, N, false>),
            matches!(Shape::of::<M, N>().named, Named::P224) => in_line(op, M::RARE, four::p224::<M, N, false>),
            _ => multiply::<M, N, false>(op),
        }
        square<M: Modulus>(op) {
            is_small::<M, N>() => Self::mul(op.diagonal()),
            matches!(Shape::of::<M, N>().named, Named::P256) => in_line(op.diagonal(), false, four::p256::<M, N, true>),
            matches!(Shape::of::<M, N>().named, Named::P224) => in_line(op.diagonal(), false, four::p224::<M, N, true>),
            _ => multiply::<M, N, true>(op.diagonal()),
        }

        folded_add<F: Folding>(op) {
            N == 4 => in_line(op, false, four::sum::add),
            _ => Portable::folded_add(op),
        }
        folded_sub<F: Folding>(op) {
            N == 4 => in_line(op, false, four::sum::sub),
            _ => Portable::folded_sub(op),
        }
        folded_mul<F: Folding>(op) {
            N == 4 => in_line(op, false, four::folded::<F, N, false>),
            _ => Portable::folded_mul(op),
        }
        folded_square<F: Folding>(op) {
            N == 4 && !SMALL_PRIME_KERNELS => in_line(op, false, four::folded::<F, N, true>),
            _ => Self::folded_mul(op.diagonal()),
        }
        folded_square_sum(op, subtract) { derived::folded_square_sum::<Self, F, N>(op, subtract) }
        folded_square_either(mask, a, b) { derived::folded_square_either::<Self, F, N>(mask, a, b) }
        folded_add_multiple(op, factor) { Portable::folded_add_multiple(op, factor) }

        less(a, b) { linear::less(a, b) }
        divide(a, numerator) { portable::division::divide::<Self, M, N>(a, numerator) }
        divsteps(zeta, f, g) { divsteps::run(zeta, f, g) }
        apply_transition(t, pairs, modulus, multiples) { Portable::apply_transition(t, pairs, modulus, multiples) }

        poly_add<P: Polynomial>(op) { in_line(op, false, binary::add) }
        poly_mul<P: Polynomial>(op) {
            // SAFETY: the kernel needs PCLMULQDQ and the pointers of an `Op`, and writes `out`.
            unsafe { if_present::<P, N>(op, |has| has.clmul, |out, a, b| binary::mul(out, a, b), portable::binary::mul) }
        }
        poly_mul_vartime<P: Polynomial>(op) { Self::poly_mul(op) }
        poly_mul_add(y, a, b, c) { poly_mul_add(y, a, b, c) }
        poly_square<P: Polynomial>(op) {
            // SAFETY: as in `poly_mul`.
            unsafe {
                let kernel = |out, a, _| binary::square_times(out, a, 1);
                if_present::<P, N>(op, |has| has.clmul, kernel, |a, _| portable::binary::square(a))
            }
        }
        poly_square_times(a, times) {
            if Features::cached().clmul {
                let a: *mut P = a;
                // SAFETY: the processor has the instruction, and the result may overwrite the input.
                unsafe { binary::square_times(a, a, times) }
            } else {
                derived::poly_square_times::<Self, P, N>(a, times)
            }
        }

        assign_if(mask, to, from) { Portable::assign_if(mask, to, from) }
        swap_if(mask, a, b) { Portable::swap_if(mask, a, b) }
        lookup(out, table, index) {
            if const { scan::fits::<T>() } && Features::current().avx2 {
                // SAFETY: the processor has the instructions.
                unsafe { scan::lookup(out, table, index) }
            } else if const { size_of::<T>() <= vector::MAX_PAIRS * size_of::<vector::Pair>() } {
                // SAFETY: this back end is built only with SSE2.
                unsafe { vector::lookup(out, table, index) }
            } else {
                Portable::lookup(out, table, index)
            }
        }
    }
}
