//! Certificate requests in PEM.

use super::read::MAX_DER;
use super::write::write;
use crate::encoding::name::NameAttribute;
use crate::{Curve, Error, ecdsa, ed25519};

macro_rules! signing_keys {
    ($($(#[$attribute:meta])* [$($curve:ident)?] $key:ty),*) => {$(
        /// Needs the features `pem` and `sha2`.
        $(#[$attribute])*
        impl$(<$curve: Curve>)? $key {
            /// [`to_certificate_request_der`](Self::to_certificate_request_der) in PEM. The DER is written into 1,280 bytes
            /// of stack.
            ///
            /// # Errors
            ///
            /// The same, or [`Error::TooLong`] if the DER does not fit there.
            #[inline]
            pub fn to_certificate_request_pem<'b>(
                &self,
                subject: &[NameAttribute<'_>],
                buffer: &'b mut [u8],
            ) -> Result<&'b str, Error> {
                write::<MAX_DER>(b"CERTIFICATE REQUEST", buffer, |der| self.to_certificate_request_der(subject, der))
            }
        }
    )*};
}

signing_keys! {
    ///
    /// ```
    /// use curvesmith::{curves::P256, ecdsa::SigningKey, encoding::NameAttribute};
    ///
    /// let (key, mut buffer) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0; 400]);
    /// let request = key.to_certificate_request_pem(&[NameAttribute::common_name("sensor 17")], &mut buffer)?;
    /// assert!(request.starts_with("-----BEGIN CERTIFICATE REQUEST-----\n"));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    [C] ecdsa::SigningKey<C>,
    [] ed25519::SigningKey
}
