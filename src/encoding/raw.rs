//! Bare forms: a point without its tag, and the little-endian numbers of Bluetooth and of many hardware engines.

use super::impl_for::impl_for;
use crate::ecdh::SharedSecret;
use crate::ecdsa::Signature;
#[cfg(feature = "digest")]
use crate::eddsa;
use crate::stack::{Depth, guard};
use crate::{ByteArray, Curve, Error, PublicKey};

impl_for! { sec1_public_keys:
    /// # Bare forms
    ///
    /// The [module](crate::encoding#bare-forms) has examples. The errors are those of [`from_coordinates`](Self::from_coordinates).
    impl {
        /// Reads x ‖ y, each big-endian and as wide as the field.
        pub fn from_untagged_bytes(bytes: &[u8]) -> Result<Self, Error> {
            Error::check_length(bytes, C::UntaggedPoint::LEN)?;
            let (x, y) = bytes.split_at_checked(C::CoordinateBytes::LEN).unwrap_or_default();
            Self::from_coordinates(x, y)
        }

        /// x ‖ y, each big-endian and as wide as the field.
        #[must_use]
        pub fn to_untagged_bytes(&self) -> C::UntaggedPoint {
            array(self.to_sec1_uncompressed().as_ref().get(1..).unwrap_or_default())
        }

        /// Reads x ‖ y, each little-endian and as wide as the field, as Bluetooth's pairing sends them.
        pub fn from_le_bytes(bytes: &[u8]) -> Result<Self, Error> {
            Error::check_length(bytes, C::UntaggedPoint::LEN)?;
            Self::from_untagged_bytes(reverse_halves::<C::UntaggedPoint>(array(bytes)).as_ref())
        }

        /// x ‖ y, each little-endian and as wide as the field.
        #[must_use]
        pub fn to_le_bytes(&self) -> C::UntaggedPoint {
            reverse_halves(self.to_untagged_bytes())
        }
    }
}

impl_for! { sec1_secret_keys:
    /// # Little-endian
    ///
    /// The [module](crate::encoding#bare-forms) has an example.
    impl {
        /// [`from_slice`](Self::from_slice) for a little-endian number, as wide as n.
        pub fn from_le_bytes(bytes: &[u8]) -> Result<Self, Error> {
            Error::check_length(bytes, C::ScalarBytes::LEN)?;
            guard(const { Depth::of_moves::<Self>() }, || Self::from_slice(reversed::<C::ScalarBytes>(bytes).as_ref()))
        }

        /// The number, little-endian and as wide as n. Wiping this copy is up to the caller.
        #[must_use]
        pub fn to_le_bytes(&self) -> C::ScalarBytes {
            guard(const { Depth::of_moves::<Self>() }, || reversed(self.to_bytes().as_ref()))
        }
    }
}

impl<C: Curve> SharedSecret<C> {
    /// The secret, little-endian and as wide as the field. Wiping this copy is up to the caller.
    /// The [module](crate::encoding#bare-forms) has an example.
    #[must_use]
    pub fn to_le_bytes(&self) -> C::CoordinateBytes {
        guard(const { Depth::of_moves::<Self>() }, || reversed(self.raw_secret_bytes()))
    }
}

/// # Little-endian
///
/// The [module](crate::encoding#bare-forms) has an example.
impl<C: Curve> Signature<C> {
    /// [`from_slice`](Self::from_slice) for r ‖ s, each little-endian and as wide as n.
    pub fn from_le_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, C::SignatureBytes::LEN)?;
        Self::from_slice(reverse_halves::<C::SignatureBytes>(array(bytes)).as_ref())
    }

    /// r ‖ s, each little-endian and as wide as n.
    #[must_use]
    pub fn to_le_bytes(&self) -> C::SignatureBytes {
        reverse_halves(self.to_bytes())
    }
}

/// Gives each type a `TryFrom` of the bytes that its plainest reader takes.
macro_rules! try_from_bytes {
    ($($types:ident: $read:ident),*) => {$(
        impl_for! { $types:
            impl TryFrom<&[u8]> {
                type Error = Error;

                #[doc = concat!("As [`", stringify!($read), "`](Self::", stringify!($read), ").")]
                #[inline]
                fn try_from(bytes: &[u8]) -> Result<Self, Error> {
                    Self::$read(bytes)
                }
            }
        }
    )*};
}

try_from_bytes!(secret_keys: from_slice, sec1_public_keys: from_sec1_bytes);
try_from_bytes!(rfc8410_public_keys: from_slice, signatures: from_slice);
try_from_bytes!(schnorr_public_key: from_slice, schnorr_secret_key: from_slice);

#[cfg(feature = "digest")]
impl From<crate::schnorr::Signature> for [u8; 64] {
    /// As [`schnorr::Signature::to_bytes`](crate::schnorr::Signature::to_bytes).
    fn from(signature: crate::schnorr::Signature) -> Self {
        signature.to_bytes()
    }
}

#[cfg(feature = "digest")]
impl<S: eddsa::Suite<SignatureBytes = [u8; N]>, const N: usize> From<eddsa::Signature<S>> for [u8; N] {
    /// As [`eddsa::Signature::to_bytes`].
    fn from(signature: eddsa::Signature<S>) -> Self {
        signature.to_bytes()
    }
}

impl<C: Curve<SignatureBytes = [u8; N]>, const N: usize> From<Signature<C>> for [u8; N] {
    /// As [`Signature::to_bytes`].
    fn from(signature: Signature<C>) -> Self {
        signature.to_bytes()
    }
}

/// A copy of as many bytes as `B` has.
fn array<B: ByteArray>(bytes: &[u8]) -> B {
    let mut array = B::ZERO;
    array.as_mut().iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
    array
}

fn reversed<B: ByteArray>(bytes: &[u8]) -> B {
    let mut reversed = B::ZERO;
    reversed.as_mut().iter_mut().zip(bytes.iter().rev()).for_each(|(to, from)| *to = *from);
    reversed
}

fn reverse_halves<B: ByteArray>(mut bytes: B) -> B {
    let (first, second) = bytes.as_mut().split_at_mut_checked(B::LEN / 2).unwrap_or_default();
    first.reverse();
    second.reverse();
    bytes
}

/// Reads a SEC 1 point, or a hybrid one of X9.62: both coordinates, after 06 or 07 by the bit that compression keeps.
#[inline(never)]
pub fn read_point<C: Curve>(bytes: &[u8]) -> Result<PublicKey<C>, Error> {
    let [tag @ (6 | 7), both @ ..] = bytes else { return PublicKey::from_sec1_bytes(bytes) };
    let key = PublicKey::<C>::from_untagged_bytes(both)?;
    if key.to_sec1_compressed().as_ref().first() == Some(&(tag ^ 4)) { Ok(key) } else { Err(Error::NotOnCurve) }
}
