//! The kernels in Thumb-1, for the Cortex-M0, M0+, M3 and M23, and for any other Cortex-M that asks for them.
//!
//! The only multiplication here is `muls`, which keeps 32 bits and takes a fixed time. Every assembly routine keeps the
//! C convention unless it says otherwise. Nothing stays in r12 or in the flags across a branch to another routine, where
//! a linker may put a veneer that spoils them.

mod binary;
mod block;
mod carryless;
mod comb;
mod divsteps;
mod folded;
mod karatsuba;
mod linear;
mod looped;
mod p256;
mod p384;
mod secp256k1;
mod select;
mod wide;

use super::choices::SMALL_PRIME_KERNELS;
use super::common::table::shared_entries;
use super::common::{is_short, rows, run_modulo};
use super::kernels::{Backend, Kernels, Portable, derived};
use super::shape::{gap, is_small, is_tuned};
use super::{
    Folding, Mask, Modulus, Named, Op, Plain, Polynomial, Shape, SignedWord, Transition, WORD_BITS, Word, portable,
    words_mut,
};

impl Kernels for Backend {
    const NAME: &'static str = "thumb1";
    // From m = 163 up the comb takes 70% of the time of the product with holes or less.
    const COMB_IS_FASTER: bool = true;

    shared_entries!();

    dispatch! {
        mul<M: Modulus>(op) {
            is_tuned::<M, N>(Named::P256) => run!(op, |out, a, b| p256::mul::<false>(out, a, b)),
            is_tuned::<M, N>(Named::P384) => run!(op, |out, a, b| p384::mul::<M, N, false>(out, a, b)),
            is_tuned::<M, N>(Named::Secp256k1) => run!(op, |out, a, b| secp256k1::mul::<M, N, false>(out, a, b)),
            is_small::<M, N>() && Shape::of::<M, N>().montgomery =>
                run_modulo!(op, |out, a, b, p| looped::mul::<N>(out, a, b, p, M::NEG_INVERSE)),
            _ => op.call(rows::mul::<Self, M, N, false>),
        }
        // Even a compact build has room for P-256's square, which saves a tenth of its time.
        square<M: Modulus>(op) {
            is_tuned::<M, N>(Named::P256) => run!(op, |out, a, _| p256::mul::<true>(out, a, a)),
            is_small::<M, N>() => Self::mul(op.diagonal()),
            is_tuned::<M, N>(Named::P384) => run!(op, |out, a, _| p384::mul::<M, N, true>(out, a, a)),
            is_tuned::<M, N>(Named::Secp256k1) => run!(op, |out, a, _| secp256k1::mul::<M, N, true>(out, a, a)),
            _ => op.call(rows::mul::<Self, M, N, true>),
        }

        divsteps(zeta, f, g) { divsteps::run(zeta, f, g) }
        apply_transition(t, pairs, modulus, multiples) { divsteps::apply(t, pairs, modulus, multiples) }

        poly_add<P: Polynomial>(op) { run!(op, |out, a, b| linear::xor::<N>(out, a, b)) }
        poly_mul<P: Polynomial>(op) { run!(op, |out, a, b| binary::mul::<P, N, false>(out, a, b)) }
        poly_mul_vartime<P: Polynomial>(op) { run!(op, |out, a, b| binary::mul::<P, N, true>(out, a, b)) }
        poly_mul_add(y, a, b, c) { derived::poly_mul_add::<Self, P, N>(y, a, b, c) }
        poly_square<P: Polynomial>(op) {
            gap::<P, N>(0) >= WORD_BITS => run!(op, |out, a, _| binary::reduce::<P, N, true>(out, a.cast_mut())),
            _ => Portable::poly_square(op),
        }
        poly_square_times(a, times) { derived::poly_square_times::<Self, P, N>(a, times) }
    }
}
