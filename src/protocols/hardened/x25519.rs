//! X25519 on random coordinates.
//!
//! Its scalar is not split: there is no y to add two products by, and a peer's point may lie on the twist, which has
//! another order.

use super::blinds::{Generator, draw_factor, generator};
use super::twice::twice;
use crate::arch::{Wiped, uint, wipe};
use crate::field::arithmetic::Arithmetic;
use crate::types::random;
use crate::x25519::function::{Function, GENERATOR};
use crate::x25519::{PublicKey, SecretKey, SharedSecret};
use crate::{Error, FillResult, wipe_stack_after};
use rand_core::TryCryptoRng;

/// [`x25519::SecretKey::public_key`](SecretKey::public_key), hardened. [`diffie_hellman`] has an example.
///
/// # Errors
///
/// [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
pub fn public_key<R: TryCryptoRng + ?Sized>(rng: &mut R, secret: &SecretKey) -> Result<PublicKey, Error> {
    public_key_with(|bytes| random::fill(rng, bytes), secret)
}

/// [`public_key`] with a closure that fills bytes.
///
/// # Errors
///
/// The same.
pub fn public_key_with<R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    secret: &SecretKey,
) -> Result<PublicKey, Error> {
    checked_function(&mut Wiped::zeroed().0, secret, &GENERATOR, &mut generator(fill)).map(PublicKey::new)
}

/// [`x25519::diffie_hellman`](crate::x25519::diffie_hellman), hardened.
///
/// ```
/// use curvesmith::{hardened, x25519::SecretKey};
///
/// # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7));
/// let (alice, bob) = (SecretKey::random(&mut rng)?, SecretKey::random(&mut rng)?);
/// let to_bob = hardened::x25519::public_key(&mut rng, &alice)?;
/// let to_alice = hardened::x25519::public_key_with(hardware_rng, &bob)?;
///
/// let ours = hardened::x25519::diffie_hellman(&mut rng, &alice, &to_alice)?;
/// let theirs = hardened::x25519::diffie_hellman_with(hardware_rng, &bob, &to_bob)?;
/// assert_eq!(ours.raw_secret_bytes(), theirs.raw_secret_bytes());
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::ZeroSharedSecret`], [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
pub fn diffie_hellman<R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    secret: &SecretKey,
    peer: &PublicKey,
) -> Result<SharedSecret, Error> {
    diffie_hellman_with(|bytes| random::fill(rng, bytes), secret, peer)
}

/// [`diffie_hellman`] with a closure that fills bytes.
///
/// # Errors
///
/// The same.
pub fn diffie_hellman_with<R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    secret: &SecretKey,
    peer: &PublicKey,
) -> Result<SharedSecret, Error> {
    // Moving the secret into the result leaves copies.
    wipe_stack_after::<1, _>(|| {
        checked_function(&mut Wiped::zeroed().0, secret, &peer.0, &mut generator(fill)).and_then(SharedSecret::new)
    })
}

/// Runs two functions, and returns one that has finished.
#[inline]
fn checked_function<'f>(
    functions: &'f mut [Function; 2],
    secret: &SecretKey,
    u: &[u8; 32],
    fill: &mut Generator<'_>,
) -> Result<&'f mut Function, Error> {
    let run = |function: &mut Function| {
        let factor = &mut Wiped::zeroed().0;
        draw_factor(factor, fill)?;
        load(function, secret, u);
        function.product.run_blinded(factor);
        unblind(function);
        Ok(())
    };
    twice(functions, run, |a, b| uint::equal(a.product.x(), b.product.x()))
}

#[inline(never)]
fn load(function: &mut Function, secret: &SecretKey, u: &[u8; 32]) {
    wipe(function);
    function.start(&secret.bytes, u);
}

/// Finds the result, in the one form that can be compared.
#[inline(never)]
fn unblind(function: &mut Function) {
    while !function.step() {}
    function.product.x().convert_to_integer();
}
