//! What the Thumb-1 and RV32 back ends have in common. It imports neither.

pub mod division;
pub mod rows;
pub mod table;

/// Whether a value is better copied by the portable loop, which is smaller and has less to set up. Any other has the
/// four words that the kernels ask for.
pub const fn is_short<T>() -> bool {
    !super::choices::SELECTION_KERNELS || size_of::<T>() < 4 * size_of::<super::Word>()
}

/// `run!` for a kernel that also takes the modulus, through one function per field, so that no call site has to load it.
macro_rules! run_modulo {
    ($op:ident, |$out:ident, $a:ident, $b:ident, $p:ident| $kernel:expr) => {{
        #[inline(never)]
        unsafe fn modulo<M: Modulus<N>, const N: usize>($out: *mut Word, $a: *const Word, $b: *const Word) {
            let $p = const { &M::P }.as_ptr();
            // SAFETY: as in `run`, and p has `N` words.
            unsafe { $kernel }
        }
        run!($op, |out, a, b| modulo::<M, N>(out, a, b))
    }};
}
pub(super) use run_modulo;
