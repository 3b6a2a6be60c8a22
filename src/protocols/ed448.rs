//! Ed448 and Ed448ph signatures (RFC 8032, section 5.2). The types have the methods of those in [`ed25519`](crate::ed25519).
//!
//! ```
//! # #[cfg(feature = "shake")] {
//! use curvesmith::digest::Digest;
//! use curvesmith::ed448::{Prehash, Signature, SigningKey, VerifyingKey};
//!
//! # let mut rng = getrandom::SysRng;
//! let key = SigningKey::random(&mut rng)?;
//! let (public, signature): ([u8; 57], [u8; 114]) = (key.verifying_key().to_bytes(), key.sign(b"firmware").to_bytes());
//!
//! let public = VerifyingKey::from_bytes(&public)?;
//! public.verify(b"firmware", &Signature::from_bytes(&signature))?;
//!
//! // Ed448ph signs a digest.
//! let digest = Prehash::digest(b"firmware").into();
//! public.verify_prehash(&digest, b"boot", &key.sign_prehash(&digest, b"boot")?)?;
//! # }
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! Verification checks S·B = R + k·A without the cofactor. It refuses an S that is not below the order L, a point that is not
//! canonically encoded, and a key of small order.
//!
//! The feature `digest` adds this module, whose `with_hash` methods take any SHAKE256 with an output of 114 bytes, such as a
//! hardware engine's. The feature `shake` adds the methods that bring their own, and key files.

use super::eddsa;
use digest::consts::U114;

/// The suite of EdDSA on Curve448, with SHAKE256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ed448 {}

impl crate::types::suite::Sealed for Ed448 {}

impl eddsa::Suite for Ed448 {
    type Bytes = [u8; 57];
    type SignatureBytes = [u8; 114];
    type HashSize = U114;
    const OID: &'static str = "1.3.101.113";
    type __Curve = crate::curves::curve448::Edwards448;
    const __HASH_BLOCK: usize = 136;
    const __DOMAIN_TAG: &'static [u8] = b"SigEd448";
    const __PURE_HAS_TAG: bool = true;
}

#[cfg(feature = "shake")]
impl eddsa::HasDefaultHash for Ed448 {
    type DefaultHash = DefaultHash;
}

/// The hash of the methods that name none: 114 bytes of SHAKE256.
#[cfg(feature = "shake")]
pub type DefaultHash = digest::XofFixedWrapper<shake::Shake256, U114>;
/// The hash whose digest Ed448ph signs: 64 bytes of SHAKE256.
#[cfg(feature = "shake")]
pub type Prehash = digest::XofFixedWrapper<shake::Shake256, digest::consts::U64>;
/// A secret key of 57 bytes, with its public key.
pub type SigningKey = eddsa::SigningKey<Ed448>;
/// A public key of 57 bytes.
pub type VerifyingKey = eddsa::VerifyingKey<Ed448>;
/// A signature: any 114 bytes.
pub type Signature = eddsa::Signature<Ed448>;
/// A signing that takes its message in pieces, with `D` as the hash.
pub type StreamSigner<'k, D> = eddsa::StreamSigner<'k, Ed448, D>;
/// A verification that takes its message in pieces, with `D` as the hash.
pub type StreamVerifier<D> = eddsa::StreamVerifier<Ed448, D>;

/// Makes a [`VerifyingKey`] at compile time from 57 bytes, as [`ed25519::verifying_key!`](crate::ed25519::verifying_key) does
/// from 32.
///
/// ```
/// use curvesmith::ed448::{self, VerifyingKey};
///
/// const BYTES: &[u8] = b"\
///     \x25\x9b\x71\xc1\x9f\x83\xef\x77\xa7\xab\xd2\x65\x24\xcb\xdb\x31\x61\xb5\x90\xa4\x8f\x7d\x17\xde\x3e\xe0\xba\x9c\x52\
///     \xbe\xb7\x43\xc0\x94\x28\xa1\x31\xd6\xb1\xb5\x73\x03\xd9\x0d\x81\x32\xc2\x76\xd5\xed\x3d\x5d\x01\xc0\xf5\x38\x80";
/// static KEY: VerifyingKey = ed448::verifying_key!(BYTES);
///
/// assert_eq!(VerifyingKey::from_slice(BYTES), Ok(KEY));
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __ed448_key {
    ($bytes:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        let key = const { $crate::__private::build_eddsa_key::<$crate::ed448::Ed448, _>($bytes) };
        key
    }};
}
#[doc(inline)]
pub use __ed448_key as verifying_key;

/// Ed448 in short steps, which work as those of [`ed25519::steps`](crate::ed25519::steps) do.
pub mod steps {
    /// The making of a key from its bytes, in steps.
    pub type KeyGeneration = crate::eddsa::steps::KeyGeneration<super::Ed448>;
    /// Signing a message in steps, with `D` as the hash.
    pub type Signing<'m, D> = crate::eddsa::steps::Signing<'m, super::Ed448, D>;
    /// Verification in steps.
    pub type Verification = crate::eddsa::steps::Verification<super::Ed448>;
}
