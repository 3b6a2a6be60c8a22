//! Multiplication by sparse digits, for public scalars: one term, or several that share their doublings.

use super::Steps;
use super::group::{Affine, Coordinates, Group, Projective};
use super::radix::{Curve, Digits, Parts, Radix};
use super::table::{Size, Table};
use crate::arch::{Word, plain_struct, words, words_mut, zeroed};
use crate::parameters::Uint;
use crate::recode::sparse::Sparse;
use crate::uint;

/// The digits of each part of one scalar, and the table that they index.
pub type Term<'a, R> = (&'a [Sparse<<R as Radix>::Bits>], &'a [Affine<Curve<R>>]);

plain_struct! {
    /// A sum of terms by Horner's rule, from the top place down.
    pub struct Walk[R: Radix] for [R] {
        /// The places left.
        remaining: Word,
        sum: Projective<Curve<R>>,
        /// The places where any term has a digit.
        places: R::Bits,
    }
}

impl<R: Radix> Walk<R> {
    /// The most places in one step, which bounds its time.
    const LONGEST_RUN: usize = 12;

    /// Adds a term's places to those that the walk stops at.
    #[inline(never)]
    fn include(&mut self, digits: &[Sparse<R::Bits>]) {
        for part in digits {
            for (any, places) in words_mut(&mut self.places).iter_mut().zip(words(&part.places)) {
                *any |= places;
            }
        }
        let places = words(&self.places);
        let length = (1..=places.len() * crate::arch::WORD_BITS).rfind(|length| uint::bit(places, length - 1) == 1);
        self.remaining = length.unwrap_or(0) as Word;
    }

    /// Moves to the next place that has a digit and adds the entries for it. Returns whether that was the last place.
    #[inline(never)]
    fn step_vartime(&mut self, terms: &[Term<'_, R>]) -> bool {
        let (mut place, mut run) = (self.remaining as usize, 0);
        while place > 0 && run < Self::LONGEST_RUN {
            (place, run) = (place - 1, run + 1);
            if uint::bit(words(&self.places), place) == 1 {
                break;
            }
        }
        self.remaining = place as Word;
        R::shift(&mut self.sum, run);
        for (parts, table) in terms {
            for (part, digits) in parts.iter().enumerate() {
                let digit = digits.digit_vartime(place);
                // A digit of 0 gives an index beyond any table.
                if let Some(entry) = table.get((digit.unsigned_abs() as usize).wrapping_sub(1) / 2) {
                    let mut entry = *entry;
                    if part == 1 {
                        R::endomorphism(&mut entry);
                    }
                    R::Group::add_mixed_vartime(&mut self.sum, &mut entry, digit < 0);
                }
            }
        }
        place == 0
    }

    /// The value of one term.
    pub fn evaluate_vartime(term: Term<'_, R>) -> Projective<Curve<R>> {
        let mut walk: Self = zeroed();
        walk.include(term.0);
        while !walk.step_vartime(&[term]) {}
        walk.sum
    }
}

/// The affine table of P for the radix `R`.
pub fn table_of<R: Radix, S: Size>(p: &Projective<Curve<R>>) -> Table<Curve<R>, S> {
    let mut table: Table<Curve<R>, S> = zeroed();
    R::fill(&mut table, p);
    table.normalise::<R::Group>(1 << Table::<Curve<R>, S>::LOG);
    table
}

/// k·P by the sparse digits of the radix `R`, from P's table of the size `S`.
pub fn multiply_vartime<R: Radix, S: Size>(k: &Uint<Curve<R>>, table: &[Affine<Curve<R>>]) -> Projective<Curve<R>> {
    let mut digits = zeroed();
    R::sparse_vartime::<S>(&mut digits, k);
    Walk::<R>::evaluate_vartime((digits.as_ref(), table))
}

plain_struct! {
    /// u·G + v·Q for public values, with a table of the size `Fixed` in flash for G and one of the size `S` for Q.
    pub struct InterleavedVartime[R: Radix, Fixed: Size, S: Size] for [R, Fixed, S] {
        /// The steps so far, up to 2. Those two make Q's table.
        prepared: Word,
        walk: Walk<R>,
        u: Parts<R, Sparse<R::Bits>>,
        v: Parts<R, Sparse<R::Bits>>,
        table: Table<Curve<R>, S>,
    }
    marker Fixed;
}

impl<R: Radix, Fixed: Size, S: Size> InterleavedVartime<R, Fixed, S> {
    /// Begins u·G + v·Q.
    #[inline(always)]
    pub fn start(&mut self, u: &Uint<Curve<R>>, v: &Uint<Curve<R>>, q: &Coordinates<Curve<R>>) {
        R::sparse_vartime::<Fixed>(&mut self.u, u);
        R::sparse_vartime::<S>(&mut self.v, v);
        self.walk.include(self.u.as_ref());
        self.walk.include(self.v.as_ref());
        self.walk.sum = R::Group::lift(q);
    }
}

impl<R: Radix, Fixed: Size, S: Size> Steps for InterleavedVartime<R, Fixed, S> {
    type Group = R::Group;

    #[inline]
    fn step(&mut self) -> bool {
        match self.prepared {
            0 => {
                R::fill(&mut self.table, &self.walk.sum);
                self.walk.sum.z = zeroed();
            }
            1 => self.table.normalise::<R::Group>(1 << Table::<Curve<R>, S>::LOG),
            _ => {
                let fixed = (self.u.as_ref(), Digits::<R, Fixed>::generator_table());
                return self.walk.step_vartime(&[fixed, (self.v.as_ref(), self.table.entries())]);
            }
        }
        self.prepared = self.prepared.wrapping_add(1);
        false
    }

    #[inline(always)]
    fn product(&self) -> &Projective<Curve<R>> {
        &self.walk.sum
    }
}
