//! Arithmetic modulo an odd p.

use super::integer::{self, Unrolled};
use super::reduce::reduce;
use super::unroll;
use crate::arch::{Mask, Modulus, WORD_BITS, Word};

/// a + b mod p.
#[inline(always)]
pub fn add<M: Modulus<N>, const N: usize>(a: &M, b: &M) -> M {
    let mut sum = *a.limbs();
    let carry = Unrolled::<N>::add_if(Mask::YES, &mut sum, b.limbs());
    Unrolled::<N>::subtract_once(&mut sum, carry, &M::P);
    M::from_limbs(sum)
}

/// a + b, not reduced.
#[inline(always)]
pub fn add_lazy<M: Modulus<N>, const N: usize>(a: &M, b: &M) -> M {
    let mut sum = *a.limbs();
    Unrolled::<N>::add_if(Mask::YES, &mut sum, b.limbs());
    M::from_limbs(sum)
}

/// a − b mod p.
#[inline(always)]
pub fn sub<M: Modulus<N>, const N: usize>(a: &M, b: &M) -> M {
    let mut difference = *a.limbs();
    let borrow = Unrolled::<N>::sub_if(Mask::YES, &mut difference, b.limbs());
    Unrolled::<N>::add_if(Mask::from_low_bit(borrow), &mut difference, &M::P);
    M::from_limbs(difference)
}

/// a + b·`factor` mod p, where the reduction is not Montgomery's. A factor below p keeps the sum below p².
#[inline(always)]
pub fn add_multiple<M: Modulus<N>, const N: usize>(a: &M, b: &M, factor: Word) -> M {
    let mut sum = [*a.limbs(), [0; N]];
    sum[1][0] = Unrolled::<N>::add_multiple(&mut sum[0], b.limbs(), factor);
    reduce(&mut sum)
}

/// a / 2 mod p: half of a or of a + p, whichever is even.
#[inline(always)]
pub fn half<M: Modulus<N>, const N: usize>(a: &M) -> M {
    let mut even: [Word; N] = *a.limbs();
    let carry = Unrolled::<N>::add_if(Mask::from_low_bit(even[0]), &mut even, &M::P);
    unroll!(for i in 0..N => even[i] = even[i] >> 1 | if i + 1 < N { even[i + 1] } else { carry } << (WORD_BITS - 1));
    M::from_limbs(even)
}

/// The reduced product.
#[inline(always)]
pub fn mul<M: Modulus<N>, const N: usize>(a: &M, b: &M) -> M {
    reduce(&mut integer::mul(a.limbs(), b.limbs()))
}

/// The reduced square.
#[inline(always)]
pub fn square<M: Modulus<N>, const N: usize>(a: &M) -> M {
    reduce(&mut integer::square(a.limbs()))
}

/// y ← a·b − y·c with one reduction, as a·b + (p − y)·c < 2p². The field is `LAZY`, and the operands are below p.
#[inline(never)]
pub fn mul_sub<M: Modulus<N>, const N: usize>(y: &mut M, a: &M, b: &M, c: &M) {
    let mut negated = M::P;
    Unrolled::<N>::sub_if(Mask::YES, &mut negated, y.limbs());
    let mut sum = integer::mul(a.limbs(), b.limbs());
    integer::add(sum.as_flattened_mut(), integer::mul(&negated, c.limbs()).as_flattened());
    *y = reduce(&mut sum);
}
