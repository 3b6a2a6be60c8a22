//! embassy-crypto's elliptic-curve drivers on curvesmith.
//!
//! Call [`drivers!`] once in your program, with the names of the drivers that it should register:
//!
//! ```ignore
//! curvesmith_embassy_crypto::drivers!(P256Ecdh, P256Ecdsa, P384Ecdsa);
//! ```
//!
//! The macro only converts types. The work is done by the plain functions of this crate's modules, which take and give bytes, and
//! keep the drivers' contracts. A program has no need to call them itself.
#![no_std]

pub mod arith;
pub mod ecdh;
pub mod ecdsa;
pub mod ed25519;
mod macros;
pub mod x25519;

#[doc(hidden)]
pub use curvesmith;

/// Names embassy-crypto's errors. A function gives those directly, since converting its result would copy a secret on the stack.
pub trait Errors {
    /// `embassy_crypto::Error`.
    type Error;
    /// A key is malformed or out of range.
    const INVALID_KEY: Self::Error;
    /// A signature does not verify.
    const INVALID_SIGNATURE: Self::Error;
    /// The random number generator gives nothing usable.
    const HARDWARE_ERROR: Self::Error;
}

/// A point's x and y, each big-endian.
pub type Affine<C> = (<C as curvesmith::Curve>::CoordinateBytes, <C as curvesmith::Curve>::CoordinateBytes);
