//! The scalars and points of SPAKE2+. Many follow from the passcode, so all take constant time and are wiped.

use crate::error::translate;
use curvesmith::curves::P256;
use rs_matter_crypto::{CanonEcPoint, CanonEcScalar, EC_CANON_POINT_LEN, EC_CANON_SCALAR_LEN, EcPoint, EcScalar};
use rs_matter_utils::error::Error;
use zeroize::Zeroizing;

/// An integer modulo P-256's order.
pub struct Scalar(Zeroizing<curvesmith::Scalar<P256>>);

impl Scalar {
    pub(crate) fn new(scalar: curvesmith::Scalar<P256>) -> Self {
        Self(Zeroizing::new(scalar))
    }
}

impl EcScalar<'_, EC_CANON_SCALAR_LEN> for Scalar {
    fn mul(&self, other: &Self) -> Result<Self, Error> {
        Ok(Self::new(*self.0 * *other.0))
    }

    fn write_canon(&self, scalar: &mut CanonEcScalar) -> Result<(), Error> {
        *scalar.access_mut() = self.0.to_bytes();
        Ok(())
    }
}

/// A point of P-256, or the identity.
pub struct Point(Zeroizing<curvesmith::Point<P256>>);

impl Point {
    pub(crate) fn new(point: curvesmith::Point<P256>) -> Self {
        Self(Zeroizing::new(point))
    }
}

impl<'a> EcPoint<'a, EC_CANON_POINT_LEN, EC_CANON_SCALAR_LEN> for Point {
    type Scalar<'s>
        = Scalar
    where
        Self: 'a + 's;

    /// No `Point` is off the curve.
    fn is_valid_pubkey(&self) -> Result<bool, Error> {
        Ok((!self.0.is_identity()).into())
    }

    fn neg(&self) -> Result<Self, Error> {
        Ok(Self::new(-*self.0))
    }

    fn mul(&self, k: &Scalar) -> Result<Self, Error> {
        Ok(Self::new(*self.0 * *k.0))
    }

    fn add_mul(&self, a: &Scalar, q: &Self, b: &Scalar) -> Result<Self, Error> {
        Ok(Self::new(curvesmith::Point::mul_add(&a.0, &self.0, &b.0, &q.0)))
    }

    /// The identity has no such form, and is refused.
    fn write_canon(&self, point: &mut CanonEcPoint) -> Result<(), Error> {
        *point.access_mut() = self.0.to_sec1_uncompressed().map_err(translate)?;
        Ok(())
    }
}
