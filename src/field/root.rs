//! Powers, and square roots in odd characteristic by Tonelli and Shanks's method, each with a fixed sequence of operations.

use super::arithmetic::Arithmetic;
use super::formula::formula;
use crate::arch::{Mask, copied};
use crate::consteval::Roots;

/// Sets `root` to 1/√a if a is a square other than 0, and to anything if not. For p ≡ 3 mod 4 it is one exponentiation.
///
/// It serves for roots and for roots of fractions, with no inversion: √a = a/√a, and √(u/v) = u/√(uv).
#[inline]
pub fn inverse_square_root<F: Arithmetic>(root: &mut F, a: &F) {
    let (two_adicity, bits) = const { (Roots::new(F::SPEC).two_adicity, Roots::new(F::SPEC).exponent.bits()) };
    root.set_power(a, &const { Roots::new(F::SPEC).exponent.narrow() }, bits);
    if two_adicity == 1 {
        return;
    }
    let c = &mut copied(&const { F::SPEC.constant::<F>(&Roots::new(F::SPEC).root_of_unity(F::SPEC)) });
    let one = &F::ONE;
    // Before each iteration, the order of a·root² divides 2^`log`, and that of c is twice that.
    for log in (1..two_adicity).rev() {
        formula! {
            let t = root ^ 2;
            t *= a;
        }
        t.square_times(log - 1);
        formula!(t -= one;);
        let order_is_full = !t.is_zero();
        formula! {
            t = root * c;
            c ^= 2;
        }
        root.assign_if(order_is_full, t);
    }
}

/// √a if a is a square, and anything if not.
pub fn square_root<F: Arithmetic>(a: &F) -> F {
    let root = &mut { *a };
    inverse_square_root(root, a);
    formula!(root *= a;);
    *root
}

/// Sets `root` to u/√(uv), and returns whether that is a root of u/v, which holds for u = 0 and otherwise not for v = 0.
///
/// If u/v is no square, v·root² is −u for p ≡ 3 mod 4, and ±√−1·u for p ≡ 5 mod 8.
#[inline(never)]
pub fn square_root_of_ratio<F: Arithmetic>(root: &mut F, u: &F, v: &F) -> Mask {
    formula!(let t = u * v;);
    inverse_square_root(root, t);
    formula! {
        root *= u;
        t = root ^ 2;
        t *= v;
        t -= u;
    }
    t.is_zero()
}

/// `base` to a big-endian power, in a time that depends only on the exponent's length.
pub fn power<F: Arithmetic>(base: &F, exponent: &[u8]) -> F {
    let power = &mut { F::ONE };
    for byte in exponent {
        for position in (0..8).rev() {
            formula! {
                power ^= 2;
                let product = power * base;
            }
            power.assign_if(Mask::from_low_bit((byte >> position).into()), product);
        }
    }
    *power
}
