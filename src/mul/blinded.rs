//! Any method, blinded against power analysis: k·P = b·P + (k − b)·P for a random b, on coordinates with a random scale.
//!
//! Both shares are below n, so each method's proof that its additions are safe holds as it stands. With k + r·n it would not.

use super::method::Method;
use crate::arch::{assign, plain_struct, wipe, zeroed};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::law::{Coordinates, CurveOf, Group};
use crate::group::number::Number;
use crate::group::parameters::{Parameters, Uint};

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
