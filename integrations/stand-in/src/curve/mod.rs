//! A stand-in, on the curve whose names and parameters the parent module gives.

// Each module imports only those before it, and the names below.
mod stack;

mod scalar;

#[cfg(own_uint)]
mod uint;

mod field;

mod affine;

mod projective;

mod encoding;

#[cfg(feature = "ecdh")]
pub mod ecdh;

#[cfg(feature = "ecdsa-core")]
pub mod ecdsa;

#[cfg(feature = "ecdsa")]
mod signing;

pub use affine::AffinePoint;
pub use elliptic_curve;
#[cfg(feature = "pkcs8")]
pub use elliptic_curve::pkcs8;
pub use projective::ProjectivePoint;
pub use scalar::Scalar;
#[cfg(own_uint)]
pub use uint::Uint;

use super::{Native, Nist, Number, PARAMETERS, Size};
use elliptic_curve::point::{PointCompaction, PointCompression};
use elliptic_curve::{Curve, CurveArithmetic, FieldBytesEncoding, PrimeCurve, PrimeCurveArithmetic};

/// What RustCrypto's traits want as constants. Numbers are in hexadecimal.
pub(super) struct Parameters {
    #[cfg(feature = "jwk")]
    pub jwk_name: &'static str,
    pub gx: &'static str,
    pub gy: &'static str,
    pub n: &'static str,
    /// A number g whose powers are all the scalars but 0.
    pub primitive_root: u64,
    /// g^t, where n − 1 = 2^S·t and t is odd.
    pub root_of_unity: &'static str,
    pub root_of_unity_inverse: &'static str,
}

/// The curve's integer type. On the Cortex-M0, the M23, RISC-V and Xtensa it is a wrapper of `U256` or `U384`, with `From` in both directions.
#[cfg(not(own_uint))]
pub type Uint = Number;
/// A scalar with a random mask for its inversion.
pub type BlindedScalar = elliptic_curve::scalar::BlindedScalar<Nist>;
/// The bytes of a compressed SEC 1 point.
pub type CompressedPoint = elliptic_curve::sec1::CompressedPoint<Nist>;
/// A point in any of SEC 1's forms, not yet validated.
pub type EncodedPoint = elliptic_curve::sec1::EncodedPoint<Nist>;
/// A coordinate or a scalar as big-endian bytes.
pub type FieldBytes = elliptic_curve::FieldBytes<Nist>;
/// A scalar from 1 to n − 1.
pub type NonZeroScalar = elliptic_curve::NonZeroScalar<Nist>;
/// A valid point other than the identity.
pub type PublicKey = elliptic_curve::PublicKey<Nist>;
/// A scalar's bits, the lowest first.
#[cfg(feature = "bits")]
pub type ScalarBits = elliptic_curve::scalar::ScalarBits<Nist>;
/// A secret scalar, which is wiped when it is dropped.
pub type SecretKey = elliptic_curve::SecretKey<Nist>;

impl Curve for Nist {
    type FieldBytesSize = Size;
    type Uint = Uint;

    const ORDER: Uint = core::cfg_select! {
        own_uint => Uint(scalar::ORDER),
        _ => scalar::ORDER,
    };
}

impl PrimeCurve for Nist {}

impl FieldBytesEncoding<Nist> for Number {}

impl CurveArithmetic for Nist {
    type AffinePoint = AffinePoint;
    type ProjectivePoint = ProjectivePoint;
    type Scalar = Scalar;
}

impl PrimeCurveArithmetic for Nist {
    type CurveGroup = ProjectivePoint;
}

impl PointCompression for Nist {
    const COMPRESS_POINTS: bool = false;
}

impl PointCompaction for Nist {
    const COMPACT_POINTS: bool = false;
}

#[cfg(feature = "jwk")]
impl elliptic_curve::JwkParameters for Nist {
    const CRV: &'static str = PARAMETERS.jwk_name;
}

#[cfg(feature = "pkcs8")]
impl pkcs8::AssociatedOid for Nist {
    const OID: pkcs8::ObjectIdentifier =
        pkcs8::ObjectIdentifier::new_unwrap(<Native as curvesmith::Curve>::OID.unwrap());
}
