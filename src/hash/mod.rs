//! The SHA-2 functions that the crate itself hashes with. They need the feature `sha2`.
//!
//! Firmware that hashes with these too links one copy of each:
//!
//! ```
//! use curvesmith::ecdsa::{BuiltInHash, SigningKey};
//! use curvesmith::{curves::P256, digest::Digest, hash::Sha256};
//!
//! # let key = SigningKey::<P256>::from_slice(&[7; 32])?;
//! let mut hash = Sha256::new();
//! hash.update(b"firm");
//! hash.update(b"ware");
//! assert_eq!(key.sign_prehash(&hash.finalize())?, key.sign(b"firmware"));
//!
//! // Code that is generic over the curve names its hash like this.
//! assert_eq!(BuiltInHash::<P256>::digest(b"firmware"), Sha256::digest(b"firmware"));
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! On a 32-bit core they are the crate's own. These take a small part of the flash of the `sha2` crate's unrolled code, and
//! wipe their state when they are dropped. On a 64-bit machine they are that crate's types, which use the processor's SHA
//! instructions. So portable code asks no more of them than `Digest`, `FixedOutputReset`, `BlockSizeUser`, `Clone` and `Debug`.
//!
//! The crate's calls wipe the stack on which they have hashed a secret. To hash one yourself, use
//! [`wipe_stack_after`](crate::wipe_stack_after).

#[cfg(any(target_pointer_width = "32", test))]
mod small;

#[cfg(not(target_pointer_width = "32"))]
pub use sha2::{Sha256, Sha384, Sha512};
#[cfg(target_pointer_width = "32")]
pub use small::{Sha256, Sha384, Sha512};

/// Whether `D` is one of the crate's own hashes, whose depths of stack are recorded apart from the `sha2` crate's.
///
/// A `const fn` cannot compare types, so this goes by their layouts.
pub(crate) const fn is_own<D>() -> bool {
    const fn alike<A, B>() -> bool {
        size_of::<A>() == size_of::<B>() && align_of::<A>() == align_of::<B>() && core::mem::needs_drop::<A>()
    }
    cfg!(target_pointer_width = "32") && (alike::<D, Sha256>() || alike::<D, Sha512>())
}
