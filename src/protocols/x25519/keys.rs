//! The keys of X25519, and the secret that they agree.

use super::comb;
use super::function::{Function, GENERATOR};
use crate::arch::{Wiped, choices, wipe_bytes};
use crate::bytes::Hex;
use crate::stack::wipe_scratch_after;
use crate::types::opaque::{debug_by_name, eq_in_constant_time};
use crate::types::random;
use crate::{Error, FillResult};
use core::fmt;
use rand_core::TryCryptoRng;
use subtle::{Choice, ConstantTimeEq};

/// A secret key: any 32 bytes. It is wiped when it is dropped, and its `Debug` form does not show it.
///
/// ```
/// use curvesmith::x25519::SecretKey;
///
/// # let hardware_rng = |bytes: &mut [u8]| bytes.fill(7);
/// let secret = SecretKey::random_with(hardware_rng)?;
/// let stored: [u8; 32] = secret.to_bytes();
/// assert_eq!(SecretKey::from_bytes(&stored).public_key(), secret.public_key());
/// assert_eq!(SecretKey::from_slice(&stored[..])?, secret);
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[derive(Clone)]
pub struct SecretKey {
    pub(crate) bytes: [u8; 32],
}

impl SecretKey {
    /// The key with these bytes. They are clamped when they are used, and kept as they are.
    #[inline(always)]
    #[must_use]
    pub fn from_bytes(bytes: &[u8; 32]) -> Self {
        Self { bytes: *bytes }
    }

    /// [`from_bytes`](Self::from_bytes) for a slice.
    ///
    /// # Errors
    ///
    /// [`Error::Length`].
    #[inline]
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Error::as_array(bytes).map(Self::from_bytes)
    }

    /// Draws a key from a `rand_core` generator, which may be fallible.
    ///
    /// # Errors
    ///
    /// [`Error::GeneratorFailed`], or [`Error::GeneratorStuck`] if it gives all zeros or all ones.
    pub fn random<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self, Error> {
        Self::random_with(|bytes| random::fill(rng, bytes))
    }

    /// Draws a key from a closure that fills bytes.
    ///
    /// # Errors
    ///
    /// As [`random`](Self::random).
    pub fn random_with<R: FillResult>(fill: impl FnMut(&mut [u8]) -> R) -> Result<Self, Error> {
        let mut key = Self { bytes: [0; 32] };
        random::fill_seed(&mut key.bytes, fill)?;
        Ok(key.clone())
    }

    /// The bytes. Wiping this copy is up to the caller.
    #[must_use]
    pub fn to_bytes(&self) -> [u8; 32] {
        self.bytes
    }

    /// Computes the public key, which on a microcontroller takes as long as an agreement.
    /// [`KeyGeneration`](super::steps::KeyGeneration) does so in steps.
    #[inline]
    #[must_use]
    pub fn public_key(&self) -> PublicKey {
        if const { choices::X25519_COMB } {
            return PublicKey(comb::public_key(&self.bytes));
        }
        let mut function = Wiped::<Function>::zeroed();
        function.0.start(&self.bytes, &GENERATOR);
        while !function.0.step() {}
        PublicKey::new(&mut function.0)
    }
}

/// A public key: any 32 bytes. Keys are equal if their bytes are, though a few encodings name the same point.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PublicKey(pub(crate) [u8; 32]);

impl PublicKey {
    /// The result of a function that has finished.
    #[inline]
    pub(crate) fn new(function: &mut Function) -> Self {
        let mut key = Self([0; 32]);
        function.write(&mut key.0);
        key
    }

    /// The key with these bytes. The [module](super) has an example.
    #[must_use]
    pub const fn from_bytes(bytes: &[u8; 32]) -> Self {
        Self(*bytes)
    }

    /// [`from_bytes`](Self::from_bytes) for a slice.
    ///
    /// # Errors
    ///
    /// [`Error::Length`].
    #[inline]
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Error::as_array(bytes).map(Self::from_bytes)
    }

    /// The bytes.
    #[must_use]
    pub const fn to_bytes(&self) -> [u8; 32] {
        self.0
    }
}

/// An agreed secret. It is wiped when it is dropped, and its `Debug` form does not show it.
pub struct SharedSecret {
    bytes: [u8; 32],
}

impl SharedSecret {
    /// The result of a function that has finished, unless it is all zeros (RFC 7748, section 6.1).
    #[inline(always)]
    pub(crate) fn new(function: &mut Function) -> Result<Self, Error> {
        // The wipe also takes the scratch of the last product, which the kernels leave.
        wipe_scratch_after(|| Self::read(function))
    }

    /// The same, but it leaves copies on the stack.
    #[inline(always)]
    pub(super) fn read(function: &mut Function) -> Result<Self, Error> {
        let mut shared = Self { bytes: [0; 32] };
        // The verdict is public: it depends on the peer's key alone.
        if function.write(&mut shared.bytes).declassify() { Err(Error::ZeroSharedSecret) } else { Ok(shared) }
    }

    /// The secret. It is not uniformly random: derive keys from it with a KDF.
    #[must_use]
    pub fn raw_secret_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The same as an array.
    #[must_use]
    pub fn as_array(&self) -> &[u8; 32] {
        &self.bytes
    }
}

macro_rules! secret_bytes {
    ($($name:ident)*) => {$(
        impl Drop for $name {
            #[inline]
            fn drop(&mut self) {
                wipe_bytes(&mut self.bytes);
            }
        }

        impl ConstantTimeEq for $name {
            fn ct_eq(&self, other: &Self) -> Choice {
                self.bytes.ct_eq(&other.bytes)
            }
        }
    )*};
}
secret_bytes!(SecretKey SharedSecret);
eq_in_constant_time!([] SecretKey);
debug_by_name!([] SecretKey, [] SharedSecret);

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PublicKey").field(&Hex(self.0)).finish()
    }
}
