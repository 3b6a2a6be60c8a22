//! Points of a curve's group, with the whole group law and a choice of multiplication methods.

pub(crate) mod comb_table;
pub(crate) mod coordinates;
mod methods;
mod ristretto;
pub(crate) mod sec1;
mod sums;
pub(crate) mod width;

use crate::arch::{Kernels, Native, Wiped, plain_struct, zeroed};
use crate::bytes::Hex;
use crate::consteval::ConstPoint;
use crate::curves::format::Format;
use crate::field::arithmetic::{Arithmetic, Bytes};
use crate::field::operators::{additive_traits, operator};
use crate::group::law::{Coordinates, Group, PointOf};
use crate::group::parameters::{Coordinate, Parameters, Uint};
use crate::mul::entry::PublicSum;
use crate::mul::family::{FixedBaseOf, GroupOf, VariableBaseOf};
use crate::mul::method::{FixedBase, Method, VariableBase};
use crate::stack::{Depth, Work, guard};
use crate::{ByteArray, Error, PrimeGroup, Scalar};
use core::fmt;
use core::ops::Mul;
use subtle::{Choice, ConstantTimeEq};

plain_struct! {
    /// A point in the subgroup of prime order n, or the identity.
    ///
    /// Its operators are right for every input, and constant time. `point * scalar` takes the curve's best method, and
    /// the `mul_` functions choose one.
    ///
    /// It is `Copy`, so nothing wipes it but `Zeroize`, under the feature `zeroize`. Its `Debug` form shows it.
    ///
    /// ```
    /// use curvesmith::{Point, Scalar, curves::P256};
    ///
    /// let g = Point::<P256>::GENERATOR;
    /// let p = Scalar::from(3) * g;
    /// assert_eq!(p, [g.double(), g].iter().sum());
    /// assert_eq!(p - p, Point::IDENTITY);
    ///
    /// let sent: [u8; 33] = p.to_bytes();
    /// assert_eq!(Point::from_slice(&sent)?, p);
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    pub struct Point[C: PrimeGroup] for [C] {
        pub(crate) projective: PointOf<GroupOf<C>>,
    }
}

impl<C: PrimeGroup> Point<C> {
    /// The identity, which on a [`Curve`](crate::Curve) is the point at infinity.
    pub const IDENTITY: Self = ConstPoint::IDENTITY.constant(C::DOMAIN);
    /// The generator G.
    pub const GENERATOR: Self = ConstPoint::generator(C::DOMAIN).constant(C::DOMAIN);

    /// For the guard around any work on points whose large state lies outside it.
    pub(crate) const DEPTH: Depth = Work::Method.on(C::DOMAIN);
    /// The depth of a map from uniform bytes.
    pub(crate) const MAP_DEPTH: Depth = Work::Map.on(C::DOMAIN);

