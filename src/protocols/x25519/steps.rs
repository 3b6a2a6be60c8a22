//! X25519 in short steps, which work as those of [`steps`](crate::steps) do.
//!
//! ```
//! use core::task::Poll;
//! use curvesmith::x25519::{self, SecretKey, steps};
//!
//! let (ours, theirs) = (SecretKey::from_bytes(&[7; 32]), SecretKey::from_bytes(&[9; 32]));
//! let mut work = steps::KeyGeneration::new(&theirs);
//! while work.step().is_pending() {}
//! assert_eq!(work.step(), Poll::Ready(theirs.public_key()));
//!
//! let mut work = steps::Agreement::new(&ours, &theirs.public_key());
//! let shared = loop {
//!     if let Poll::Ready(shared) = work.step() {
//!         break shared?;
//!     }
//! };
//! assert_eq!(shared.as_array(), x25519::diffie_hellman(&theirs, &ours.public_key())?.as_array());
//! # Ok::<(), curvesmith::Error>(())
//! ```

use super::function::{Function, GENERATOR};
use super::keys::{PublicKey, SecretKey, SharedSecret};
use crate::Error;
use crate::arch::Wiped;
use crate::protocols::stepped::stepped;
use crate::stack::wipe_scratch_after;
use core::mem::replace;
use core::task::Poll;

/// [`diffie_hellman`](super::diffie_hellman) in steps.
#[must_use = "nothing is computed until `step` is called"]
pub struct Agreement {
    function: Wiped<Function>,
    secret: SecretKey,
    peer: PublicKey,
    started: bool,
}

impl Agreement {
    /// Begins to compute the shared secret.
    #[inline(always)]
    pub fn new(secret: &SecretKey, peer: &PublicKey) -> Self {
        wipe_scratch_after(|| Self::begin(secret, peer))
    }

    /// It may leave a copy of the key in its caller's frame.
    #[inline(always)]
    fn begin(secret: &SecretKey, peer: &PublicKey) -> Self {
        Self { function: Wiped::zeroed(), secret: secret.clone(), peer: *peer, started: false }
    }

    /// Takes a step.
    ///
    /// # Errors
    ///
    /// [`Error::ZeroSharedSecret`].
    #[inline]
    pub fn step(&mut self) -> Poll<Result<SharedSecret, Error>> {
        match self.advance() {
            Poll::Ready(function) => wipe_scratch_after(|| Poll::Ready(SharedSecret::read(function))),
            Poll::Pending => Poll::Pending,
        }
    }

    #[inline]
    fn advance(&mut self) -> Poll<&mut Function> {
        let function = &mut self.function.0;
        if !replace(&mut self.started, true) {
            function.start(&self.secret.bytes, &self.peer.0);
        } else if function.step() {
            return Poll::Ready(function);
        }
        Poll::Pending
    }
}

/// [`SecretKey::public_key`] in steps.
#[must_use = "nothing is computed until `step` is called"]
pub struct KeyGeneration(Agreement);

impl KeyGeneration {
    /// Begins to compute a public key.
    #[inline(always)]
    pub fn new(secret: &SecretKey) -> Self {
        wipe_scratch_after(|| Self(Agreement::begin(secret, &PublicKey::from_bytes(&GENERATOR))))
    }

    /// Takes a step.
    #[inline]
    pub fn step(&mut self) -> Poll<PublicKey> {
        self.0.advance().map(PublicKey::new)
    }
}

stepped! {
    [] KeyGeneration => PublicKey;
    [] Agreement => Result<SharedSecret, Error>;
}
