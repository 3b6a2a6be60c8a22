//! The traits of `zeroize`. Keys are wiped on drop with or without them, and have no `Zeroize`, since what that left would be
//! no key, or one that everyone knows.

use crate::arch::wipe;
use crate::ecdh::SharedSecret;
use crate::ecdsa::SigningKey;
use crate::ecmqv::KeyPair;
use crate::field::declaration::FieldParameters;
use crate::field::{Binary, Extension, Montgomery, PseudoMersenne, Solinas};
use crate::{Curve, Point, PrimeGroup, Scalar, SecretKey, xdh};
use zeroize::{Zeroize, ZeroizeOnDrop};

impl<C: Curve> ZeroizeOnDrop for SecretKey<C> {}
impl<C: Curve> ZeroizeOnDrop for SigningKey<C> {}
impl<C: Curve> ZeroizeOnDrop for SharedSecret<C> {}
impl<C: Curve> ZeroizeOnDrop for KeyPair<C> {}
impl<S: xdh::Suite> ZeroizeOnDrop for xdh::SecretKey<S> {}
impl<S: xdh::Suite> ZeroizeOnDrop for xdh::SharedSecret<S> {}
#[cfg(feature = "digest")]
impl<S: crate::eddsa::Suite> ZeroizeOnDrop for crate::eddsa::SigningKey<S> {}
#[cfg(feature = "digest")]
impl ZeroizeOnDrop for crate::schnorr::SigningKey {}

macro_rules! numbers {
    ($([$($generics:tt)*] $type:ty),+) => {$(
        impl<$($generics)*> Zeroize for $type {
            /// Makes it 0.
            fn zeroize(&mut self) {
                wipe(self);
            }
        }
    )+};
}

numbers! {
    [C: PrimeGroup] Scalar<C>,
    [M: FieldParameters, const N: usize] Montgomery<M, N>,
    [M: FieldParameters, const N: usize] PseudoMersenne<M, N>,
    [M: FieldParameters, const N: usize] Solinas<M, N>,
    [M: FieldParameters, const N: usize] Binary<M, N>,
    [M: FieldParameters, const N: usize, const DEGREE: usize] Extension<M, N, DEGREE>
}

impl<C: PrimeGroup> Zeroize for Point<C> {
    /// Makes it the identity.
    fn zeroize(&mut self) {
        wipe(self);
        *self = Self::IDENTITY;
    }
}
