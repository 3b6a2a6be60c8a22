//! What sets one of RFC 8032's schemes apart from another.

use crate::group::law::Coordinates;
use crate::group::number::Number;
use crate::types::suite::Sealed;
use crate::{ByteArray, PrimeGroup};
use digest::Digest;
use digest::array::ArraySize;

/// A scheme of RFC 8032: a curve, its lengths and a hash. Only this crate's suites implement it.
pub trait Suite: Sealed {
    /// A secret key, a public key or half a signature: `[u8; 32]` for Ed25519.
    type Bytes: ByteArray;
    /// A signature, which is twice as long.
    type SignatureBytes: ByteArray;
    /// The bytes in the hash, which are as many as a signature has.
    type HashSize: ArraySize;
    /// The object identifier of its key files (RFC 8410), in dotted form.
    const OID: &'static str;

    /// The Edwards curve.
    #[doc(hidden)]
    type __Curve: PrimeGroup;
    /// The bytes that the hash takes in at a time.
    #[doc(hidden)]
    const __HASH_BLOCK: usize;
    /// The text that begins dom2 or dom4.
    #[doc(hidden)]
    const __DOMAIN_TAG: &'static [u8];
    /// Whether the variant with no prehash and no context hashes it too.
    #[doc(hidden)]
    const __PURE_HAS_TAG: bool;
}

/// A suite whose hash a Cargo feature has brought in, so that its methods need not name one. That is `sha2` for Ed25519, and
/// `shake` for Ed448.
pub trait HasDefaultHash: Suite {
    /// The hash.
    type DefaultHash: Digest<OutputSize = Self::HashSize>;
}

/// A suite's curve.
pub type Edwards<S> = <S as Suite>::__Curve;
/// The x and y of a point on it.
pub type Affine<S> = Coordinates<Edwards<S>>;
/// A number modulo its order L.
pub type ModL<S> = Number<Edwards<S>>;
