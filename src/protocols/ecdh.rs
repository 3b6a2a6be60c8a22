//! Diffie–Hellman key agreement (SEC 1, section 3.3).
//!
//! ```
//! use curvesmith::{SecretKey, curves::P256, ecdh};
//!
//! let (alice, bob) = (SecretKey::<P256>::from_slice(&[1; 32])?, SecretKey::from_slice(&[2; 32])?);
//! let shared = ecdh::diffie_hellman(&alice, &bob.public_key());
//! assert_eq!(shared.raw_secret_bytes(), ecdh::diffie_hellman(&bob, &alice.public_key()).raw_secret_bytes());
//! # Ok::<(), curvesmith::Error>(())
//! ```

use crate::bytes::WipedBytes;
use crate::field::arithmetic::Arithmetic;
use crate::group::number::Number;
use crate::group::parameters::{Coordinate, Parameters};
use crate::mul::entry::{PointProduct, SecretProduct};
use crate::stack::{Depth, Work, in_own_frame};
use crate::types::opaque::shared_secret;
use crate::{Curve, PublicKey, SecretKey};

shared_secret! {
    /// The x of an agreed point, big-endian and as wide as the field.
    C: Curve, C::CoordinateBytes
}

impl<C: Curve> SharedSecret<C> {
    pub(crate) const DEPTH: Depth = Work::Agreement.on(C::DOMAIN);

    #[inline(never)] // Its bytes would otherwise lie under the whole multiplication.
    pub(crate) fn new(x: &Coordinate<C>) -> Self {
        Self(WipedBytes(x.encoded()))
    }

    /// The x of the product that `start` begins.
    pub(crate) fn agree(start: impl FnOnce(&mut PointProduct<C>)) -> Self {
        PointProduct::<C>::at_once(Self::DEPTH, start, |product| Self::new(product.x()))
    }
}

/// The x of d·Q. It cannot fail, because a [`PublicKey`] is always valid. [`Agreement`](crate::steps::Agreement) does
/// it in steps.
#[must_use]
pub fn diffie_hellman<C: Curve>(secret: &SecretKey<C>, peer: &PublicKey<C>) -> SharedSecret<C> {
    SharedSecret::agree(|product| product.start(secret.number(), &peer.coordinates))
}

/// The x of h·d·Q: the cofactor form of SP 800-56A. It differs from [`diffie_hellman`] only on a curve with h > 1.
#[must_use]
pub fn cofactor_diffie_hellman<C: Curve>(secret: &SecretKey<C>, peer: &PublicKey<C>) -> SharedSecret<C> {
    SharedSecret::agree(|product| {
        in_own_frame(|| {
            let mut multiple = *secret.number();
            multiply_by_cofactor(&mut multiple);
            product.start(&multiple, &peer.coordinates);
        })
    })
}

/// d ← h·d mod n, which is not 0 because n is prime and does not divide h.
pub(crate) fn multiply_by_cofactor<C: Curve>(d: &mut Number<C>) {
    let h = const { C::DOMAIN.order.constant(&C::DOMAIN.order.element(&C::DOMAIN.h.div_rem(&C::DOMAIN.order.p).1)) };
    d.multiply(&h);
}
