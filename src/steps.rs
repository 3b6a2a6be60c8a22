//! Key generation, signing, verification and ECDH in short steps, so that firmware can feed a watchdog or serve a radio.
//!
//! Each operation is a value that the caller owns, and needs no executor or allocator. Call its `step` until that
//! returns [`Poll::Ready`]; further calls return the same result. The number and the length of the steps do not depend
//! on secrets, except that RFC 6979 may discard a candidate nonce. A value is wiped when it is dropped, half-way or not,
//! but a move leaves a copy behind, so make it where it will stay.
//!
//! ```
//! use core::task::Poll;
//! use curvesmith::{SecretKey, curves::P256, steps::KeyGeneration};
//!
//! # fn feed_watchdog() {}
//! let secret = SecretKey::<P256>::from_slice(&[7; 32])?;
//! let mut work = KeyGeneration::new(&secret);
//! let public = loop {
//!     match work.step() {
//!         Poll::Ready(public) => break public,
//!         Poll::Pending => feed_watchdog(),
//!     }
//! };
//! assert_eq!(public, secret.public_key());
//! # Ok::<(), curvesmith::Error>(())
//! ```

use crate::arch::{Wiped, zeroed};
use crate::curves::definition::{FixedBaseOf, VariableBaseOf};
use crate::ecdh::{SharedSecret, times_cofactor};
use crate::ecdsa::verifier::Verifier;
use crate::ecdsa::{Signature, VerifyingKey};
use crate::mul::{FixedBase, ToCoordinates, VariableBase};
use crate::{Curve, Error, PublicKey, SecretKey};
use core::fmt;
use core::task::Poll;

pub use crate::ecdsa::signing::Signing;

/// [`SecretKey::public_key`] in steps.
#[must_use = "nothing is computed until `step` is called"]
pub struct KeyGeneration<C: Curve> {
    state: Wiped<ToCoordinates<FixedBaseOf<C>>>,
}

impl<C: Curve> KeyGeneration<C> {
    /// Begins to compute a public key.
    #[inline]
    pub fn new(secret: &SecretKey<C>) -> Self {
        let mut work = Self { state: Wiped::zeroed() };
        work.state.0.multiplication.start_base(&secret.number.0);
        work
    }

    /// Takes a step.
    #[inline]
    pub fn step(&mut self) -> Poll<PublicKey<C>> {
        let state = &mut self.state.0;
        if state.step() { Poll::Ready(PublicKey { coordinates: *state.coordinates() }) } else { Poll::Pending }
    }
}

/// [`diffie_hellman`](crate::ecdh::diffie_hellman) in steps.
#[must_use = "nothing is computed until `step` is called"]
pub struct Agreement<C: Curve> {
    state: Wiped<ToCoordinates<VariableBaseOf<C>>>,
}

impl<C: Curve> Agreement<C> {
    /// Begins to compute the x of d·Q.
    #[inline]
    pub fn new(secret: &SecretKey<C>, peer: &PublicKey<C>) -> Self {
        let mut work = Self { state: Wiped::zeroed() };
        work.state.0.multiplication.start(&secret.number.0, &peer.coordinates);
        work
    }

    /// Begins to compute the x of h·d·Q, as [`cofactor_diffie_hellman`](crate::ecdh::cofactor_diffie_hellman) does.
    pub fn with_cofactor(secret: &SecretKey<C>, peer: &PublicKey<C>) -> Self {
        Self::new(&times_cofactor(secret), peer)
    }

    /// Takes a step.
    #[inline]
    pub fn step(&mut self) -> Poll<SharedSecret<C>> {
        let state = &mut self.state.0;
        if state.step() { Poll::Ready(SharedSecret::new(&state.coordinates().x)) } else { Poll::Pending }
    }
}

/// [`VerifyingKey::verify_prehash`] in steps.
#[must_use = "nothing is verified until `step` is called"]
pub struct Verification<C: Curve> {
    verifier: Verifier<C>,
    key: VerifyingKey<C>,
    signature: Signature<C>,
}

impl<C: Curve> Verification<C> {
    /// Begins to verify a signature over a digest of any length.
    ///
    /// # Errors
    ///
    /// [`Error::EmptyDigest`].
    pub fn new(key: &VerifyingKey<C>, digest: &[u8], signature: &Signature<C>) -> Result<Self, Error> {
        let mut work = Self { verifier: zeroed(), key: *key, signature: *signature };
        work.verifier.start(digest)?;
        Ok(work)
    }

    /// Takes a step. The signature is good only if the last one gives `Poll::Ready(Ok(()))`.
    pub fn step(&mut self) -> Poll<Result<(), Error>> {
        self.verifier.step(self.key.as_public_key(), &self.signature)
    }
}

macro_rules! opaque_debug {
    ($($name:ident)*) => {$(
        impl<C: Curve> fmt::Debug for $name<C> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    )*};
}
opaque_debug!(KeyGeneration Agreement Signing Verification);
