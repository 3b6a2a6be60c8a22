//! Signing with a nonce that the caller chooses. It is hazardous: a nonce that is used twice, or is biased or known even
//! in a few bits, gives the secret key away.

use super::numbers::digest_number;
use super::sign::{Attempt, NonceSource, Signing};
use super::{Signature, SigningKey};
use crate::arch::{Wiped, zeroed};
use crate::group::parameters::Parameters;
use crate::stack::{Work, guard};
use crate::{Curve, Error, SecretKey};

/// Signs a digest of any length. Draw the nonce with [`SecretKey::random`], for this one signature.
///
/// ```
/// use curvesmith::ecdsa::{SigningKey, hazmat};
/// use curvesmith::{SecretKey, curves::P256};
///
/// # let hardware_rng = |bytes: &mut [u8]| bytes.fill(9);
/// let (key, digest) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0x5a; 32]);
/// let signature = hazmat::sign_prehash_with_nonce(&key, &SecretKey::random_with(hardware_rng)?, &digest)?;
/// key.verifying_key().verify_prehash(&digest, &signature)?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::EmptyDigest`], or [`Error::UnusableNonce`] with a chance of about 1/n.
pub fn sign_prehash_with_nonce<C: Curve>(
    key: &SigningKey<C>,
    nonce: &SecretKey<C>,
    digest: &[u8],
) -> Result<Signature<C>, Error> {
    let (mut attempt, mut e) = (Wiped::<Attempt<C>>::zeroed(), zeroed());
    digest_number::<C>(&mut e, digest)?;
    guard(const { Work::Signature.on(C::DOMAIN) }, || {
        attempt.0.start(nonce.number());
        while !attempt.0.step(key.as_secret_key().number(), &e) {}
    });
    attempt.0.signature()
}

/// [`sign_prehash_with_nonce`] in [steps](crate::steps).
pub fn signing_with_nonce<C: Curve>(key: &SigningKey<C>, nonce: &SecretKey<C>, digest: &[u8]) -> Signing<C> {
    Signing::from_source(key.as_secret_key(), digest, || NonceSource::Given(nonce.clone()))
}
