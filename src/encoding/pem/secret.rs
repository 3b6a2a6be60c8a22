//! Secret key files in PEM.

use super::block::Kind;
use super::boundary::{PKCS8, SEC1};
use super::read::with_der;
use super::write::write;
use crate::encoding::algorithm::Algorithm;
use crate::encoding::curve25519::MAX_25519_DER;
use crate::encoding::key_file::MAX_KEY_DER;
use crate::{Curve, Error, SecretKey, x25519};

/// # Key files in PEM
///
/// Needs the feature `pem`.
impl<C: Curve> SecretKey<C> {
    /// Reads the first secret key in a text, whatever its block's label. It takes DER too, so a program need not ask which
    /// it was given.
    ///
    /// Line ends, line widths and indentation do not matter, nor do other text and blocks around the key, a byte order mark,
    /// UTF-16 or a final NUL. The block is decoded into 1,280 bytes of stack, which are then wiped. Time is linear in the
    /// length of the file, and depends on its layout but not on the secret.
    ///
    /// ```
    /// use curvesmith::{SecretKey, curves::P256};
    ///
    /// let secret = SecretKey::<P256>::from_slice(&[7; 32])?;
    /// let mut buffer = [0; 241];
    /// assert_eq!(SecretKey::from_pem(secret.to_pkcs8_pem(&mut buffer)?)?, secret);
    /// assert_eq!(SecretKey::from_pem(secret.to_sec1_pem(&mut buffer)?.replace('\n', "\r\n"))?, secret);
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::MalformedPem`], [`Error::OpenSshKey`], or those of [`from_der`](Self::from_der).
    #[doc(alias("from_pkcs8_pem", "from_sec1_pem"))]
    pub fn from_pem(file: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::build(|key| {
            let claimed = with_der(Algorithm::Ec, file.as_ref(), Some(Kind::Secret), |der| key.read_der(der))?;
            key.check_claim(&claimed)
        })
    }

    /// [`to_pkcs8_der`](Self::to_pkcs8_der) in PEM, which takes 241 bytes on P-256.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn to_pkcs8_pem<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
        write::<MAX_KEY_DER>(PKCS8, buffer, |der| self.to_pkcs8_der(der))
    }

    /// [`to_sec1_der`](Self::to_sec1_der) in PEM, which takes 227 bytes on P-256.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn to_sec1_pem<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
        write::<MAX_KEY_DER>(SEC1, buffer, |der| self.to_sec1_der(der))
    }
}

macro_rules! curve25519_keys {
    ($(#[$attribute:meta])* $key:ty: $algorithm:ident) => {
        /// # Key files in PEM
        ///
        $(#[$attribute])*
        impl $key {
            /// Reads the first secret key for this algorithm in a text, as leniently as
            /// [`SecretKey::from_pem`] does. It takes DER too.
            ///
            /// # Errors
            ///
            /// [`Error::MalformedPem`], [`Error::OpenSshKey`], or those of [`from_der`](Self::from_der).
            #[doc(alias = "from_pkcs8_pem")]
            pub fn from_pem(file: impl AsRef<[u8]>) -> Result<Self, Error> {
                let algorithm = Algorithm::$algorithm;
                Self::from_file(|contents| {
                    with_der(algorithm, file.as_ref(), Some(Kind::Secret), |der| contents.read(algorithm, der))
                })
            }

            /// [`to_pkcs8_der`](Self::to_pkcs8_der) in PEM, which takes 119 bytes.
            ///
            /// # Errors
            ///
            /// The same.
            #[inline]
            pub fn to_pkcs8_pem<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
                write::<MAX_25519_DER>(PKCS8, buffer, |der| self.to_pkcs8_der(der))
            }
        }
    };
}

curve25519_keys! {
    /// These need the feature `pem`.
    ///
    /// ```
    /// use curvesmith::x25519::SecretKey;
    ///
    /// let secret = SecretKey::from_bytes(&[7; 32]);
    /// assert_eq!(SecretKey::from_pem(secret.to_pkcs8_pem(&mut [0; 119])?), Ok(secret));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    x25519::SecretKey: X25519
}

#[cfg(feature = "sha2")]
curve25519_keys! {
    /// These need the features `pem` and `sha2`.
    ///
    /// ```
    /// use curvesmith::ed25519::SigningKey;
    ///
    /// let key = SigningKey::from_bytes(&[7; 32]);
    /// assert_eq!(SigningKey::from_pem(key.to_pkcs8_pem(&mut [0; 119])?), Ok(key));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    crate::ed25519::SigningKey: Ed25519
}
