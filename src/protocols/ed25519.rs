//! Ed25519, Ed25519ctx and Ed25519ph signatures (RFC 8032, section 5.1).
//!
//! ```
//! # #[cfg(feature = "sha2")] {
//! use curvesmith::ed25519::{Signature, SigningKey, VerifyingKey};
//!
//! # let mut rng = getrandom::SysRng;
//! let stored: [u8; 32] = SigningKey::random(&mut rng)?.to_bytes();
//! let key = SigningKey::from_slice(&stored)?;
//! let (public, signature) = (key.verifying_key().to_bytes(), key.sign(b"firmware").to_bytes());
//!
//! VerifyingKey::from_bytes(&public)?.verify(b"firmware", &Signature::from_bytes(&signature))?;
//! # }
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! Verification checks S·B = R + k·A without the cofactor, as OpenSSL does. It refuses an S that is not below the order L,
//! a point that is not canonically encoded, and, unlike OpenSSL, a key of small order.
//!
//! The feature `digest` adds this module, whose `with_hash` methods take any SHA-512, such as a hardware engine's. `sha2`,
//! which is on by default, adds the methods that bring their own.

use super::eddsa;

/// The suite of EdDSA on Curve25519, with SHA-512.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ed25519 {}

impl crate::types::suite::Sealed for Ed25519 {}

impl eddsa::Suite for Ed25519 {
    type Bytes = [u8; 32];
    type SignatureBytes = [u8; 64];
    type HashSize = digest::consts::U64;
    const OID: &'static str = "1.3.101.112";
    type __Curve = crate::curves::curve25519::Edwards25519;
    const __HASH_BLOCK: usize = 128;
    const __DOMAIN_TAG: &'static [u8] = b"SigEd25519 no Ed25519 collisions";
    const __PURE_HAS_TAG: bool = false;
}

#[cfg(feature = "sha2")]
impl eddsa::HasDefaultHash for Ed25519 {
    type DefaultHash = crate::hash::Sha512;
}

/// Ed25519's hash, as the `sha2` crate's type. The methods that name no hash run [`hash::Sha512`](crate::hash::Sha512), and
/// firmware that names that one too links no second implementation.
#[cfg(feature = "sha2")]
pub type DefaultHash = sha2::Sha512;
/// A secret key of 32 bytes, with its public key.
pub type SigningKey = eddsa::SigningKey<Ed25519>;
/// A public key of 32 bytes.
pub type VerifyingKey = eddsa::VerifyingKey<Ed25519>;
/// A signature: any 64 bytes.
pub type Signature = eddsa::Signature<Ed25519>;
/// A signing that takes its message in pieces, with `D` as SHA-512.
pub type StreamSigner<'k, D> = eddsa::StreamSigner<'k, Ed25519, D>;
/// A verification that takes its message in pieces, with `D` as SHA-512.
pub type StreamVerifier<D> = eddsa::StreamVerifier<Ed25519, D>;

/// Makes a [`VerifyingKey`] at compile time, from a constant `&[u8]` of 32 bytes such as `include_bytes!` gives.
///
/// A key that [`VerifyingKey::from_bytes`] would refuse is a compile error. The firmware has no code to read a key, and spends
/// no time on that.
///
/// ```
/// use curvesmith::ed25519::{self, VerifyingKey};
///
/// const BYTES: &[u8] = b"\
///     \xd7\x5a\x98\x01\x82\xb1\x0a\xb7\xd5\x4b\xfe\xd3\xc9\x64\x07\x3a\
///     \x0e\xe1\x72\xf3\xda\xa6\x23\x25\xaf\x02\x1a\x68\xf7\x07\x51\x1a";
/// static KEY: VerifyingKey = ed25519::verifying_key!(BYTES);
///
/// assert_eq!(VerifyingKey::from_slice(BYTES), Ok(KEY));
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __ed25519_key {
    ($bytes:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        let key = const { $crate::__private::build_eddsa_key::<$crate::ed25519::Ed25519, _>($bytes) };
        key
    }};
}
#[doc(inline)]
pub use __ed25519_key as verifying_key;

/// Ed25519 in short steps, which work as those of [`steps`](crate::steps) do: call `step`, or await them.
///
/// ```
/// use curvesmith::ed25519::steps::{KeyGeneration, Signing, Verification};
/// use sha2::{Digest, Sha512};
///
/// async fn self_test(seed: &[u8; 32]) -> Result<(), curvesmith::Error> {
/// #   #[cfg(feature = "sha2")] {
///     let key = KeyGeneration::new(seed).await;
///     let signature = Signing::new(&key, b"firmware").await;
///     let mut stream = key.verifying_key().verify_stream(&signature);
///     stream.update(b"firm");
///     stream.update(b"ware");
///     Verification::from_stream(stream).await?;
/// #   }
///
///     // With any SHA-512, in a context, and by Ed25519ph.
///     let key = KeyGeneration::with_hash::<Sha512>(seed).await;
///     let signature = Signing::<Sha512>::with_hash(&key, b"firmware").await;
///     Verification::with_hash::<Sha512>(&key.verifying_key(), b"firmware", &signature).await?;
///
///     let signature = Signing::<Sha512>::in_context_with_hash(&key, b"firmware", b"boot")?.await;
///     Verification::in_context_with_hash::<Sha512>(&key.verifying_key(), b"firmware", b"boot", &signature)?.await?;
///
///     let digest = Sha512::digest(b"firmware").into();
///     let signature = Signing::<Sha512>::prehash_with_hash(&key, &digest, b"boot")?.await;
///     Verification::prehash_with_hash::<Sha512>(&key.verifying_key(), &digest, b"boot", &signature)?.await
/// }
/// # use core::task::{Context, Poll, Waker};
/// # let mut task = core::pin::pin!(self_test(&[7; 32]));
/// # let mut polls = core::iter::repeat_with(|| task.as_mut().poll(&mut Context::from_waker(Waker::noop())));
/// # assert_eq!(polls.find(Poll::is_ready), Some(Poll::Ready(Ok(()))));
/// ```
pub mod steps {
    /// The making of a key from its bytes, in steps.
    pub type KeyGeneration = crate::eddsa::steps::KeyGeneration<super::Ed25519>;
    /// Signing a message in steps, with `D` as SHA-512.
    pub type Signing<'m, D> = crate::eddsa::steps::Signing<'m, super::Ed25519, D>;
    /// Verification in steps.
    pub type Verification = crate::eddsa::steps::Verification<super::Ed25519>;
}
