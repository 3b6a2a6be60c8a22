//! A generator of a prime field's multiplicative group, as far as one can be found without factoring p − 1.

use super::FieldSpec;
use crate::consteval::{Big, each};

/// The primes below this are tried as factors of p − 1.
const TRIAL_BOUND: u128 = 1 << 12;

impl FieldSpec {
    /// The least element that is no q-th power for any prime q below 4,096 that divides p − 1.
    ///
    /// So it is no square. It generates the group unless it is such a power for a larger q, which has a chance of 1/q.
    pub const fn generator(&self) -> Big {
        let mut candidate = 2;
        while self.is_small_power(&self.small(candidate)) {
            candidate += 1;
        }
        self.small(candidate)
    }

    const fn is_small_power(&self, a: &Big) -> bool {
        let order = self.p.sub(&Big::ONE);
        // The small factors leave `rest` as they are found, so that only primes divide it.
        let (mut rest, words) = (order, self.bits.div_ceil(64));
        each!(q in 2..TRIAL_BOUND => if divides(q, &rest, words) {
            if self.pow(a, &order.div_rem(&Big::new(q as i128)).0).equals(&self.one) {
                return true;
            }
            while divides(q, &rest, words) {
                rest = rest.div_rem(&Big::new(q as i128)).0;
            }
        });
        false
    }
}

const fn divides(q: u128, number: &Big, words: usize) -> bool {
    let mut remainder = 0;
    each!(i in 0..words => remainder = (remainder << 64 | number.0[words - 1 - i] as u128) % q);
    remainder == 0
}
