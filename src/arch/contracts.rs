//! The one way into a core's kernels, which holds each caller to the contracts of [`Kernels`].
//!
//! Sizes, on which memory safety rests, are checked at compile time. Values are checked in debug builds: each test is a
//! mask that is the same for all secrets unless there is a bug, so making it public leaves one trace.
//!
//! The forwarders are forced in line, so that a field operation is one call, to the kernel itself.

use super::kernels::Backend;
use super::modulus::{check_folding, check_modulus, check_polynomial};
use super::{
    Folding, Kernels, Mask, Modulus, Op, Plain, Polynomial, Reduction, SMALL_FACTOR_BITS, SignedWord, Transition,
    WORD_BITS, Word,
};
use core::mem::MaybeUninit;

/// The kernels of the core that the crate is built for.
pub struct Native;

/// Whether x < p.
#[inline]
fn is_reduced<M: Modulus<N>, const N: usize>(x: &M) -> Mask {
    Backend::less(x.limbs(), const { &M::P })
}

/// Whether x < 2p in a `LAZY` field, and x < p in any other.
#[inline]
fn is_factor<M: Modulus<N>, const N: usize>(x: &M) -> Mask {
    Backend::less(x.limbs(), const { &if M::LAZY { doubled(M::P) } else { M::P } })
}

const fn doubled<const N: usize>(mut x: [Word; N]) -> [Word; N] {
    let (mut below, mut i) = (0, 0);
    while i < N {
        (x[i], below, i) = (x[i] << 1 | below >> (WORD_BITS - 1), x[i], i + 1);
    }
    x
}

/// Whether [`Kernels::mul`] takes a and b.
#[inline]
fn are_factors<M: Modulus<N>, const N: usize>(a: &M, b: &M) -> Mask {
    if const { !matches!(M::REDUCTION, Reduction::Montgomery) } {
        is_factor(a) & is_factor(b)
    } else if const { M::LAZY } {
        is_factor(a) & is_factor(b) | is_reduced(b)
    } else {
        is_reduced(b)
    }
}

/// Whether the degree of x is below m.
#[inline]
fn is_element<P: Polynomial<N>, const N: usize>(x: &P) -> Mask {
    Backend::less(&[x.limbs()[N - 1]], const { &[1 << (P::DEGREE % WORD_BITS)] })
}

/// Forwards each `kernel(a, b): what holds of the operands => what holds of the result`.
macro_rules! checked {
    ($field:ident, $check:ident; $($kernel:ident($($operand:ident),+): $before:expr => $after:ident;)+) => {$(
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn $kernel<'o, F: $field<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F {
            const { $check::<F, N>() };
            if cfg!(debug_assertions) {
                $(let $operand = op.$operand();)+
                assert!($before.declassify(), concat!("an operand of `", stringify!($kernel), "` is out of range"));
            }
            let result = Backend::$kernel(op);
            debug_assert!($after(result).declassify(), concat!("the result of `", stringify!($kernel), "` is out of range"));
            result
        }
    )+};
}

/// Forwards kernels on folded numbers, which any words are.
macro_rules! folded {
    ($($kernel:ident)+) => {$(
        #[inline(always)]
        fn $kernel<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F {
            const { check_folding::<F, N>() };
            Backend::$kernel(op)
        }
    )+};
}

impl Kernels for Native {
    const NAME: &'static str = Backend::NAME;
    const SUMS_PRODUCTS: bool = Backend::SUMS_PRODUCTS;
    const COMB_IS_FASTER: bool = Backend::COMB_IS_FASTER;

    checked! {
        Modulus, check_modulus;
        add(a, b): is_reduced(a) & is_reduced(b) => is_reduced;
        add_lazy(a, b): is_reduced(a) & is_reduced(b) => is_factor;
        sub(a, b): is_reduced(a) & is_reduced(b) => is_reduced;
        half(a): is_reduced(a) => is_reduced;
        mul(a, b): are_factors(a, b) => is_reduced;
        square(a): is_factor(a) => is_reduced;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sub_twice<M: Modulus<N>, const N: usize>(a: &mut M, b: &M) {
        const { check_modulus::<M, N>() };
        debug_assert!((is_reduced(a) & is_reduced(b)).declassify(), "an operand of `sub_twice` is out of range");
        Backend::sub_twice(a, b);
        debug_assert!(is_reduced(a).declassify(), "the result of `sub_twice` is out of range");
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn negate_if<M: Modulus<N>, const N: usize>(mask: Mask, a: &mut M) {
        const { check_modulus::<M, N>() };
        debug_assert!(is_reduced(a).declassify(), "the operand of `negate_if` is out of range");
        Backend::negate_if(mask, a);
        debug_assert!(is_reduced(a).declassify(), "the result of `negate_if` is out of range");
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_multiple<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>, factor: Word) -> &'o mut M {
        const { check_modulus::<M, N>() };
        debug_assert!(!matches!(M::REDUCTION, Reduction::Montgomery), "the field is in Montgomery's form");
        debug_assert!(factor >> SMALL_FACTOR_BITS == 0 && (N > 1 || factor < M::P[0]), "the factor is not small");
        debug_assert!(
            (is_reduced(op.a()) & is_reduced(op.b())).declassify(),
            "an operand of `add_multiple` is out of range"
        );
        let result = Backend::add_multiple(op, factor);
        debug_assert!(is_reduced(result).declassify(), "the result of `add_multiple` is out of range");
        result
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn three_halves<'o, M: Modulus<N>, const N: usize>(out: &'o mut MaybeUninit<M>, a: &M) -> &'o mut M {
        const { check_modulus::<M, N>() };
        debug_assert!(is_reduced(a).declassify(), "the operand of `three_halves` is out of range");
        let result = Backend::three_halves(out, a);
        debug_assert!(is_factor(result).declassify(), "the result of `three_halves` is out of range");
        result
    }

