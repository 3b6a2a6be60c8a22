//! The signed comb for a fixed point: one doubling per column, and one addition per column and block.

use super::method::{FixedBase, Method};
use super::recode::regular::{Digit, scalar_signs};
use super::table::{Size, accumulate, select};
use crate::arch::{Word, plain_struct, words, words_mut, zeroed};
use crate::consteval::{CombShape, ConstPoint, Recipe, Tabulated};
use crate::group::law::Group;
use crate::group::parameters::{Parameters, Uint};

/// The table of a comb.
pub type Blocks<G, S, const BLOCKS: usize> = [<S as Size>::Array<<G as Group>::Entry>; BLOCKS];

plain_struct! {
    /// k·P from a table of `BLOCKS` blocks of the size `S`. As a [`Method`], it multiplies the generator.
    pub struct Comb[G: Group, S: Size, const BLOCKS: usize] for [G, S, BLOCKS] {
        /// The columns left.
        remaining: Word,
        sum: G::Point,
        entry: G::Entry,
        signs: [Uint<G::Curve>; 2],
    }
    marker S;
}

impl<G: Group, S: Size, const BLOCKS: usize> Comb<G, S, BLOCKS> {
    /// How the teeth cover a scalar.
    pub const SHAPE: CombShape = CombShape::new(G::Curve::DOMAIN, S::LOG + 1, BLOCKS);
    const TOOTH_POINTS: &'static [ConstPoint] =
        &Self::SHAPE.tooth_points(G::Curve::DOMAIN, &ConstPoint::generator(G::Curve::DOMAIN));

    /// The generator's table.
    pub fn generator_table() -> &'static Blocks<G, S, BLOCKS> {
        S::in_flash::<_, Self, BLOCKS>()
    }

    /// The digit of a block in the current column, and the entries that it chooses from.
    #[inline(always)] // The lookup needs less code if the number of entries is a constant.
    fn digit<'t>(&self, table: &'t Blocks<G, S, BLOCKS>, block: usize) -> (Digit, &'t [G::Entry]) {
        let CombShape { teeth, spacing, .. } = Self::SHAPE;
        let (first, used) =
            ((self.remaining as usize).wrapping_add(block * teeth * spacing), Self::SHAPE.teeth_in(block));
        let entries = table.get(block).and_then(|entries| entries.as_ref().get(..1usize.wrapping_shl(used as u32) / 2));
        debug_assert!(entries.is_some(), "the table lacks a block");
        (Digit::column(words(&self.signs), first, spacing, used), entries.unwrap_or_default())
    }

    /// Adds the next column from P's table in constant time, and returns whether it was the last.
    #[inline(never)]
    pub fn step_over(&mut self, table: &Blocks<G, S, BLOCKS>) -> bool {
        let top = self.remaining == const { Self::SHAPE.spacing as Word };
        self.remaining = self.remaining.wrapping_sub(1);
        if !top {
            G::double(&mut self.sum);
        }
        // From the top block down, so that only the last addition can be exceptional.
        let blocks = const { Self::SHAPE.blocks() };
        for block in (0..blocks).rev() {
            let (digit, entries) = self.digit(table, block);
            select::<G>(&mut self.entry, entries, digit);
            accumulate::<G>(
                &mut self.sum,
                &mut self.entry,
                top && block + 1 == blocks,
                self.remaining == 0 && block == 0,
            );
        }
        self.remaining == 0
    }

    /// k·P for a public k, reading only the entries that it needs.
    pub fn multiply_vartime(k: &Uint<G::Curve>, table: &Blocks<G, S, BLOCKS>) -> G::Point {
        let mut comb: Self = zeroed();
        comb.start_base(k);
        G::set_identity(&mut comb.sum);
        while comb.remaining > 0 {
            comb.remaining -= 1;
            G::Public::double(&mut comb.sum);
            for block in 0..const { Self::SHAPE.blocks() } {
                let (digit, entries) = comb.digit(table, block);
                debug_assert!((digit.index as usize) < entries.len(), "a digit has no entry");
                if let Some(entry) = entries.get(digit.index as usize) {
                    G::Public::add_mixed_vartime(&mut comb.sum, &mut { *entry }, digit.negative.is_true_vartime());
                }
            }
        }
        comb.sum
    }
}

impl<G: Group, S: Size, const BLOCKS: usize> Tabulated for Comb<G, S, BLOCKS> {
    const RECIPE: Recipe = Recipe::Comb(G::Curve::DOMAIN, Self::SHAPE, Self::TOOTH_POINTS);
}

impl<G: Group, S: Size, const BLOCKS: usize> Method for Comb<G, S, BLOCKS> {
    type Group = G;

    fn step(&mut self) -> bool {
        // A column of small blocks is so short that a pause after each would add 6% to the time.
        let table = Self::generator_table();
        self.step_over(table) || (S::LOG <= 3 && self.step_over(table))
    }

    fn product(&mut self) -> &mut G::Point {
        &mut self.sum
    }
}

impl<G: Group, S: Size, const BLOCKS: usize> FixedBase for Comb<G, S, BLOCKS> {
    #[inline]
    fn start_base(&mut self, k: &Uint<G::Curve>) {
        scalar_signs::<G::Curve>(words_mut(&mut self.signs), k, const { Self::SHAPE.all_teeth * Self::SHAPE.spacing });
        self.remaining = const { Self::SHAPE.spacing as Word };
    }
}
