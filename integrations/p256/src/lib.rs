#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(any(feature = "expose-field", feature = "hash2curve", feature = "test-vectors", feature = "voprf"))]
compile_error!("curvesmith's stand-in for p256 lacks the features expose-field, hash2curve, test-vectors and voprf");

// Each module imports only those before it, and the names below.
mod macros;

mod stack;

mod compare;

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
#[cfg(feature = "pkcs8")]
pub use elliptic_curve::pkcs8;
pub use elliptic_curve::{self, bigint::U256, consts::U32};
pub use projective::ProjectivePoint;
pub use scalar::Scalar;
#[cfg(own_uint)]
pub use uint::Uint;

use elliptic_curve::point::{PointCompaction, PointCompression};
use elliptic_curve::{Curve, CurveArithmetic, FieldBytesEncoding, PrimeCurve, PrimeCurveArithmetic};

/// The curve's integer type. On the Cortex-M0, the M23 and RISC-V it is a wrapper of `U256`, with `From` in both directions.
#[cfg(not(own_uint))]
pub type Uint = U256;
/// A scalar with a random mask for its inversion.
pub type BlindedScalar = elliptic_curve::scalar::BlindedScalar<NistP256>;
/// The 33 bytes of a compressed SEC 1 point.
pub type CompressedPoint = elliptic_curve::sec1::CompressedPoint<NistP256>;
/// A point in any of SEC 1's forms, not yet validated.
pub type EncodedPoint = elliptic_curve::sec1::EncodedPoint<NistP256>;
/// A coordinate or a scalar as 32 big-endian bytes.
pub type FieldBytes = elliptic_curve::FieldBytes<NistP256>;
/// A scalar from 1 to n − 1.
pub type NonZeroScalar = elliptic_curve::NonZeroScalar<NistP256>;
/// A valid point other than the identity.
pub type PublicKey = elliptic_curve::PublicKey<NistP256>;
/// A scalar's bits, the lowest first.
#[cfg(feature = "bits")]
pub type ScalarBits = elliptic_curve::scalar::ScalarBits<NistP256>;
/// A secret scalar, which is wiped when it is dropped.
pub type SecretKey = elliptic_curve::SecretKey<NistP256>;

/// The curve P-256, also called secp256r1 and prime256v1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NistP256;

impl Curve for NistP256 {
    type FieldBytesSize = U32;
    type Uint = Uint;

    const ORDER: Uint = core::cfg_select! {
        own_uint => Uint(scalar::ORDER),
        _ => scalar::ORDER,
    };
}

impl PrimeCurve for NistP256 {}

impl FieldBytesEncoding<NistP256> for U256 {}

impl CurveArithmetic for NistP256 {
    type AffinePoint = AffinePoint;
    type ProjectivePoint = ProjectivePoint;
    type Scalar = Scalar;
}

impl PrimeCurveArithmetic for NistP256 {
    type CurveGroup = ProjectivePoint;
}

impl PointCompression for NistP256 {
    const COMPRESS_POINTS: bool = false;
}

impl PointCompaction for NistP256 {
    const COMPACT_POINTS: bool = false;
}

#[cfg(feature = "jwk")]
impl elliptic_curve::JwkParameters for NistP256 {
    const CRV: &'static str = "P-256";
}

#[cfg(feature = "pkcs8")]
impl pkcs8::AssociatedOid for NistP256 {
    const OID: pkcs8::ObjectIdentifier =
        pkcs8::ObjectIdentifier::new_unwrap(<curvesmith::curves::P256 as curvesmith::Curve>::OID.unwrap());
}
