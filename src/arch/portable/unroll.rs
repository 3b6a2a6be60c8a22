//! Loops over a compile-time count, written out so that every index and shift in them is a constant.
//!
//! LLVM does not unroll at opt-level s, and gives up on nested loops at opt-level 3.

/// `unroll!(for i in 0..COUNT => body)` runs the body for each i, where `COUNT` is a constant.
///
/// A compact build keeps the loop, and any build does for the steps after the first 19.
macro_rules! unroll {
    (for $i:ident in 0..$count:expr => $body:expr) => {
        $crate::arch::portable::unroll!($i, $count, $body, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18])
    };
    ($i:ident, $count:expr, $body:expr, [$($index:literal)*]) => {{
        // An argument is the one place where a closure may have an attribute.
        #[allow(unused_mut)]
        let mut step = core::convert::identity(#[inline(always)] |$i: usize| $body);
        core::cfg_select! {
            compact => { for index in 0..const { $count } { step(index) } }
            _ => {
                $(if const { $index < $count } { step($index) })*
                if const { [$($index),*].len() < $count } {
                    ([$($index),*].len()..$count).for_each(step);
                }
            }
        }
    }};
}
pub(crate) use unroll;
