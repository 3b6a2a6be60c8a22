//! Products and squares of any length modulo any prime, put together from a core's [`Rows`].
//!
//! The pieces of a kernel are forced in line for the same reason as in `portable`.

use crate::arch::choices::SMALL_PRIME_KERNELS;
use crate::arch::portable::integer::Unrolled;
use crate::arch::portable::reduce::reduce;
use crate::arch::portable::{folded, unroll};
use crate::arch::shape::{SPARSE_TERMS, sparse_terms};
use crate::arch::{Folding, Modulus, Shape, WORD_BITS, Wide, Word, low_product, zeroed};
use core::mem::MaybeUninit;

/// Writes a·b to the first pointer, which is to twice as many words as the others, and overlaps neither.
pub type Product = unsafe extern "C" fn(*mut Word, *const Word, *const Word);

/// A core's pieces of a product of `N` words.
///
/// # Safety
///
/// Each touches only the words that it is said to, and writes all of its result.
pub unsafe trait Rows<const N: usize> {
    /// The whole product in one piece, if the core has one of this length.
    const PRODUCT: Option<Product>;
    /// The same for equal factors.
    const SQUARE: Option<Product>;
    /// t ← t + a·factor over a count of words from 1 up, which do not overlap. Returns the word that carries out.
    const ADD_MULTIPLE: unsafe extern "C" fn(t: *mut Word, a: *const Word, factor: Word, words: usize) -> Word;
    /// The same, unrolled.
    const ADD_ROW: extern "C" fn(t: &mut [Word; N], a: &[Word; N], factor: Word) -> Word;
    /// t ← 2t + Σ aᵢ²·2^(64i), for the words from a up to the end. There is one at least, and t has twice as many.
    const DOUBLE_AND_ADD_SQUARES: unsafe extern "C" fn(t: *mut Word, a: *const Word, end: *const Word);
    /// a + b mod p, where a + b < 2p. Each pointer is to `N` words, and any two are equal or do not overlap.
    const ADD: unsafe extern "C" fn(out: *mut Word, a: *const Word, b: *const Word, p: *const Word);
}

/// Implements [`Rows`] by the kernels of these names where it is used. `whole` picks a whole product for a length.
macro_rules! impl_rows {
    (unsafe for $core:ty) => {
        // SAFETY: the user of the macro vouches for the kernels.
        unsafe impl<const N: usize> Rows<N> for $core {
            const PRODUCT: Option<Product> = whole::<N, false>();
            const SQUARE: Option<Product> = whole::<N, true>();
            const ADD_MULTIPLE: unsafe extern "C" fn(*mut Word, *const Word, Word, usize) -> Word = add_multiple;
            const ADD_ROW: extern "C" fn(&mut [Word; N], &[Word; N], Word) -> Word = add_row;
            const DOUBLE_AND_ADD_SQUARES: unsafe extern "C" fn(*mut Word, *const Word, *const Word) =
                double_and_add_squares;
            const ADD: unsafe extern "C" fn(*mut Word, *const Word, *const Word, *const Word) = linear::add::<N>;
        }
    };
}
pub(in crate::arch) use impl_rows;

/// The reduced product, or the square of `a` if `SQUARE`.
#[inline(always)]
pub fn mul<R: Rows<N>, M: Modulus<N>, const N: usize, const SQUARE: bool>(a: &M, b: &M) -> M {
    let mut t = MaybeUninit::<Wide<N>>::uninit();
    let t = whole::<R, N, SQUARE>(&mut t, a.limbs(), b.limbs());
    if const { !Shape::of::<M, N>().montgomery } {
        finish(t)
    } else if const { sparse_terms(&M::P).is_some() } {
        sparse_montgomery::<M, N>(t);
        M::from_limbs(t[1])
    } else {
        montgomery::<R, N>(t, &M::P, M::NEG_INVERSE);
        M::from_limbs(t[0])
    }
}

/// The product of two folded numbers, or the square of `a` if `SQUARE`.
#[inline(always)]
pub fn folded_mul<R: Rows<N>, F: Folding<N>, const N: usize, const SQUARE: bool>(a: &F, b: &F) -> F {
    folded::reduce(whole::<R, N, SQUARE>(&mut MaybeUninit::uninit(), a.limbs(), b.limbs()))
}

/// Writes a·b, or a² if `SQUARE`.
#[inline(always)]
pub fn whole<'t, R: Rows<N>, const N: usize, const SQUARE: bool>(
    t: &'t mut MaybeUninit<Wide<N>>,
    a: &[Word; N],
    b: &[Word; N],
) -> &'t mut Wide<N> {
    if const { R::PRODUCT.is_some() }
        && let Some(product) = if SQUARE { R::SQUARE } else { R::PRODUCT }
    {
        // SAFETY: the kernel takes this length, and writes all of `t`.
        unsafe {
            product(t.as_mut_ptr().cast(), a.as_ptr(), if SQUARE { a } else { b }.as_ptr());
            t.assume_init_mut()
        }
    } else if SQUARE {
        square::<R, N>(t.write(zeroed()), a)
    } else {
        product::<R, N>(t.write(zeroed()), a, b)
    }
}

