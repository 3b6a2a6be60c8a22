//! Products and squares of any length modulo any prime, put together from the pieces in `wide`.
//!
//! The RV32 back end has the same pieces, and compiles this file too.

use super::{linear, wide};
use crate::arch::portable::reduce::reduce;
use crate::arch::{Modulus, Reduction, Wide, Word};
use core::mem::MaybeUninit;

/// The reduced product, or the square of `a` if `SQUARE`.
#[inline(always)]
pub fn mul<M: Modulus<N>, const N: usize, const SQUARE: bool>(a: &M, b: &M) -> M {
    let mut t = MaybeUninit::<Wide<N>>::uninit();
    let t = if const { wide::has_product(N) } {
        // SAFETY: the kernel takes this length, and writes all of `t`.
        unsafe {
            wide::product::<N, SQUARE>(t.as_mut_ptr().cast(), a.limbs().as_ptr(), b.limbs().as_ptr());
            t.assume_init_mut()
        }
    } else if SQUARE {
        square(t.write([[0; N]; 2]), a.limbs())
    } else {
        product(t.write([[0; N]; 2]), a.limbs(), b.limbs())
    };
    if const { matches!(M::REDUCTION, Reduction::Montgomery) } {
        montgomery(t, &M::P, M::NEG_INVERSE);
        M::from_limbs(t[0])
    } else {
        finish(t)
    }
}

/// The portable reduction, in one copy for the product and the square.
#[inline(never)]
fn finish<M: Modulus<N>, const N: usize>(t: &mut Wide<N>) -> M {
    reduce(t)
}

/// Adds a·`factor` to the `N` words of t from `place` ≤ `N` up, and returns the word that carries out.
#[inline(always)]
fn add_row<const N: usize>(t: &mut Wide<N>, place: usize, a: &[Word; N], factor: Word) -> Word {
    let row = t.as_flattened_mut().get_mut(place..).and_then(|rest| rest.first_chunk_mut());
    row.map_or(0, |row| wide::add_row(row, a, factor))
}

/// Turns zeros into a·b.
#[inline(never)]
fn product<'t, const N: usize>(t: &'t mut Wide<N>, a: &[Word; N], b: &[Word; N]) -> &'t mut Wide<N> {
    for (i, factor) in b.iter().enumerate() {
        t[1][i] = add_row(t, i, a, *factor);
    }
    t
}

/// Turns zeros into a²: each product off the diagonal once, and then the rest.
#[inline(never)]
fn square<'t, const N: usize>(t: &'t mut Wide<N>, a: &[Word; N]) -> &'t mut Wide<N> {
    for i in 1..N {
        // SAFETY: words i to N − 1 of `a` exist, as do words 2i − 1 to N + i − 2 of `t`.
        t[1][i - 1] = unsafe {
            wide::add_multiple(t.as_mut_ptr().cast::<Word>().add(2 * i - 1), a.as_ptr().add(i), a[i - 1], N - i)
        };
    }
    // SAFETY: `t` is twice as long as `a`, which is not empty.
    unsafe { wide::double_and_add_squares(t.as_mut_ptr().cast(), a.as_ptr(), a.as_ptr_range().end) };
    t
}

/// Leaves t / R mod p in the low half of t.
///
/// Each word that a row clears keeps that row's carry, which belongs `N` places up, so the result is the sum of the halves.
#[inline(never)]
fn montgomery<const N: usize>(t: &mut Wide<N>, p: &[Word; N], neg_inverse: Word) {
    for i in 0..N {
        t[0][i] = add_row(t, i, p, t[0][i].wrapping_mul(neg_inverse));
    }
    let [low, high] = t;
    let low = low.as_mut_ptr();
    // SAFETY: each pointer is to `N` words, and only the first two meet.
    unsafe { linear::add::<N>(low, low, high.as_ptr(), p.as_ptr()) };
}
