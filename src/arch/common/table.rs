//! The part of a back end's table that Thumb-1 and RV32 share.
//!
//! The two have the same kernels here under the same names, and a macro finds those names where it is used.

/// The entries for sums, folded numbers, division and selection. A core adds those for products and for binary fields.
macro_rules! shared_entries {
    () => {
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
                is_tuned::<M, N>(Named::P256) && (p256::COMPACT_DIFFERENCE || !SMALL_PRIME_KERNELS) =>
                    run!(op, |out, a, b| p256::add::<true>(out, a, b)),
                is_small::<M, N>() => run_modulo!(op, |out, a, b, p| looped::sub::<N>(out, a, b, p)),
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

            folded_add<F: Folding>(op) {
                folded::has_sums(N, F::FOLD) => run!(op, |out, a, b| folded::add::<F, N, false>(out, a, b)),
                _ => Portable::folded_add(op),
            }
            folded_sub<F: Folding>(op) {
                folded::has_sums(N, F::FOLD) => run!(op, |out, a, b| folded::add::<F, N, true>(out, a, b)),
                _ => Portable::folded_sub(op),
            }
            folded_mul<F: Folding>(op) {
                folded::has_products(N) => run!(op, |out, a, b| folded::mul::<F, N, false>(out, a, b)),
                _ => op.call(rows::folded_mul::<Self, F, N, false>),
            }
            folded_square<F: Folding>(op) {
                SMALL_PRIME_KERNELS => Self::folded_mul(op.diagonal()),
                folded::has_products(N) => run!(op, |out, a, _| folded::mul::<F, N, true>(out, a, a)),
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
                    // SAFETY: there is an entry, and it has at least four words.
                    unsafe { select::lookup(out, table.as_ptr(), table.as_ptr_range().end, index) }
                },
            }
        }
    };
}
pub(in crate::arch) use shared_entries;
