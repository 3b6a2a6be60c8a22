//! The plainest radix: powers of two.

use super::{Digits, Radix};
use crate::consteval::{RadixKind, Windows};
use crate::group::law::{Group, SharedDenominator};
use crate::group::parameters::Uint;
use crate::mul::recode::regular::scalar_signs;
use crate::mul::recode::sparse::Sparse;
use crate::mul::recode::split::Halves;
use crate::mul::table::{Count, Size, Table};
use core::marker::PhantomData;

/// A way to make the table of P, 3P, 5P and so on. No addition of 2P is exceptional: see `Domain::table_log`.
pub trait OddMultiples<G: Group>: 'static {
    /// See [`Radix::fill`].
    fn fill<S: Size>(table: &mut Table<G, S>, p: &mut G::Point);
    /// See [`Radix::divide`].
    fn divide<S: Size>(table: &mut Table<G, S>);
}

/// By general additions, which every group has.
pub struct Separately;

impl<G: Group> OddMultiples<G> for Separately {
    #[inline(never)]
    fn fill<S: Size>(table: &mut Table<G, S>, multiple: &mut G::Point) {
        let mut twice = *multiple;
        G::double(&mut twice);
        for index in 0..1 << Table::<G, S>::LOG {
            if index > 0 {
                G::add(multiple, &twice);
            }
            table.set(index, multiple);
        }
    }

    fn divide<S: Size>(table: &mut Table<G, S>) {
        table.divide(1 << Table::<G, S>::LOG);
    }
}

/// By additions over a shared denominator, at less than half the cost.
pub struct Chained;

impl<G: SharedDenominator> OddMultiples<G> for Chained {
    #[inline(never)]
    fn fill<S: Size>(table: &mut Table<G, S>, p: &mut G::Point) {
        table.fill_chain(p);
    }

    fn divide<S: Size>(table: &mut Table<G, S>) {
        table.divide_chain();
    }
}

/// Powers of two, with the odd integers as digits, whose table `T` makes.
pub struct Doubling<G, T = Separately>(PhantomData<(G, T)>);

impl<G: Group, T: OddMultiples<G>> Radix for Doubling<G, T> {
    const KIND: RadixKind = RadixKind::Two;
    type Group = G;
    type PartCount = Count<1>;
    type Bits = Halves<G::Curve>;

    fn fill<S: Size>(table: &mut Table<G, S>, p: &mut G::Point) {
        T::fill(table, p);
    }

    fn divide<S: Size>(table: &mut Table<G, S>) {
        T::divide(table);
    }

    fn regular<S: Size>([signs]: &mut [Self::Bits; 1], k: &Uint<G::Curve>) {
        let Windows { width, count, .. } = Digits::<Self, S>::WINDOWS;
        scalar_signs::<G::Curve, _>(signs, k, width * count);
    }

    fn sparse_vartime<S: Size>([digits]: &mut [Sparse<Self::Bits>; 1], k: &Uint<G::Curve>) {
        digits.set_wnaf_vartime(k, Digits::<Self, S>::SPARSE_WIDTH, false);
    }
}
