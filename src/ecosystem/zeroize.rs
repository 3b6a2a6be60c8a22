//! The traits of `zeroize`. Keys are wiped on drop with or without them, and have no `Zeroize`, since what that left would be
//! no key, or one that everyone knows.

use crate::arch::wipe;
use crate::ecdh::SharedSecret;
use crate::ecdsa::SigningKey;
use crate::ecmqv::KeyPair;
use crate::{Curve, Point, PrimeGroup, Scalar, SecretKey, x25519};
use zeroize::{Zeroize, ZeroizeOnDrop};

impl<C: Curve> ZeroizeOnDrop for SecretKey<C> {}
impl<C: Curve> ZeroizeOnDrop for SigningKey<C> {}
impl<C: Curve> ZeroizeOnDrop for SharedSecret<C> {}
impl<C: Curve> ZeroizeOnDrop for KeyPair<C> {}
impl ZeroizeOnDrop for x25519::SecretKey {}
impl ZeroizeOnDrop for x25519::SharedSecret {}
#[cfg(feature = "digest")]
impl ZeroizeOnDrop for crate::ed25519::SigningKey {}

impl<C: PrimeGroup> Zeroize for Scalar<C> {
    /// Makes it 0.
    fn zeroize(&mut self) {
        wipe(self);
    }
}

impl<C: PrimeGroup> Zeroize for Point<C> {
    /// Makes it the identity.
    fn zeroize(&mut self) {
        wipe(self);
        *self = Self::IDENTITY;
    }
}
