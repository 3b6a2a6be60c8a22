//! Arithmetic modulo 2^(N·`WORD_BITS`) − f for a small f, on numbers that are never fully reduced.

use super::integer::{self, Unrolled};
use crate::arch::{Folding, Mask, Wide, Word, low_product};

/// Adds `carry`·f, which is below half a word's range. If that carries out too, what is left is smaller than it, so one
/// more f fits in the lowest word.
#[inline(always)]
fn fold<F: Folding<N>, const N: usize>(mut a: [Word; N], carry: Word) -> F {
    let again = Unrolled::<N>::add_if(Mask::YES, &mut a, &[low_product(carry, F::FOLD)]);
    a[0] = a[0].wrapping_add(Mask::from_low_bit(again).word() & F::FOLD);
    F::from_limbs(a)
}

/// a + b.
#[inline(always)]
pub fn add<F: Folding<N>, const N: usize>(a: &F, b: &F) -> F {
    let mut sum = *a.limbs();
    let carry = Unrolled::<N>::add_if(Mask::YES, &mut sum, b.limbs());
    fold(sum, carry)
}

/// a − b. A borrow takes f away. If that borrows too, the lowest word is left within f of all ones, and gives another f.
#[inline(always)]
pub fn sub<F: Folding<N>, const N: usize>(a: &F, b: &F) -> F {
    let mut difference = *a.limbs();
    let borrow = Unrolled::<N>::sub_if(Mask::YES, &mut difference, b.limbs());
    let again = Unrolled::<N>::sub_if(Mask::from_low_bit(borrow), &mut difference, &[F::FOLD]);
    difference[0] = difference[0].wrapping_sub(Mask::from_low_bit(again).word() & F::FOLD);
    F::from_limbs(difference)
}

/// a·b.
#[inline(always)]
pub fn mul<F: Folding<N>, const N: usize>(a: &F, b: &F) -> F {
    reduce(&mut integer::mul(a.limbs(), b.limbs()))
}

/// a².
#[inline(always)]
pub fn square<F: Folding<N>, const N: usize>(a: &F) -> F {
    reduce(&mut integer::square(a.limbs()))
}

/// a + b·`factor`, for a small factor, which bounds the carry.
#[inline(always)]
pub fn add_multiple<F: Folding<N>, const N: usize>(a: &F, b: &F, factor: Word) -> F {
    let mut sum = *a.limbs();
    let carry = Unrolled::<N>::add_multiple(&mut sum, b.limbs(), factor);
    fold(sum, carry)
}

/// The low half plus f times the high half, which carries at most f.
#[inline(always)]
pub fn reduce<F: Folding<N>, const N: usize>([low, high]: &mut Wide<N>) -> F {
    let carry = Unrolled::<N>::add_multiple(low, high, F::FOLD);
    fold(*low, carry)
}
