//! The linear maps that solve quadratic equations in a binary field of odd degree m.

use super::arithmetic::Arithmetic;
use super::formula::formula;
use crate::arch::{Mask, WORD_BITS, words};
use crate::consteval::trace_mask;

/// √a = a^(2^(m−1)).
pub fn square_root<F: Arithmetic>(a: &F) -> F {
    let mut root = *a;
    root.square_times(const { F::SPEC.degree - 1 });
    root
}

/// Whether Tr(a) = 1: the parity of a few of its bits.
pub fn trace<F: Arithmetic>(a: &F) -> Mask {
    let mask = const { trace_mask(F::SPEC).narrow::<F::Integer>() };
    let mut parity = words(a).iter().zip(words(&mask)).fold(0, |parity, (a, mask)| parity ^ (a & mask));
    for level in 0..WORD_BITS.ilog2() {
        parity ^= parity >> (1 << level);
    }
    Mask::from_low_bit(parity)
}

/// h = a + a⁴ + a¹⁶ + … + a^(2^(m−1)), which solves h² + h = a + Tr(a).
pub fn half_trace<F: Arithmetic>(a: &F) -> F {
    sum_of_conjugates(a, 2)
}

/// The sum of a^(2^(i·`stride`)) for i from 0 to (m − 1)/2.
pub fn sum_of_conjugates<F: Arithmetic>(a: &F, stride: usize) -> F {
    let sum = &mut { *a };
    for _ in 0..const { F::SPEC.degree / 2 } {
        sum.square_times(stride);
        formula!(sum += a;);
    }
    *sum
}
