//! A public key and a shared secret on a [`Curve`]: one blinded product, twice.

use super::blinds::{multiply, multiply_base};
use super::twice::{copy, twice};
use crate::arch::{publish, uint, zeroed};
use crate::ecdh::SharedSecret;
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::stack::{Work, guard};
use crate::types::random::{self, Source, source};
use crate::{Curve, Error, FillResult, PublicKey, SecretKey};
use rand_core::TryCryptoRng;

/// [`SecretKey::public_key`], hardened. After [`SecretKey::random`], it completes the generation of a key.
///
/// ```
/// use curvesmith::{SecretKey, curves::P256, hardened};
///
/// # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7));
/// let secret = SecretKey::<P256>::random(&mut rng)?;
/// assert_eq!(hardened::public_key(&mut rng, &secret)?, secret.public_key());
/// assert_eq!(hardened::public_key_with(hardware_rng, &secret)?, secret.public_key());
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
pub fn public_key<C: Curve, R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    secret: &SecretKey<C>,
) -> Result<PublicKey<C>, Error> {
    public_key_with(|bytes| random::fill(rng, bytes), secret)
}

/// [`public_key`] with a closure that fills bytes.
///
/// # Errors
///
/// The same.
pub fn public_key_with<C: Curve, R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    secret: &SecretKey<C>,
) -> Result<PublicKey<C>, Error> {
    checked_public_key(&mut source(fill), secret)
}

fn checked_public_key<C: Curve>(fill: &mut Source<'_>, secret: &SecretKey<C>) -> Result<PublicKey<C>, Error> {
    guard(const { Work::HardenedKey.on(C::DOMAIN) }, || {
        let run = |product: &mut _, d: &Number<C>| multiply_base(product, d, fill);
        let inputs = &|| *secret.number();
        Ok(PublicKey { coordinates: *publish(twice([&copy(inputs), &copy(inputs)], &mut zeroed(), run, uint::equal)?) })
    })
}

/// [`ecdh::diffie_hellman`](crate::ecdh::diffie_hellman), hardened. It validates the peer's key again, in case a glitch let
/// a bad one in.
///
/// ```
/// use curvesmith::{SecretKey, curves::P256, hardened};
///
/// # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7));
/// let (alice, bob) = (SecretKey::<P256>::random(&mut rng)?, SecretKey::random(&mut rng)?);
/// let ours = hardened::diffie_hellman(&mut rng, &alice, &bob.public_key())?;
/// let theirs = hardened::diffie_hellman_with(hardware_rng, &bob, &alice.public_key())?;
/// assert_eq!(ours.raw_secret_bytes(), theirs.raw_secret_bytes());
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
pub fn diffie_hellman<C: Curve, R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    secret: &SecretKey<C>,
    peer: &PublicKey<C>,
) -> Result<SharedSecret<C>, Error> {
    diffie_hellman_with(|bytes| random::fill(rng, bytes), secret, peer)
}

/// [`diffie_hellman`] with a closure that fills bytes.
///
/// # Errors
///
/// The same.
pub fn diffie_hellman_with<C: Curve, R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    secret: &SecretKey<C>,
    peer: &PublicKey<C>,
) -> Result<SharedSecret<C>, Error> {
    checked_agreement(&mut source(fill), secret, peer)
}

fn checked_agreement<C: Curve>(
    fill: &mut Source<'_>,
    secret: &SecretKey<C>,
    peer: &PublicKey<C>,
) -> Result<SharedSecret<C>, Error> {
    guard(const { Work::HardenedAgreement.on(C::DOMAIN) }, || {
        let run = |product: &mut _, (d, peer): &(Number<C>, PublicKey<C>)| {
            validate(peer)?;
            multiply(product, d, &peer.coordinates, fill)
        };
        let inputs = &|| (*secret.number(), *peer);
        Ok(SharedSecret::new(&twice([&copy(inputs), &copy(inputs)], &mut zeroed(), run, uint::equal)?.x))
    })
}

#[inline(never)]
fn validate<C: Curve>(peer: &PublicKey<C>) -> Result<(), Error> {
    PublicKey::<C>::from_coordinates(peer.x().as_ref(), peer.y().as_ref()).map(drop).map_err(|_| Error::FaultDetected)
}
