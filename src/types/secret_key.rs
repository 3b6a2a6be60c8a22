//! A secret scalar: reading one, drawing one, and finding its public key.

use crate::arch::{Stored, Wiped, assign, choices, uint, wipe, wipe_stack, words};
use crate::field::arithmetic::Arithmetic;
use crate::group::parameters::Uint;
use crate::mul::entry::BaseProduct;
use crate::stack::{WipedBytes, wipe_scratch_after};
use crate::types::opaque::{debug_by_name, eq_in_constant_time};
use crate::types::random::{self, FillResult};
use crate::types::scalar::read_non_zero;
use crate::{ByteArray, Curve, Error, PublicKey, Scalar};
use rand_core::TryCryptoRng;
use subtle::{Choice, ConstantTimeEq};

/// A secret scalar from 1 to n − 1. It is wiped when it is dropped, and its `Debug` form does not show it.
///
/// Moving it may leave a copy on the stack, which [`wipe_stack_after`](crate::wipe_stack_after) removes.
///
/// ```
/// use curvesmith::{SecretKey, curves::P256};
///
/// # let hardware_rng = |bytes: &mut [u8]| bytes.fill(7);
/// let secret = SecretKey::<P256>::random_with(hardware_rng)?;
/// let stored: [u8; 32] = secret.to_bytes();
/// assert_eq!(SecretKey::from_slice(&stored)?.public_key(), secret.public_key());
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[derive(Clone)]
pub struct SecretKey<C: Curve> {
    pub(crate) number: Wiped<Uint<C>>,
}

impl<C: Curve> SecretKey<C> {
    /// Each draw is usable with a chance above a half, so a working generator fails this often with a chance below 2^−128.
    const DRAWS: usize = 128;

    /// Reads a big-endian number, as wide as n.
    ///
    /// # Errors
    ///
    /// [`Error::Length`], or [`Error::SecretOutOfRange`] for 0 and for n or more.
    #[inline]
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Self::build(|key| key.read(bytes))
    }

    /// Draws a uniformly random key from a `rand_core` generator, which may be fallible.
    ///
    /// # Errors
    ///
    /// [`Error::GeneratorFailed`] or [`Error::GeneratorStuck`].
    pub fn random<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self, Error> {
        Self::random_with(|bytes| random::fill(rng, bytes))
    }

    /// Draws a uniformly random key from a closure that fills bytes, such as a generator of another `rand_core` version.
    ///
    /// # Errors
    ///
    /// [`Error::GeneratorFailed`] if the closure returns an error, or [`Error::GeneratorStuck`].
    pub fn random_with<R: FillResult>(fill: impl FnMut(&mut [u8]) -> R) -> Result<Self, Error> {
        Self::build(|key| key.draw(fill))
    }

    /// The number, big-endian and as wide as n. Wiping this copy is up to the caller.
    #[inline(never)]
    #[must_use]
    pub fn to_bytes(&self) -> C::ScalarBytes {
        let mut bytes = WipedBytes(C::ScalarBytes::ZERO);
        self.write(bytes.0.as_mut());
        bytes.0
    }

    /// The number as a scalar. Nothing wipes this copy.
    #[must_use]
    pub fn to_scalar(&self) -> Scalar<C> {
        Scalar::from_uint(&self.number.0)
    }

    /// Computes the public key, which takes one multiplication. [`KeyGeneration`](crate::steps::KeyGeneration) does so in steps.
    #[must_use]
    pub fn public_key(&self) -> PublicKey<C> {
        let mut product = Wiped::<BaseProduct<C>>::zeroed();
        product.0.start_base(&self.number.0);
        PublicKey { coordinates: product.0.finish().coordinates() }
    }
}

/// Making a key where it lies, since each move would leave a copy.
impl<C: Curve> SecretKey<C> {
    /// Room for a key. It is no key until something has filled it without an error.
    #[inline(always)]
    pub(crate) const fn blank() -> Self {
        Self { number: Wiped::zeroed() }
    }

    /// The key that `fill` writes, as a `K`.
    #[inline(never)]
    pub(crate) fn build<K: From<Self>>(fill: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<K, Error> {
        let mut key = Self::blank();
        fill(&mut key)?;
        if const { choices::UNROLLED_CARRIES } {
            // Written out, the check of the range spills words of the key.
            wipe_stack::<[Uint<C>; 4]>();
        }
        // Moving `key` out would skip its wipe.
        Ok(K::from(Self { number: Wiped(key.number.0) }))
    }

    /// [`from_slice`](Self::from_slice) in place.
    #[inline(always)]
    pub(crate) fn read(&mut self, bytes: &[u8]) -> Result<(), Error> {
        Error::check_length(bytes, C::ScalarBytes::LEN)?;
        if read_non_zero::<C>(&mut self.number.0, bytes) { Ok(()) } else { Err(Error::SecretOutOfRange) }
    }

    /// [`random_with`](Self::random_with) in place.
    pub(crate) fn draw<R: FillResult>(&mut self, mut fill: impl FnMut(&mut [u8]) -> R) -> Result<(), Error> {
        for _ in 0..Self::DRAWS {
            let mut bytes = WipedBytes(C::ScalarBytes::ZERO);
            fill(bytes.0.as_mut()).check()?;
            if let [first, ..] = bytes.0.as_mut() {
                *first &= const { 0xff >> (8 * C::ScalarBytes::LEN - C::N_BITS) };
            }
            if self.read(bytes.0.as_ref()).is_ok() {
                return Ok(());
            }
        }
        Err(Error::GeneratorStuck)
    }

    /// [`to_bytes`](Self::to_bytes) into as many bytes as n has.
    #[inline(always)]
    pub(crate) fn write(&self, bytes: &mut [u8]) {
        uint::write(words(&self.number.0), bytes);
    }

    /// Changes the number's own words as a residue, and returns whether it is still a key. The product of a number and
    /// a residue in Montgomery's form is a plain number again.
    #[inline(always)]
    pub(crate) fn compute(&mut self, change: impl FnOnce(&mut C::Order)) -> bool {
        wipe_scratch_after(|| {
            change(C::Order::from_stored_mut(&mut self.number.0));
            // The verdict is public, because the caller gets it.
            !uint::is_zero(&self.number.0).declassify()
        })
    }
}

impl<C: Curve> TryFrom<Scalar<C>> for SecretKey<C> {
    type Error = Error;

    /// Refuses 0 with [`Error::SecretOutOfRange`].
    fn try_from(mut scalar: Scalar<C>) -> Result<Self, Error> {
        Self::build(|key| {
            let is_key = key.compute(|number| {
                assign(number, &scalar.residue);
                wipe(&mut scalar);
                number.convert_to_integer();
            });
            if is_key { Ok(()) } else { Err(Error::SecretOutOfRange) }
        })
    }
}

impl<C: Curve> ConstantTimeEq for SecretKey<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        uint::equal(&self.number.0, &other.number.0).into()
    }
}

eq_in_constant_time!([C: Curve] SecretKey<C>);
debug_by_name!([C: Curve] SecretKey<C>);
