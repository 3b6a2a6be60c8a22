//! A public key and a shared secret on a [`Curve`]: one blinded product, twice.

use super::blinds::{multiply, multiply_base};
use super::twice::{copy, twice};
use super::twins::twins;
use crate::arch::{publish, uint, zeroed};
use crate::ecdh::SharedSecret;
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::stack::{Work, guard};
use crate::types::random::{Source, source};
use crate::{Curve, Error, PublicKey, SecretKey};

twins! {
    /// [`SecretKey::public_key`], hardened. After [`SecretKey::random`], it completes the generation of a key. The
    /// [module](super) has an example and the errors.
    pub fn public_key, public_key_with<C: Curve>(fill, secret: &SecretKey<C>) -> Result<PublicKey<C>, Error> {
        checked_public_key(&mut source(fill), secret)
    }
}

fn checked_public_key<C: Curve>(fill: &mut Source<'_>, secret: &SecretKey<C>) -> Result<PublicKey<C>, Error> {
    guard(const { Work::HardenedKey.on(C::DOMAIN) }, || {
        let run = |product: &mut _, d: &Number<C>| multiply_base(product, d, fill);
        let inputs = &|| *secret.number();
        Ok(PublicKey { coordinates: *publish(twice([&copy(inputs), &copy(inputs)], &mut zeroed(), run, uint::equal)?) })
    })
}

twins! {
    /// [`ecdh::diffie_hellman`](crate::ecdh::diffie_hellman), hardened. It validates the peer's key again, in case a glitch let
    /// a bad one in. The [module](super) has an example and the errors.
    pub fn diffie_hellman, diffie_hellman_with<C: Curve>(fill, secret: &SecretKey<C>, peer: &PublicKey<C>)
        -> Result<SharedSecret<C>, Error>
    {
        checked_agreement(&mut source(fill), secret, peer)
    }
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
