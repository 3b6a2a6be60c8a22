//! Kernels for the Cortex-M4, M7 and M33, built on UMAAL, which adds two words to a product in one cycle.
//!
//! UMAAL belongs to the DSP extension. For a core that may lack it, `registers.s` spells it by UMLAL and a sum.
//!
//! The assembly is in the `.s` files, as templates whose `{names}` are constants of the field. It uses no FPU.
//! Nothing stays in r12 or in the flags across a branch to another routine, where a linker's veneer may spoil them.
//!
//! | Files | Job |
//! |---|---|
//! | `registers.s`, `modular.s` | Macros that allot registers, multiply, and spell out the modulus |
//! | `prime.rs` with `linear.s`, `product.s`, `reduce.s`, `eight.s`, and the files of P-256, P-384 and Curve448 | Prime fields, fast |
//! | `small.rs` with `small.s` | Prime fields, small |
//! | `folded.rs` with `eight.s`, `fused.s`, `folded.s` and `folded_words.s` | Folded numbers of eight words |
//! | `binary.rs` with `binary.s` and `carryless.s` | Binary fields |
//! | `inversion.rs` with `transition.s` and `division.s` | Division steps |
//! | `select.rs` with `blocks.s` and `scan.s` | Selection and table look-up |

/// Whether the core has the DSP extension. In assembly it is the symbol `.Lcs.dsp`.
const DSP: bool = !cfg!(no_dsp);

/// Calls a naked kernel that takes its arguments in r0 to r3, keeps r6 and r7, which `asm!` reserves, and may spoil
/// every other register. That spares the kernel the C convention's saving of registers that the caller seldom needs.
///
/// After `keeping r0`, the kernel also returns with r0 as it came, which the next step of a formula often needs.
macro_rules! call {
    (keeping r0, $($rest:tt)*) => { call!(@[] $($rest)*) };
    (@[$($spoiled:tt)*] $kernel:path, $r0:expr, $r1:expr $(, $r2:expr $(, $r3:expr)?)?) => {
        core::arch::asm!(
            "bl {}", sym $kernel, in("r0") $r0, in("r1") $r1, $(in("r2") $r2, $(in("r3") $r3,)?)?
            out("r4") _, out("r5") _, out("r8") _, out("r9") _, out("r10") _, out("r11") _,
            lateout("r1") _, lateout("r2") _, lateout("r3") _, out("r12") _, out("lr") _, $($spoiled)*
        )
    };
    ($($rest:tt)*) => { call!(@[lateout("r0") _] $($rest)*) };
}

/// The claim of a kernel whose operand `operation` is one of the numbers in `operation.rs`.
macro_rules! operation {
    ($rest:literal) => {
        concat!(
            "add|add_lazy|add_multiple|sub|sub_twice|half|mul|square|part|part|three_halves|negate_if[{operation}]",
            $rest
        )
    };
}

mod binary;
mod folded;
mod inversion;
mod operation;
mod prime;
mod select;
mod small;

use super::choices::{SMALL_PRIME_KERNELS, UNROLLED_BINARY_KERNELS};
use super::kernels::{Backend, Kernels, Portable, derived};
use super::portable::division;
use super::shape::is_small;
use super::{Folding, Mask, Modulus, Op, Plain, Polynomial, Shape, SignedWord, Transition, Word};
use operation::*;
use prime::{P256, P448, UNCOVERED, method};

/// Whether squares have kernels of their own. These keep a carry in the flags across their products, as UMAAL alone lets them.
const SQUARES: bool = DSP && !SMALL_PRIME_KERNELS;

/// Whether a field's product is that of `small.s`.
const fn small_products<M: Modulus<N>, const N: usize>() -> bool {
    M::RARE || is_small::<M, N>() && !prime::reduces_briefly::<M, N>()
}

/// Whether its sums are.
const fn small_sums<M: Modulus<N>, const N: usize>() -> bool {
    small_products::<M, N>() || is_small::<M, N>() && N > 8
}

