//! Which coordinates and methods each family of curves uses by default.

use super::comb::Comb;
use super::interleave::InterleavedVartime;
use super::ladder::GroupLadder;
use super::method::{FixedBase, VariableBase};
use super::radix::{Chained, Doubling, Frobenius, GlvSplit, Radix};
use super::table::{Count, Size};
use super::window::Window;
use crate::arch::choices;
use crate::group::binary::Lambda;
use crate::group::edwards::Extended;
use crate::group::law::Group;
use crate::group::parameters::{HasParameters, Parameters};
use crate::group::weierstrass::Jacobian;

/// A curve that belongs to a family.
pub trait HasFamily: HasParameters + Sized {
    /// The family.
    type __Family: Family<Self>;
}

/// The defaults of a family, for its curve `C`.
pub trait Family<C: Parameters>: 'static {
    /// The coordinates.
    type Group: Group<Curve = C>;
    /// k·G for a secret k, in a build that has combs.
    type Comb: FixedBase<Group = Self::Group>;
    /// k·P for a secret k.
    type VariableBase: VariableBase<Group = Self::Group>;
    /// The radix with the fewest doublings, for public values.
    type PublicRadix: Radix<Group = <Self::Group as Group>::Public>;
    /// The generator's multiples in flash for that radix.
    type GeneratorPoints: Size;
}

/// The default coordinates of a curve.
pub type GroupOf<C> = <<C as HasFamily>::__Family as Family<C>>::Group;
/// The same for public points.
pub type PublicGroupOf<C> = <GroupOf<C> as Group>::Public;
/// Its default k·G.
pub type FixedBaseOf<C> = <If<{ choices::COMB }> as Choose>::Method<
    GroupOf<C>,
    <<C as HasFamily>::__Family as Family<C>>::Comb,
    VariableBaseOf<C>,
>;
/// Its default k·P.
pub type VariableBaseOf<C> = <<C as HasFamily>::__Family as Family<C>>::VariableBase;
/// Its default u·G + v·Q.
pub type DoubleBaseOf<C> = InterleavedVartime<
    PublicRadixOf<C>,
    <<C as HasFamily>::__Family as Family<C>>::GeneratorPoints,
    Count<{ choices::SPARSE_POINTS }>,
>;
/// Its radix for public values.
pub type PublicRadixOf<C> = <<C as HasFamily>::__Family as Family<C>>::PublicRadix;

/// A constant's truth, as a type.
pub struct If<const CONDITION: bool>;

/// Chooses between two methods.
pub trait Choose {
    /// `Then` for a true condition, and otherwise `Else`.
    type Method<G: Group, Then: FixedBase<Group = G>, Else: FixedBase<Group = G>>: FixedBase<Group = G>;
}

impl Choose for If<true> {
    type Method<G: Group, Then: FixedBase<Group = G>, Else: FixedBase<Group = G>> = Then;
}

impl Choose for If<false> {
    type Method<G: Group, Then: FixedBase<Group = G>, Else: FixedBase<Group = G>> = Else;
}

type PrimeComb<G> = Comb<G, Count<{ choices::COMB_POINTS }>, { choices::COMB_BLOCKS }>;
type BinaryComb<G> = Comb<G, Count<32>, 2>;
type DefaultWindow<R> = Window<R, Count<{ choices::WINDOW_POINTS }>>;
type TauWindow<G> = Window<Frobenius<G>, Count<{ choices::TAU_WINDOW_POINTS }>>;

/// Declares each family with its defaults, in the order of [`Family`]'s types.
macro_rules! families {
    ($($(#[$doc:meta])* $name:ident: $group:ident, $comb:ident, $variable_base:ty, $public_radix:ty, $points:ident;)+) => {$(
        $(#[$doc])*
        pub struct $name;

        impl<C: Parameters> Family<C> for $name {
            type Group = $group<C>;
            type Comb = $comb<Self::Group>;
            type VariableBase = $variable_base;
            type PublicRadix = $public_radix;
            type GeneratorPoints = Count<{ choices::$points }>;
        }
    )+};
}

families! {
    /// y² = x³ + ax + b.
    WeierstrassFamily: Jacobian, PrimeComb, DefaultWindow<Chained<Self::Group>>, Chained<Self::Group>,
        GENERATOR_POINTS;
    /// y² = x³ + b, with an endomorphism.
    GlvFamily: Jacobian, PrimeComb, DefaultWindow<GlvSplit<Self::Group>>, GlvSplit<Self::Group>,
        GENERATOR_POINTS;
    /// y² + xy = x³ + ax² + b. The ladder is as fast as a window here, and needs no table.
    BinaryFamily: Lambda, BinaryComb, GroupLadder<Self::Group>, Doubling<<Self::Group as Group>::Public>,
        BINARY_GENERATOR_POINTS;
    /// y² + xy = x³ + ax² + 1.
    KoblitzFamily: Lambda, BinaryComb, TauWindow<Self::Group>, Frobenius<<Self::Group as Group>::Public>,
        BINARY_GENERATOR_POINTS;
    /// ax² + y² = 1 + dx²y².
    EdwardsFamily: Extended, PrimeComb, DefaultWindow<Doubling<Self::Group>>, Doubling<Self::Group>,
        GENERATOR_POINTS;
}
