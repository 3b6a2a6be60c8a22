//! The one entry through which protocols multiply: k·G and k·P for a secret k, and u·G + v·Q for public values.
//!
//! Each is a state that starts from all zeros, and runs its curve's default method, in steps or at once. The blinded
//! forms run the same methods. What is forced in line only passes a call on, and takes less flash there at opt-level z.

pub use super::blinded::{BlindedLadder, Blinds, into_shares};
pub use super::family::{GroupOf, HasFamily};

use super::blinded;
use super::family::{DoubleBaseOf, FixedBaseOf, VariableBaseOf};
use super::ladder::{Ladder, STRIDE};
use super::method::{DoubleBase, FixedBase, Method, VariableBase};
use crate::arch::{Plain, Stored, Wiped, Word, plain_struct, publish};
use crate::field::arithmetic::{Arithmetic, Integer};
use crate::field::formula::formula;
use crate::group::law::{Coordinates, CurveOf, FieldOf, Group, PointOf};
use crate::group::montgomery::{Differential, MontgomeryCurve};
use crate::group::number::Number;
use crate::group::x_only::Fraction;
use crate::stack::{Depth, guard};
use core::task::Poll;

/// k·G for a secret k.
pub type BaseProduct<C> = Product<FixedBaseOf<C>>;
/// k·P for a secret k.
pub type PointProduct<C> = Product<VariableBaseOf<C>>;

/// A multiplication by a secret, which takes short steps.
pub trait SecretProduct: Plain {
    /// Takes a step, and returns whether the result is there. It does nothing once it is.
    fn step(&mut self) -> bool;

    /// Takes all the remaining steps.
    #[inline(always)]
    fn finish(&mut self) -> &mut Self {
        while !self.step() {}
        self
    }

    /// A public call that begins a product, takes all its steps and reads the result, under one guard.
    #[inline(always)]
    fn at_once<T>(depth: Depth, start: impl FnOnce(&mut Self), read: impl FnOnce(&mut Self) -> T) -> T {
        let product = &mut Wiped::<Self>::zeroed().0;
        guard(depth, move || {
            start(product);
            read(product.finish())
        })
    }
}

/// [`SecretProduct::at_once`], one step at a time. It is all zeros until its first step, so that a constructor which returns it
/// copies no secret with it.
pub struct InSteps<P: SecretProduct> {
    product: Wiped<P>,
    started: bool,
}

impl<P: SecretProduct> InSteps<P> {
    /// One that has not begun.
    pub const fn new() -> Self {
        Self { product: Wiped::zeroed(), started: false }
    }

    /// Takes a step under a guard. The first step is `start`, and the last and any later one is `read`.
    pub fn step<T>(&mut self, depth: Depth, start: impl FnOnce(&mut P), read: impl FnOnce(&mut P) -> T) -> Poll<T> {
        guard(depth, move || {
            let product = &mut self.product.0;
            if !core::mem::replace(&mut self.started, true) {
                start(product);
            } else if product.step() {
                return Poll::Ready(read(product));
            }
            Poll::Pending
        })
    }
}

impl<P: SecretProduct> Default for InSteps<P> {
    fn default() -> Self {
        Self::new()
    }
}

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
    pub fn start_base(&mut self, k: &Number<CurveOf<M::Group>>) {
        self.method.start_base(&k.uint);
    }
}

impl<M: VariableBase> Product<M> {
    /// Begins k·P.
    #[inline(always)]
    pub fn start(&mut self, k: &Number<CurveOf<M::Group>>, p: &Coordinates<CurveOf<M::Group>>) {
        self.method.start(&k.uint, p);
    }
}

impl<M: Method> SecretProduct for Product<M> {
    /// With no test of the stage between steps, and no frame of `step` on the stack.
    #[inline(always)]
    fn finish(&mut self) -> &mut Self {
        debug_assert!(self.stage == MULTIPLYING, "the product has had its last step");
        while !self.method.step() {}
        M::Group::normalise(self.method.product());
        self.stage = FINISHED;
        self
    }

