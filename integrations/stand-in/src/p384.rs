//! What `p384` exports. The numbers are those of SEC 2, section 2.5.1.

#[path = "curve/mod.rs"]
mod curve;

pub use curve::*;
pub use elliptic_curve::{bigint::U384, consts::U48};

use curvesmith::curves::P384 as Native;
use elliptic_curve::bigint::{ArrayEncoding, Encoding};
use elliptic_curve::subtle::{Choice, CtOption};
use elliptic_curve::{Error, Field, PrimeField, Result};
use {NistP384 as Nist, U48 as Size, U384 as Number};

/// The curve P-384, also called secp384r1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NistP384;

#[cfg(feature = "sha384")]
impl ecdsa_core::hazmat::DigestPrimitive for NistP384 {
    type Digest = crate::sha384::Sha384;
}

const MINUS_ONE: &str =
    "ffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52972";

const PARAMETERS: Parameters = Parameters {
    #[cfg(feature = "jwk")]
    jwk_name: "P-384",
    gx: "aa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7",
    gy: "3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f",
    n: "ffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973",
    primitive_root: 2,
    root_of_unity: MINUS_ONE,
    root_of_unity_inverse: MINUS_ONE,
};

/// The methods that `p384` has and `p256` lacks.
impl Scalar {
    /// Reads a big-endian number below n.
    pub fn from_bytes(bytes: &FieldBytes) -> CtOption<Self> {
        Self::from_repr(*bytes)
    }

    /// [`from_bytes`](Self::from_bytes) for a slice, which must have 48 bytes.
    pub fn from_slice(bytes: &[u8]) -> Result<Self> {
        Self::try_from(U384::from_be_bytes(bytes.try_into().or(Err(Error))?))
    }

    /// Takes a number below n.
    pub fn from_uint(number: U384) -> CtOption<Self> {
        Self::from_repr(number.to_be_byte_array())
    }

    /// Takes a small number.
    pub const fn from_u64(number: u64) -> Self {
        Self(U384::from_u64(number))
    }

    /// The number.
    pub const fn to_canonical(self) -> U384 {
        self.0
    }

    /// Whether it is 0.
    pub fn is_zero(&self) -> Choice {
        Field::is_zero(self)
    }

    /// The negative.
    pub fn neg(&self) -> Self {
        -self
    }

    /// A square root, if there is one.
    pub fn sqrt(&self) -> CtOption<Self> {
        Field::sqrt(self)
    }
}

impl TryFrom<U384> for Scalar {
    type Error = Error;

    fn try_from(number: U384) -> Result<Self> {
        Self::from_uint(number).into_option().ok_or(Error)
    }
}
