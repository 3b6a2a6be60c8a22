//! The agreement in short steps, which work as those of [`steps`](crate::steps) do.
//! [`x25519::steps`](crate::x25519::steps) has an example.

use super::function::{self, Ladder, depth};
use super::keys::{PublicKey, SecretKey, SharedSecret};
use super::suite::Suite;
use crate::Error;
use crate::mul::entry::InSteps;
use crate::protocols::stepped::stepped;
use crate::stack::{Work, guard};
use core::task::Poll;

/// [`diffie_hellman`](super::diffie_hellman) in steps, with the same error.
#[must_use = "nothing is computed until `step` is called"]
pub struct Agreement<S: Suite> {
    ladder: InSteps<Ladder<S>>,
    secret: SecretKey<S>,
    peer: PublicKey<S>,
}

impl<S: Suite> Agreement<S> {
    /// Begins to compute the shared secret.
    pub fn new(secret: &SecretKey<S>, peer: &PublicKey<S>) -> Self {
        guard(const { depth::<S>(Work::Begin) }, || Self::begin(secret, *peer))
    }

    /// Takes a step.
    pub fn step(&mut self) -> Poll<Result<SharedSecret<S>, Error>> {
        self.step_to(SharedSecret::new)
    }

    fn begin(secret: &SecretKey<S>, peer: PublicKey<S>) -> Self {
        Self { ladder: InSteps::new(), secret: secret.clone(), peer }
    }

    fn step_to<T>(&mut self, result: impl FnOnce(S::Bytes) -> T) -> Poll<T> {
        self.ladder.step(
            const { depth::<S>(Work::Agreement) },
            |ladder| function::start::<S>(ladder, self.secret.seed(), &self.peer.0),
            |ladder| result(function::encode::<S>(ladder.x())),
        )
    }
}

/// [`SecretKey::public_key`] in steps.
#[must_use = "nothing is computed until `step` is called"]
pub struct KeyGeneration<S: Suite>(Agreement<S>);

impl<S: Suite> KeyGeneration<S> {
    /// Begins to compute a public key.
    pub fn new(secret: &SecretKey<S>) -> Self {
        guard(const { depth::<S>(Work::Begin) }, || {
            Self(Agreement::begin(secret, PublicKey(function::generator::<S>())))
        })
    }

    /// Takes a step.
    pub fn step(&mut self) -> Poll<PublicKey<S>> {
        self.0.step_to(PublicKey::computed)
    }
}

stepped! {
    [S: Suite] KeyGeneration<S> => PublicKey<S>;
    [S: Suite] Agreement<S> => Result<SharedSecret<S>, Error>;
}