    #[inline]
    fn step(&mut self) -> bool {
        if self.stage == MULTIPLYING {
            self.stage = if self.method.step() { NORMALISING } else { MULTIPLYING };
        } else if self.stage == NORMALISING {
            M::Group::normalise(self.method.product());
            self.stage = FINISHED;
        }
        self.stage == FINISHED
    }
}

impl<M: Method> Product<M> {
    /// The x of the product, after the last step.
    pub fn x(&mut self) -> &FieldOf<M::Group> {
        debug_assert!(self.stage == FINISHED, "the product is not there yet");
        M::Group::x(self.method.product())
    }

    /// The x and y of the product, after the last step.
    pub fn coordinates(&mut self) -> Coordinates<CurveOf<M::Group>> {
        debug_assert!(self.stage == FINISHED, "the product is not there yet");
        M::Group::coordinates(self.method.product())
    }

    /// The same, for a product that anyone may know, such as a public key.
    pub fn public_coordinates(&mut self) -> Coordinates<CurveOf<M::Group>> {
        publish(self.method.product());
        self.coordinates()
    }
}

/// Sets `product` to k·G, for a secret k from 1 to n − 1, under blinds.
#[inline]
pub fn blinded_base_product<C: HasFamily>(product: &mut Coordinates<C>, k: &Number<C>, blinds: &Blinds<C>) {
    blinded::multiply(product, k, blinds, FixedBaseOf::<C>::start_base);
}

/// Sets `product` to k·P, for a secret k from 1 to n − 1, under blinds.
#[inline]
pub fn blinded_product<C: HasFamily>(
    product: &mut Coordinates<C>,
    k: &Number<C>,
    p: &Coordinates<C>,
    blinds: &Blinds<C>,
) {
    blinded::multiply(product, k, blinds, |method: &mut VariableBaseOf<C>, share| method.start(share, p));
}

plain_struct! {
    /// The x of k·P on a Montgomery curve or its twist, for a secret k.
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

    /// Takes the steps of the ladder on coordinates that a factor other than 0 blinds, and leaves the step that finds x.
    #[inline]
    pub fn run_blinded(&mut self, factor: &C::Field) {
        blinded::rescaling(factor, |factor| {
            self.ladder.rescale(factor);
            self.step();
            self.stage != MULTIPLYING
        });
    }

    /// The number of the product's x, or 0 for the identity, after the last step.
    pub fn x(&self) -> &Integer<C::Field> {
        debug_assert!(self.stage == FINISHED, "the product is not there yet");
        self.ladder.pair[0].x.stored()
    }

    /// Takes a step of up to so many bits, and returns whether the result is there.
    #[inline(never)]
    fn step_by(&mut self, bits: usize) -> bool {
        if self.stage == MULTIPLYING {
            self.stage = if self.ladder.advance_by(bits) { MULTIPLYING } else { NORMALISING };
        } else if self.stage == NORMALISING {
            let Fraction { x, z } = &mut self.ladder.pair[0];
            z.invert_in_place();
            formula!(x *= z;);
            x.convert_to_integer();
            self.stage = FINISHED;
        }
        self.stage == FINISHED
    }
}

impl<C: MontgomeryCurve> SecretProduct for XProduct<C> {
    fn step(&mut self) -> bool {
        self.step_by(STRIDE)
    }

    /// A ladder's steps are so short that pausing between them would take 1% of its time.
    #[inline(always)]
    fn finish(&mut self) -> &mut Self {
        while !self.step_by(usize::MAX) {}
        self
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
    pub fn start_vartime(&mut self, u: &Number<C>, v: &Number<C>, q: &Coordinates<C>) {
        self.method.start_vartime(&u.uint, &v.uint, q);
    }

    /// The sum, in place of all the steps.
    #[inline]
    pub fn run_vartime(&mut self) -> &mut PointOf<GroupOf<C>> {
        self.method.run_vartime();
        self.point()
    }

    /// Takes a step, and returns whether it was the last.
    pub fn step_vartime(&mut self) -> bool {
        self.method.step()
    }

    /// The sum, after the last step.
    pub fn point(&mut self) -> &mut PointOf<GroupOf<C>> {
        self.method.product()
    }
}
