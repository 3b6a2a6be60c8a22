//! Ed25519 keys as X25519 keys, by the map of RFC 7748, section 4.1.
//!
//! The methods are inline, so that only a program which calls them compiles them.

use super::eddsa::sign::depth;
use super::xdh::function;
use super::{ed25519, x25519};
use crate::Error;
use crate::arch::{Word, low_product, uint, word_at, words, words_mut};
use crate::bytes::WipedBytes;
use crate::curves::curve25519::Edwards25519;
use crate::group::little_endian;
use crate::group::parameters::Parameters;
use crate::stack::{Work, guard};

impl ed25519::SigningKey {
    /// The X25519 key with the same secret scalar, as libsodium's `crypto_sign_ed25519_sk_to_curve25519` gives it.
    ///
    /// It is for protocols in which one identity key both signs and agrees. Where you have the choice, use separate keys.
    ///
    /// ```
    /// # #[cfg(feature = "sha2")] {
    /// let identity = curvesmith::ed25519::SigningKey::from_bytes(&[7; 32]);
    /// assert_eq!(identity.to_x25519().public_key(), identity.verifying_key().to_x25519()?);
    /// # }
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn to_x25519(&self) -> x25519::SecretKey {
        guard(const { depth::<ed25519::Ed25519>(Work::PublicKey) }, || {
            // The key keeps s modulo L, and the clamped s is the one multiple of 8 among s + jL for j below 8. L is its own
            // inverse modulo 8, so j = −sL.
            let (mut scalar, order) = (self.secret.scalar.0, words(&Edwards25519::N));
            let j: Word = low_product(word_at(words(&scalar), 0), word_at(order, 0)).wrapping_neg() & 7;
            uint::add_multiple(words_mut(&mut scalar), order, j);
            let mut bytes = WipedBytes([0; 32]);
            little_endian::write(words(&scalar), &mut bytes.0);
            x25519::SecretKey::from_bytes(&bytes.0)
        })
    }
}

impl ed25519::VerifyingKey {
    /// The X25519 key of the same point, as libsodium's `crypto_sign_ed25519_pk_to_curve25519` gives it. It takes as long as an
    /// agreement. [`SigningKey::to_x25519`](ed25519::SigningKey::to_x25519) has an example.
    ///
    /// # Errors
    ///
    /// [`Error::NotInSubgroup`] if the point has a part of small order. No signing key gives such a point.
    #[inline]
    pub fn to_x25519(&self) -> Result<x25519::PublicKey, Error> {
        // The map reads y alone, which A and −A share.
        let key = x25519::PublicKey::from_bytes(&function::affine_u::<x25519::X25519>(&self.minus_a));
        // 5L − 1 is a clamped scalar. It clears a part of small order and negates the rest, so only a point of order L keeps its u.
        let scalar = const { Edwards25519::DOMAIN.order.p.times(5).sub(&crate::consteval::Big::ONE).narrow() };
        let scalar = x25519::SecretKey::from_bytes(&function::encode::<x25519::X25519>(&scalar));
        let product = x25519::diffie_hellman(&scalar, &key)?;
        // The verdict is public, as the key is.
        if crate::bytes::equal(product.as_array(), &key.0).declassify() { Ok(key) } else { Err(Error::NotInSubgroup) }
    }
}
