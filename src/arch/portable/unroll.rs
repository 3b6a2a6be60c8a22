//! Loops over a compile-time count, written out so that every index and shift in them is a constant.
//!
//! LLVM does not unroll at opt-level s, and gives up on nested loops at opt-level 3.

/// `unroll!(for i in 0..COUNT => body)` runs the body for each i, where `COUNT` is a constant.
///
/// Steps after the first 19 stay a loop. A compact build keeps the whole loop, unless `for` is preceded by `always`,
/// which suits a body that folds to a few instructions.
macro_rules! unroll {
    (for $i:ident in 0..$count:expr => $body:expr) => {
        core::cfg_select! {
            compact => { $crate::arch::portable::unroll!($i, $count, $body, 0, []) }
            _ => { $crate::arch::portable::unroll!(always for $i in 0..$count => $body) }
        }
    };
    (always for $i:ident in 0..$count:expr => $body:expr) => {
        $crate::arch::portable::unroll!($i, $count, $body, 19, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18])
    };
    ($i:ident, $count:expr, $body:expr, $written:literal, [$($index:literal)*]) => {{
        // An argument is the one place where a closure may have an attribute. Unoptimised, each copy that is put in line
        // would have locals of its own, and a product's frame would grow past its wipe.
        #[allow(unused_mut)]
        let mut step = core::convert::identity(#[cfg_attr(not(opt_level = "0"), inline(always))] |$i: usize| $body);
        $(if const { $index < $count } { step($index) })*
        if const { $written < $count } {
            #[allow(clippy::reversed_empty_ranges)]
            for index in $written..const { $count } {
                step(index);
            }
        }
    }};
}
pub(crate) use unroll;