/// The portable reduction, in one copy for the product and the square.
#[inline(never)]
fn finish<M: Modulus<N>, const N: usize>(t: &mut Wide<N>) -> M {
    reduce(t)
}

/// Adds a·`factor` to the `N` words of t from `place` ≤ `N` up, and returns the word that carries out.
#[inline(always)]
fn add_row<R: Rows<N>, const N: usize>(t: &mut Wide<N>, place: usize, a: &[Word; N], factor: Word) -> Word {
    let row = t.as_flattened_mut().get_mut(place..).and_then(|rest| rest.first_chunk_mut());
    match row {
        // SAFETY: both are `N` words long, and one is borrowed mutably.
        Some(row) if SMALL_PRIME_KERNELS => unsafe { R::ADD_MULTIPLE(row.as_mut_ptr(), a.as_ptr(), factor, N) },
        Some(row) => R::ADD_ROW(row, a, factor),
        None => 0,
    }
}

/// Turns zeros into a·b.
#[inline(never)]
fn product<'t, R: Rows<N>, const N: usize>(t: &'t mut Wide<N>, a: &[Word; N], b: &[Word; N]) -> &'t mut Wide<N> {
    for (i, factor) in b.iter().enumerate() {
        t[1][i] = add_row::<R, N>(t, i, a, *factor);
    }
    t
}

/// Turns zeros into a²: each product off the diagonal once, and then the rest.
#[inline(never)]
fn square<'t, R: Rows<N>, const N: usize>(t: &'t mut Wide<N>, a: &[Word; N]) -> &'t mut Wide<N> {
    for i in 1..N {
        // SAFETY: words i to N − 1 of `a` exist, as do words 2i − 1 to N + i − 2 of `t`.
        t[1][i - 1] = unsafe {
            R::ADD_MULTIPLE(t.as_mut_ptr().cast::<Word>().add(2 * i - 1), a.as_ptr().add(i), a[i - 1], N - i)
        };
    }
    // SAFETY: `t` is twice as long as `a`, which is not empty.
    unsafe { R::DOUBLE_AND_ADD_SQUARES(t.as_mut_ptr().cast(), a.as_ptr(), a.as_ptr_range().end) };
    t
}

/// Leaves t / R mod p in the low half of t.
///
/// Each word that a row clears keeps that row's carry, which belongs `N` places up: the result is the halves' sum.
#[inline(never)]
fn montgomery<R: Rows<N>, const N: usize>(t: &mut Wide<N>, p: &[Word; N], neg_inverse: Word) {
    for i in 0..N {
        t[0][i] = add_row::<R, N>(t, i, p, low_product(t[0][i], neg_inverse));
    }
    let [low, high] = t;
    let low = low.as_mut_ptr();
    // SAFETY: each pointer is to `N` words, and only the first two meet.
    unsafe { R::ADD(low, low, high.as_ptr(), p.as_ptr()) };
}

/// What the quotient times a sparse p adds to a column, but for the term in place 0.
#[inline(always)]
fn column<M: Modulus<N>, const N: usize>(quotient: &[Word; N], column: usize) -> i64 {
    let terms = const { &if let Some(terms) = sparse_terms(&M::P) { terms } else { [(0, 0); SPARSE_TERMS] } };
    let mut sum = 0i64;
    unroll!(for term in 0..SPARSE_TERMS => {
        if let ((1.., digit), Some(&word)) = (terms[term], quotient.get(column.wrapping_sub(terms[term].0))) {
            let multiple = i64::from(word) << (digit & 1 == 0) as u32;
            sum = if digit < 0 { sum.wrapping_sub(multiple) } else { sum.wrapping_add(multiple) };
        }
    });
    sum
}

/// Leaves t / R mod p in the high half of t, a column at a time. The low half becomes the quotient.
#[inline(never)]
fn sparse_montgomery<M: Modulus<N>, const N: usize>([low, high]: &mut Wide<N>) {
    let mut carry = 0i64;
    unroll!(for i in 0..N => {
        let sum = carry.wrapping_add(low[i].into()).wrapping_add(column::<M, N>(low, i));
        low[i] = low_product(sum as Word, M::NEG_INVERSE);
        // The lowest digit of p is ±1, and clears the word.
        carry = if M::P[0] == 1 { sum.wrapping_add(low[i].into()) } else { sum } >> WORD_BITS;
    });
    unroll!(for i in 0..N => {
        let sum = carry.wrapping_add(high[i].into()).wrapping_add(column::<M, N>(low, N + i));
        (high[i], carry) = (sum as Word, sum >> WORD_BITS);
    });
    Unrolled::<N>::subtract_once(high, carry as Word, &M::P);
}
