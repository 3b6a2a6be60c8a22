//! Picks the kernel for each field at compile time.
//!
//! The Thumb-1 and RV32 back ends have modules of the same names with the same kernels, and each compiles this file.
//! The products that only one of them has are in its `tuned.rs`, which is asked first.

use super::run::run;
use super::{binary, division, divsteps, folded, linear, looped, p256, rows, select, tuned};
use crate::arch::choices::{SELECTION_KERNELS, SMALL_PRIME_KERNELS};
use crate::arch::{
    Folding, Kernels, Mask, Modulus, Named, Op, Plain, Polynomial, Portable, Shape, SignedWord, Transition, Word,
    portable,
};
use core::mem::MaybeUninit;

/// The back end of this core.
pub struct Backend;

/// Whether a value is better copied by the portable loop, which is smaller and has less to set up.
const fn is_short<T>() -> bool {
    !SELECTION_KERNELS || size_of::<T>() < select::BLOCK * size_of::<Word>()
}

/// Whether the field's sums and halves are those of `p256`. It then has the 8 words that they take.
const fn has_p256_sums(shape: Shape) -> bool {
    matches!(shape.named, Named::P256) && !shape.small
}

/// Runs a kernel that also takes the modulus, through one function per field, so that no call site has to load it.
macro_rules! run_modulo {
    ($op:ident, |$out:ident, $a:ident, $b:pat_param, $p:ident| $kernel:expr) => {{
        #[inline(never)]
        unsafe fn modulo<M: Modulus<N>, const N: usize>($out: *mut Word, $a: *const Word, $b: *const Word) {
            let $p = const { &M::P }.as_ptr();
            // SAFETY: as in `run`.
            unsafe { $kernel }
        }
        run!($op, |out, a, b| modulo::<M, N>(out, a, b))
    }};
}

impl Kernels for Backend {
    const NAME: &'static str = super::NAME;
    const COMB_IS_FASTER: bool = binary::COMB_IS_FASTER;

