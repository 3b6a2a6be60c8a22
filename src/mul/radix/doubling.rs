//! The plainest radix: powers of two, in any group.

use super::{Digits, Fractions, Radix};
use crate::arch::words_mut;
use crate::consteval::{RadixKind, Windows};
use crate::group::law::{FieldOf, Group};
use crate::group::parameters::Uint;
use crate::mul::recode::regular::scalar_signs;
use crate::mul::recode::sparse::Sparse;
use crate::mul::recode::split::Halves;
use crate::mul::table::{Count, Size, Table};
use core::marker::PhantomData;

/// Powers of two, with the odd integers as digits.
pub struct Doubling<G>(PhantomData<G>);

impl<G: Group> Radix for Doubling<G> {
    const KIND: RadixKind = RadixKind::Two;
    type Group = G;
    type PartCount = Count<1>;
    type Bits = Halves<G::Curve>;
    type Denominators<S: Size> = S::Array<FieldOf<G>>;

    /// P, 3P, 5P and so on. No addition of 2P is exceptional: see `Domain::table_log`.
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

    fn divide<S: Size>(table: &mut Table<G, S>, _p: &mut G::Point) {
        table.divide(1 << Table::<G, S>::LOG);
    }

    #[inline(always)]
    fn fractions<S: Size>(table: &mut Table<G, S>) -> Option<Fractions<'_, G>> {
        let (entries, denominators) = table.undivided();
        if G::ADDS_FRACTIONS { Some((entries, (*denominators).as_ref())) } else { None }
    }

    fn regular<S: Size>([signs]: &mut [Self::Bits; 1], k: &Uint<G::Curve>) {
        let Windows { width, count, .. } = Digits::<Self, S>::WINDOWS;
        scalar_signs::<G::Curve>(words_mut(signs), k, width * count);
    }

    fn sparse_vartime<S: Size>([digits]: &mut [Sparse<Self::Bits>; 1], k: &Uint<G::Curve>) {
        digits.set_wnaf_vartime(k, Digits::<Self, S>::SPARSE_WIDTH, false);
    }
}
