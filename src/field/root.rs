//! Square roots modulo a prime, by Tonelli and Shanks's method with a fixed sequence of operations.

use super::arithmetic::Arithmetic;
use super::formula::formula;
use crate::arch::copied;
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
