//! Powers of two, in a group with co-Z additions, which are cheap sums of two points that share a denominator.
//!
//! That halves the cost of the table. It also finds 2A + Q as (A + Q) + A, in fewer products than a doubling and an addition.

use super::chain::{self, Chain};
use super::{Doubling, Radix};
use crate::arch::{assign, choices};
use crate::consteval::RadixKind;
use crate::field::arithmetic::Arithmetic;
use crate::group::law::{FieldOf, SharedDenominator};
use crate::group::parameters::Uint;
use crate::mul::recode::sparse::Sparse;
use crate::mul::recode::split::Halves;
use crate::mul::table::{Count, Size};
use core::marker::PhantomData;

/// The digits of [`Doubling`], with additions over a shared denominator.
pub struct Chained<G>(PhantomData<G>);

impl<G: SharedDenominator> Radix for Chained<G> {
    const KIND: RadixKind = RadixKind::Two;
    type Group = G;
    type PartCount = Count<1>;
    type Bits = Halves<G::Curve>;
    type Denominators<S: Size> = S::AllButTwo<FieldOf<G>>;
    const FILLS_FROM_AFFINE: bool = true;

    #[inline(always)] // Like the inversion below, the doubling gets no frame above it.
    fn fill<S: Size>(table: &mut Chain<G, S>, p: &mut G::Point) {
        let (entries, ratios) = table.undivided();
        if let Some(first) = entries.first_mut() {
            assign(first, G::parts(p).0);
        }
        G::double(p);
        chain::fill::<G>(entries, ratios.as_mut(), p);
    }

    #[inline(always)] // The inversion goes deepest into the stack, and so gets no frame above it.
    fn divide<S: Size>(table: &mut Chain<G, S>, p: &mut G::Point) {
        let ((entries, ratios), denominator) = (table.undivided(), G::parts(p).1);
        denominator.invert_in_place();
        chain::divide::<G>(entries, ratios.as_ref(), denominator);
    }

    fn regular<S: Size>(signs: &mut [Self::Bits; 1], k: &Uint<G::Curve>) {
        Doubling::<G>::regular::<S>(signs, k);
    }

    fn sparse_vartime<S: Size>(digits: &mut [Sparse<Self::Bits>; 1], k: &Uint<G::Curve>) {
        Doubling::<G>::sparse_vartime::<S>(digits, k);
    }

    /// No window is exceptional here, whatever n is. Let the window add the odd digit d to 2a, for a sum of at most n in size.
    ///
    /// a is 2^(w−1) times an odd number, so that none of a and a ± d is 0: w ≥ 2, because n > 16. Each is below n/2 + 1.5·2^w
    /// in size, and `Domain::table_log` keeps 2^w below n/4. So a + d is neither exceptional nor the identity, and it differs
    /// from a.
    #[inline(always)]
    fn shift_add(sum: &mut G::Point, width: usize, entry: &mut G::Entry, _exceptional: bool) {
        G::double_times(sum, width - 1);
        G::add_shared(sum, entry, true, 2);
    }

    #[inline(always)]
    fn shift_add_vartime(sum: &mut G::Point, times: usize, entry: &mut G::Entry, negative: bool) {
        let joined = choices::PUBLIC_SHORT_CUTS && times > 0;
        if let apart @ 1.. = times.wrapping_sub(joined.into()) {
            G::double_times(sum, apart);
        }
        G::double_add_vartime(sum, entry, negative, joined);
    }
}
