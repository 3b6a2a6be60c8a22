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
use crate::{BlockHash, Curve, Error, FillResult};
#[cfg(feature = "sha2")]
use {super::twins::twins, crate::ecdsa::BuiltInHash, digest::Digest};

#[cfg(feature = "sha2")]
twins! {
    /// [`SigningKey::sign_hedged`], hardened. It hashes the message twice. The [module](super) has an example and the errors.
    pub fn sign, sign_with<C: Curve>(fill, key: &SigningKey<C>, message: &[u8]) -> Result<Signature<C>, Error> {
        let number = || number_of::<C>(&BuiltInHash::<C>::digest(message));
        checked_signature::<C, BuiltInHash<C>>(&mut source(fill), key, &number)
    }
}

#[cfg(feature = "sha2")]
twins! {
    /// [`SigningKey::sign_prehash_hedged`], hardened. The [module](super) has an example and the errors.
    pub fn sign_prehash, sign_prehash_with<C: Curve>(fill, key: &SigningKey<C>, digest: &[u8]) -> Result<Signature<C>, Error> {
        sign_prehash_with_hash::<C, BuiltInHash<C>, R>(fill, key, digest)
    }
}

/// [`SigningKey::sign_prehash_with_hash`], hardened. The first 32 bytes that the closure fills are the hedge. The
/// [module](super) has an example and the errors.
pub fn sign_prehash_with_hash<C: Curve, D: BlockHash, R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    key: &SigningKey<C>,
    digest: &[u8],
) -> Result<Signature<C>, Error> {
    checked_signature::<C, D>(&mut source(fill), key, &|| number_of::<C>(digest))
}

/// The key d, the number e of the message, and the hedge.
type Inputs<C> = (Number<C>, Result<Number<C>, Error>, [u8; 32]);

/// Signs twice under one hedge. Each run has its own `number` of the message, and finds its own nonce.
fn checked_signature<C: Curve, D: BlockHash>(
    fill: &mut Source<'_>,
    key: &SigningKey<C>,
    number: &dyn Fn() -> Result<Number<C>, Error>,
) -> Result<Signature<C>, Error> {
    guard(const { Work::HardenedSignature.on(C::DOMAIN) }, || {
        let inputs = &|| (*key.as_secret_key().number(), number(), [0; 32]);
        let (first, second) = (&mut copy(inputs), &mut copy(inputs));
        fill(&mut first.inputs.2)?;
        second.inputs.2 = first.inputs.2;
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
pub(super) fn hash_for_nonce<C: Curve>(k: &mut Number<C>, nonces: &mut Nonces, d: &Number<C>, e: &Number<C>) {
    guard(nonces.depth, || while !nonces.step(k, d, e) {});
}