impl Kernels for Backend {
    const NAME: &'static str = if DSP { "umaal" } else { "umlal" };

    dispatch! {
        add<M: Modulus>(op) {
            small_sums::<M, N>() => run!(op, |out, a, b| small::run::<M, N, ADD>(out, a, b)),
            _ => run!(op, |out, a, b| call!(keeping r0, prime::linear::<M, N, ADD>, out, a, b)),
        }
        add_lazy<M: Modulus>(op) {
            small_sums::<M, N>() => Portable::add_lazy(op),
            _ => run!(op, |out, a, b| call!(keeping r0, prime::linear::<M, N, ADD_LAZY>, out, a, b)),
        }
        sub<M: Modulus>(op) {
            small_sums::<M, N>() => run!(op, |out, a, b| small::run::<M, N, SUB>(out, a, b)),
            _ => run!(op, |out, a, b| call!(keeping r0, prime::linear::<M, N, SUB>, out, a, b)),
        }
        sub_twice(a, b) {
            is_small::<M, N>() || N > 8 => derived::sub_twice::<Self, M, N>(a, b),
            _ => {
                let op = Op::left(a, b);
                run!(op, |out, a, b| call!(keeping r0, prime::linear::<M, N, SUB_TWICE>, out, a, b));
            },
        }
        negate_if(mask, a) {
            is_small::<M, N>() || N > 8 => derived::negate_if::<Self, M, N>(mask, a),
            _ => {
                let op = Op::both(a);
                run!(op, |out, a, _| call!(keeping r0, prime::linear::<M, N, NEGATE_IF>, out, a, mask.word()));
            },
        }
        add_multiple(op, factor) {
            method::<M, N>() != P448 => Portable::add_multiple(op, factor),
            _ => run!(op, |out, a, b| call!(keeping r0, prime::p448_multiple::<M, N>, out, a, b, factor)),
        }
        half<M: Modulus>(op) {
            small_sums::<M, N>() => run!(op, |out, a, b| small::run::<M, N, HALF>(out, a, b)),
            _ => run!(op, |out, a, _| call!(keeping r0, prime::linear::<M, N, HALF>, out, a)),
        }
        three_halves(out, a) {
            !DSP || is_small::<M, N>() || N > 8 || M::LAZY => derived::three_halves::<Self, M, N>(out, a),
            _ => {
                let op = Op::fresh(out, a, a);
                run!(op, |out, a, _| call!(keeping r0, prime::linear::<M, N, THREE_HALVES>, out, a))
            },
        }
        mul<M: Modulus>(op) {
            small_products::<M, N>() && Shape::of::<M, N>().montgomery =>
                run!(op, |out, a, b| small::run::<M, N, MUL>(out, a, b)),
            small_products::<M, N>() || method::<M, N>() == UNCOVERED => Portable::mul(op),
            method::<M, N>() == P256 => run!(op, |out, a, b| call!(keeping r0, prime::p256::<false>, out, a, b)),
            _ => run!(op, |out, a, b| call!(keeping r0, prime::product::<M, N, false>, out, a, b)),
        }
        square<M: Modulus>(op) {
            !SQUARES || M::RARE => Self::mul(op.diagonal()),
            method::<M, N>() == UNCOVERED => Portable::square(op),
            method::<M, N>() == P256 => run!(op, |out, a, _| call!(keeping r0, prime::p256::<true>, out, a)),
            _ => run!(op, |out, a, _| call!(keeping r0, prime::product::<M, N, true>, out, a)),
        }

        // A multiple by 1 is the fastest sum.
        folded_add<F: Folding>(op) { Self::folded_add_multiple(op, 1) }
        folded_sub<F: Folding>(op) {
            !folded::covers::<F, N>() => Portable::folded_sub(op),
            _ => run!(op, |out, a, b| call!(keeping r0, folded::linear::<F, N, SUB>, out, a, b)),
        }
        folded_mul<F: Folding>(op) {
            !folded::covers::<F, N>() => Portable::folded_mul(op),
            _ => run!(op, |out, a, b| call!(folded::product::<F, N, false>, out, a, b)),
        }
        folded_square<F: Folding>(op) {
            !SQUARES => Self::folded_mul(op.diagonal()),
            !folded::covers::<F, N>() => Portable::folded_square(op),
            _ => run!(op, |out, a, _| call!(folded::product::<F, N, true>, out, a)),
        }
        folded_square_sum(op, subtract) {
            !SQUARES || !folded::covers::<F, N>() => derived::folded_square_sum::<Self, F, N>(op, subtract),
            _ => match subtract {
                false => run!(op, |out, a, b| call!(folded::fused_square::<F, N, { folded::SUM }>, out, a, b)),
                true => run!(op, |out, a, b| call!(folded::fused_square::<F, N, { folded::DIFFERENCE }>, out, a, b)),
            },
        }
        folded_square_either(mask, a, b) {
            !SQUARES || !folded::covers::<F, N>() => derived::folded_square_either::<Self, F, N>(mask, a, b),
            _ => {
                let op = Op::left(a, b);
                run!(op, |out, a, b| call!(folded::fused_square::<F, N, { folded::EITHER }>, out, a, b, mask.word()));
            },
        }
        folded_add_multiple(op, factor) {
            !folded::covers::<F, N>() => Portable::folded_add_multiple(op, factor),
            _ => run!(op, |out, a, b| call!(keeping r0, folded::linear::<F, N, ADD_MULTIPLE>, out, a, b, factor)),
        }

        less(a, b) { Portable::less(a, b) }
        divide(a, numerator) {
            SMALL_PRIME_KERNELS => inversion::divide(a, numerator),
            _ => division::divide::<Self, M, N>(a, numerator),
        }
        divsteps(zeta, f, g) { inversion::divsteps(zeta, f, g) }
        apply_transition(t, pairs, modulus, multiples) { inversion::apply(t, pairs, modulus, multiples) }

        poly_add<P: Polynomial>(op) {
            !UNROLLED_BINARY_KERNELS => Portable::poly_add(op),
            _ => run!(op, |out, a, b| call!(binary::field::<P, N, ADD>, out, a, b)),
        }
        poly_mul<P: Polynomial>(op) {
            !UNROLLED_BINARY_KERNELS || !binary::covers::<P, N>() => Portable::poly_mul(op),
            _ => run!(op, |out, a, b| call!(binary::field::<P, N, MUL>, out, a, b)),
        }
        poly_mul_vartime<P: Polynomial>(op) { Self::poly_mul(op) }
        poly_mul_add(y, a, b, c) {
            !UNROLLED_BINARY_KERNELS => Portable::poly_mul_add(y, a, b, c),
            _ => derived::poly_mul_add::<Self, P, N>(y, a, b, c),
        }
        poly_square<P: Polynomial>(op) {
            !UNROLLED_BINARY_KERNELS || !binary::covers::<P, N>() => Portable::poly_square(op),
            _ => run!(op, |out, a, _| call!(binary::field::<P, N, SQUARE>, out, a)),
        }
        poly_square_times(a, times) { derived::poly_square_times::<Self, P, N>(a, times) }

        assign_if(mask, to, from) {
            !select::is_in_blocks::<T>() || size_of::<T>() > 48 => select::assign_if(mask, to, from),
            // SAFETY: the kernel reads a `T` at each pointer, writes the first, and keeps `call!`'s convention.
            _ => unsafe { call!(select::blocks::<T, false>, to, from, mask.word()) },
        }
        swap_if(mask, a, b) {
            !select::is_in_blocks::<T>() => Portable::swap_if(mask, a, b),
            // SAFETY: the kernel touches a `T` at each pointer, and keeps `call!`'s convention.
            _ => unsafe { call!(select::blocks::<T, true>, a, b, mask.word()) },
        }
        lookup(out, table, index) { select::lookup(out, table, index) }
    }
}