    folded!(folded_add folded_sub folded_mul folded_square);

    #[inline(always)]
    fn folded_square_sum<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>, subtract: bool) -> &'o mut F {
        const { check_folding::<F, N>() };
        Backend::folded_square_sum(op, subtract)
    }

    #[inline(always)]
    fn folded_square_either<F: Folding<N>, const N: usize>(mask: Mask, a: &mut F, b: &F) {
        const { check_folding::<F, N>() };
        Backend::folded_square_either(mask, a, b);
    }

    #[inline(always)]
    fn folded_add_multiple<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>, factor: Word) -> &'o mut F {
        const { check_folding::<F, N>() };
        debug_assert!(factor >> SMALL_FACTOR_BITS == 0, "the factor is not small");
        Backend::folded_add_multiple(op, factor)
    }

    checked! {
        Polynomial, check_polynomial;
        poly_add(a, b): is_element(a) & is_element(b) => is_element;
        poly_mul(a, b): is_element(a) & is_element(b) => is_element;
        poly_mul_vartime(a, b): is_element(a) & is_element(b) => is_element;
        poly_square(a): is_element(a) => is_element;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn poly_mul_add<P: Polynomial<N>, const N: usize>(y: &mut P, a: &P, b: &P, c: &P) {
        const { check_polynomial::<P, N>() };
        debug_assert!(
            (is_element(y) & is_element(a) & is_element(b) & is_element(c)).declassify(),
            "an operand of `poly_mul_add` is out of range"
        );
        Backend::poly_mul_add(y, a, b, c);
        debug_assert!(is_element(y).declassify(), "the result of `poly_mul_add` is out of range");
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn poly_square_times<P: Polynomial<N>, const N: usize>(a: &mut P, times: usize) {
        const { check_polynomial::<P, N>() };
        debug_assert!(is_element(a).declassify(), "an operand of `poly_square_times` is out of range");
        Backend::poly_square_times(a, times);
        debug_assert!(is_element(a).declassify(), "the result of `poly_square_times` is out of range");
    }

    #[inline(always)]
    fn less<const N: usize>(a: &[Word; N], b: &[Word; N]) -> Mask {
        Backend::less(a, b)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn divide<M: Modulus<N>, const N: usize>(a: &mut M, numerator: &[Word; N]) {
        const { check_modulus::<M, N>() };
        debug_assert!(
            (is_reduced(a) & Backend::less(numerator, const { &M::P })).declassify(),
            "an operand of `divide` is out of range"
        );
        Backend::divide(a, numerator);
        debug_assert!(is_reduced(a).declassify(), "the result of `divide` is out of range");
    }

    #[inline(always)]
    fn divsteps(zeta: &mut SignedWord, f: Word, g: Word) -> Transition {
        debug_assert!(Mask::from_low_bit(f).declassify(), "division steps need an odd f");
        Backend::divsteps(zeta, f, g)
    }

    #[inline(always)]
    fn apply_transition(
        t: &Transition,
        pairs: &mut [[SignedWord; 2]],
        modulus: &[SignedWord],
        multiples: [SignedWord; 2],
    ) {
        debug_assert!(modulus.is_empty() || modulus.len() == pairs.len(), "the modulus has not a limb for each pair");
        Backend::apply_transition(t, pairs, modulus, multiples);
    }

    #[inline(always)]
    fn assign_if<T: Plain>(mask: Mask, to: &mut T, from: &T) {
        Backend::assign_if(mask, to, from);
    }

    #[inline(always)]
    fn swap_if<T: Plain>(mask: Mask, a: &mut T, b: &mut T) {
        Backend::swap_if(mask, a, b);
    }

    #[inline(always)]
    fn lookup<T: Plain>(out: &mut T, table: &[T], index: Word) {
        debug_assert!(Backend::less(&[index], &[table.len() as Word]).declassify(), "the index is beyond the table");
        Backend::lookup(out, table, index);
    }
}

#[cfg(all(test, debug_assertions))]
mod tests;
