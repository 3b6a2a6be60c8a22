//! Arithmetic on x alone, which is all that a ladder needs: no y, no group and no order.

use super::law::{Coordinates, FieldOf, Group};
use crate::arch::{Kernels, Mask, Native, plain_struct};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;

plain_struct! {
    /// The x of a point, as X/Z. The identity has Z = 0.
    pub struct Fraction[F: Arithmetic] for [F] {
        /// X.
        pub x: F,
        /// Z.
        pub z: F,
    }
}

impl<F: Arithmetic> Fraction<F> {
    /// Multiplies X and Z by a factor other than 0.
    #[inline]
    pub fn rescale(&mut self, factor: &F) {
        let Self { x, z } = self;
        formula! {
            x *= factor;
            z *= factor;
        }
    }
}

/// The formulas of a ladder over the field `F`. They hold for the identity too, so that leading zeros need no special case.
pub trait XOnly<F: Arithmetic>: 'static {
    /// (R₀, R₁) ← (2R₀, R₀ + R₁), where R₁ − R₀ has the coordinate x.
    fn ladder_step(r0: &mut Fraction<F>, r1: &mut Fraction<F>, x: &F);

    /// [`Self::ladder_step`], after the two points change places if `swap` is true.
    #[inline(always)]
    fn swap_and_step(swap: Mask, r0: &mut Fraction<F>, r1: &mut Fraction<F>, x: &F) {
        Native::swap_if(swap, r0, r1);
        Self::ladder_step(r0, r1, x);
    }
}

/// A group that can find the y of a ladder's result.
pub trait Recover: Group + XOnly<FieldOf<Self>> {
    /// Sets `point` to R₀ with its y, where R₁ = R₀ + P is not the identity.
    fn recover(
        point: &mut Self::Point,
        r0: &Fraction<FieldOf<Self>>,
        r1: &Fraction<FieldOf<Self>>,
        p: &Coordinates<Self::Curve>,
    );
}
