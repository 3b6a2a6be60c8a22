//! The multiplication methods that a user can choose. Each is right for every scalar and every point.

use super::Point;
use super::width::{RegularSize, SparseSize, SupportedWidth, Width};
use crate::group::law::Group;
use crate::mul::comb::Comb;
use crate::mul::family::{GroupOf, PublicGroupOf};
use crate::mul::interleave::{multiply_vartime, table_of};
use crate::mul::ladder::GroupLadder;
use crate::mul::radix::{Digits, Doubling, Frobenius, GlvSplit, Radix};
use crate::mul::shamir;
use crate::mul::table::Size;
use crate::mul::window::Window;
use crate::{Curve, GlvCurve, KoblitzCurve, PrimeGroup, Scalar};

/// # Methods for every curve
///
/// ```
/// use curvesmith::{Point, Scalar, curves::P256};
///
/// let (g, k) = (Point::<P256>::GENERATOR, Scalar::from(1_000_003));
/// let product = g.mul_ladder(&k);
/// assert_eq!(g.mul_window::<4>(&k), product);
/// assert_eq!(g.mul_wnaf_vartime::<5>(&k), product);
/// assert_eq!(Point::mul_base_comb::<3>(&k), product);
/// ```
impl<C: PrimeGroup> Point<C> {
    /// k·G in constant time, by a comb whose 2^(`TEETH` − 1) points are computed at compile time and live in flash.
    #[must_use]
    pub fn mul_base_comb<const TEETH: usize>(k: &Scalar<C>) -> Self
    where
        Width<TEETH>: SupportedWidth,
    {
        Self::multiply_base::<Comb<GroupOf<C>, RegularSize<TEETH>, 1>>(k)
    }

    /// k·P in constant time, by signed windows of `W` ≤ 8 bits, with 2^(`W` − 1) points on the stack.
    #[must_use]
    pub fn mul_window<const W: usize>(&self, k: &Scalar<C>) -> Self
    where
        Width<W>: SupportedWidth,
    {
        self.multiply::<Window<Doubling<GroupOf<C>>, RegularSize<W>>>(k)
    }

    /// k·P for public values, by the width-`W` non-adjacent form, with 2^(`W` − 2) points on the stack.
    #[must_use]
    pub fn mul_wnaf_vartime<const W: usize>(&self, k: &Scalar<C>) -> Self
    where
        Width<W>: SupportedWidth,
    {
        self.mul_sparse_vartime::<Doubling<PublicGroupOf<C>>, SparseSize<W>>(k)
    }

    fn mul_sparse_vartime<R: Radix<Group = PublicGroupOf<C>>, S: Size>(&self, k: &Scalar<C>) -> Self {
        if GroupOf::<C>::is_identity(&self.projective).is_true_vartime() {
            return *self;
        }
        Self { projective: multiply_vartime::<R, S>(&k.to_number().uint, table_of::<R, S>(&self.projective).entries()) }
    }
}

impl<C: Curve> Point<C> {
    /// k·P in constant time, by Montgomery's ladder, with no table.
    #[must_use]
    pub fn mul_ladder(&self, k: &Scalar<C>) -> Self {
        self.multiply::<GroupLadder<GroupOf<C>>>(k)
    }
}

/// # Methods for curves with a GLV endomorphism
///
/// Each splits k into two halves, and so takes half the doublings.
///
/// ```
/// use curvesmith::{Point, Scalar, curves::Secp256k1};
///
/// let (g, k) = (Point::<Secp256k1>::GENERATOR, -Scalar::from(7));
/// assert_eq!(g.mul_glv_window::<4>(&k), g.mul_glv_jsf_vartime(&k));
/// ```
impl<C: GlvCurve> Point<C> {
    /// k·P in constant time, by signed windows of `W` ≤ 8 bits on both halves, with 2^(`W` − 1) points on the stack.
    #[must_use]
    pub fn mul_glv_window<const W: usize>(&self, k: &Scalar<C>) -> Self
    where
        Width<W>: SupportedWidth,
    {
        self.multiply::<Window<GlvSplit<GroupOf<C>>, RegularSize<W>>>(k)
    }

    /// k·P for public values, by Shamir's trick on the bits of the halves.
    #[must_use]
    pub fn mul_glv_vartime(&self, k: &Scalar<C>) -> Self {
        self.multiply_by(k, |k, p| shamir::multiply_vartime::<C, GroupOf<C>>(k, p, false))
    }

    /// k·P for public values, by Shamir's trick on the Joint Sparse Form of the halves.
    #[must_use]
    pub fn mul_glv_jsf_vartime(&self, k: &Scalar<C>) -> Self {
        self.multiply_by(k, |k, p| shamir::multiply_vartime::<C, GroupOf<C>>(k, p, true))
    }
}

/// # Methods for Koblitz curves
///
/// Each reduces k modulo δ = (τ^m − 1)/(τ − 1), and then takes Frobenius maps in place of doublings.
///
/// ```
/// use curvesmith::{Point, Scalar, curves::K233};
///
/// let (g, k) = (Point::<K233>::GENERATOR, -Scalar::from(7));
/// assert_eq!(g.mul_tau_window::<5>(&k), g.mul_wtnaf_vartime::<4>(&k));
/// assert_eq!(g.frobenius().frobenius() + g.double(), -g.frobenius());
/// ```
impl<C: KoblitzCurve> Point<C> {
    /// τP = (x², y²).
    #[must_use]
    pub fn frobenius(&self) -> Self {
        let mut image = *self;
        Frobenius::<GroupOf<C>>::shift(&mut image.projective, 1);
        image
    }

    /// k·P in constant time, by regular τ-adic windows of width 3 ≤ `W` ≤ 8, with 2^(`W` − 2) points on the stack.
    #[must_use]
    pub fn mul_tau_window<const W: usize>(&self, k: &Scalar<C>) -> Self
    where
        Width<W>: SupportedWidth,
    {
        self.multiply::<Window<Frobenius<GroupOf<C>>, SparseSize<W>>>(k)
    }

    /// k·P for public values, by the width-`W` τNAF, with 2^(`W` − 2) points on the stack. Width 2 is the plain τNAF.
    #[must_use]
    pub fn mul_wtnaf_vartime<const W: usize>(&self, k: &Scalar<C>) -> Self
    where
        Width<W>: SupportedWidth,
    {
        self.mul_sparse_vartime::<Frobenius<PublicGroupOf<C>>, SparseSize<W>>(k)
    }

    /// k·G for a public k, by the width-`W` τNAF, whose 2^(`W` − 2) points are computed at compile time and live in flash.
    #[must_use]
    pub fn mul_base_wtnaf_vartime<const W: usize>(k: &Scalar<C>) -> Self
    where
        Width<W>: SupportedWidth,
    {
        let table = Digits::<Frobenius<PublicGroupOf<C>>, SparseSize<W>>::generator_table();
        Self { projective: multiply_vartime::<Frobenius<PublicGroupOf<C>>, SparseSize<W>>(&k.to_number().uint, table) }
    }
}
