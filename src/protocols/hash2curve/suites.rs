//! The suites of RFC 9380, section 8 and appendix B.

use crate::consteval::Big;
use crate::curves::{P256, P384, P521, Ristretto255, Secp256k1};
use crate::field::Field;
use crate::group::edwards::ristretto::Ristretto;
use crate::group::weierstrass::sswu::{self, Sswu};
use crate::types::suite::Sealed;
use crate::{Point, PrimeGroup};
use digest::array::ArraySize;
use digest::consts::{U32, U48, U64};

/// A group that RFC 9380 has a suite for. Only this crate's groups implement it.
#[diagnostic::on_unimplemented(note = "there are suites for P256, P384, P521, Secp256k1 and Ristretto255")]
pub trait Suite: PrimeGroup + Sealed {
    /// The bytes in the suite's hash.
    type HashSize: ArraySize;

    /// That hash.
    #[cfg(feature = "sha2")]
    #[doc(hidden)]
    type __Hash: crate::BlockHash<OutputSize = Self::HashSize>;
    /// The uniform bytes that make one point, which the RFC calls L.
    #[doc(hidden)]
    const __POINT_BYTES: usize;
    /// Those that make a scalar.
    #[doc(hidden)]
    const __SCALAR_BYTES: usize;
    /// The point for such bytes.
    #[doc(hidden)]
    fn __map(uniform: &[u8]) -> Point<Self>;
}

macro_rules! suites {
    ($($group:ty: $hash:ident, $size:ty, $point_bytes:literal, $scalar_bytes:literal, |$uniform:ident| $map:expr;)+) => {$(
        impl Sealed for $group {}

        impl Suite for $group {
            type HashSize = $size;
            #[cfg(feature = "sha2")]
            type __Hash = crate::hash::$hash;
            const __POINT_BYTES: usize = $point_bytes;
            const __SCALAR_BYTES: usize = $scalar_bytes;

            #[inline]
            fn __map($uniform: &[u8]) -> Point<Self> {
                Point { projective: $map }
            }
        }
    )+};
}

suites! {
    P256: Sha256, U32, 48, 48, |uniform| sswu::map(&Field::reduce(uniform));
    P384: Sha384, U48, 72, 72, |uniform| sswu::map(&Field::reduce(uniform));
    P521: Sha512, U64, 98, 98, |uniform| sswu::map(&Field::reduce(uniform));
    Secp256k1: Sha256, U32, 48, 48, |uniform| sswu::map(&Field::reduce(uniform));
    Ristretto255: Sha512, U64, 32, 64, |uniform| Ristretto::map(uniform);
}

impl Sswu for P256 {
    const Z: i128 = -10;
}

impl Sswu for P384 {
    const Z: i128 = -12;
}

impl Sswu for P521 {
    const Z: i128 = -4;
}

impl Sswu for Secp256k1 {
    const Z: i128 = -11;
    const ISOGENOUS: Option<[Big; 2]> = Some([
        Big::from_hex("3f8731abdd661adca08a5558f0f5d272e953d363cb6f0e5d405447c01a444533", "A' is not hexadecimal"),
        Big::new(1771),
    ]);
}
