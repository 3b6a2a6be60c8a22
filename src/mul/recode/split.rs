//! Splitting a scalar as k ≡ k₀ + k₁θ with halves about √n in size, in constant time.
//!
//! For GLV's θ = φ this is the paper's decomposition, and for Koblitz's θ = τ it is Solinas's reduction modulo δ.

use crate::arch::{Mask, WORD_BITS, Wiped, bits_from, uint, words, words_mut, xor_bits_at, zeroed};
use crate::group::parameters::{Parameters, Uint};
use core::marker::PhantomData;

/// [k₀, k₁], in two's complement.
pub type Halves<C> = [<C as Parameters>::Half; 2];

struct LatticeWords<C>(PhantomData<C>);

impl<C: Parameters> LatticeWords<C> {
    const BASIS: [Halves<C>; 2] = {
        let [[x0, y0], [x1, y1]] = &C::LATTICE.basis;
        [[x0.narrow(), y0.narrow()], [x1.narrow(), y1.narrow()]]
    };
    const RATIOS: [C::Half; 2] = [C::LATTICE.ratios[0].narrow(), C::LATTICE.ratios[1].narrow()];
}

/// Sets `halves` to (k, 0) less the nearest lattice vector.
#[inline(never)]
pub fn split<C: Parameters>(halves: &mut Halves<C>, k: &Uint<C>) {
    let shift = const { C::LATTICE.shift };
    *halves = [uint::resize(words(k)), zeroed()];
    for (vector, ratio) in LatticeWords::<C>::BASIS.iter().zip(&LatticeWords::<C>::RATIOS) {
        let (mut product, mut multiple) = (Wiped::<[C::Half; 3]>::zeroed(), Wiped::<C::Half>::zeroed());
        let (product, multiple) = (words_mut(&mut product.0), words_mut(&mut multiple.0));
        xor_bits_at(product, shift - 1, 1);
        uint::add_product(product, words(k), words(ratio));
        for (i, word) in multiple.iter_mut().enumerate() {
            *word = bits_from(product, shift + i * WORD_BITS);
        }
        uint::negate_if(Mask::YES, multiple);
        for (half, coordinate) in halves.iter_mut().zip(vector) {
            uint::add_product(words_mut(half), words(coordinate), multiple);
        }
    }
}

/// Adds the lattice vectors that make both halves odd. The basis has the odd determinant n, so modulo 2 it has an inverse.
pub fn make_both_odd<C: Parameters>(halves: &mut Halves<C>) {
    let parity = |half: &C::Half| uint::bit(words(half), 0);
    let (even, basis) = ([parity(&halves[0]) ^ 1, parity(&halves[1]) ^ 1], &LatticeWords::<C>::BASIS);
    for (vector, [x, y]) in basis.iter().zip(basis.iter().rev()) {
        add_if::<C>(Mask::from_low_bit(even[0] & parity(y) ^ even[1] & parity(x)), halves, vector);
    }
}

/// Adds δ if τ divides k₀ + k₁τ, which is if k₀ is even. The norm of δ is odd, so τ does not divide δ.
pub fn make_first_odd<C: Parameters>(halves: &mut Halves<C>) {
    add_if::<C>(!Mask::from_low_bit(uint::bit(words(&halves[0]), 0)), halves, &LatticeWords::<C>::BASIS[0]);
}

/// Replaces a half by its magnitude, and returns whether it was negative.
#[inline]
pub fn take_sign<C: Parameters>(half: &mut C::Half) -> Mask {
    let negative = uint::is_negative(words(half));
    uint::negate_if(negative, words_mut(half));
    negative
}

fn add_if<C: Parameters>(mask: Mask, halves: &mut Halves<C>, vector: &Halves<C>) {
    for (half, coordinate) in halves.iter_mut().zip(vector) {
        uint::add_if(mask, words_mut(half), words(coordinate));
    }
}
