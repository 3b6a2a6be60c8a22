//! A secret scalar: reading one, drawing one, and finding its public key.

use crate::arch::{Wiped, uint, wipe};
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::mul::entry::{BaseProduct, SecretProduct};
use crate::stack::{Depth, Work, guard};
use crate::types::opaque::secret_key;
use crate::types::random::{draw_number, random_constructors};
use crate::{ByteArray, Curve, Error, PublicKey, Scalar};

/// A secret scalar from 1 to n − 1. It is wiped when it is dropped, and its `Debug` form does not show it.
///
/// Moving it may leave a copy on the stack, which a [`Slot`](crate::Slot) avoids.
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
    number: Wiped<Number<C>>,
}

impl<C: Curve> SecretKey<C> {
    /// Reads a big-endian number, as wide as n.
    ///
    /// # Errors
    ///
    /// [`Error::Length`], or [`Error::SecretOutOfRange`] for 0 and for n or more.
    // In line, since a call would take more flash.
    #[inline(always)]
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Self::build(Self::KEY_DEPTH, |key| key.read(bytes))
    }

    random_constructors!(|fill| Self::build(Self::KEY_DEPTH, |key| key.draw(fill)));

    /// The number, big-endian and as wide as n. Wiping this copy is up to the caller.
    #[must_use]
    pub fn to_bytes(&self) -> C::ScalarBytes {
        guard(Self::KEY_DEPTH, || {
            let mut bytes = C::ScalarBytes::ZERO;
            self.number().write(bytes.as_mut());
            bytes
        })
    }

    /// The number as a scalar. Nothing wipes this copy.
    #[must_use]
    pub fn to_scalar(&self) -> Scalar<C> {
        guard(Self::KEY_DEPTH, || Scalar::from_number(self.number()))
    }

    /// Computes the public key, which takes one multiplication. [`KeyGeneration`](crate::steps::KeyGeneration) does so in steps.
    #[must_use]
    pub fn public_key(&self) -> PublicKey<C> {
        BaseProduct::<C>::at_once(
            const { Work::PublicKey.on(C::DOMAIN) },
            |product| product.start_base(self.number()),
            |product| PublicKey { coordinates: product.public_coordinates() },
        )
    }
}

impl<C: Curve> SecretKey<C> {
    /// For reading, drawing, converting and writing a key.
    pub(crate) const KEY_DEPTH: Depth = Work::Key.on(C::DOMAIN);

    /// The number.
    pub(crate) fn number(&self) -> &Number<C> {
        &self.number.0
    }

    /// The number, to write. It must be from 1 to n − 1 before the key is used.
    pub(crate) fn number_mut(&mut self) -> &mut Number<C> {
        &mut self.number.0
    }

    /// A public constructor: the key that `fill` writes, as a `K`, under a guard.
    pub(crate) fn build<K: From<Self>>(
        depth: Depth,
        fill: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<K, Error> {
        guard(depth, move || {
            // The guard wipes it.
            let mut key = core::mem::ManuallyDrop::new(Self { number: Wiped::zeroed() });
            fill(&mut key).map(|()| K::from(core::mem::ManuallyDrop::into_inner(key)))
        })
    }

    /// [`from_slice`](Self::from_slice) in place.
    pub(crate) fn read(&mut self, bytes: &[u8]) -> Result<(), Error> {
        Error::check_length(bytes, C::ScalarBytes::LEN)?;
        if self.number.0.read_non_zero(bytes) { Ok(()) } else { Err(Error::SecretOutOfRange) }
    }

    /// [`random_with`](Self::random_with) in place.
    pub(crate) fn draw(&mut self, fill: impl FnMut(&mut [u8]) -> Result<(), Error>) -> Result<(), Error> {
        draw_number(&mut self.number.0, fill)
    }
}

impl<C: Curve> TryFrom<Scalar<C>> for SecretKey<C> {
    type Error = Error;

    /// Refuses 0 with [`Error::SecretOutOfRange`].
    fn try_from(mut scalar: Scalar<C>) -> Result<Self, Error> {
        Self::build(Self::KEY_DEPTH, |key| {
            key.number.0 = scalar.to_number();
            wipe(&mut scalar);
            if key.number.0.is_in_range() { Ok(()) } else { Err(Error::SecretOutOfRange) }
        })
    }
}

secret_key!([C: Curve] SecretKey<C>, |a, b| uint::equal(a.number(), b.number()));
