//! Multiplication by sparse digits, for public scalars: one term, or several that share their doublings.

use super::method::{DoubleBase, Method};
use super::radix::{Digits, Parts, Radix, RadixCurve, TableOf};
use super::recode::sparse::Sparse;
use super::table::Size;
use crate::arch::{WORD_BITS, Word, assign, choices, plain_struct, word_at, words, zeroed};
use crate::group::law::{Coordinates, EntryOf, FieldOf, Group, PointOf};
use crate::group::parameters::Uint;

/// The digits of each part of one scalar, and the table that they index.
pub type Term<'a, R> = (&'a [Sparse<<R as Radix>::Bits>], &'a [EntryOf<<R as Radix>::Group>]);

plain_struct! {
    /// A sum of terms by Horner's rule, from the top place down.
    pub struct Walk[R: Radix] for [R] {
        /// How many places are done.
        done: Word,
        /// 0 until the first digit, before which there is nothing to shift, and then all ones.
        begun: Word,
        sum: PointOf<R::Group>,
    }
}

impl<R: Radix> Walk<R> {
    const PLACES: usize = 8 * size_of::<R::Bits>();

    /// Adds the digits at the next `stride` places, and returns whether those were the last. The stride divides a word, and
    /// is the same in each call.
    ///
    /// In a group that adds fractions, the last term's entries may lie over `denominators`. Any other group copies each entry to
    /// `entry` first.
    #[inline(never)]
    fn step_vartime(
        &mut self,
        stride: usize,
        terms: &[Term<'_, R>],
        denominators: &[FieldOf<R::Group>],
        entry: &mut EntryOf<R::Group>,
    ) -> bool {
        let end = Self::PLACES.wrapping_sub(self.done as usize);
        let first = end.wrapping_sub(stride);
        // The sum has been shifted down to `reached`, and the places from `place` up have been looked at.
        let (mut reached, mut place) = (end, end);
        let mut occupied = if choices::PUBLIC_SHORT_CUTS { Self::occupied(terms, first, stride) } else { 0 };
        loop {
            if choices::PUBLIC_SHORT_CUTS {
                let Some(top) = occupied.checked_ilog2() else { break };
                (place, occupied) = (first.wrapping_add(top as usize), occupied ^ 1 << top);
            } else if place == first {
                break;
            } else {
                place = place.wrapping_sub(1);
            }
            for term @ (parts, table) in terms {
                let mut take = |part: usize| {
                    let Some(digit) = parts.get(part).and_then(|digits| digits.digit_vartime(place)) else { return };
                    let index = digit.unsigned_abs() as usize / 2;
                    debug_assert!(index < table.len(), "a digit has no entry");
                    let Some(multiple) = table.get(index) else { return };
                    let times = core::mem::replace(&mut reached, place).wrapping_sub(place) & self.begun as usize;
                    if const { R::Group::ADDS_FRACTIONS && R::PartCount::LOG == 0 } {
                        let is_last = terms.last().is_some_and(|last| core::ptr::eq(last, term));
                        R::shift(&mut self.sum, times);
                        R::Group::add_fraction_vartime(
                            &mut self.sum,
                            multiple,
                            denominators.get(index).filter(|_| is_last),
                            digit < 0,
                        );
                    } else {
                        assign(entry, multiple);
                        if part == 1 {
                            R::endomorphism(entry);
                        }
                        R::shift_add_vartime(&mut self.sum, times, entry, digit < 0);
                    }
                    self.begun = Word::MAX;
                };
                if const { R::PartCount::LOG == 0 } { take(0) } else { (0..2).for_each(take) }
            }
        }
        if let times @ 1.. = reached.wrapping_sub(first) & self.begun as usize {
            R::shift(&mut self.sum, times);
        }
        self.done = self.done.wrapping_add(stride as Word);
        end <= stride
    }

    /// A mask of the places from `first` up, within one stride, where any term has a digit. Most places have none.
    fn occupied(terms: &[Term<'_, R>], first: usize, stride: usize) -> Word {
        let mut occupied = 0;
        for (parts, _) in terms {
            // An iterator may divide by the item's size with a long multiplication, and a Cortex-M3 image is checked to have none.
            for part in 0..1 << R::PartCount::LOG {
                occupied |= parts.get(part).map_or(0, |digits| word_at(words(&digits.places), first / WORD_BITS));
            }
        }
        occupied >> (first % WORD_BITS) & Word::MAX.wrapping_shr(WORD_BITS.wrapping_sub(stride) as u32)
    }

    /// The sum of the terms.
    pub fn evaluate_vartime(terms: &[Term<'_, R>]) -> PointOf<R::Group> {
        let mut walk = Self { done: 0, begun: 0, sum: R::Group::identity() };
        while !walk.step_vartime(WORD_BITS, terms, &[], &mut zeroed()) {}
        walk.sum
    }
}

/// The table of P for the radix `R`.
pub fn table_of<R: Radix, S: Size>(p: &PointOf<R::Group>) -> TableOf<R, S> {
    let (mut table, p): (TableOf<R, S>, _) = (zeroed(), &mut { *p });
    if R::FILLS_FROM_AFFINE {
        R::Group::normalise(p);
    }
    R::fill(&mut table, p);
    R::divide(&mut table, p);
    table
}

/// k·P by the sparse digits of the radix `R`, from P's table of the size `S`.
pub fn multiply_vartime<R: Radix, S: Size>(k: &Uint<RadixCurve<R>>, table: &[EntryOf<R::Group>]) -> PointOf<R::Group> {
    let mut digits = zeroed();
    R::sparse_vartime::<S>(&mut digits, k);
    Walk::<R>::evaluate_vartime(&[(digits.as_ref(), table)])
}

/// The stages of an [`InterleavedVartime`] that make Q's table, before the walk.
const FILLING: Word = 0;
const DIVIDING: Word = 1;
/// The places in each later step, which then takes about as long as the table's inversion.
const STRIDE: usize = 8;

plain_struct! {
    /// u·G + v·Q for public values, with a table of the size `Fixed` in flash for G and one of the size `S` for Q.
    pub struct InterleavedVartime[R: Radix, Fixed: Size, S: Size] for [R, Fixed, S] {
        stage: Word,
        walk: Walk<R>,
        u: Parts<R, Sparse<R::Bits>>,
        v: Parts<R, Sparse<R::Bits>>,
        table: TableOf<R, S>,
    }
    marker Fixed;
}

// These two are forced in line, so that the inversion and the additions have no frame above them.
impl<R: Radix, Fixed: Size, S: Size> InterleavedVartime<R, Fixed, S> {
    /// Ends the table, and begins the sum.
    #[inline(always)]
    fn divide(&mut self) {
        if R::fractions::<S>(&mut self.table).is_none() {
            R::divide(&mut self.table, &mut self.walk.sum);
        }
        R::Group::set_identity(&mut self.walk.sum);
    }

    /// See [`Walk::step_vartime`].
    #[inline(always)]
    fn walk(&mut self, stride: usize) -> bool {
        let fixed = (self.u.as_ref(), Digits::<R, Fixed>::generator_table());
        if let Some((entries, denominators)) = R::fractions::<S>(&mut self.table) {
            return self.walk.step_vartime(
                stride,
                &[fixed, (self.v.as_ref(), entries)],
                denominators,
                &mut const { zeroed() },
            );
        }
        let (entries, scratch) = self.table.entries_and_scratch();
        self.walk.step_vartime(stride, &[fixed, (self.v.as_ref(), entries)], &[], scratch)
    }
}

impl<R: Radix, Fixed: Size, S: Size> DoubleBase for InterleavedVartime<R, Fixed, S> {
    fn start_vartime(&mut self, u: &Uint<RadixCurve<R>>, v: &Uint<RadixCurve<R>>, q: &Coordinates<RadixCurve<R>>) {
        R::sparse_vartime::<Fixed>(&mut self.u, u);
        R::sparse_vartime::<S>(&mut self.v, v);
        R::Group::set_coordinates(&mut self.walk.sum, q);
    }

    #[inline]
    fn run_vartime(&mut self) {
        R::fill(&mut self.table, &mut self.walk.sum);
        self.divide();
        while !self.walk(WORD_BITS) {}
    }
}

impl<R: Radix, Fixed: Size, S: Size> Method for InterleavedVartime<R, Fixed, S> {
    type Group = R::Group;

    #[inline]
    fn step(&mut self) -> bool {
        match self.stage {
            FILLING => R::fill(&mut self.table, &mut self.walk.sum),
            DIVIDING => self.divide(),
            _ => return self.walk(STRIDE),
        }
        self.stage = self.stage.wrapping_add(1);
        false
    }

    fn product(&mut self) -> &mut PointOf<R::Group> {
        &mut self.walk.sum
    }
}
