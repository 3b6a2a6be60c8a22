//! What a method of multiplication is: a state with a `step`, so that firmware can pause it.
//!
//! It starts from all zeros, and the steps that it takes on a secret do not depend on the secret.

use crate::arch::{Plain, zeroed};
use crate::group::law::{Coordinates, CurveOf, FieldOf, Group, PointOf};
use crate::group::parameters::Uint;

/// The curve of the method `M`.
type MethodCurve<M> = CurveOf<<M as Method>::Group>;

/// A multiplication under way.
pub trait Method: Plain {
    /// The group that it works in.
    type Group: Group;

    /// Does a little of the work, and returns whether that was the last of it.
    fn step(&mut self) -> bool;

    /// The product, after the last step.
    fn product(&mut self) -> &mut PointOf<Self::Group>;

    /// Blinds the points in the state, between two steps, by scaling their denominators by a factor other than 0. The
    /// default suits a method that accumulates in [`Self::product`].
    fn rescale(&mut self, factor: &FieldOf<Self::Group>) {
        Self::Group::rescale(self.product(), factor);
    }

    /// Takes all the remaining steps.
    fn finish(&mut self) -> &PointOf<Self::Group> {
        while !self.step() {}
        self.product()
    }
}

/// A constant-time multiplication of any point of order n.
pub trait VariableBase: Method {
    /// Begins k·P, for k < n.
    fn start(&mut self, k: &Uint<MethodCurve<Self>>, p: &Coordinates<MethodCurve<Self>>);

    /// k·P in one call.
    fn multiply(k: &Uint<MethodCurve<Self>>, p: &Coordinates<MethodCurve<Self>>) -> PointOf<Self::Group> {
        let mut state: Self = zeroed();
        state.start(k, p);
        *state.finish()
    }

    /// Takes all the steps of two multiplications that have just begun, and makes this one's product the sum of both.
    fn finish_sum(&mut self, other: &mut Self) {
        add_products(self, other);
    }
}

/// [`VariableBase::finish_sum`] by one multiplication after the other.
pub fn add_products<M: Method>(first: &mut M, second: &mut M) {
    first.finish();
    M::Group::add_complete(first.product(), second.finish());
}

/// A constant-time multiplication of the generator.
pub trait FixedBase: Method {
    /// Begins k·G, for k < n.
    fn start_base(&mut self, k: &Uint<MethodCurve<Self>>);

    /// k·G in one call.
    fn multiply_base(k: &Uint<MethodCurve<Self>>) -> PointOf<Self::Group> {
        let mut state: Self = zeroed();
        state.start_base(k);
        *state.finish()
    }
}

impl<M: VariableBase> FixedBase for M {
    // In line, since a call would take more flash.
    #[inline(always)]
    fn start_base(&mut self, k: &Uint<MethodCurve<M>>) {
        self.start(k, &Coordinates::GENERATOR);
    }
}

/// A sum of two products of public values.
pub trait DoubleBase: Method {
    /// Begins u·G + v·Q, for u and v below n.
    fn start_vartime(
        &mut self,
        u: &Uint<MethodCurve<Self>>,
        v: &Uint<MethodCurve<Self>>,
        q: &Coordinates<MethodCurve<Self>>,
    );

    /// Does the work of all the steps, when none has been taken. With no pauses to make, it is 1% faster.
    fn run_vartime(&mut self);
}
