//! The function of RFC 7748 on random coordinates, for any of its curves.
//!
//! Its scalar is not split: there is no y to add two products by, and a peer's point may lie on the twist, which has
//! another order.

use super::blinds::draw_factor;
use super::twice::{copy, twice};
use super::twins::twins;
use crate::arch::zeroed;
use crate::mul::entry::SecretProduct;
use crate::stack::{Work, guard};
use crate::types::random::{Source, source};
use crate::xdh::function::{self, Ladder, depth};
use crate::xdh::{PublicKey, SecretKey, SharedSecret, Suite};
use crate::{ByteArray, Error, bytes};

twins! {
    /// [`SecretKey::public_key`], hardened. The [module](super::x25519) has an example.
    pub fn public_key, public_key_with<S: Suite>(fill, secret: &SecretKey<S>) -> Result<PublicKey<S>, Error> {
        checked_function(&mut source(fill), secret, &function::generator::<S>(), |u| Ok(PublicKey::computed(u)))
    }
}

twins! {
    /// [`xdh::diffie_hellman`](crate::xdh::diffie_hellman), hardened. The [module](super::x25519) has an example.
    pub fn diffie_hellman, diffie_hellman_with<S: Suite>(fill, secret: &SecretKey<S>, peer: &PublicKey<S>)
        -> Result<SharedSecret<S>, Error>
    {
        checked_function(&mut source(fill), secret, &peer.0, SharedSecret::new)
    }
}

/// Runs the function twice, and makes a `T` of its result.
fn checked_function<S: Suite, T>(
    fill: &mut Source<'_>,
    secret: &SecretKey<S>,
    u: &S::Bytes,
    result: impl FnOnce(S::Bytes) -> Result<T, Error>,
) -> Result<T, Error> {
    guard(const { depth::<S>(Work::HardenedAgreement) }, || {
        let run = |product: &mut S::Bytes, (k, u): &(S::Bytes, S::Bytes)| {
            let (factor, ladder) = (&mut zeroed(), &mut zeroed());
            draw_factor(factor, fill)?;
            load::<S>(ladder, k, u);
            ladder.run_blinded(factor);
            unblind::<S>(product, ladder);
            Ok(())
        };
        let same = |a: &S::Bytes, b: &S::Bytes| bytes::equal(a.as_ref(), b.as_ref());
        let inputs = &|| (*secret.seed(), *u);
        result(*twice([&copy(inputs), &copy(inputs)], &mut [S::Bytes::ZERO; 2], run, same)?)
    })
}

#[inline(never)]
fn load<S: Suite>(ladder: &mut Ladder<S>, k: &S::Bytes, u: &S::Bytes) {
    function::start::<S>(ladder, k, u);
}

/// Finds the result, in the one form that can be compared.
#[inline(never)]
fn unblind<S: Suite>(product: &mut S::Bytes, ladder: &mut Ladder<S>) {
    *product = function::encode::<S>(ladder.finish().x());
}
