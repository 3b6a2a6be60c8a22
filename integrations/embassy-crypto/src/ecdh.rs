//! `P256Ecdh` and `P384Ecdh`. A secret that is 0, or not below n, is an invalid key, and so is a point that is not on the curve.

use crate::{Affine, Errors};
use curvesmith::{Curve, PublicKey, SecretKey, Slot, ecdh};

/// k·G. The ECDSA drivers have the same function.
pub fn public_key<C: Curve, E: Errors>(k: &C::ScalarBytes) -> Result<Affine<C>, E::Error> {
    let mut secret = Slot::new();
    let public = secret.fill(|| SecretKey::<C>::from_slice(k.as_ref())).or(Err(E::INVALID_KEY))?.public_key();
    Ok((public.x(), public.y()))
}

/// The x of k·Q, for the peer's point Q = (x, y).
pub fn shared_secret<C: Curve, E: Errors>(
    k: &C::ScalarBytes,
    x: &C::CoordinateBytes,
    y: &C::CoordinateBytes,
) -> Result<C::CoordinateBytes, E::Error> {
    let peer = PublicKey::<C>::from_coordinates(x.as_ref(), y.as_ref()).or(Err(E::INVALID_KEY))?;
    let mut secret = Slot::new();
    let secret = secret.fill(|| SecretKey::from_slice(k.as_ref())).or(Err(E::INVALID_KEY))?;
    Ok(*ecdh::diffie_hellman(secret, &peer).as_array())
}
