//! The signed window, in constant time: one addition for every window of every part of the scalar.

use super::method::{Method, VariableBase, add_products};
use super::radix::{Digits, Parts, Radix, RadixCurve, TableOf};
use super::recode::regular::Digit;
use super::table::{Size, accumulate, select};
use crate::arch::{Word, plain_struct, words};
use crate::consteval::{RadixKind, Windows};
use crate::group::law::{Coordinates, FieldOf, Group, PointOf};
use crate::group::parameters::{Parameters, Uint};

plain_struct! {
    /// k·P in the radix `R`, with a table of the size `S`.
    pub struct Window[R: Radix, S: Size] for [R, S] {
        /// The steps left: two for the table, and then one per window.
        remaining: Word,
        /// The sum so far. It holds P until the table is made.
        sum: PointOf<R::Group>,
        signs: Parts<R, R::Bits>,
        table: TableOf<R, S>,
    }
}

impl<R: Radix, S: Size> VariableBase for Window<R, S> {
    #[inline]
    fn start(&mut self, k: &Uint<RadixCurve<R>>, p: &Coordinates<RadixCurve<R>>) {
        R::regular::<S>(&mut self.signs, k);
        R::Group::set_coordinates(&mut self.sum, p);
        self.remaining = const { Digits::<R, S>::WINDOWS.count as Word + 2 };
    }

    /// Shares the doublings (Straus's method). Either point may be any multiple of the other, so every addition must be
    /// complete, which is free only on an Edwards curve. Elsewhere it costs more than it saves with windows of up to three
    /// bits, after a GLV split, and for τ, so those multiply separately.
    fn finish_sum(&mut self, other: &mut Self) {
        if const { !(matches!(R::KIND, RadixKind::Two) && (S::LOG > 2 || RadixCurve::<R>::DOMAIN.is_edwards())) } {
            return add_products(self, other);
        }
        let Windows { width, count, .. } = Digits::<R, S>::WINDOWS;
        while self.remaining as usize > count {
            self.step();
            other.step();
        }
        R::Group::set_identity(&mut self.sum);
        for position in (0..count).rev() {
            R::shift(&mut self.sum, width);
            for (signs, table) in [(&self.signs, &mut self.table), (&other.signs, &mut other.table)] {
                let (entries, entry) = table.entries_and_scratch();
                select::<R::Group>(entry, entries, Digit::window(words(signs), position, width));
                R::Group::add_mixed_complete(&mut self.sum, entry);
            }
        }
    }
}

impl<R: Radix, S: Size> Method for Window<R, S> {
    type Group = R::Group;

    #[inline(never)]
    fn step(&mut self) -> bool {
        let Windows { width, count, exceptional } = Digits::<R, S>::WINDOWS;
        self.remaining = self.remaining.wrapping_sub(1);
        let position = self.remaining as usize;
        if position > count {
            R::fill(&mut self.table, &mut self.sum);
        } else if position == count {
            R::divide(&mut self.table, &mut self.sum);
        } else {
            let (entries, entry) = self.table.entries_and_scratch();
            for (part, signs) in self.signs.as_ref().iter().enumerate() {
                select::<R::Group>(entry, entries, Digit::window(words(signs), position, width));
                if part == 1 {
                    R::endomorphism(entry);
                    accumulate::<R::Group>(&mut self.sum, entry, false, position < exceptional);
                } else if position + 1 == count {
                    R::Group::load(&mut self.sum, entry);
                } else {
                    R::shift_add(&mut self.sum, width, entry, position < exceptional);
                }
            }
        }
        position == 0
    }

    fn product(&mut self) -> &mut PointOf<R::Group> {
        &mut self.sum
    }

    /// Blinding begins with the first window. Until then the state holds only multiples of P, which the table is made from.
    fn rescale(&mut self, factor: &FieldOf<R::Group>) {
        if (self.remaining as usize) < Digits::<R, S>::WINDOWS.count {
            R::Group::rescale(&mut self.sum, factor);
        }
    }
}
