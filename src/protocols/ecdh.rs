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

use crate::arch::{Wiped, choices, wipe_bytes, wipe_stack};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::parameters::Uint;
use crate::mul::entry::PointProduct;
use crate::types::opaque::debug_by_name;
use crate::{Curve, PublicKey, SecretKey};
use subtle::{Choice, ConstantTimeEq};

/// The x of an agreed point. It is wiped when it is dropped, and its `Debug` form does not show it.
///
/// Moving it may leave a copy on the stack, which [`wipe_stack_after`](crate::wipe_stack_after) removes.
pub struct SharedSecret<C: Curve>(C::CoordinateBytes);

impl<C: Curve> SharedSecret<C> {
    #[inline(always)]
    pub(crate) fn new(x: &C::Field) -> Self {
        let mut shared = Self(crate::bytes::zeros());
        x.encode(shared.0.as_mut());
        // The kernels do not wipe their scratch, where x has been.
        wipe_stack::<[Uint<C>; choices::INVERSION_STACK]>();
        // Moving `shared` out would skip its wipe.
        shared.copy()
    }

    /// In line, the bytes would pass through registers of the caller, which a later call may push. A compact build copies by
    /// a call anyway.
    #[cfg_attr(compact, inline(always))]
    #[cfg_attr(not(compact), inline(never))]
    pub(crate) fn copy(&self) -> Self {
        Self(self.0)
    }

    /// The secret, big-endian and as wide as the field. It is not uniformly random: derive keys from it with a KDF.
    #[must_use]
    pub fn raw_secret_bytes(&self) -> &[u8] {
        self.0.as_ref()
    }

    /// [`raw_secret_bytes`](Self::raw_secret_bytes) as an array.
    ///
    /// ```
    /// use curvesmith::{SecretKey, curves::P256, ecdh};
    ///
    /// # let (secret, peer) = (SecretKey::<P256>::from_slice(&[1; 32])?, SecretKey::from_slice(&[2; 32])?.public_key());
    /// let shared = ecdh::diffie_hellman(&secret, &peer);
    /// let z: &[u8; 32] = shared.as_array();
    /// assert_eq!(z, shared.raw_secret_bytes());
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    #[must_use]
    pub fn as_array(&self) -> &C::CoordinateBytes {
        &self.0
    }
}

impl<C: Curve> ConstantTimeEq for SharedSecret<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.raw_secret_bytes().ct_eq(other.raw_secret_bytes())
    }
}

impl<C: Curve> Drop for SharedSecret<C> {
    fn drop(&mut self) {
        wipe_bytes(self.0.as_mut());
    }
}

debug_by_name!([C: Curve] SharedSecret<C>);

/// The x of d·Q. It cannot fail, because a [`PublicKey`] is always valid. [`Agreement`](crate::steps::Agreement) does
/// it in steps.
#[must_use]
pub fn diffie_hellman<C: Curve>(secret: &SecretKey<C>, peer: &PublicKey<C>) -> SharedSecret<C> {
    let mut product = Wiped::<PointProduct<C>>::zeroed();
    product.0.start(&secret.number.0, &peer.coordinates);
    SharedSecret::new(product.0.finish().x())
}

/// The x of h·d·Q: the cofactor form of SP 800-56A. It differs from [`diffie_hellman`] only on a curve with h > 1.
#[must_use]
pub fn cofactor_diffie_hellman<C: Curve>(secret: &SecretKey<C>, peer: &PublicKey<C>) -> SharedSecret<C> {
    diffie_hellman(&times_cofactor(secret), peer)
}

/// h·d mod n, which is not 0 because n is prime and does not divide h.
#[inline(never)]
pub(crate) fn times_cofactor<C: Curve>(secret: &SecretKey<C>) -> SecretKey<C> {
    let h = &const {
        C::DOMAIN.order.constant::<C::Order>(&C::DOMAIN.order.element(&C::DOMAIN.h.div_rem(&C::DOMAIN.order.p).1))
    };
    let mut multiple = secret.clone();
    multiple.compute(|product| {
        formula!(product *= h;);
    });
    // Moving `multiple` out would skip its wipe.
    SecretKey { number: Wiped(multiple.number.0) }
}
