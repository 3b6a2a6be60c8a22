//! Inversion modulo a prime: by Bernstein and Yang's division steps, or by Fermat's theorem in some compact builds.

use super::arithmetic::Arithmetic;
use crate::arch::{Kernels, Modulus, Native, Wiped, choices, copied};
use crate::consteval::Big;

/// Inverts in place, and leaves 0 as it is.
#[inline(always)]
pub fn invert<F: Arithmetic + Modulus<N>, const N: usize>(a: &mut F) {
    if choices::DIVISION_STEPS {
        // The stored number is aR, so that dividing R² by it gives R/a, which is 1/a as stored.
        Native::divide(a, const { &F::SPEC.r_squared() });
    } else {
        invert_by_fermat(a);
    }
}

/// a ← a^(p − 2).
#[inline(never)]
pub fn invert_by_fermat<F: Arithmetic>(a: &mut F) {
    a.set_power(&Wiped(copied(a)).0, &const { F::SPEC.p.sub(&Big::new(2)).narrow() }, const { F::SPEC.bits });
}
