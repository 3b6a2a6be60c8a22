//! ECDSA signing in one run: a hedged nonce, R on random coordinates, and s = (me + r·md)/mk for a random m.

use super::blinds::{draw_factor, multiply_once};
use super::ecdsa::hash_for_nonce;
use crate::arch::{publish, zeroed};
use crate::ecdsa::numbers::digest_number;
use crate::ecdsa::sign::{Nonces, is_unusable, solve};
use crate::ecdsa::{Signature, SigningKey};
use crate::group::law::Coordinates;
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::stack::{Work, guard};
use crate::types::random::{Source, source};
use crate::{BlockHash, Curve, Error, FillResult};
use core::mem::ManuallyDrop;
#[cfg(feature = "sha2")]
use {super::twins::twins, crate::ecdsa::BuiltInHash, digest::Digest};

#[cfg(feature = "sha2")]
twins! {
    /// [`SigningKey::sign_hedged`], blinded. The [module](super::blinded) has an example and the errors.
    pub fn sign, sign_with<C: Curve>(fill, key: &SigningKey<C>, message: &[u8]) -> Result<Signature<C>, Error> {
        sign_prehash_with(fill, key, &BuiltInHash::<C>::digest(message))
    }
}

#[cfg(feature = "sha2")]
twins! {
    /// [`SigningKey::sign_prehash_hedged`], blinded. The [module](super::blinded) has an example and the errors.
    pub fn sign_prehash, sign_prehash_with<C: Curve>(fill, key: &SigningKey<C>, digest: &[u8]) -> Result<Signature<C>, Error> {
        sign_prehash_with_hash::<C, BuiltInHash<C>, R>(fill, key, digest)
    }
}

/// [`SigningKey::sign_prehash_with_hash`], blinded. The first 32 bytes that the closure fills are the hedge. The
/// [module](super::blinded) has an example and the errors.
pub fn sign_prehash_with_hash<C: Curve, D: BlockHash, R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    key: &SigningKey<C>,
    digest: &[u8],
) -> Result<Signature<C>, Error> {
    let (fill, d): (&mut Source<'_>, _) = (&mut source(fill), key.as_secret_key().number());
    guard(const { Work::BlindedSignature.on(C::DOMAIN) }, || {
        let ([k, e], hedge, signature) = (&mut zeroed::<[Number<C>; 2]>(), &mut [0; 32], &mut zeroed());
        digest_number(e, digest)?;
        fill(hedge).or(Err(Error::GeneratorFailed))?;
        // The guard wipes it.
        let nonces = &mut ManuallyDrop::new(Nonces::new::<C, D>(Some(hedge)));
        loop {
            hash_for_nonce(k, nonces, d, e);
            sign_with_nonce(signature, k, d, e, fill).ok_or(Error::GeneratorFailed)?;
            if !is_unusable(signature) {
                return Ok(*publish(signature));
            }
        }
    })
}

/// It spoils the nonce k, and gives `None` if the generator fails. Its frame is not under that of the hash, which is the deeper.
#[inline(never)]
fn sign_with_nonce<C: Curve>(
    signature: &mut Signature<C>,
    k: &mut Number<C>,
    d: &Number<C>,
    e: &Number<C>,
    fill: &mut Source<'_>,
) -> Option<()> {
    let ([md, me], m, ladder) = (&mut zeroed::<[Number<C>; 2]>(), &mut zeroed(), &mut zeroed());
    multiply_once(ladder, k, &Coordinates::<C>::GENERATOR.x, fill)?;
    draw_factor(m, fill).ok()?;
    k.multiply(m);
    blind_key(md, d, m);
    me.set_product(e, m);
    solve(signature, k, ladder.unblind_x(), md, me);
    Some(())
}

/// The one place, beside the hash, that reads d.
#[inline(never)]
fn blind_key<C: Parameters>(md: &mut Number<C>, d: &Number<C>, m: &C::Order) {
    md.set_product(d, m);
}
