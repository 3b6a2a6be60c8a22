//! Arithmetic on four words, which fit the registers. A product or a square is followed by one of three reductions.
//!
//! These kernels have a convention of their own, so that they save no register and the sums that follow find the result
//! in registers. They take a at rsi and b at rcx, return r8–r11, and spoil all else but rbx and rbp. They have no
//! branch, and touch no memory but the operands.

pub mod sum;

use super::features::Features;
use crate::arch::portable::{folded, prime, unroll};
use crate::arch::{Folding, Modulus, Word, barrier, word_at};
use core::arch::asm;

/// Four words as the `N` that they are. `array::from_fn` would do, but it sometimes stays a call.
#[inline(always)]
fn limbs<const N: usize>(words: [Word; 4]) -> [Word; N] {
    let mut limbs = [0; N];
    unroll!(always for i in 0..N => limbs[i] = word_at(&words, i));
    limbs
}

/// Declares a function that multiplies, or squares a if `SQUARE`, and then runs the reduction in a file. Without BMI2
/// and ADX it runs the twin in a module. `N` is 4.
macro_rules! product_kernel {
    ($(#[$doc:meta])* $name:ident: $kind:ident $field:ident, $twin:ident, $file:literal $(, $operand:ident = $value:expr)?) => {
        $(#[$doc])*
        #[inline(always)]
        pub fn $name<F: $field<N>, const N: usize, const SQUARE: bool>(a: &F, b: &F) -> F {
            #[unsafe(naked)]
            unsafe extern "sysv64" fn kernel<$kind: $field<N>, const N: usize, const SQUARE: bool>() {
                kernel!($kind: "mul|square[{square}](_, a, _, b) returns=r8,r9,r10,r11 keeps=rbx,rbp" =>
                    include_str!("product.s"),
                    include_str!($file),
                    "ret",
                    ".purgem cs.row";
                    square = const SQUARE as u8,
                    $($operand = const $value,)?
                )
            }

            #[cold]
            #[inline(never)]
            fn twin<F: $field<N>, const N: usize, const SQUARE: bool>(a: &F, b: &F) -> F {
                Features::current();
                if SQUARE { $twin::square(a) } else { $twin::mul(a, b) }
            }

            assert!(N == 4);
            let (w0, w1, w2, w3): (Word, Word, Word, Word);
            if Features::cached().adx {
                // SAFETY: the processor has the instructions. The kernel reads four words of each operand, and changes
                // only the registers that are named here.
                unsafe {
                    asm!(
                        "call {kernel}",
                        kernel = sym kernel::<F, N, SQUARE>,
                        inout("rsi") a.limbs().as_ptr() => _, inout("rcx") b.limbs().as_ptr() => _,
                        out("r8") w0, out("r9") w1, out("r10") w2, out("r11") w3,
                        out("r12") _, out("r13") _, out("r14") _, out("r15") _, out("rax") _, out("rdx") _, out("rdi") _,
                        options(readonly),
                    );
                }
            } else {
                // The barriers bring this result into registers too. Otherwise the two paths would meet in memory.
                let w = *twin::<F, N, SQUARE>(a, b).limbs();
                [w0, w1, w2, w3] = [barrier(w[0]), barrier(w[1]), barrier(w[2]), barrier(w[3])];
            }
            F::from_limbs(limbs([w0, w1, w2, w3]))
        }
    };
}

product_kernel! {
    /// a·b for folded numbers.
    folded: F Folding, folded, "folded.s", fold = F::FOLD
}

product_kernel! {
    /// a·b in the field of P-224.
    p224: M Modulus, prime, "p224.s"
}

product_kernel! {
    /// a·b / R in the field of P-256.
    p256: M Modulus, prime, "p256.s"
}
