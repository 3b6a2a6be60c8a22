//! Public key files in PEM.

use super::block::Kind;
use super::boundary::SPKI;
use super::read::with_der;
use super::write::write;
use crate::encoding::algorithm::Algorithm;
use crate::encoding::curve25519::MAX_25519_DER;
use crate::encoding::key_file::MAX_KEY_DER;
use crate::{Curve, Error, PublicKey, x25519};

macro_rules! public_keys {
    ($($(#[$attribute:meta])* [$($curve:ident)?] $key:ty: $algorithm:ident, $room:ident;)*) => {$(
        /// # Key files in PEM
        ///
        /// These need the feature `pem`.
        ///
        $(#[$attribute])*
        impl$(<$curve: Curve>)? $key {
            /// Reads the first public key for this algorithm in a text, as leniently as
            /// [`SecretKey::from_pem`](crate::SecretKey::from_pem) does. It takes DER too.
            ///
            /// # Errors
            ///
            /// [`Error::MalformedPem`], [`Error::OpenSshKey`], or those of [`from_der`](Self::from_der).
            #[doc(alias = "from_public_key_pem")]
            pub fn from_pem(file: impl AsRef<[u8]>) -> Result<Self, Error> {
                with_der(Algorithm::$algorithm, file.as_ref(), Some(Kind::Public), Self::from_der)
            }

            /// [`to_public_key_der`](Self::to_public_key_der) in PEM, which takes 178 bytes on P-256, and 113 on Curve25519.
            ///
            /// # Errors
            ///
            /// The same.
            #[inline]
            pub fn to_public_key_pem<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
                write::<$room>(SPKI, buffer, |der| self.to_public_key_der(der))
            }
        }
    )*};
}

public_keys! {
    /// ```
    /// use curvesmith::{PublicKey, curves::P256};
    ///
    /// let file = "-----BEGIN PUBLIC KEY-----
    ///     MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEaxfR8uEsQkf4vOblY6RA8ncDfYEt
    ///     6zOg9KE5RdiYwpZP40Li/hp/m47n60p8D54WK84zV2sxXs7LtkBoN79R9Q==
    ///     -----END PUBLIC KEY-----\n";
    /// let public = PublicKey::<P256>::from_pem(file)?;
    /// assert_eq!(public.to_public_key_pem(&mut [0; 178])?, file.replace("    ", ""));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    [C] PublicKey<C>: Ec, MAX_KEY_DER;

    /// ```
    /// use curvesmith::x25519::PublicKey;
    ///
    /// let public = PublicKey::from_bytes(&[9; 32]);
    /// assert_eq!(PublicKey::from_pem(public.to_public_key_pem(&mut [0; 113])?), Ok(public));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    [] x25519::PublicKey: X25519, MAX_25519_DER;

    /// ```
    /// use curvesmith::ed25519::VerifyingKey;
    ///
    /// let file = "-----BEGIN PUBLIC KEY-----
    ///     MCowBQYDK2VwAyEAWGZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmY=
    ///     -----END PUBLIC KEY-----\n";
    /// assert_eq!(VerifyingKey::from_pem(file)?.to_public_key_pem(&mut [0; 113])?, file.replace("    ", ""));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    #[cfg(feature = "digest")]
    [] crate::ed25519::VerifyingKey: Ed25519, MAX_25519_DER;
}
