//! The encodings of [`SecretKey`] and [`PublicKey`], on the keys of ECDSA that wrap them.

use crate::ecdsa::{SigningKey, VerifyingKey};
use crate::{Curve, Error, PublicKey, SecretKey};

/// Gives `$outer` methods that call those of the same names on the `$inner` that `$as_inner` returns.
macro_rules! forward {
    (
        $outer:ident $as_inner:ident $inner:ident;
        read $($(#[$read_attribute:meta])* $read:ident($input:ty)),*;
        write $($(#[$write_attribute:meta])* $write:ident -> $output:ty),*;
        convert $($convert:ident -> $array:ident),*;
    ) => {
        /// # Other encodings
        ///
        /// Those in PEM need the feature `pem`.
        impl<C: Curve> $outer<C> {
            $(
                #[doc = forward!(@as $inner $read, "\n\n# Errors\n\nThe same.")]
                $(#[$read_attribute])*
                #[inline]
                pub fn $read(bytes: $input) -> Result<Self, Error> {
                    // Moving a secret key out of the result would skip its wipe.
                    match &$inner::$read(bytes) {
                        Ok(key) => Ok(Self::from($inner::clone(key))),
                        Err(error) => Err(*error),
                    }
                }
            )*
            $(
                #[doc = forward!(@as $inner $write, "\n\n# Errors\n\nThe same.")]
                $(#[$write_attribute])*
                #[inline]
                pub fn $write<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b $output, Error> {
                    self.$as_inner().$write(buffer)
                }
            )*
            $(
                #[doc = forward!(@as $inner $convert, "")]
                #[inline]
                #[must_use]
                pub fn $convert(&self) -> C::$array {
                    self.$as_inner().$convert()
                }
            )*
        }
    };
    (@as $inner:ident $method:ident, $more:literal) => {
        concat!("As [`", stringify!($inner), "::", stringify!($method), "`].", $more)
    };
}

forward! {
    SigningKey as_secret_key SecretKey;
    read from_le_bytes(&[u8]), from_der(&[u8]), #[cfg(feature = "pem")] from_pem(impl AsRef<[u8]>);
    write to_pkcs8_der -> [u8], to_sec1_der -> [u8],
        #[cfg(feature = "pem")] to_pkcs8_pem -> str, #[cfg(feature = "pem")] to_sec1_pem -> str;
    convert to_le_bytes -> ScalarBytes;
}

forward! {
    VerifyingKey as_public_key PublicKey;
    read from_untagged_bytes(&[u8]), from_le_bytes(&[u8]), from_der(&[u8]),
        #[cfg(feature = "pem")] from_pem(impl AsRef<[u8]>);
    write to_public_key_der -> [u8], #[cfg(feature = "pem")] to_public_key_pem -> str;
    convert to_untagged_bytes -> UntaggedPoint, to_le_bytes -> UntaggedPoint;
}
