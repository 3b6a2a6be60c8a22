//! What sets one of RFC 7748's functions apart from another.

use crate::group::law::Coordinates;
use crate::group::montgomery::MontgomeryCurve;
use crate::group::parameters::{Coordinate, HasParameters};
use crate::group::x_only::Fraction;
use crate::types::suite::Sealed;
use crate::{ByteArray, PrimeGroup};

/// A function of RFC 7748. Only this crate's suites implement it.
pub trait Suite: Sealed {
    /// A secret key, a public key or a shared secret: `[u8; 32]` for X25519.
    type Bytes: ByteArray;
    /// The object identifier of its key files (RFC 8410), in dotted form.
    const OID: &'static str;

    /// The curve.
    #[doc(hidden)]
    type __Montgomery: MontgomeryCurve<Field = <Self::__Edwards as HasParameters>::__Field>;
    /// The Edwards curve that section 4 maps it to, which has the same cofactor, and a comb for its generator.
    #[doc(hidden)]
    type __Edwards: PrimeGroup;

    /// The u of the point that an Edwards point maps to.
    #[doc(hidden)]
    fn __map(p: &Coordinates<Self::__Edwards>) -> Fraction<Coordinate<Self::__Edwards>>;
}

pub type Montgomery<S> = <S as Suite>::__Montgomery;
pub type Edwards<S> = <S as Suite>::__Edwards;
