//! Keys, ECDH and ECDSA in one run, with random coordinates and a blinded inversion. That is micro-ecc's level of
//! protection. It takes less flash and stack than the [two runs](super), but detects no fault and does not split the scalar.
//!
//! ```
//! # #[cfg(feature = "sha2")] {
//! use curvesmith::hardened::blinded;
//! use curvesmith::{SecretKey, curves::P256, ecdsa::SigningKey};
//!
//! # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7));
//! let (alice, bob) = (SecretKey::<P256>::random(&mut rng)?, SecretKey::random(&mut rng)?);
//! let to_bob = blinded::public_key(&mut rng, &alice)?;
//! let ours = blinded::diffie_hellman(&mut rng, &alice, &bob.public_key())?;
//! assert_eq!(ours.raw_secret_bytes(), blinded::diffie_hellman_with(hardware_rng, &bob, &to_bob)?.raw_secret_bytes());
//!
//! let key = SigningKey::<P256>::random(&mut rng)?;
//! key.verifying_key().verify(b"report", &blinded::sign(&mut rng, &key, b"report")?)?;
//! key.verifying_key().verify_prehash(&[0x5a; 32], &blinded::sign_prehash(&mut rng, &key, &[0x5a; 32])?)?;
//! # }
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! A generator that fails gives [`Error::GeneratorFailed`]. One that is poor leaves the result right and the nonce secret.

use super::blinds::multiply_once;
use super::twins::twins;
use crate::arch::{publish, zeroed};
use crate::ecdh::SharedSecret;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;
use crate::stack::{Work, guard};
use crate::types::random::source;
use crate::{Curve, Error, PublicKey, SecretKey};

#[cfg(feature = "digest")]
pub use super::blinded_ecdsa::sign_prehash_with_hash;
#[cfg(feature = "sha2")]
pub use super::blinded_ecdsa::{sign, sign_prehash, sign_prehash_with, sign_with};

twins! {
    /// [`SecretKey::public_key`], blinded. The [module](self) has an example and the errors.
    pub fn public_key, public_key_with<C: Curve>(fill, secret: &SecretKey<C>) -> Result<PublicKey<C>, Error> {
        let fill = &mut source(fill);
        guard(const { Work::BlindedKey.on(C::DOMAIN) }, || {
            let (ladder, product, generator) = (&mut zeroed(), &mut zeroed(), &Coordinates::<C>::GENERATOR);
            multiply_once(ladder, secret.number(), &generator.x, fill).ok_or(Error::GeneratorFailed)?;
            ladder.coordinates(product, generator);
            Ok(PublicKey { coordinates: *publish(product) })
        })
    }
}

twins! {
    /// [`ecdh::diffie_hellman`](crate::ecdh::diffie_hellman), blinded. The [module](self) has an example and the errors.
    pub fn diffie_hellman, diffie_hellman_with<C: Curve>(fill, secret: &SecretKey<C>, peer: &PublicKey<C>)
        -> Result<SharedSecret<C>, Error>
    {
        let fill = &mut source(fill);
        guard(const { Work::BlindedAgreement.on(C::DOMAIN) }, || {
            let ladder = &mut zeroed();
            multiply_once(ladder, secret.number(), &peer.coordinates.x, fill).ok_or(Error::GeneratorFailed)?;
            Ok(SharedSecret::new(ladder.unblind_x()))
        })
    }
}