    /// Reads what [`to_bytes`](Self::to_bytes) gives, and validates it. The bytes are taken to be public.
    ///
    /// **It accepts the identity,** which most protocols must refuse from a peer: check [`is_identity`](Self::is_identity), or
    /// on a curve read a [`PublicKey`](crate::PublicKey).
    ///
    /// # Errors
    ///
    /// [`Error::Length`]. On a curve, those of [`PublicKey::from_sec1_bytes`](crate::PublicKey::from_sec1_bytes), and on
    /// ristretto255, [`Error::NonCanonicalPoint`] or [`Error::NotOnCurve`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, C::PointEncoding::LEN)?;
        C::__Format::decode(bytes).map(|projective| Self { projective })
    }

    /// The compressed form of SEC 1, or on ristretto255 the 32 bytes of RFC 9496. The identity is all zeros.
    ///
    /// It is constant time and wipes the stack that it uses, so the point may be secret. Wiping this copy is up to the caller.
    #[must_use]
    pub fn to_bytes(&self) -> C::PointEncoding {
        guard(Self::DEPTH, || {
            let mut bytes = C::PointEncoding::ZERO;
            C::__Format::encode(&self.projective, bytes.as_mut());
            bytes
        })
    }

    /// Whether it is the identity.
    #[must_use]
    pub fn is_identity(&self) -> Choice {
        C::__Format::is_identity(&self.projective).into()
    }

    /// 2P.
    #[must_use]
    pub fn double(&self) -> Self {
        let mut double = *self;
        GroupOf::<C>::double(&mut double.projective);
        double
    }

    /// k·G in constant time, by the method that key generation uses.
    #[must_use]
    pub fn mul_base(k: &Scalar<C>) -> Self {
        Self::multiply_base::<FixedBaseOf<C>>(k)
    }

    /// u·G + v·Q for public values, by the interleaved method that verification uses.
    #[must_use]
    pub fn mul_base_add_vartime(u: &Scalar<C>, v: &Scalar<C>, q: &Self) -> Self {
        let v = if GroupOf::<C>::is_identity(&q.projective).is_true_vartime() { &Scalar::ZERO } else { v };
        let mut sum: PublicSum<C> = zeroed();
        sum.start_vartime(&u.to_number(), &v.to_number(), &q.coordinates_or_generator());
        Self { projective: *sum.run_vartime() }
    }

    /// Runs a constant-time method under a guard. Its state, whose size is the caller's choice, lies outside and wipes itself.
    fn guard_method<M: Method>(method: impl FnOnce(&mut M) -> Self) -> Self {
        let state = &mut Wiped::<M>::zeroed().0;
        // Making a table affine takes scratch in proportion to it. The records cover that of any state up to a KiB.
        guard(const { Self::DEPTH.plus(size_of::<M>().saturating_sub(1024)) }, || method(state))
    }

    /// k·G by the constant-time method `M`.
    fn multiply_base<M: FixedBase<Group = GroupOf<C>>>(k: &Scalar<C>) -> Self {
        Self::guard_method(|state: &mut M| {
            state.start_base(&k.to_number().uint);
            Self { projective: *state.finish() }
        })
    }

    /// k·P by the constant-time method `M`.
    fn multiply<M: VariableBase<Group = GroupOf<C>>>(&self, k: &Scalar<C>) -> Self {
        Self::guard_method(|state: &mut M| {
            self.multiply_by(k, |k, p| {
                state.start(k, p);
                *state.finish()
            })
        })
    }

    /// k·P by a method that cannot take the identity.
    fn multiply_by(
        &self,
        k: &Scalar<C>,
        method: impl FnOnce(&Uint<C>, &Coordinates<C>) -> PointOf<GroupOf<C>>,
    ) -> Self {
        let mut projective = method(&k.to_number().uint, &self.coordinates_or_generator());
        Native::assign_if(GroupOf::<C>::is_identity(&self.projective), &mut projective, &self.projective);
        Self { projective }
    }

    fn coordinates_or_generator(&self) -> Coordinates<C> {
        let mut coordinates = GroupOf::<C>::to_coordinates(&self.projective);
        Native::assign_if(GroupOf::<C>::is_identity(&self.projective), &mut coordinates, &Coordinates::GENERATOR);
        coordinates
    }
}

operator!([C: PrimeGroup] Point<C>, Point<C>, Add add, AddAssign add_assign,
    |p, q| GroupOf::<C>::add_complete(&mut p.projective, &q.projective));
operator!([C: PrimeGroup] Point<C>, Point<C>, Sub sub, SubAssign sub_assign, |p, q| *p += -q);
operator!([C: PrimeGroup] Point<C>, Scalar<C>, Mul mul, MulAssign mul_assign,
    |p, k| *p = p.multiply::<VariableBaseOf<C>>(k));
additive_traits!([C: PrimeGroup] Point<C>, Self::IDENTITY, |p| GroupOf::<C>::negate(&mut p.projective));

/// Implements k * P as P * k.
macro_rules! scalar_times_point {
    ($($scalar:ty, $point:ty;)+) => {$(
        impl<C: PrimeGroup> Mul<$point> for $scalar {
            type Output = Point<C>;

            #[inline]
            fn mul(self, point: $point) -> Point<C> {
                point * self
            }
        }
    )+};
}
scalar_times_point! { Scalar<C>, Point<C>; Scalar<C>, &Point<C>; &Scalar<C>, Point<C>; &Scalar<C>, &Point<C>; }

impl<C: PrimeGroup> ConstantTimeEq for Point<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        (self - other).is_identity()
    }
}

impl<C: PrimeGroup> fmt::Debug for Point<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_identity().into() {
            return f.write_str("Point(identity)");
        }
        if const { C::DOMAIN.is_edwards() } {
            return write!(f, "Point({:?})", Hex(self.to_bytes()));
        }
        let Coordinates { x, y } = GroupOf::<C>::to_coordinates(&self.projective);
        let [x, y] = [x, y].map(|coordinate| Hex(coordinate.encoded::<Bytes<Coordinate<C>>>()));
        write!(f, "Point(04{x:?}{y:?})")
    }
}
