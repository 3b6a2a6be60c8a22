//! Gallant, Lambert and Vanstone's method: k·P = k₀·P + k₁·φ(P), with φ(x, y) = (βx, y) and half the doublings.

use super::chain::Chain;
use super::{Chained, Digits, Radix};
use crate::arch::{words_mut, zeroed};
use crate::consteval::{RadixKind, Windows};
use crate::group::law::{Endomorphisms, FieldOf, SharedDenominator};
use crate::group::parameters::{Parameters, Uint};
use crate::mul::recode::regular::to_signs;
use crate::mul::recode::sparse::Sparse;
use crate::mul::recode::split::{Halves, make_both_odd, split, take_sign};
use crate::mul::table::{Count, Size};
use core::marker::PhantomData;

/// Powers of two, on both halves of a split scalar.
pub struct GlvSplit<G>(PhantomData<G>);

impl<G: Endomorphisms> GlvSplit<G> {
    /// The magnitudes of the halves of a public scalar, and whether each is negative.
    pub fn split_vartime(k: &Uint<G::Curve>) -> (Halves<G::Curve>, [bool; 2]) {
        let mut halves = zeroed();
        split::<G::Curve>(&mut halves, k);
        let negative = [
            take_sign::<G::Curve>(&mut halves[0]).is_true_vartime(),
            take_sign::<G::Curve>(&mut halves[1]).is_true_vartime(),
        ];
        (halves, negative)
    }
}

impl<G: Endomorphisms + SharedDenominator> Radix for GlvSplit<G> {
    const KIND: RadixKind = RadixKind::GlvSplit(G::Curve::LATTICE);
    type Group = G;
    type PartCount = Count<2>;
    type Bits = <G::Curve as Parameters>::Half;
    type Denominators<S: Size> = S::AllButTwo<FieldOf<G>>;
    const FILLS_FROM_AFFINE: bool = true;

    fn fill<S: Size>(table: &mut Chain<G, S>, p: &mut G::Point) {
        Chained::fill(table, p);
    }

    fn divide<S: Size>(table: &mut Chain<G, S>, p: &mut G::Point) {
        Chained::divide(table, p);
    }

    fn regular<S: Size>(signs: &mut Halves<G::Curve>, k: &Uint<G::Curve>) {
        let Windows { width, count, .. } = Digits::<Self, S>::WINDOWS;
        split::<G::Curve>(signs, k);
        make_both_odd::<G::Curve>(signs);
        for half in signs {
            let negative = take_sign::<G::Curve>(half);
            to_signs(words_mut(half), width * count, negative);
        }
    }

    fn sparse_vartime<S: Size>(digits: &mut [Sparse<<G::Curve as Parameters>::Half>; 2], k: &Uint<G::Curve>) {
        let (halves, negative) = Self::split_vartime(k);
        for ((digits, half), negative) in digits.iter_mut().zip(&halves).zip(negative) {
            digits.set_wnaf_vartime(half, Digits::<Self, S>::SPARSE_WIDTH, negative);
        }
    }

    fn endomorphism(entry: &mut G::Entry) {
        G::times_beta(entry);
    }
}
