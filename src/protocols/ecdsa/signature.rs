//! The pair (r, s), and its raw form.

use crate::arch::uint::{self, word_by_word};
use crate::arch::{plain_struct, publish, zeroed};
use crate::bytes::Hex;
use crate::group::number::Number;
use crate::{ByteArray, Curve, Error, Scalar};
use core::fmt;
use core::hash::{Hash, Hasher};

plain_struct! {
    /// An ECDSA signature, whose r and s are both from 1 to n − 1.
    pub struct Signature[C: Curve] for [C] {
        pub(crate) r: Number<C>,
        pub(crate) s: Number<C>,
    }
}

impl<C: Curve> Signature<C> {
    /// Reads r ‖ s, each big-endian and as wide as n.
    ///
    /// # Errors
    ///
    /// [`Error::Length`] or [`Error::SignatureOutOfRange`].
    #[inline]
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, C::SignatureBytes::LEN)?;
        let ((r, s), mut signature) =
            (bytes.split_at_checked(C::ScalarBytes::LEN).unwrap_or_default(), zeroed::<Self>());
        let valid = signature.r.read_non_zero(r) && signature.s.read_non_zero(s);
        if valid {
            Ok(Self { r: word_by_word(&signature.r), s: word_by_word(&signature.s) })
        } else {
            Err(Error::SignatureOutOfRange)
        }
    }

    /// The signature with this r and s, which are public from then on.
    ///
    /// # Errors
    ///
    /// [`Error::SignatureOutOfRange`] if either is 0.
    pub fn from_scalars(r: &Scalar<C>, s: &Scalar<C>) -> Result<Self, Error> {
        let (r, s) = (r.to_number(), s.to_number());
        if r.is_in_range() && s.is_in_range() {
            Ok(*publish(&mut Self { r, s }))
        } else {
            Err(Error::SignatureOutOfRange)
        }
    }

    /// r ‖ s, each big-endian and as wide as n.
    #[inline]
    #[must_use]
    pub fn to_bytes(&self) -> C::SignatureBytes {
        let mut bytes = crate::bytes::zeros::<C::SignatureBytes>();
        if let Some((r, s)) = bytes.as_mut().split_at_mut_checked(C::ScalarBytes::LEN) {
            self.r.write(r);
            self.s.write(s);
        }
        bytes
    }

    /// r.
    #[must_use]
    pub fn r(&self) -> Scalar<C> {
        Scalar::from_number(&self.r)
    }

    /// s.
    #[must_use]
    pub fn s(&self) -> Scalar<C> {
        Scalar::from_number(&self.s)
    }
}

impl<C: Curve> PartialEq for Signature<C> {
    fn eq(&self, other: &Self) -> bool {
        (uint::equal(&self.r, &other.r) & uint::equal(&self.s, &other.s)).declassify()
    }
}

impl<C: Curve> Eq for Signature<C> {}

impl<C: Curve> Hash for Signature<C> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_bytes().hash(state);
    }
}

impl<C: Curve> fmt::Debug for Signature<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Signature").field(&Hex(self.to_bytes())).finish()
    }
}
