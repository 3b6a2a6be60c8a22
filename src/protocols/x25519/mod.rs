//! X25519 key agreement (RFC 7748). It needs no Cargo feature.
//!
//! ```
//! use curvesmith::x25519::{self, PublicKey, SecretKey};
//!
//! # let mut rng = getrandom::SysRng;
//! let (alice, bob) = (SecretKey::random(&mut rng)?, SecretKey::random(&mut rng)?);
//! let sent: [u8; 32] = bob.public_key().to_bytes();
//!
//! let shared = x25519::diffie_hellman(&alice, &PublicKey::from_bytes(&sent))?;
//! assert_eq!(shared.raw_secret_bytes(), x25519::diffie_hellman(&bob, &alice.public_key())?.raw_secret_bytes());
//! # Ok::<(), curvesmith::Error>(())
//! ```

mod comb;
pub(crate) mod function;
mod keys;
pub mod steps;

pub use keys::{PublicKey, SecretKey, SharedSecret};

use crate::Error;
use crate::arch::Wiped;
use function::Function;

/// The secret that two parties share. [`steps::Agreement`] computes it in steps, and the [module](self) has an example.
///
/// # Errors
///
/// [`Error::ZeroSharedSecret`] if the peer's key has small order, so that the result would be all zeros whatever the secret.
pub fn diffie_hellman(secret: &SecretKey, peer: &PublicKey) -> Result<SharedSecret, Error> {
    let mut function = Wiped::<Function>::zeroed();
    function.0.start(&secret.bytes, &peer.0);
    while !function.0.step() {}
    SharedSecret::new(&mut function.0)
}
