//! Montgomery's ladder on x alone, in constant time and with no table.

use super::method::{Method, VariableBase};
use crate::arch::{Kernels, Mask, Native, Plain, Word, assign, plain_struct, uint, wipe, words, zeroed};
use crate::field::arithmetic::Arithmetic;
use crate::group::law::{Coordinates, FieldOf};
use crate::group::parameters::{Parameters, Uint};
use crate::group::x_only::{Fraction, Recover, XOnly};
use core::ops::Range;

/// The bits that a ladder takes between two pauses.
pub const STRIDE: usize = 4;

/// jP and (j + 1)P, for the leading bits j of a scalar.
type Pair<F> = [Fraction<F>; 2];

/// Sets a pair that is all zeros to the identity and P.
fn set_identity_and_p<F: Arithmetic>([r0, r1]: &mut Pair<F>, x: &F) {
    assign(&mut r0.x, &F::ONE);
    assign(&mut r1.x, x);
    assign(&mut r1.z, &F::ONE);
}

/// Takes a ladder step for each of these bits of k, from the top. A set bit swaps the roles of the two points.
///
/// `swapped` is the bit above these. The points stay as that has left them, until bit 0 puts them in order.
#[inline(never)]
fn take_bits<F: Arithmetic, L: XOnly<F>>(
    [r0, r1]: &mut Pair<F>,
    swapped: &mut Word,
    x: &F,
    k: &[Word],
    positions: Range<usize>,
) {
    let is_last = positions.start == 0;
    for position in positions.rev() {
        let bit = uint::bit(k, position);
        L::swap_and_step(Mask::from_low_bit(bit ^ core::mem::replace(swapped, bit)), r0, r1, x);
    }
    if is_last {
        Native::swap_if(Mask::from_low_bit(*swapped), r0, r1);
    }
}

/// Whether the public k, of `bits` bits, takes the point with this x to the identity. The point may have any order.
pub fn annihilates<F: Arithmetic, L: XOnly<F>>(k: &[Word], bits: usize, x: &F) -> bool {
    let mut pair = zeroed();
    set_identity_and_p(&mut pair, x);
    take_bits::<F, L>(&mut pair, &mut 0, x, k, 0..bits);
    pair[0].z.is_zero().declassify()
}

plain_struct! {
    /// The x of k·P by the formulas `L`, for any integer k that a `K` holds, and any point.
    pub struct Ladder[F: Arithmetic, L: XOnly<F>, K: Plain] for [F, L, K] {
        /// The bits left.
        remaining: Word,
        swapped: Word,
        /// k·P and (k + 1)·P, after the last step.
        pub pair: Pair<F>,
        x: F,
        k: K,
    }
    marker L;
}

impl<F: Arithmetic, L: XOnly<F>, K: Plain> Ladder<F, L, K> {
    /// Begins with the low `bits` bits of k, and the x of P.
    pub fn start(&mut self, k: &K, bits: usize, x: &F) {
        (self.remaining, self.swapped) = (bits as Word, 0);
        wipe(&mut self.pair);
        set_identity_and_p(&mut self.pair, x);
        assign(&mut self.x, x);
        assign(&mut self.k, k);
    }

    /// Takes the steps for the next bits, or returns false if there are none.
    pub fn advance(&mut self) -> bool {
        self.advance_by(STRIDE)
    }

    /// The same for up to so many bits.
    pub fn advance_by(&mut self, bits: usize) -> bool {
        let remaining = self.remaining as usize;
        if remaining > 0 {
            let next = remaining.saturating_sub(bits);
            take_bits::<F, L>(&mut self.pair, &mut self.swapped, &self.x, words(&self.k), next..remaining);
            self.remaining = next as Word;
        }
        remaining > 0
    }

    /// Multiplies both fractions through by a factor other than 0.
    #[inline]
    pub fn rescale(&mut self, factor: &F) {
        self.pair.iter_mut().for_each(|point| point.rescale(factor));
    }
}

/// Sets `product` to the first point of a ladder's last pair, with its y.
#[inline]
pub fn recover<G: Recover>(product: &mut G::Point, [r0, r1]: &Pair<FieldOf<G>>, p: &Coordinates<G::Curve>) {
    // For k = n − 1 the second point is the identity, and the product is −P.
    let negated = &mut zeroed();
    G::set_coordinates(negated, p);
    G::negate(negated);
    G::recover(product, r0, r1, p);
    Native::assign_if(uint::is_zero(&r1.z), product, negated);
}

plain_struct! {
    /// k·P by the ladder, and one more step that recovers its y.
    pub struct GroupLadder[G: Recover] for [G] {
        ladder: Ladder<FieldOf<G>, G, Uint<G::Curve>>,
        y: FieldOf<G>,
        product: G::Point,
    }
}

impl<G: Recover> VariableBase for GroupLadder<G> {
    fn start(&mut self, k: &Uint<G::Curve>, p: &Coordinates<G::Curve>) {
        self.ladder.start(k, G::Curve::N_BITS, &p.x);
        assign(&mut self.y, &p.y);
    }
}

impl<G: Recover> Method for GroupLadder<G> {
    type Group = G;

    fn step(&mut self) -> bool {
        if self.ladder.advance() {
            return false;
        }
        recover::<G>(&mut self.product, &self.ladder.pair, &Coordinates { x: self.ladder.x, y: self.y });
        true
    }

    fn product(&mut self) -> &mut G::Point {
        &mut self.product
    }

    fn rescale(&mut self, factor: &FieldOf<G>) {
        self.ladder.rescale(factor);
    }
}
