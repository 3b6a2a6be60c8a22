//! The table of P, 3P, 5P and so on, by additions of 2P over a shared denominator (Longa and Miri, "New composite
//! operations and precomputation scheme for elliptic curve cryptosystems over prime fields").
//!
//! Each of these co-Z additions multiplies the denominator by a ratio. The table keeps the ratios, so that one inversion, of
//! the last denominator, gives the inverses of all the others.

use crate::arch::{assign, words_mut};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::law::{FieldOf, SharedDenominator};
use crate::mul::table::{Entries, Size};

/// A table with room for the ratios. The first two entries need none: P is affine, and 3P is the last to be divided.
pub type Chain<G, S> = Entries<G, S, <S as Size>::AllButTwo<FieldOf<G>>>;

/// Fills a table whose first entry is P, from 2P. It leaves the last entry's denominator as the Z of `twice`.
///
/// This and [`divide`] take slices, so that tables of all sizes share them.
#[inline(never)]
pub fn fill<G: SharedDenominator>(entries: &mut [G::Entry], ratios: &mut [FieldOf<G>], twice: &mut G::Point) {
    let [first, later @ ..] = entries else { return };
    let mut before = &*first;
    for (i, entry) in later.iter_mut().enumerate() {
        assign(entry, before);
        G::add_shared(twice, entry, i == 0, 1);
        // The sum belongs in the table, and 2P goes on.
        for (sum, kept) in words_mut(G::parts(twice).0).iter_mut().zip(words_mut(entry)) {
            core::mem::swap(sum, kept);
        }
        if let Some(ratio) = ratios.get_mut(i) {
            G::ratio(ratio, twice, entry);
        }
        before = entry;
    }
}

/// Divides the entries, given the inverse of the last one's denominator, which it overwrites.
#[inline(never)]
pub fn divide<G: SharedDenominator>(mut entries: &mut [G::Entry], ratios: &[FieldOf<G>], inverse: &mut FieldOf<G>) {
    while let [earlier @ .., entry] = entries
        && !earlier.is_empty()
    {
        G::divide(entry, inverse);
        if let Some(ratio) = ratios.get(earlier.len().wrapping_sub(2)) {
            formula!(inverse *= ratio;);
        }
        entries = earlier;
    }
}
