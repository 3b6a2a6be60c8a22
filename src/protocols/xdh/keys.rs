//! The keys, and the secret that they agree.

use super::function::{self, Ladder, depth};
use super::suite::Suite;
use crate::Error;
use crate::arch::{Mask, Word, choices, publish};
use crate::bytes::{self, WipedBytes};
use crate::mul::entry::SecretProduct;
use crate::stack::{Depth, Work, guard};
use crate::types::opaque::{secret_key, shared_secret};
use crate::types::random::{draw_seed, random_constructors};
use crate::types::suite::public_bytes;

/// A secret key: any bytes. It is wiped when it is dropped, and its `Debug` form does not show it.
/// [`x25519`](crate::x25519) has an example.
#[derive(Clone)]
pub struct SecretKey<S: Suite>(WipedBytes<S::Bytes>);

impl<S: Suite> SecretKey<S> {
    /// The key with these bytes. They are clamped when they are used, and kept as they are.
    #[must_use]
    pub fn from_bytes(bytes: &S::Bytes) -> Self {
        guard(const { Depth::of_moves::<Self>() }, || Self(WipedBytes(*bytes)))
    }

    /// [`from_bytes`](Self::from_bytes) for a slice, which must have that length or gives [`Error::Length`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        guard(const { Depth::of_moves::<Self>() }, || Ok(Self(WipedBytes(*Error::as_array(bytes)?))))
    }

    random_constructors!(|fill| guard(const { Depth::of_moves::<Self>() }, || Ok(Self(WipedBytes(draw_seed(fill)?)))));

    /// The bytes. Wiping this copy is up to the caller.
    #[must_use]
    pub fn to_bytes(&self) -> S::Bytes {
        guard(const { Depth::of_moves::<S::Bytes>() }, || *self.seed())
    }

    /// Computes the public key, which on a microcontroller takes as long as an agreement.
    /// [`KeyGeneration`](super::steps::KeyGeneration) does so in steps.
    #[must_use]
    pub fn public_key(&self) -> PublicKey<S> {
        if const { choices::X25519_COMB } {
            return PublicKey(function::public_key_by_comb::<S>(self.seed()));
        }
        Ladder::<S>::at_once(
            const { depth::<S>(Work::Agreement) },
            |ladder| function::start::<S>(ladder, self.seed(), &function::generator::<S>()),
            |ladder| PublicKey::computed(function::encode::<S>(ladder.x())),
        )
    }

    /// The bytes, where they lie.
    pub(crate) fn seed(&self) -> &S::Bytes {
        &self.0.0
    }
}

secret_key!([S: Suite] SecretKey<S>, |a, b| bytes::equal(a.seed().as_ref(), b.seed().as_ref()));

public_bytes! {
    /// A public key: any bytes. Keys are equal if their bytes are, though a few encodings name the same point.
    PublicKey<S>(S::Bytes)
}

impl<S: Suite> PublicKey<S> {
    /// The key that a secret has given.
    pub(crate) fn computed(mut bytes: S::Bytes) -> Self {
        Self(*publish(&mut bytes))
    }
}

shared_secret! {
    /// An agreed secret.
    S: Suite, S::Bytes
}

impl<S: Suite> SharedSecret<S> {
    /// A result of the function, unless it is all zeros (RFC 7748, section 6.1).
    pub(crate) fn new(bytes: S::Bytes) -> Result<Self, Error> {
        // The verdict is public: it depends on the peer's key alone, but for the X448 secret 4L, which nobody draws.
        let zero = Mask::if_zero(bytes.as_ref().iter().fold(0, |any, &byte| any | Word::from(byte))).declassify();
        if zero { Err(Error::ZeroSharedSecret) } else { Ok(Self(WipedBytes(bytes))) }
    }
}

/// The secret that two parties share. [`Agreement`](super::steps::Agreement) computes it in steps.
///
/// # Errors
///
/// [`Error::ZeroSharedSecret`] if the peer's key has small order, so that the result would be all zeros whatever the secret.
pub fn diffie_hellman<S: Suite>(secret: &SecretKey<S>, peer: &PublicKey<S>) -> Result<SharedSecret<S>, Error> {
    Ladder::<S>::at_once(
        const { depth::<S>(Work::Agreement) },
        |ladder| function::start::<S>(ladder, secret.seed(), &peer.0),
        |ladder| SharedSecret::new(function::encode::<S>(ladder.x())),
    )
}
