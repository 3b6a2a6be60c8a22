//! Points for arithmetic, and the `group` crate's traits.

use super::affine::Point;
use super::stack::PRODUCT;
use super::{AffinePoint, PublicKey, Scalar};
use crate::macros::{checked_conversion, conversion, element, fold, operator};
use core::borrow::Borrow;
use core::ops::{Mul, MulAssign};
use curvesmith::wipe_stack_after;
use elliptic_curve::group::cofactor::CofactorGroup;
use elliptic_curve::group::prime::{PrimeCurve, PrimeCurveAffine, PrimeGroup};
use elliptic_curve::ops::{LinearCombination, MulByGenerator};
use elliptic_curve::point::Double;
use elliptic_curve::rand_core::RngCore;
use elliptic_curve::subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};
use elliptic_curve::{Field, Group, group};

/// A point of the curve, or the identity, in the form that arithmetic takes.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProjectivePoint {
    point: Point,
    /// Whether it is a copy of the constant `GENERATOR`. `elliptic-curve` finds a public key as `generator() * d`, and
    /// this sends that product to the comb. No computed or selected point has it, so it never depends on a secret.
    named_generator: bool,
}

impl ProjectivePoint {
    /// The identity, or point at infinity.
    pub const IDENTITY: Self = Self::new(Point::IDENTITY);
    /// The generator G.
    pub const GENERATOR: Self = Self { point: Point::GENERATOR, named_generator: true };

    const fn new(point: Point) -> Self {
        Self { point, named_generator: false }
    }

    /// The point as (x, y), which takes an inversion.
    pub fn to_affine(&self) -> AffinePoint {
        AffinePoint::from_point(&self.point)
    }

    /// The negative.
    pub fn neg(&self) -> Self {
        -self
    }

    /// The sum.
    pub fn add(&self, other: &Self) -> Self {
        self + other
    }

    /// The difference.
    pub fn sub(&self, other: &Self) -> Self {
        self - other
    }

    /// It is inlined so that the test folds away, and a program links only the method that it takes.
    #[inline(always)]
    fn times(&self, k: &Scalar) -> Self {
        if self.named_generator { Self::mul_by_generator(k) } else { self.product(k) }
    }

    fn product(&self, k: &Scalar) -> Self {
        Self::new(wipe_stack_after::<PRODUCT, _>(|| self.point * k.residue()))
    }
}

operator!(ProjectivePoint, ProjectivePoint, Add add, AddAssign add_assign,
    |p, q| ProjectivePoint::new(p.point + q.point));
operator!(ProjectivePoint, ProjectivePoint, Sub sub, SubAssign sub_assign,
    |p, q| ProjectivePoint::new(p.point - q.point));
operator!(ProjectivePoint, AffinePoint, Add add, AddAssign add_assign,
    |p, q| ProjectivePoint::new(p.point + q.point()));
operator!(ProjectivePoint, AffinePoint, Sub sub, SubAssign sub_assign,
    |p, q| ProjectivePoint::new(p.point - q.point()));
element!(ProjectivePoint, |p| ProjectivePoint::new(-p.point));
fold!(ProjectivePoint, Sum sum, ProjectivePoint::IDENTITY, +);

conversion!(ProjectivePoint => AffinePoint, |p| p.to_affine());
conversion!(AffinePoint => ProjectivePoint, |p| Self::new(p.point()));
conversion!(PublicKey => ProjectivePoint, |key| key.as_affine().into());
checked_conversion!(ProjectivePoint => PublicKey, |p| Self::from_affine(p.to_affine()));

impl<S: Borrow<Scalar>> Mul<S> for ProjectivePoint {
    type Output = Self;

    #[inline(always)]
    fn mul(self, k: S) -> Self {
        self.times(k.borrow())
    }
}

impl Mul<&Scalar> for &ProjectivePoint {
    type Output = ProjectivePoint;

    #[inline(always)]
    fn mul(self, k: &Scalar) -> ProjectivePoint {
        self.times(k)
    }
}

impl<S: Borrow<Scalar>> MulAssign<S> for ProjectivePoint {
    fn mul_assign(&mut self, k: S) {
        *self = self.times(k.borrow());
    }
}

impl<S: Borrow<Scalar>> Mul<S> for AffinePoint {
    type Output = ProjectivePoint;

    fn mul(self, k: S) -> ProjectivePoint {
        ProjectivePoint::from(self) * k
    }
}

impl MulByGenerator for ProjectivePoint {
    fn mul_by_generator(k: &Scalar) -> Self {
        Self::new(wipe_stack_after::<PRODUCT, _>(|| Point::mul_base(&k.residue())))
    }
}

impl LinearCombination for ProjectivePoint {}

impl Double for ProjectivePoint {
    fn double(&self) -> Self {
        Self::new(self.point.double())
    }
}

impl ConditionallySelectable for ProjectivePoint {
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        Self::new(Point::conditional_select(&a.point, &b.point, choice))
    }
}

impl ConstantTimeEq for ProjectivePoint {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.point.ct_eq(&other.point)
    }
}

impl Group for ProjectivePoint {
    type Scalar = Scalar;

    fn random(rng: impl RngCore) -> Self {
        Self::mul_by_generator(&Scalar::random(rng))
    }

    fn identity() -> Self {
        Self::IDENTITY
    }

    #[inline(always)]
    fn generator() -> Self {
        Self::GENERATOR
    }

    fn is_identity(&self) -> Choice {
        self.point.is_identity()
    }

    fn double(&self) -> Self {
        Double::double(self)
    }
}

impl group::Curve for ProjectivePoint {
    type AffineRepr = AffinePoint;

    fn to_affine(&self) -> AffinePoint {
        self.into()
    }
}

/// The cofactor is 1.
impl CofactorGroup for ProjectivePoint {
    type Subgroup = Self;

    fn clear_cofactor(&self) -> Self {
        *self
    }

    fn into_subgroup(self) -> CtOption<Self> {
        CtOption::new(self, self.is_torsion_free())
    }

    fn is_torsion_free(&self) -> Choice {
        Choice::from(1)
    }
}

impl PrimeGroup for ProjectivePoint {}

impl PrimeCurve for ProjectivePoint {
    type Affine = AffinePoint;
}

impl PrimeCurveAffine for AffinePoint {
    type Scalar = Scalar;
    type Curve = ProjectivePoint;

    fn identity() -> Self {
        Self::IDENTITY
    }

    fn generator() -> Self {
        Self::GENERATOR
    }

    fn is_identity(&self) -> Choice {
        AffinePoint::is_identity(self)
    }

    fn to_curve(&self) -> ProjectivePoint {
        self.into()
    }
}
