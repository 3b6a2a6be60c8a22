//! Sums and differences of folded numbers of four words, in the twin's steps and in baseline instructions.
//!
//! They are assembly because the compiler takes several instructions to turn a carry into a fold.

use crate::arch::Folding;
use core::arch::asm;

macro_rules! sum {
    ($(#[$doc:meta])* $name:ident: $sign:literal, $first:literal, $rest:literal) => {
        $(#[$doc])*
        #[inline(always)]
        pub fn $name<F: Folding<N>, const N: usize>(a: &F, b: &F) -> F {
            assert!(N == 4);
            let (a, b) = (a.limbs(), b.limbs());
            let (mut a, b) = ([a[0], a[1], a[2], a[3]], [b[0], b[1], b[2], b[3]]);
            // SAFETY: it touches nothing but its operands and the flags.
            unsafe {
                asm!(
                    "xor {fold:e}, {fold:e}",
                    concat!($first, " {0}, {4}"),
                    concat!($rest, " {1}, {5}"),
                    concat!($rest, " {2}, {6}"),
                    concat!($rest, " {3}, {7}"),
                    "mov {4:e}, {f}",
                    "cmovc {fold}, {4}",
                    concat!($first, " {0}, {fold}"),
                    concat!($rest, " {1}, 0"),
                    concat!($rest, " {2}, 0"),
                    concat!($rest, " {3}, 0"),
                    concat!("lea {fold}, [{0} ", $sign, " {f}]"),
                    "cmovc {0}, {fold}",
                    inout(reg) a[0], inout(reg) a[1], inout(reg) a[2], inout(reg) a[3],
                    inout(reg) b[0] => _, in(reg) b[1], in(reg) b[2], in(reg) b[3],
                    fold = out(reg) _,
                    f = const F::FOLD,
                    options(pure, nomem, nostack),
                );
            }
            F::from_limbs(super::limbs(a))
        }
    };
}

sum! {
    /// a + b.
    add: "+", "add", "adc"
}

sum! {
    /// a − b.
    sub: "-", "sub", "sbb"
}
