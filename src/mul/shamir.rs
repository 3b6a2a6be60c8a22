//! Shamir's trick on the two halves of a GLV split, for public values: one addition for both digits of a place.

use super::radix::GlvSplit;
use super::recode::sparse::Sparse;
use super::table::{Count, Table};
use crate::arch::{uint, words, zeroed};
use crate::group::law::{Coordinates, Endomorphisms, Group};
use crate::group::parameters::{Parameters, Uint, half_bits};

/// k·P, from the halves' plain bits or from their Joint Sparse Form.
pub fn multiply_vartime<C, G>(k: &Uint<C>, p: &Coordinates<C>, joint_sparse: bool) -> G::Point
where
    C: Parameters,
    G: Endomorphisms + Group<Curve = C, Entry = Coordinates<C>>,
{
    let ([k0, k1], negative) = GlvSplit::<G>::split_vartime(k);
    let digits: [Sparse<C::Half>; 2] = if joint_sparse {
        // No half has more bits than this.
        Sparse::joint_vartime([words(&k0), words(&k1)], const { half_bits(C::DOMAIN) - 8 }, negative)
    } else {
        [Sparse::binary(words(&k0), negative[0]), Sparse::binary(words(&k1), negative[1])]
    };

    // With digits d₀ and d₁, entry |d₀ + 3d₁| − 1 is that for the pair or for its negative.
    let (mut image, mut sums): (_, Table<G, Count<2>>) = (*p, zeroed());
    G::times_beta(&mut image);
    for (index, subtract) in [true, false].into_iter().enumerate() {
        let mut sum = G::from_coordinates(&image);
        G::add_mixed_vartime(&mut sum, &mut { *p }, subtract);
        sums.set(index, &sum);
    }
    sums.divide(2);
    debug_assert!(sums.entries().len() == 2, "the order is too small for a table of two");
    let [difference, total] = *sums.entries().first_chunk().unwrap_or(&[*p; 2]);
    let table = [*p, difference, image, total];

    let mut sum = G::identity();
    let length = |digits: &Sparse<C::Half>| uint::bit_length_vartime(words(&digits.places));
    for place in (0..length(&digits[0]).max(length(&digits[1]))).rev() {
        G::double(&mut sum);
        let digit = |half: usize| digits[half].digit_vartime(place).unwrap_or(0);
        let pair = digit(0).wrapping_add(digit(1).wrapping_mul(3));
        if let Some(entry) = table.get((pair.unsigned_abs() as usize).wrapping_sub(1)) {
            G::add_mixed_vartime(&mut sum, &mut { *entry }, pair < 0);
        }
    }
    sum
}
