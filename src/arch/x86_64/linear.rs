//! Addition, subtraction and halving modulo p, in instructions that every x86-64 processor has.
//!
//! They are in line, where the compiler keeps a run of them in registers: that beats a call to assembly.

use crate::arch::portable::unroll;
use crate::arch::{Mask, Modulus, Word};
use core::arch::x86_64::{_addcarry_u64, _subborrow_u64};

/// a ← a + b. Returns the carry.
#[inline(always)]
fn add_words<const N: usize>(a: &mut [Word; N], b: &[Word; N]) -> u8 {
    let mut carry = 0;
    unroll!(for i in 0..N => carry = _addcarry_u64(carry, a[i], b[i], &mut a[i]));
    carry
}

/// a ← a − b. Returns the borrow.
#[inline(always)]
fn sub_words<const N: usize>(a: &mut [Word; N], b: &[Word; N]) -> u8 {
    let mut borrow = 0;
    unroll!(for i in 0..N => borrow = _subborrow_u64(borrow, a[i], b[i], &mut a[i]));
    borrow
}

/// a ← a + p if the low bit of `condition` is set. Returns the carry.
#[inline(always)]
fn add_modulus_if<M: Modulus<N>, const N: usize>(condition: Word, a: &mut [Word; N]) -> u8 {
    let (mask, mut addend) = (Mask::from_low_bit(condition), M::P);
    unroll!(for i in 0..N => addend[i] &= mask.word());
    add_words(a, &addend)
}

/// a + b mod p, as a − (p − b).
#[inline(always)]
pub fn add<M: Modulus<N>, const N: usize>(a: &M, b: &M) -> M {
    let mut negated = M::P;
    sub_words(&mut negated, b.limbs());
    difference(*a.limbs(), &negated)
}

/// a + b, not reduced.
#[inline(always)]
pub fn add_lazy<M: Modulus<N>, const N: usize>(a: &M, b: &M) -> M {
    let mut sum = *a.limbs();
    add_words(&mut sum, b.limbs());
    M::from_limbs(sum)
}

/// a − b mod p.
#[inline(always)]
pub fn sub<M: Modulus<N>, const N: usize>(a: &M, b: &M) -> M {
    difference(*a.limbs(), b.limbs())
}

/// a − b mod p, for a < p and b ≤ p.
#[inline(always)]
fn difference<M: Modulus<N>, const N: usize>(mut a: [Word; N], b: &[Word; N]) -> M {
    let borrow = sub_words(&mut a, b);
    add_modulus_if::<M, N>(borrow.into(), &mut a);
    M::from_limbs(a)
}

/// a / 2 mod p: half of a or of a + p, whichever is even.
#[inline(always)]
pub fn half<M: Modulus<N>, const N: usize>(a: &M) -> M {
    let mut even = *a.limbs();
    let carry = add_modulus_if::<M, N>(even[0], &mut even).into();
    unroll!(for i in 0..N => even[i] = even[i] >> 1 | if i + 1 < N { even[i + 1] } else { carry } << 63);
    M::from_limbs(even)
}

/// Whether a < b. It is assembly for the sake of unoptimised builds, which check every operand with it.
// SAFETY: it keeps the convention, and reads the two arrays alone.
#[unsafe(naked)]
pub extern "sysv64" fn less<const N: usize>(a: &[Word; N], b: &[Word; N]) -> Mask {
    kernel!(N: "less(a, b)" => include_str!("less.s"); n = const N)
}
