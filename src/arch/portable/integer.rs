//! Integer arithmetic on slices of words, least first. Time depends on the lengths alone.

use super::{columns, unroll};
use crate::arch::choices::UNROLLED_CARRIES;
use crate::arch::{Mask, WORD_BITS, Wide, Word, add_carry, mul_add, word_at, zeroed};

/// The routines of this module with their first `N` steps written out, for the field kernels. A compact build
/// writes out none, and shares one loop between all lengths.
pub struct Unrolled<const N: usize>;

/// Calls a routine of this length, or the loop that all lengths share.
macro_rules! chosen {
    ($routine:ident $arguments:tt) => {
        if const { UNROLLED_CARRIES } { Self::$routine $arguments } else { Unrolled::<0>::$routine $arguments }
    };
}

impl<const N: usize> Unrolled<N> {
    /// Runs `step` on each word of a, with its index.
    #[inline(always)]
    fn each(a: &mut [Word], mut step: impl FnMut(usize, &mut Word)) {
        unroll!(for i in 0..N => if i < a.len() { step(i, &mut a[i]) });
        // Indices, because at opt-level z an iterator adapter is a call.
        #[allow(clippy::needless_range_loop)]
        for i in N..a.len() {
            step(i, &mut a[i]);
        }
    }

    /// a ← a + (b & `keep` ^ `flip`) + (`flip` & 1) over the length of a, with b extended by zeros. Returns the carry.
    #[cfg_attr(compact, inline(never))]
    #[cfg_attr(not(compact), inline(always))]
    fn accumulate(a: &mut [Word], b: &[Word], keep: Word, flip: Word) -> Word {
        let mut carry = flip & 1;
        Self::each(
            a,
            #[inline(always)]
            |i, a| (*a, carry) = add_carry(*a, word_at(b, i) & keep ^ flip, carry),
        );
        carry
    }

    /// a ← a + b·`factor`.
    #[cfg_attr(compact, inline(never))]
    #[cfg_attr(not(compact), inline(always))]
    fn row(a: &mut [Word], b: &[Word], factor: Word) -> Word {
        let mut carry = 0;
        Self::each(
            a,
            #[inline(always)]
            |i, a| (*a, carry) = mul_add(word_at(b, i), factor, *a, carry),
        );
        carry
    }

    /// See [`add_if`].
    #[inline(always)]
    pub fn add_if(mask: Mask, a: &mut [Word], b: &[Word]) -> Word {
        chosen!(accumulate(a, b, mask.word(), 0))
    }

    /// a ← a − b if `mask` is true. Returns the borrow.
    ///
    /// It adds the complement, because `overflowing_sub` becomes a branch on the Cortex-M0.
    #[inline(always)]
    pub fn sub_if(mask: Mask, a: &mut [Word], b: &[Word]) -> Word {
        chosen!(accumulate(a, b, mask.word(), Word::MAX)) ^ 1
    }

    /// See [`subtract_once`].
    #[inline(always)]
    pub fn subtract_once(a: &mut [Word], carry: Word, p: &[Word]) {
        let borrow = Self::sub_if(Mask::YES, a, p);
        Self::add_if(Mask::from_low_bit(borrow & !carry), a, p);
    }

    /// See [`add_multiple`].
    #[inline(always)]
    pub fn add_multiple(a: &mut [Word], b: &[Word], factor: Word) -> Word {
        chosen!(row(a, b, factor))
    }
}

/// a ← a + b. Returns the carry.
#[inline(always)]
pub fn add(a: &mut [Word], b: &[Word]) -> Word {
    add_if(Mask::YES, a, b)
}

/// a ← a + b if `mask` is true, over the length of a, with b extended by zeros. Returns the carry.
#[inline(always)]
pub fn add_if(mask: Mask, a: &mut [Word], b: &[Word]) -> Word {
    Unrolled::<0>::add_if(mask, a, b)
}

/// a ← a − b. Returns the borrow.
#[inline(always)]
pub fn sub(a: &mut [Word], b: &[Word]) -> Word {
    Unrolled::<0>::sub_if(Mask::YES, a, b)
}

/// Reduces a + `carry`·2^length, which is below 2p, to below p.
#[inline(always)]
pub fn subtract_once(a: &mut [Word], carry: Word, p: &[Word]) {
    Unrolled::<0>::subtract_once(a, carry, p);
}

/// a ← a + b·`factor` over the length of a, with b extended by zeros. Returns the word that carries out.
#[inline(always)]
pub fn add_multiple(a: &mut [Word], b: &[Word], factor: Word) -> Word {
    Unrolled::<0>::add_multiple(a, b, factor)
}

/// Shifts right by 1 ≤ `count` < `WORD_BITS` bits, filling from the low bits of `above`.
#[inline(always)]
pub fn shift_right(a: &mut [Word], count: usize, mut above: Word) {
    for word in a.iter_mut().rev() {
        (*word, above) = (*word >> count | above << (WORD_BITS - count), *word);
    }
}

/// The `count` words of t from `start`, which is in range. Unlike indexing, it leaves no path that can panic.
#[inline(always)]
pub fn span(t: &mut [Word], start: usize, count: usize) -> &mut [Word] {
    t.get_mut(start..start + count).unwrap_or_default()
}

/// The whole product: row by row, or by columns on a core where carries are slow.
#[inline(always)]
pub fn mul<const N: usize>(a: &[Word; N], b: &[Word; N]) -> Wide<N> {
    if const { cfg!(bitwise_carries) } {
        return columns::mul(a, b);
    }
    let mut wide: Wide<N> = zeroed();
    for i in 0..N {
        wide[1][i] = Unrolled::<N>::add_multiple(span(wide.as_flattened_mut(), i, N), a, b[i]);
    }
    wide
}

/// The whole square: each product off the diagonal once, doubled, and then the diagonal.
#[inline(always)]
pub fn square<const N: usize>(a: &[Word; N]) -> Wide<N> {
    if const { cfg!(bitwise_carries) } {
        return columns::square(a);
    }
    let mut wide: Wide<N> = zeroed();
    let t = wide.as_flattened_mut();
    for i in 0..N {
        let mut carry = 0;
        unroll!(for j in 0..N => if j > i {
            (t[i + j], carry) = mul_add(a[i], a[j], t[i + j], carry);
        });
        t[i + N] = carry;
    }
    let (mut carry, mut below) = (0, 0);
    for i in 0..N {
        let (low, high) = (t[2 * i], t[2 * i + 1]);
        let (sum, above) = mul_add(a[i], a[i], low << 1 | below >> (WORD_BITS - 1), carry);
        t[2 * i] = sum;
        (t[2 * i + 1], carry) = add_carry(high << 1 | low >> (WORD_BITS - 1), above, 0);
        below = high;
    }
    wide
}
