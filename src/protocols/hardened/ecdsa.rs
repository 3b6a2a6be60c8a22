//! ECDSA signing with a hedged nonce, a blinded R, and s = (me + r·md)/mk for a random m.

use super::blinds::{Generator, add_product, draw_number, generator, multiply_base};
use super::twice::twice;
use crate::arch::{Stored, Wiped, choices, uint, wipe_stack, zeroed};
use crate::ecdsa::numbers::number_of;
use crate::ecdsa::sign::{Nonces, is_unusable, solve};
use crate::ecdsa::{Signature, SigningKey};
use crate::group::parameters::Uint;
use crate::stack::WipedBytes;
use crate::{Curve, Error, FillResult};
use digest::{Digest, common::BlockSizeUser};
#[cfg(feature = "sha2")]
use {crate::ecdsa::DefaultHash, crate::types::random, rand_core::TryCryptoRng};

/// [`SigningKey::sign_hedged`], hardened. It hashes the message twice.
///
/// ```
/// use curvesmith::{curves::P256, ecdsa::SigningKey, hardened};
///
/// # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7));
/// let key = SigningKey::<P256>::random(&mut rng)?;
/// key.verifying_key().verify(b"report", &hardened::sign(&mut rng, &key, b"report")?)?;
/// key.verifying_key().verify(b"report", &hardened::sign_with(hardware_rng, &key, b"report")?)?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
#[cfg(feature = "sha2")]
pub fn sign<C: Curve, R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    key: &SigningKey<C>,
    message: &[u8],
) -> Result<Signature<C>, Error> {
    sign_with(|bytes| random::fill(rng, bytes), key, message)
}

/// [`sign`] with a closure that fills bytes.
///
/// # Errors
///
/// The same.
#[cfg(feature = "sha2")]
pub fn sign_with<C: Curve, R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    key: &SigningKey<C>,
    message: &[u8],
) -> Result<Signature<C>, Error> {
    let number = || number_of::<C>(&DefaultHash::<C>::digest(message));
    checked_signature::<C, DefaultHash<C>>(&mut generator(fill), key, &number)
}

/// [`SigningKey::sign_prehash_hedged`], hardened.
///
/// ```
/// use curvesmith::{curves::P256, ecdsa::SigningKey, hardened};
///
/// # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7));
/// let (key, digest) = (SigningKey::<P256>::random(&mut rng)?, [0x5a; 32]);
/// key.verifying_key().verify_prehash(&digest, &hardened::sign_prehash(&mut rng, &key, &digest)?)?;
/// key.verifying_key().verify_prehash(&digest, &hardened::sign_prehash_with(hardware_rng, &key, &digest)?)?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::EmptyDigest`], [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
#[cfg(feature = "sha2")]
pub fn sign_prehash<C: Curve, R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    key: &SigningKey<C>,
    digest: &[u8],
) -> Result<Signature<C>, Error> {
    sign_prehash_with(|bytes| random::fill(rng, bytes), key, digest)
}

/// [`sign_prehash`] with a closure that fills bytes.
///
/// # Errors
///
/// The same.
#[cfg(feature = "sha2")]
pub fn sign_prehash_with<C: Curve, R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    key: &SigningKey<C>,
    digest: &[u8],
) -> Result<Signature<C>, Error> {
    sign_prehash_with_hash::<C, DefaultHash<C>, R>(fill, key, digest)
}

/// [`SigningKey::sign_prehash_with_hash`], hardened. The first 32 bytes that the closure fills are the hedge.
///
/// ```
/// use curvesmith::{curves::P256, ecdsa::SigningKey, hardened};
/// use sha2::Sha512;
///
/// # let hardware_rng = |bytes: &mut [u8]| bytes.fill(7);
/// let (key, digest) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0x5a; 64]);
/// let signature = hardened::sign_prehash_with_hash::<_, Sha512, _>(hardware_rng, &key, &digest)?;
/// key.verifying_key().verify_prehash(&digest, &signature)?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::EmptyDigest`], [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
pub fn sign_prehash_with_hash<C: Curve, D: Digest + BlockSizeUser, R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    key: &SigningKey<C>,
    digest: &[u8],
) -> Result<Signature<C>, Error> {
    checked_signature::<C, D>(&mut generator(fill), key, &|| number_of::<C>(digest))
}

/// Signs twice under one hedge. Each time finds its own `number` of the message, and its own nonce.
fn checked_signature<C: Curve, D: Digest + BlockSizeUser>(
    fill: &mut Generator<'_>,
    key: &SigningKey<C>,
    number: &dyn Fn() -> Result<Uint<C>, Error>,
) -> Result<Signature<C>, Error> {
    let (hedge, d) = (&mut WipedBytes([0; 32]).0, &key.as_secret_key().number.0);
    fill(hedge)?;
    let sign = |signature: &mut _| sign_once(signature, &mut Nonces::new::<D>(Some(hedge)), d, &number()?, fill);
    twice(&mut zeroed(), sign, |a, b| uint::equal(a, b)).copied()
}

#[inline(never)]
fn sign_once<C: Curve>(
    signature: &mut Signature<C>,
    nonces: &mut Nonces,
    d: &Uint<C>,
    e: &Uint<C>,
    fill: &mut Generator<'_>,
) -> Result<(), Error> {
    loop {
        let ([k, m, mk, md, me], nonce_point) = (&mut Wiped::<[Uint<C>; 5]>::zeroed().0, &mut zeroed());
        hash_for_nonce::<C>(k, nonces, d, e);
        multiply_base::<C>(nonce_point, k, fill)?;
        draw_number::<C>(m, fill)?;
        for (product, number) in [(&mut *mk, &*k), (md, d), (me, e)] {
            add_product::<C>(product, C::Order::from_stored(m), number, fill)?;
        }
        solve(signature, C::Order::from_stored_mut(mk), &nonce_point.x, md, me);
        // The kernels do not wipe their scratch, where m and its products have been.
        wipe_stack::<[Uint<C>; choices::INVERSION_STACK]>();
        if !is_unusable(signature) {
            return Ok(());
        }
    }
}

/// The one place, beside the split, that reads d.
#[inline(never)]
fn hash_for_nonce<C: Curve>(k: &mut Uint<C>, nonces: &mut Nonces, d: &Uint<C>, e: &Uint<C>) {
    while !nonces.step::<C>(k, d, e) {}
}
