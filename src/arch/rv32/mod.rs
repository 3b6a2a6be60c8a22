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
use super::common::table::shared_entries;
use super::common::{is_short, rows, run_modulo};
use super::kernels::{Backend, Kernels, Portable, derived};
use super::shape::{is_small, is_tuned};
use super::{
    Folding, Mask, Modulus, Named, Op, Plain, Polynomial, Shape, SignedWord, Transition, Word, portable, words_mut,
};

impl Kernels for Backend {
    const NAME: &'static str = "rv32";

    shared_entries!();

    dispatch! {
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

        divsteps(zeta, f, g) { Portable::divsteps(zeta, f, g) }
        apply_transition(t, pairs, modulus, multiples) { Portable::apply_transition(t, pairs, modulus, multiples) }

        poly_add<P: Polynomial>(op) { Portable::poly_add(op) }
        poly_mul<P: Polynomial>(op) { op.call(binary::mul) }
        // With a long multiplication, the product with holes beats the comb.
        poly_mul_vartime<P: Polynomial>(op) { Self::poly_mul(op) }
        poly_mul_add(y, a, b, c) { derived::poly_mul_add::<Self, P, N>(y, a, b, c) }
        poly_square<P: Polynomial>(op) { Portable::poly_square(op) }
        poly_square_times(a, times) { Portable::poly_square_times(a, times) }
    }
}
