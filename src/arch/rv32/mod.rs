//! The kernels for 32-bit RISC-V cores that multiply. The multiplier must take a fixed time, as under Zkt.
//!
//! There is no carry flag: a sum has carried if it is less than an addend, which `sltu` tells without a branch.
//! Every assembly routine keeps the C convention unless it says otherwise.

mod binary;
mod folded;
mod linear;
mod looped;
mod p256;
mod registers;
mod select;
mod wide;
mod window;

use super::choices::SMALL_PRIME_KERNELS;
use super::common::{is_short, rows, run_modulo};
use super::kernels::{Backend, Kernels, Portable, derived};
use super::shape::{is_small, is_tuned};
use super::{
    Folding, Mask, Modulus, Named, Op, Plain, Polynomial, Shape, SignedWord, Transition, Word, portable, words_mut,
};

impl Kernels for Backend {
    const NAME: &'static str = "rv32";

    dispatch! {
        add<M: Modulus>(op) {
            is_small::<M, N>() => run_modulo!(op, |out, a, b, p| looped::add::<N>(out, a, b, p)),
            is_tuned::<M, N>(Named::P256) => run!(op, |out, a, b| p256::add::<false>(out, a, b)),
            _ => run!(op, |out, a, b| linear::add::<N>(out, a, b, const { &M::P }.as_ptr())),
        }
        add_lazy<M: Modulus>(op) {
            is_small::<M, N>() => Portable::add_lazy(op),
            _ => run!(op, |out, a, b| linear::add_lazy::<N>(out, a, b)),
        }
        sub<M: Modulus>(op) {
            is_small::<M, N>() => run_modulo!(op, |out, a, b, p| looped::sub::<N>(out, a, b, p)),
            is_tuned::<M, N>(Named::P256) => run!(op, |out, a, b| p256::add::<true>(out, a, b)),
            _ => run!(op, |out, a, b| linear::sub::<N>(out, a, b, const { &M::P }.as_ptr())),
        }
        sub_twice(a, b) { derived::sub_twice::<Self, M, N>(a, b) }
        negate_if(mask, a) { derived::negate_if::<Self, M, N>(mask, a) }
        add_multiple(op, factor) { Portable::add_multiple(op, factor) }
        half<M: Modulus>(op) {
            is_small::<M, N>() => run!(op, |out, a, _| looped::half::<N>(out, a, const { &M::P }.as_ptr())),
            is_tuned::<M, N>(Named::P256) => run!(op, |out, a, _| p256::half(out, a)),
            _ => run!(op, |out, a, _| linear::half::<N>(out, a, const { &M::P }.as_ptr())),
        }
        three_halves(out, a) { derived::three_halves::<Self, M, N>(out, a) }
        mul<M: Modulus>(op) {
            SMALL_PRIME_KERNELS && matches!(Shape::of::<M, N>().named, Named::P256) =>
                run!(op, |out, a, b| p256::looped_mul(out, a, b)),
            SMALL_PRIME_KERNELS && Shape::of::<M, N>().montgomery =>
                run_modulo!(op, |out, a, b, p| window::mul::<N>(out, a, b, p, M::NEG_INVERSE)),
            SMALL_PRIME_KERNELS && window::folds(Shape::of::<M, N>()) =>
                run!(op, |out, a, b| window::pseudo_mersenne_mul::<M, N>(out, a, b)),
            is_tuned::<M, N>(Named::P256) => run!(op, |out, a, b| p256::mul::<false>(out, a, b)),
            is_small::<M, N>() && Shape::of::<M, N>().montgomery =>
                run_modulo!(op, |out, a, b, p| looped::mul::<N>(out, a, b, p, M::NEG_INVERSE)),
            _ => op.call(rows::mul::<Self, M, N, false>),
        }
        square<M: Modulus>(op) {
            is_small::<M, N>() => Self::mul(op.diagonal()),
            is_tuned::<M, N>(Named::P256) => run!(op, |out, a, _| p256::mul::<true>(out, a, a)),
            _ => op.call(rows::mul::<Self, M, N, true>),
        }

        folded_add<F: Folding>(op) {
            folded::serves(N) => run!(op, |out, a, b| folded::add::<F, N, false>(out, a, b)),
            _ => Portable::folded_add(op),
        }
        folded_sub<F: Folding>(op) {
            folded::serves(N) => run!(op, |out, a, b| folded::add::<F, N, true>(out, a, b)),
            _ => Portable::folded_sub(op),
        }
        folded_mul<F: Folding>(op) {
            folded::serves(N) => run!(op, |out, a, b| folded::mul::<F, N, false>(out, a, b)),
            _ => op.call(rows::folded_mul::<Self, F, N, false>),
        }
        folded_square<F: Folding>(op) {
            SMALL_PRIME_KERNELS => Self::folded_mul(op.diagonal()),
            folded::serves(N) => run!(op, |out, a, _| folded::mul::<F, N, true>(out, a, a)),
            _ => op.call(rows::folded_mul::<Self, F, N, true>),
        }
        folded_square_sum(op, subtract) { derived::folded_square_sum::<Self, F, N>(op, subtract) }
        folded_square_either(mask, a, b) { derived::folded_square_either::<Self, F, N>(mask, a, b) }
        folded_add_multiple(op, factor) { Portable::folded_add_multiple(op, factor) }

        less(a, b) { Portable::less(a, b) }
        divide(a, numerator) {
            !SMALL_PRIME_KERNELS => portable::division::divide::<Self, M, N>(a, numerator),
            // SAFETY: each pointer is to `N` words.
            _ => unsafe { looped::divide(words_mut(a).as_mut_ptr(), numerator, const { &M::P }, M::NEG_INVERSE) },
        }
        divsteps(zeta, f, g) { Portable::divsteps(zeta, f, g) }
        apply_transition(t, pairs, modulus, multiples) { Portable::apply_transition(t, pairs, modulus, multiples) }

        poly_add<P: Polynomial>(op) { Portable::poly_add(op) }
        poly_mul<P: Polynomial>(op) { op.call(binary::mul) }
        // With a long multiplication, the product with holes beats the comb.
        poly_mul_vartime<P: Polynomial>(op) { Self::poly_mul(op) }
        poly_mul_add(y, a, b, c) { derived::poly_mul_add::<Self, P, N>(y, a, b, c) }
        poly_square<P: Polynomial>(op) { Portable::poly_square(op) }
        poly_square_times(a, times) { Portable::poly_square_times(a, times) }

        assign_if(mask, to, from) {
            is_short::<T>() => Portable::assign_if(mask, to, from),
            // SAFETY: a `T` has at least four words.
            _ => unsafe { select::assign_if(to, from, mask) },
        }
        swap_if(mask, a, b) {
            is_short::<T>() => Portable::swap_if(mask, a, b),
            // SAFETY: a `T` has at least four words.
            _ => unsafe { select::swap_if(a, b, mask) },
        }
        lookup(out, table, index) {
            is_short::<T>() => Portable::lookup(out, table, index),
            _ => if !table.is_empty() {
                // SAFETY: there is an entry, and it is not empty.
                unsafe { select::lookup(out, table.as_ptr(), table.as_ptr_range().end, index) }
            },
        }
    }
}
