//! Any method, blinded against power analysis: k·P = b·P + (k − b)·P for a random b, on coordinates with a random scale.
//!
//! Both shares are below n, so each method's proof that its additions are safe holds as it stands. With k + r·n it would not.

use super::method::Method;
use crate::arch::{Stored, Wiped, assign, choices, plain_struct, wipe, wipe_stack};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::law::{Coordinates, CurveOf, Group};
use crate::group::parameters::{Parameters, Uint};

plain_struct! {
    /// The random values of one multiplication. The product does not depend on them.
    pub struct Blinds[C: Parameters] for [C] {
        /// b, which is below n.
        pub share: Uint<C>,
        /// For each share, a factor other than 0 for its coordinates.
        pub factors: [C::Field; 2],
    }
}

/// Sets `shares` to b and k − b modulo n. Nothing else reads k.
#[inline(never)]
pub fn into_shares<C: Parameters>([first, second]: &mut [Uint<C>; 2], k: &Uint<C>, b: &Uint<C>) {
    assign(first, b);
    let (rest, k, b) = (C::Order::from_stored_mut(second), C::Order::from_stored(k), C::Order::from_stored(b));
    formula!(rest = k - b;);
}

/// Calls `step` until it returns true: first with `factor`, and then each time with the square of the last.
#[inline(always)]
pub fn rescaling<F: Arithmetic>(factor: &F, mut step: impl FnMut(&F) -> bool) {
    let factor = &mut Wiped(*factor).0;
    while !step(factor) {
        formula!(factor ^= 2;);
    }
}

/// Sets `product` to k·P for k from 1 to n − 1, where `start` begins the method on a multiple of P.
#[inline(never)]
pub fn multiply<M: Method>(
    product: &mut Coordinates<CurveOf<M::Group>>,
    k: &Uint<CurveOf<M::Group>>,
    blinds: &Blinds<CurveOf<M::Group>>,
    start: impl Fn(&mut M, &Uint<CurveOf<M::Group>>),
) {
    let (mut shares, mut method, mut sum) = (Wiped::zeroed(), Wiped::<M>::zeroed(), Wiped::zeroed());
    let (shares, method, sum) = (&mut shares.0, &mut method.0, &mut sum.0);
    into_shares::<CurveOf<M::Group>>(shares, k, &blinds.share);
    M::Group::set_identity(sum);
    for (share, factor) in shares.iter().zip(&blinds.factors) {
        wipe(method);
        start(method, share);
        rescaling(factor, |factor| {
            method.rescale(factor);
            method.step()
        });
        // Either share may be 0, and the two may be equal.
        M::Group::add_complete(sum, method.product());
    }
    unblind::<M::Group>(product, sum);
    // The coordinates were returned by value, which leaves copies.
    wipe_stack::<[Uint<CurveOf<M::Group>>; choices::INVERSION_STACK]>();
}

/// Finds the x and y of the sum. Nothing before this holds a value that depends on k alone.
#[inline(never)]
fn unblind<G: Group>(product: &mut Coordinates<G::Curve>, sum: &mut G::Point) {
    G::normalise(sum);
    *product = G::coordinates(sum);
}
