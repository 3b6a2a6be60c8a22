//! MQV key agreement (SEC 1, section 3.4; SP 800-56A, section 5.7.2.3), in the cofactor form.
//!
//! Each party has a static key, which the other already trusts, and only their holders can compute the shared secret.
//! In the [`full`] scheme both send an ephemeral key. In the one-pass scheme only the initiator does. Both have the
//! error of [`full`].
//!
//! ```
//! use curvesmith::ecmqv::{self, KeyPair};
//! use curvesmith::{SecretKey, curves::P256};
//!
//! # let (alice_rng, bob_rng) = (|bytes: &mut [u8]| bytes.fill(3), |bytes: &mut [u8]| bytes.fill(4));
//! let (alice, bob) = (SecretKey::<P256>::from_slice(&[1; 32])?, SecretKey::from_slice(&[2; 32])?);
//! let alice_ephemeral = KeyPair::from(SecretKey::random_with(alice_rng)?);
//! let bob_ephemeral = KeyPair::from(SecretKey::random_with(bob_rng)?);
//!
//! let at_alice = ecmqv::full(&alice, &alice_ephemeral, &bob.public_key(), bob_ephemeral.public_key())?;
//! let at_bob = ecmqv::full(&bob, &bob_ephemeral, &alice.public_key(), alice_ephemeral.public_key())?;
//! assert_eq!(at_alice.raw_secret_bytes(), at_bob.raw_secret_bytes());
//!
//! // Or in one pass, which in a real program takes a new ephemeral key.
//! let at_alice = ecmqv::one_pass_initiator(&alice, &alice_ephemeral, &bob.public_key())?;
//! let at_bob = ecmqv::one_pass_responder(&KeyPair::from(bob), &alice.public_key(), alice_ephemeral.public_key())?;
//! assert_eq!(at_alice.raw_secret_bytes(), at_bob.raw_secret_bytes());
//! # Ok::<(), curvesmith::Error>(())
//! ```

use crate::arch::uint;
use crate::ecdh::{SharedSecret, multiply_by_cofactor};
use crate::group::parameters::Parameters;
use crate::stack::{Work, guard};
use crate::{ByteArray, Curve, Error, Point, PublicKey, Scalar, SecretKey};

/// A secret key with its public key. MQV needs both, and this way the public key is computed once and always matches.
#[derive(Clone, Debug)]
pub struct KeyPair<C: Curve> {
    secret: SecretKey<C>,
    public: PublicKey<C>,
}

impl<C: Curve> KeyPair<C> {
    /// The secret key.
    #[must_use]
    pub fn secret_key(&self) -> &SecretKey<C> {
        &self.secret
    }

    /// The public key, to send to the peer.
    #[must_use]
    pub fn public_key(&self) -> &PublicKey<C> {
        &self.public
    }
}

impl<C: Curve> From<SecretKey<C>> for KeyPair<C> {
    /// Computes the public key, which takes one multiplication.
    fn from(secret: SecretKey<C>) -> Self {
        Self { public: secret.public_key(), secret }
    }
}

/// Either side of full MQV. Draw a new `ephemeral` for each agreement. The [module](self) has an example.
///
/// # Errors
///
/// [`Error::Identity`] if the agreed point is the identity, which honest parties meet with a chance of about 2/n.
pub fn full<C: Curve>(
    static_secret: &SecretKey<C>,
    ephemeral: &KeyPair<C>,
    peer_static: &PublicKey<C>,
    peer_ephemeral: &PublicKey<C>,
) -> Result<SharedSecret<C>, Error> {
    // The peer's keys are public, and so is their combination.
    let multiple = Point::mul_base_add_vartime(&Scalar::ZERO, &associate(peer_ephemeral), &peer_static.to_point());
    let peer = PublicKey::try_from(multiple + peer_ephemeral.to_point())?;
    guard(const { Work::Protocol.on(C::DOMAIN) }, || {
        // The implicit signature: the ephemeral secret, plus the associate value of its public key times the static secret.
        let mut signature = *static_secret.number();
        signature.multiply(&associate(&ephemeral.public).residue);
        signature.add(ephemeral.secret.number());
        // The verdict is public, because the caller gets it.
        if uint::is_zero(&signature).declassify() {
            return Err(Error::Identity);
        }
        multiply_by_cofactor(&mut signature);
        Ok(SharedSecret::agree(|product| product.start(&signature, &peer.coordinates)))
    })
}

/// The side of one-pass MQV that sends an ephemeral key. The responder's static key stands in for its ephemeral one.
///
/// The responder adds nothing fresh, so the message can be replayed to it, and whoever later learns its static key can
/// compute the secret. The [module](self) has an example.
pub fn one_pass_initiator<C: Curve>(
    static_secret: &SecretKey<C>,
    ephemeral: &KeyPair<C>,
    peer_static: &PublicKey<C>,
) -> Result<SharedSecret<C>, Error> {
    full(static_secret, ephemeral, peer_static, peer_static)
}

/// The side of one-pass MQV that sends nothing. The [module](self) has an example.
pub fn one_pass_responder<C: Curve>(
    static_pair: &KeyPair<C>,
    peer_static: &PublicKey<C>,
    peer_ephemeral: &PublicKey<C>,
) -> Result<SharedSecret<C>, Error> {
    full(&static_pair.secret, static_pair, peer_static, peer_ephemeral)
}

/// The associate value (x mod 2^w) + 2^w, where w is half the bits of n, rounded up.
fn associate<C: Curve>(key: &PublicKey<C>) -> Scalar<C> {
    let (w, mut x) = (C::ORDER_BITS.div_ceil(2), key.x());
    let low = x.as_mut().get_mut(C::CoordinateBytes::LEN.saturating_sub(w / 8 + 1)..).unwrap_or_default();
    if let [top, ..] = low {
        let bit = 1 << (w % 8);
        *top = *top & (bit - 1) | bit;
    }
    Scalar::reduce(low)
}
