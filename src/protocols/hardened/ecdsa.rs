//! ECDSA signing with a hedged nonce, a blinded R, and s = (me + r·md)/mk for a random m.

use super::blinds::{add_product, draw_number, multiply_base};
use super::twice::{copy, twice};
use crate::arch::{publish, uint, zeroed};
use crate::ecdsa::numbers::number_of;
use crate::ecdsa::sign::{Nonces, is_unusable, solve};
use crate::ecdsa::{Signature, SigningKey};
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::stack::{Work, guard};
use crate::types::random::{Source, source};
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
    checked_signature::<C, DefaultHash<C>>(&mut source(fill), key, &number)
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
    checked_signature::<C, D>(&mut source(fill), key, &|| number_of::<C>(digest))
}

/// The key d, the number e of the message, and the hedge.
type Inputs<C> = (Number<C>, Result<Number<C>, Error>, [u8; 32]);

/// Signs twice under one hedge. Each run has its own `number` of the message, and finds its own nonce.
fn checked_signature<C: Curve, D: Digest + BlockSizeUser>(
    fill: &mut Source<'_>,
    key: &SigningKey<C>,
    number: &dyn Fn() -> Result<Number<C>, Error>,
) -> Result<Signature<C>, Error> {
    guard(const { Work::HardenedSignature.on(C::DOMAIN) }, || {
        let inputs = &|| (*key.as_secret_key().number(), number(), [0; 32]);
        let (first, second) = (&mut copy(inputs), &mut copy(inputs));
        fill(&mut first.2)?;
        second.2 = first.2;
        let sign = |signature: &mut _, (d, e, hedge): &Inputs<C>| {
            sign_once(signature, &mut Nonces::new::<C, D>(Some(hedge)), d, &(*e)?, fill)
        };
        twice([first, second], &mut zeroed(), sign, uint::equal).map(publish).copied()
    })
}

#[inline(never)]
fn sign_once<C: Curve>(
    signature: &mut Signature<C>,
    nonces: &mut Nonces,
    d: &Number<C>,
    e: &Number<C>,
    fill: &mut Source<'_>,
) -> Result<(), Error> {
    loop {
        let ([k, m, mk, md, me], nonce_point) = (&mut zeroed::<[Number<C>; 5]>(), &mut zeroed());
        hash_for_nonce(k, nonces, d, e);
        multiply_base(nonce_point, k, fill)?;
        draw_number(m, fill)?;
        let m = m.make_residue();
        for (product, number) in [(&mut *mk, &*k), (md, d), (me, e)] {
            add_product(product, m, number, fill)?;
        }
        solve(signature, mk, &nonce_point.x, md, me);
        if !is_unusable(signature) {
            return Ok(());
        }
    }
}

/// The one place, beside the copy and the split, that reads d. The hash is the caller's choice, so it has a guard of its own.
#[inline(never)]
fn hash_for_nonce<C: Curve>(k: &mut Number<C>, nonces: &mut Nonces, d: &Number<C>, e: &Number<C>) {
    guard(nonces.depth, || while !nonces.step(k, d, e) {});
}