    #[inline(always)]
    fn add<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        if const { has_p256_sums(Shape::of::<M, N>()) } {
            run!(op, |out, a, b| p256::add::<false>(out, a, b))
        } else if const { Shape::of::<M, N>().small } {
            run_modulo!(op, |out, a, b, p| looped::add::<N>(out, a, b, p))
        } else {
            run!(op, |out, a, b| linear::add::<N>(out, a, b, const { &M::P }.as_ptr()))
        }
    }

    #[inline(always)]
    fn add_lazy<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        if const { Shape::of::<M, N>().small } {
            Portable::add_lazy(op)
        } else {
            run!(op, |out, a, b| linear::add_lazy::<N>(out, a, b))
        }
    }

    #[inline(always)]
    fn sub<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        if const { has_p256_sums(Shape::of::<M, N>()) } {
            run!(op, |out, a, b| p256::add::<true>(out, a, b))
        } else if const { Shape::of::<M, N>().small } {
            run_modulo!(op, |out, a, b, p| looped::sub::<N>(out, a, b, p))
        } else {
            run!(op, |out, a, b| linear::sub::<N>(out, a, b, const { &M::P }.as_ptr()))
        }
    }

    #[inline(always)]
    fn half<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        if const { has_p256_sums(Shape::of::<M, N>()) } {
            run!(op, |out, a, _| p256::half(out, a))
        } else if const { Shape::of::<M, N>().small } {
            run!(op, |out, a, _| looped::half::<N>(out, a, const { &M::P }.as_ptr()))
        } else {
            run!(op, |out, a, _| linear::half::<N>(out, a, const { &M::P }.as_ptr()))
        }
    }

    #[inline(always)]
    fn mul<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        if const { tuned::has_products::<M, N>() } {
            run!(op, |out, a, b| tuned::mul::<M, N, false>(out, a, b))
        } else if const { Shape::of::<M, N>().small && Shape::of::<M, N>().montgomery } {
            run_modulo!(op, |out, a, b, p| looped::mul::<N>(out, a, b, p, M::NEG_INVERSE))
        } else {
            op.call(rows::mul::<M, N, false>)
        }
    }

    #[inline(always)]
    fn square<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        if const { tuned::has_products::<M, N>() && !Shape::of::<M, N>().small } {
            run!(op, |out, a, _| tuned::mul::<M, N, true>(out, a, a))
        } else if const { Shape::of::<M, N>().small } {
            Self::mul(op.diagonal())
        } else {
            op.call(rows::mul::<M, N, true>)
        }
    }

    #[inline(always)]
    fn folded_add<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F {
        if const { folded::has_sums(N, F::FOLD) } {
            run!(op, |out, a, b| folded::add::<F, N, false>(out, a, b))
        } else {
            Portable::folded_add(op)
        }
    }

    #[inline(always)]
    fn folded_sub<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F {
        if const { folded::has_sums(N, F::FOLD) } {
            run!(op, |out, a, b| folded::add::<F, N, true>(out, a, b))
        } else {
            Portable::folded_sub(op)
        }
    }

    #[inline(always)]
    fn folded_mul<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F {
        if const { folded::has_products(N) } {
            run!(op, |out, a, b| folded::mul::<F, N, false>(out, a, b))
        } else {
            op.call(rows::folded_mul::<F, N, false>)
        }
    }

    #[inline(always)]
    fn folded_square<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F {
        if SMALL_PRIME_KERNELS {
            Self::folded_mul(op.diagonal())
        } else if const { folded::has_products(N) } {
            run!(op, |out, a, _| folded::mul::<F, N, true>(out, a, a))
        } else {
            op.call(rows::folded_mul::<F, N, true>)
        }
    }

    #[inline(always)]
    fn divide<M: Modulus<N>, const N: usize>(a: &mut M, numerator: &[Word; N]) {
        if SMALL_PRIME_KERNELS {
            division::divide(a, numerator);
        } else {
            portable::division::divide::<Self, M, N>(a, numerator);
        }
    }

    #[inline(always)]
    fn divsteps(zeta: &mut SignedWord, f: Word, g: Word) -> Transition {
        divsteps::run(zeta, f, g)
    }

    #[inline(always)]
    fn apply_transition(
        t: &Transition,
        pairs: &mut [[SignedWord; 2]],
        modulus: &[SignedWord],
        multiples: [SignedWord; 2],
    ) {
        divsteps::apply(t, pairs, modulus, multiples);
    }

    #[inline(always)]
    fn poly_add<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
        binary::add(op)
    }

    #[inline(always)]
    fn poly_mul<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
        binary::mul::<P, N, false>(op)
    }

    #[inline(always)]
    fn poly_mul_vartime<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
        binary::mul::<P, N, true>(op)
    }

    /// A reduction is a small part of a product here, so sharing one is not worth its stack and code.
    #[inline(never)]
    fn poly_mul_add<P: Polynomial<N>, const N: usize>(y: &mut P, a: &P, b: &P, c: &P) {
        let mut first = MaybeUninit::uninit();
        let first = Self::poly_mul(Op::fresh(&mut first, a, b));
        Self::poly_add(Op::left(Self::poly_mul(Op::left(y, c)), first));
    }

    #[inline(always)]
    fn poly_square<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
        binary::square(op)
    }

    #[inline(always)]
    fn assign_if<T: Plain>(mask: Mask, to: &mut T, from: &T) {
        if const { is_short::<T>() } {
            Portable::assign_if(mask, to, from);
        } else {
            // SAFETY: a `T` is at least a block long.
            unsafe { select::assign_if(to, from, mask) };
        }
    }

    #[inline(always)]
    fn swap_if<T: Plain>(mask: Mask, a: &mut T, b: &mut T) {
        if const { is_short::<T>() } {
            Portable::swap_if(mask, a, b);
        } else {
            // SAFETY: a `T` is at least a block long.
            unsafe { select::swap_if(a, b, mask) };
        }
    }

    #[inline(always)]
    fn lookup<T: Plain>(out: &mut T, table: &[T], index: Word) {
        if const { is_short::<T>() } {
            Portable::lookup(out, table, index);
        } else if !table.is_empty() {
            let table = table.as_ptr_range();
            // SAFETY: there is an entry, and it is at least a block long.
            unsafe { select::lookup(out, table.start, table.end, index) };
        }
    }
}
