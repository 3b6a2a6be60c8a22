//! The one entry through which protocols multiply: k·G and k·P for a secret k, and u·G + v·Q for public values.
//!
//! Each is a state that starts from all zeros, and runs its curve's default method, in steps or at once. The blinded
//! forms run the same methods.

pub use super::blinded::{Blinds, into_shares};
pub use super::family::{GroupOf, HasFamily};

use super::blinded;
use super::family::{DoubleBaseOf, FixedBaseOf, VariableBaseOf};
use super::ladder::Ladder;
use super::method::{DoubleBase, FixedBase, Method, VariableBase};
use crate::arch::{Word, plain_struct};
use crate::field::arithmetic::{Arithmetic, Integer};
use crate::field::formula::formula;
use crate::group::law::{Coordinates, CurveOf, FieldOf, Group, PointOf};
use crate::group::montgomery::{Differential, MontgomeryCurve};
use crate::group::parameters::Uint;
use crate::group::x_only::Fraction;

/// k·G for a secret k. Its owner wipes it.
pub type BaseProduct<C> = Product<FixedBaseOf<C>>;
/// k·P for a secret k. Its owner wipes it.
pub type PointProduct<C> = Product<VariableBaseOf<C>>;

/// The stages of a [`Product`], and of an [`XProduct`].
const MULTIPLYING: Word = 0;
const NORMALISING: Word = 1;
const FINISHED: Word = 2;

plain_struct! {
    /// A multiplication by a secret from 1 to n − 1, and one more step that finds the x and y of its product.
    pub struct Product[M: Method] for [M] {
        stage: Word,
        method: M,
    }
}

impl<M: FixedBase> Product<M> {
    /// Begins k·G.
    #[inline(always)]
    pub fn start_base(&mut self, k: &Uint<CurveOf<M::Group>>) {
        self.method.start_base(k);
    }
}

impl<M: VariableBase> Product<M> {
    /// Begins k·P.
    #[inline(always)]
    pub fn start(&mut self, k: &Uint<CurveOf<M::Group>>, p: &Coordinates<CurveOf<M::Group>>) {
        self.method.start(k, p);
    }
}

impl<M: Method> Product<M> {
    /// Takes a step, and returns whether the coordinates are there. It does nothing once they are.
    #[inline(never)]
    pub fn step(&mut self) -> bool {
        if self.stage == MULTIPLYING {
            self.stage = if self.method.step() { NORMALISING } else { MULTIPLYING };
        } else if self.stage == NORMALISING {
            M::Group::normalise(self.method.product());
            self.stage = FINISHED;
        }
        self.stage == FINISHED
    }

    /// Takes all the remaining steps.
    #[inline]
    pub fn finish(&mut self) -> &mut Self {
        while !self.step() {}
        self
    }

    /// The x of the product, after the last step.
    #[inline(always)]
    pub fn x(&mut self) -> &FieldOf<M::Group> {
        debug_assert!(self.stage == FINISHED, "the product is not there yet");
        M::Group::x(self.method.product())
    }

    /// The x and y of the product, after the last step.
    #[inline(always)]
    pub fn coordinates(&mut self) -> Coordinates<CurveOf<M::Group>> {
        debug_assert!(self.stage == FINISHED, "the product is not there yet");
        M::Group::coordinates(self.method.product())
    }
}

/// Sets `product` to k·G, for a secret k from 1 to n − 1, under blinds.
#[inline]
pub fn blinded_base_product<C: HasFamily>(product: &mut Coordinates<C>, k: &Uint<C>, blinds: &Blinds<C>) {
    blinded::multiply(product, k, blinds, FixedBaseOf::<C>::start_base);
}

/// Sets `product` to k·P, for a secret k from 1 to n − 1, under blinds.
#[inline]
pub fn blinded_product<C: HasFamily>(
    product: &mut Coordinates<C>,
    k: &Uint<C>,
    p: &Coordinates<C>,
    blinds: &Blinds<C>,
) {
    blinded::multiply(product, k, blinds, |method: &mut VariableBaseOf<C>, share| method.start(share, p));
}

plain_struct! {
    /// The x of k·P on a Montgomery curve or its twist, for a secret k. Its owner wipes it.
    pub struct XProduct[C: MontgomeryCurve] for [C] {
        stage: Word,
        ladder: Ladder<C::Field, Differential<C>, Integer<C::Field>>,
    }
}

impl<C: MontgomeryCurve> XProduct<C> {
    /// Begins it, for any k with at most as many bits as p.
    #[inline(always)]
    pub fn start(&mut self, k: &Integer<C::Field>, x: &C::Field) {
        self.ladder.start(k, const { C::Field::SPEC.bits }, x);
    }

    /// Takes a step, and returns whether x is there. It does nothing once it is.
    #[inline(never)]
    pub fn step(&mut self) -> bool {
        if self.stage == MULTIPLYING {
            self.stage = if self.ladder.advance() { MULTIPLYING } else { NORMALISING };
        } else if self.stage == NORMALISING {
            let Fraction { x, z } = &mut self.ladder.pair[0];
            z.invert_in_place();
            formula!(x *= z;);
            self.stage = FINISHED;
        }
        self.stage == FINISHED
    }

    /// Takes the steps of the ladder on coordinates that a factor other than 0 blinds, and leaves the step that finds x.
    #[inline]
    pub fn run_blinded(&mut self, factor: &C::Field) {
        blinded::rescaling(factor, |factor| {
            self.ladder.rescale(factor);
            self.step();
            self.stage != MULTIPLYING
        });
    }

    /// The x of the product, or 0 for the identity, after the last step.
    #[inline(always)]
    pub fn x(&mut self) -> &mut C::Field {
        debug_assert!(self.stage == FINISHED, "the product is not there yet");
        &mut self.ladder.pair[0].x
    }
}

plain_struct! {
    /// u·G + v·Q for public values, in variable time.
    pub struct PublicSum[C: HasFamily] for [C] {
        method: DoubleBaseOf<C>,
    }
}

impl<C: HasFamily> PublicSum<C> {
    /// Begins it, for u and v below n.
    #[inline(always)]
    pub fn start_vartime(&mut self, u: &Uint<C>, v: &Uint<C>, q: &Coordinates<C>) {
        self.method.start_vartime(u, v, q);
    }

    /// Takes a step, and returns whether it was the last.
    #[inline(always)]
    pub fn step_vartime(&mut self) -> bool {
        self.method.step()
    }

    /// The sum, after the last step.
    #[inline(always)]
    pub fn point(&mut self) -> &mut PointOf<GroupOf<C>> {
        self.method.product()
    }
}
