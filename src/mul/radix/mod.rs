//! The bases in which a scalar can be written: powers of two, the same after a GLV split, and powers of τ.

mod chain;
mod chained;
mod doubling;
mod glv;
mod tau;

pub use chained::Chained;
pub use doubling::Doubling;
pub use glv::GlvSplit;
pub use tau::Frobenius;

use super::recode::sparse::Sparse;
use super::table::{Entries, Size, Table, accumulate};
use crate::arch::Plain;
use crate::consteval::{RadixKind, Recipe, Tabulated, Windows};
use crate::group::law::{CurveOf, EntryOf, FieldOf, Group, PointOf};
use crate::group::parameters::{Parameters, Uint};
use core::marker::PhantomData;

/// One value for each part of a scalar in the radix `R`.
pub type Parts<R, T> = <<R as Radix>::PartCount as Size>::Array<T>;

/// The table of the size `S` for the radix `R`.
pub type TableOf<R, S> = Entries<<R as Radix>::Group, S, <R as Radix>::Denominators<S>>;

/// Entries, and the denominator of each.
pub type Fractions<'a, G> = (&'a [EntryOf<G>], &'a [FieldOf<G>]);

/// The curve under a radix.
pub type RadixCurve<R> = CurveOf<<R as Radix>::Group>;

/// A way to write k·P as Σ base^i · (table entry for digit i), where the base is a cheap map on points.
pub trait Radix: Sized + 'static {
    /// The radix, for use at compile time.
    const KIND: RadixKind;
    /// The group.
    type Group: Group;
    /// One part, or two if the scalar is split. The second part's entries pass through [`Self::endomorphism`].
    type PartCount: Size;
    /// Holds one part's digits.
    type Bits: Plain;
    /// What a table of the size `S` keeps of its denominators.
    type Denominators<S: Size>: Plain;
    /// Whether [`Self::fill`] needs P with the denominator 1.
    const FILLS_FROM_AFFINE: bool = false;

    /// Fills a table with the multiple of P for each positive digit, each over a denominator. It may overwrite P.
    fn fill<S: Size>(table: &mut TableOf<Self, S>, p: &mut PointOf<Self::Group>);
    /// Divides those entries by their denominators. `p` is as [`Self::fill`] left it, and may be overwritten again.
    fn divide<S: Size>(table: &mut TableOf<Self, S>, p: &mut PointOf<Self::Group>);
    /// Writes the regular digits for a table of the size `S`, in constant time.
    fn regular<S: Size>(signs: &mut Parts<Self, Self::Bits>, k: &Uint<RadixCurve<Self>>);
    /// Writes the sparse digits for a table of the size `S`. `digits` must be all zeros.
    fn sparse_vartime<S: Size>(digits: &mut Parts<Self, Sparse<Self::Bits>>, k: &Uint<RadixCurve<Self>>);

    /// The entries that [`Self::fill`] left and their denominators, if a public sum is faster when it adds them undivided.
    #[inline(always)]
    fn fractions<S: Size>(_table: &mut TableOf<Self, S>) -> Option<Fractions<'_, Self::Group>> {
        None
    }

    /// Applies the base so many times.
    fn shift(p: &mut PointOf<Self::Group>, times: usize) {
        Self::Group::double_times(p, times);
    }

    /// Shifts the sum by a window, and adds that window's first entry, which it may overwrite.
    #[inline(always)]
    fn shift_add(sum: &mut PointOf<Self::Group>, width: usize, entry: &mut EntryOf<Self::Group>, exceptional: bool) {
        Self::shift(sum, width);
        accumulate::<Self::Group>(sum, entry, false, exceptional);
    }

    /// Shifts any public sum so many times, or not at all, and adds or subtracts an entry, which it may overwrite.
    #[inline(always)]
    fn shift_add_vartime(
        sum: &mut PointOf<Self::Group>,
        times: usize,
        entry: &mut EntryOf<Self::Group>,
        negative: bool,
    ) {
        if times > 0 {
            Self::shift(sum, times);
        }
        Self::Group::add_mixed_vartime(sum, entry, negative);
    }

    /// Maps an entry for use with the second part.
    fn endomorphism(_entry: &mut EntryOf<Self::Group>) {}
}

/// The constants of the radix `R` with a table of the size `S`.
pub struct Digits<R, S>(PhantomData<(R, S)>);

impl<R: Radix, S: Size> Digits<R, S> {
    /// The regular expansion.
    pub const WINDOWS: Windows = R::KIND.windows(RadixCurve::<R>::DOMAIN, S::LOG);
    /// The width of the sparse expansion.
    pub const SPARSE_WIDTH: usize = Table::<R::Group, S>::LOG + 2;

    /// The generator's multiple for each positive digit.
    pub fn generator_table() -> &'static [EntryOf<R::Group>] {
        S::in_flash::<_, Self, 1>()[0].as_ref()
    }
}

impl<R: Radix, S: Size> Tabulated for Digits<R, S> {
    const RECIPE: Recipe = Recipe::Digits(RadixCurve::<R>::DOMAIN, R::KIND, Table::<R::Group, S>::LOG);
}
