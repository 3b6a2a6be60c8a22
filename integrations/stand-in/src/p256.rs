//! What `p256` exports. The numbers are those of SEC 2, section 2.4.2.

#[path = "curve/mod.rs"]
mod curve;

pub use curve::*;
pub use elliptic_curve::{bigint::U256, consts::U32};

use curvesmith::curves::P256 as Native;
use {NistP256 as Nist, U32 as Size, U256 as Number};

/// The curve P-256, also called secp256r1 and prime256v1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NistP256;

#[cfg(feature = "sha256")]
impl ecdsa_core::hazmat::DigestPrimitive for NistP256 {
    type Digest = sha2::Sha256;
}

const PARAMETERS: Parameters = Parameters {
    #[cfg(feature = "jwk")]
    jwk_name: "P-256",
    gx: "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296",
    gy: "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5",
    n: "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551",
    primitive_root: 7,
    root_of_unity: "ffc97f062a770992ba807ace842a3dfc1546cad004378daf0592d7fbb41e6602",
    root_of_unity_inverse: "a0a66a5562d46f2ac645fa0458131caee3ac117c794c4137379c7f0657c73764",
};
