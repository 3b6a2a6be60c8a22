//! Diffie–Hellman key agreement. `p256` takes these from `elliptic-curve`, whose forms leave their secrets on the stack.

use crate::stack::AGREEMENT;
use crate::{NistP256, NonZeroScalar, PublicKey};
use core::borrow::Borrow;
use curvesmith::wipe_stack_after;
use elliptic_curve::rand_core::CryptoRngCore;
use elliptic_curve::zeroize::{Zeroize, ZeroizeOnDrop};
use elliptic_curve::{AffinePoint, CurveArithmetic};

/// The x of an agreed point.
pub type SharedSecret = elliptic_curve::ecdh::SharedSecret<NistP256>;

/// The x of the product of a secret key and a peer's public key.
pub fn diffie_hellman<C: CurveArithmetic>(
    secret_key: impl Borrow<elliptic_curve::NonZeroScalar<C>>,
    public_key: impl Borrow<AffinePoint<C>>,
) -> elliptic_curve::ecdh::SharedSecret<C> {
    wipe_stack_after::<AGREEMENT, _>(|| elliptic_curve::ecdh::diffie_hellman(secret_key.borrow(), public_key.borrow()))
}

/// A secret key for one exchange, which is wiped when it is dropped.
pub struct EphemeralSecret(NonZeroScalar);

impl EphemeralSecret {
    /// Draws one.
    pub fn random(rng: &mut impl CryptoRngCore) -> Self {
        wipe_stack_after::<AGREEMENT, _>(|| Self(NonZeroScalar::random(rng)))
    }

    /// The key to send to the peer.
    pub fn public_key(&self) -> PublicKey {
        PublicKey::from_secret_scalar(&self.0)
    }

    /// The secret that it shares with the owner of `public_key`.
    pub fn diffie_hellman(&self, public_key: &PublicKey) -> SharedSecret {
        diffie_hellman(&self.0, public_key.as_affine())
    }
}

impl From<&EphemeralSecret> for PublicKey {
    fn from(secret: &EphemeralSecret) -> Self {
        secret.public_key()
    }
}

impl Zeroize for EphemeralSecret {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}

impl ZeroizeOnDrop for EphemeralSecret {}

impl Drop for EphemeralSecret {
    fn drop(&mut self) {
        self.zeroize();
    }
}
