//! Forms of the protocols for a device that an attacker can hold, and so can glitch or measure. A program that calls none
//! of them pays nothing.
//!
//! | Plain | Hardened | Feature |
//! |---|---|---|
//! | ECDSA verification | [`verify_prehash`] | |
//! | [`SecretKey::public_key`](crate::SecretKey::public_key) | [`public_key`] | |
//! | ECDH | [`diffie_hellman`] | |
//! | X25519 | [`x25519::public_key`], [`x25519::diffie_hellman`] | |
//! | X448 | [`x448::public_key`], [`x448::diffie_hellman`] | |
//! | ECDSA signing | `sign`, `sign_prehash` | `sha2` |
//! | Ed25519 | `verify_ed25519`, `ed25519::signing_key`, `ed25519::sign` | `sha2` |
//! | Ed448 | `verify_ed448`, `ed448::signing_key`, `ed448::sign` | `shake` |
//!
//! Verification runs twice from the bytes, and gives a [`Verdict`] that no single skipped instruction makes good.
//!
//! An operation on a secret runs twice too, each time under fresh blinds, and gives its result only if the two agree, or else
//! [`FaultDetected`](crate::Error::FaultDetected). It takes a `rand_core` generator first, and its twin whose name ends in `_with`
//! takes a closure that fills bytes. A generator that fails gives [`GeneratorFailed`](crate::Error::GeneratorFailed). One that is
//! poor, or even constant, leaves the result right and the nonce secret. Any other error is the plain form's. The forms whose
//! names end in `_with_hash` take any hash, and the closure if they need one. They need only the feature `digest`.
//!
//! ```
//! # #[cfg(feature = "sha2")] {
//! use curvesmith::hardened::{self, Verdict};
//! use curvesmith::{SecretKey, curves::P256, ecdsa::SigningKey};
//!
//! # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7));
//! let (key, digest) = (SigningKey::<P256>::random(&mut rng)?, [0x5a; 32]);
//! let public = hardened::public_key(&mut rng, key.as_secret_key())?.to_sec1_uncompressed();
//! for signature in [
//!     hardened::sign_prehash(&mut rng, &key, &digest)?,
//!     hardened::sign_prehash_with_hash::<_, sha2::Sha512, _>(hardware_rng, &key, &digest)?,
//! ] {
//!     assert_eq!(hardened::verify_prehash::<P256>(&public, &digest, &signature.to_bytes()).to_word(), Verdict::GOOD);
//! }
//! key.verifying_key().verify(b"report", &hardened::sign(&mut rng, &key, b"report")?)?;
//!
//! let (alice, bob) = (SecretKey::<P256>::random(&mut rng)?, SecretKey::random(&mut rng)?);
//! let ours = hardened::diffie_hellman(&mut rng, &alice, &bob.public_key())?;
//! let theirs = hardened::diffie_hellman_with(hardware_rng, &bob, &alice.public_key())?;
//! assert_eq!(ours.raw_secret_bytes(), theirs.raw_secret_bytes());
//! # }
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! Where two runs take too much flash or stack, [`blinded`] has forms that run once and detect no fault.
//!
//! The evidence is from an emulator. Nothing is promised against two faults, corrupted data, analysis of a higher order or
//! of a single trace, or the leakage of the hash. `docs/hardened.md` has the model and the costs.

pub mod blinded;
#[cfg(feature = "digest")]
mod blinded_ecdsa;
mod blinds;
#[cfg(feature = "digest")]
mod ecdsa;
#[cfg(feature = "digest")]
mod eddsa;
mod keys;
mod twice;
mod twins;
mod verdict;
mod verify;
mod xdh;

