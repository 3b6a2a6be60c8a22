//! `P256Ecdsa` and `P384Ecdsa`, on digests.

use crate::Errors;
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::{Curve, PublicKey, Scalar, SecretKey, Slot};

/// Gives r and the lower of s and n − s. As the contract asks, the nonce is drawn from `fill` alone, by rejection sampling.
///
/// A generator that gives no usable nonce in 128 draws is a hardware error, and so is one whose nonce makes r or s zero.
pub fn sign<C: Curve, E: Errors>(
    k: &C::ScalarBytes,
    digest: &C::ScalarBytes,
    fill: impl FnMut(&mut [u8]),
) -> Result<(C::ScalarBytes, C::ScalarBytes), E::Error> {
    let (mut key, mut nonce) = (Slot::new(), Slot::new());
    let key = key.fill(|| SigningKey::<C>::from_slice(k.as_ref())).or(Err(E::INVALID_KEY))?;
    let nonce = nonce.fill(|| SecretKey::random_with(fill)).or(Err(E::HARDWARE_ERROR))?;
    let signature = hazmat::sign_prehash_with_nonce(key, nonce, digest.as_ref()).or(Err(E::HARDWARE_ERROR))?;
    let low = signature.normalize_s();
    Ok((low.r().to_bytes(), low.s().to_bytes()))
}

/// Verifies a signature with either s, under the key (x, y).
pub fn verify<C: Curve, E: Errors>(
    x: &C::CoordinateBytes,
    y: &C::CoordinateBytes,
    digest: &C::ScalarBytes,
    r: &C::ScalarBytes,
    s: &C::ScalarBytes,
) -> Result<(), E::Error> {
    let key = VerifyingKey::from(PublicKey::<C>::from_coordinates(x.as_ref(), y.as_ref()).or(Err(E::INVALID_KEY))?);
    Scalar::from_slice(r.as_ref())
        .and_then(|r| Signature::from_scalars(&r, &Scalar::from_slice(s.as_ref())?))
        .and_then(|signature| key.verify_prehash(digest.as_ref(), &signature))
        .or(Err(E::INVALID_SIGNATURE))
}
