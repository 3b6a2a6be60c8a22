//! Diffie–Hellman key agreement. RustCrypto takes these from `elliptic-curve`, whose forms leave their secrets on the stack.

use super::scalar::{Residue, Secret};
use super::stack::AGREEMENT;
use super::{FieldBytes, Nist, PublicKey};
use core::borrow::Borrow;
use curvesmith::wipe_stack_after;
use elliptic_curve::rand_core::CryptoRngCore;
use elliptic_curve::zeroize::{Zeroize, ZeroizeOnDrop};
use elliptic_curve::{AffinePoint, CurveArithmetic};

/// The x of an agreed point.
pub type SharedSecret = elliptic_curve::ecdh::SharedSecret<Nist>;

/// The x of the product of a secret key and a peer's public key.
pub fn diffie_hellman<C: CurveArithmetic>(
    secret_key: impl Borrow<elliptic_curve::NonZeroScalar<C>>,
    public_key: impl Borrow<AffinePoint<C>>,
) -> elliptic_curve::ecdh::SharedSecret<C> {
    wipe_stack_after::<AGREEMENT, _>(|| elliptic_curve::ecdh::diffie_hellman(secret_key.borrow(), public_key.borrow()))
}

/// A secret key for one exchange, which is wiped when it is dropped.
pub struct EphemeralSecret(Secret);

impl EphemeralSecret {
    /// Draws one, from the same bytes as RustCrypto's would.
    pub fn random(rng: &mut impl CryptoRngCore) -> Self {
        wipe_stack_after::<AGREEMENT, _>(|| {
            let mut bytes = FieldBytes::default();
            loop {
                rng.fill_bytes(&mut bytes);
                if let Ok(secret) = Secret::from_slice(&bytes) {
                    return Self(secret);
                }
            }
        })
    }

    /// The key to send to the peer.
    pub fn public_key(&self) -> PublicKey {
        PublicKey::from_affine(super::AffinePoint::from_key(&self.0.public_key())).expect("a key is not the identity")
    }

    /// The secret that it shares with the owner of `public_key`.
    pub fn diffie_hellman(&self, public_key: &PublicKey) -> SharedSecret {
        let peer = public_key.as_affine().key().expect("a key is not the identity");
        wipe_stack_after::<AGREEMENT, _>(|| {
            FieldBytes::from(*curvesmith::ecdh::diffie_hellman(&self.0, &peer).as_array()).into()
        })
    }
}

impl From<&EphemeralSecret> for PublicKey {
    fn from(secret: &EphemeralSecret) -> Self {
        secret.public_key()
    }
}

/// Sets the secret to 1, as RustCrypto does.
impl Zeroize for EphemeralSecret {
    fn zeroize(&mut self) {
        self.0 = Residue::ONE.try_into().expect("1 is a key");
    }
}

impl ZeroizeOnDrop for EphemeralSecret {}