#[cfg(feature = "digest")]
pub use ecdsa::sign_prehash_with_hash;
#[cfg(feature = "sha2")]
pub use ecdsa::{sign, sign_prehash, sign_prehash_with, sign_with};
pub use keys::{diffie_hellman, diffie_hellman_with, public_key, public_key_with};
pub use verdict::Verdict;
#[cfg(feature = "shake")]
pub use verify::verify_ed448;
#[cfg(feature = "sha2")]
pub use verify::verify_ed25519;
pub use verify::verify_prehash;
#[cfg(feature = "digest")]
pub use verify::{verify_ed448_with_hash, verify_ed25519_with_hash};

/// X25519 on random coordinates, with the errors that [`hardened`](self) describes.
///
/// ```
/// use curvesmith::{hardened, x25519::SecretKey};
///
/// # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7));
/// let (alice, bob) = (SecretKey::random(&mut rng)?, SecretKey::random(&mut rng)?);
/// let to_bob = hardened::x25519::public_key(&mut rng, &alice)?;
/// let ours = hardened::x25519::diffie_hellman(&mut rng, &alice, &bob.public_key())?;
/// assert_eq!(ours.as_array(), hardened::x25519::diffie_hellman_with(hardware_rng, &bob, &to_bob)?.as_array());
/// # Ok::<(), curvesmith::Error>(())
/// ```
pub mod x25519 {
    pub use super::xdh::{diffie_hellman, diffie_hellman_with, public_key, public_key_with};
}

/// X448 on random coordinates. The functions are those of [`x25519`], which take the keys of either curve.
///
/// ```
/// use curvesmith::{hardened, x448::SecretKey};
///
/// # let mut rng = getrandom::SysRng;
/// let secret = SecretKey::random(&mut rng)?;
/// assert_eq!(hardened::x448::public_key(&mut rng, &secret)?, secret.public_key());
/// # Ok::<(), curvesmith::Error>(())
/// ```
pub mod x448 {
    pub use super::xdh::{diffie_hellman, diffie_hellman_with, public_key, public_key_with};
}

/// Ed25519's keys and signatures, with blinded products and a hedged nonce. Its verification stands beside ECDSA's, in
/// [`hardened`](self), which describes the errors.
///
/// ```
/// # #[cfg(feature = "sha2")] {
/// use curvesmith::hardened::{self, Verdict, ed25519};
/// use sha2::Sha512;
///
/// # let (mut rng, hardware_rng, seed) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7), [9; 32]);
/// let key = ed25519::signing_key(&mut rng, &seed)?;
/// let (public, signature) = (key.verifying_key().to_bytes(), ed25519::sign(&mut rng, &key, b"report")?.to_bytes());
/// assert_eq!(hardened::verify_ed25519(&public, b"report", &signature).to_word(), Verdict::GOOD);
/// assert_ne!(hardened::verify_ed25519(&public, b"forgery", &signature).to_word(), Verdict::GOOD);
///
/// let key = ed25519::signing_key_with_hash::<Sha512, _>(hardware_rng, &seed)?;
/// let signature = ed25519::sign_with_hash::<Sha512, _>(hardware_rng, &key, b"report")?.to_bytes();
/// hardened::verify_ed25519_with_hash::<Sha512>(&public, b"report", &signature).to_result()?;
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[cfg(feature = "digest")]
pub mod ed25519 {
    super::eddsa::calls!(crate::ed25519::Ed25519, "sha2");
}

/// Ed448's keys and signatures, hardened as those of [`ed25519`] are.
///
/// ```
/// # #[cfg(feature = "shake")] {
/// use curvesmith::hardened::{self, Verdict, ed448};
///
/// # let (mut rng, seed) = (getrandom::SysRng, [9; 57]);
/// let key = ed448::signing_key(&mut rng, &seed)?;
/// let (public, signature) = (key.verifying_key().to_bytes(), ed448::sign(&mut rng, &key, b"report")?.to_bytes());
/// assert_eq!(hardened::verify_ed448(&public, b"report", &signature).to_word(), Verdict::GOOD);
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[cfg(feature = "digest")]
pub mod ed448 {
    super::eddsa::calls!(crate::ed448::Ed448, "shake");
}
