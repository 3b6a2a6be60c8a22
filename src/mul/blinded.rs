//! Any method, blinded against power analysis: k·P = b·P + (k − b)·P for a random b, on coordinates with a random scale.
//!
//! Both shares are below n, so each method's proof that its additions are safe holds as it stands. With k + r·n it would not.
//! [`BlindedLadder`] is the lighter defence, with random coordinates alone.

use super::ladder::{Ladder, recover};
use super::method::Method;
use super::recode::split::Halves;
use crate::arch::{Mask, assign, plain_struct, uint, wipe, words, words_mut, zeroed};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::law::{Coordinates, CurveOf, FieldOf, Group};
use crate::group::number::Number;
use crate::group::parameters::{Parameters, Uint};
use crate::group::x_only::{Fraction, Recover};

plain_struct! {
    /// The random values of one multiplication. The product does not depend on them.
    pub struct Blinds[C: Parameters] for [C] {
        /// b, which is below n.
        pub share: Number<C>,
        /// For each share, a factor other than 0 for its coordinates.
        pub factors: [C::Field; 2],
    }
}

/// Sets `shares` to b and k − b modulo n. Nothing else reads k.
#[inline(never)]
pub fn into_shares<C: Parameters>([first, second]: &mut [Number<C>; 2], k: &Number<C>, b: &Number<C>) {
    assign(first, b);
    second.set_difference(k, b);
}

/// Calls `step` until it returns true: first with `factor`, and then each time with the square of the last.
pub fn rescaling<F: Arithmetic>(factor: &F, mut step: impl FnMut(&F) -> bool) {
    let factor = &mut { *factor };
    while !step(factor) {
        formula!(factor ^= 2;);
    }
}

/// Sets `product` to k·P for k from 1 to n − 1, where `start` begins the method on a multiple of P.
#[inline(never)]
pub fn multiply<M: Method>(
    product: &mut Coordinates<CurveOf<M::Group>>,
    k: &Number<CurveOf<M::Group>>,
    blinds: &Blinds<CurveOf<M::Group>>,
    start: impl Fn(&mut M, &Uint<CurveOf<M::Group>>),
) {
    let (shares, method, sum) = (&mut zeroed(), &mut zeroed::<M>(), &mut zeroed());
    into_shares(shares, k, &blinds.share);
    M::Group::set_identity(sum);
    for (share, factor) in shares.iter().zip(&blinds.factors) {
        wipe(method);
        start(method, &share.uint);
        rescaling(factor, |factor| {
            method.rescale(factor);
            method.step()
        });
        // Either share may be 0, and the two may be equal.
        M::Group::add_complete(sum, method.product());
    }
    unblind::<M::Group>(product, sum);
}

/// Finds the x and y of the sum. Nothing before this holds a value that depends on k alone.
#[inline(never)]
fn unblind<G: Group>(product: &mut Coordinates<G::Curve>, sum: &mut G::Point) {
    G::normalise(sum);
    *product = G::coordinates(sum);
}

plain_struct! {
    /// k·P by a single multiplication, on randomised projective coordinates. It is a ladder because a table's entries are
    /// affine, and so cannot be randomised: each value read from one would depend on k alone.
    pub struct BlindedLadder[G: Recover] for [G] {
        /// Its scalar has room for one bit more than n.
        ladder: Ladder<FieldOf<G>, G, Halves<G::Curve>>,
    }
}

impl<G: Recover> BlindedLadder<G> {
    /// Multiplies the point with this x by k, from 1 to n − 1, on coordinates that a factor other than 0 scales.
    #[inline]
    pub fn run(&mut self, k: &Number<G::Curve>, x: &FieldOf<G>, factor: &FieldOf<G>) {
        self.start_padded(k, x);
        self.ladder.rescale(factor);
        self.ladder.advance_by(usize::MAX);
    }

    /// Begins on k + n or k + 2n, whichever is one bit longer than n. Through leading zeros the ladder would hold the
    /// identity, whose Z is 0 at any scale, and so would show a nonce's length.
    #[inline(never)]
    fn start_padded(&mut self, k: &Number<G::Curve>, x: &FieldOf<G>) {
        const { assert!(8 * size_of::<Halves<G::Curve>>() > G::Curve::N_BITS) };
        let (padded, n) = (&mut zeroed(), &G::Curve::N);
        let (sum, mut addend) = (words_mut(padded), &k.uint);
        for _ in 0..3 {
            uint::add_if(!Mask::from_low_bit(uint::bit(sum, G::Curve::N_BITS)), sum, words(addend));
            addend = n;
        }
        self.ladder.start(padded, const { G::Curve::N_BITS + 1 }, x);
    }

    /// The x of the product. It can be read only once.
    #[inline(never)]
    pub fn unblind_x(&mut self) -> &FieldOf<G> {
        let Fraction { x, z } = &mut self.ladder.pair[0];
        z.invert_in_place();
        formula!(x *= z;);
        x
    }

    /// Sets `product` to the x and y of the product, given P.
    #[inline]
    pub fn coordinates(&self, product: &mut Coordinates<G::Curve>, p: &Coordinates<G::Curve>) {
        let point = &mut zeroed();
        recover::<G>(point, &self.ladder.pair, p);
        unblind::<G>(product, point);
    }
}
