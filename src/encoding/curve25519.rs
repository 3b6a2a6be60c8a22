//! The key files of X25519 and Ed25519 in DER (RFC 8410). Either half of a key is 32 bytes, and the algorithm has no
//! parameters.

use super::algorithm::{self, Algorithm};
use super::der::{OCTET_STRING, Reader, Writer};
use super::key_file::{self, KeyFile};
use crate::arch::wipe_bytes;
#[cfg(feature = "digest")]
use crate::ed25519;
use crate::stack::wipe_scratch_after;
use crate::{Error, x25519};

/// The bytes in PKCS#8, which is the longer of the two forms.
#[cfg(feature = "pem")]
pub const MAX_25519_DER: usize = 48;

/// The bytes of the public key in a file.
fn read_public(algorithm: Algorithm, file: &[u8]) -> Result<&[u8], Error> {
    let KeyFile { parameters, secret: None, public: Some(public) } = KeyFile::parse(algorithm, file)? else {
        return Err(Error::ExpectedPublicKey);
    };
    parameters.end()?;
    Ok(public)
}

fn write_public<'b>(oid: &[u8], public: &[u8; 32], buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
    let mut writer = Writer::new(buffer);
    key_file::write_spki(&mut writer, &[oid], public);
    writer.finish()
}

fn write_secret<'b>(oid: &[u8], secret: &[u8; 32], buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
    let mut writer = Writer::new(buffer);
    key_file::write_pkcs8(&mut writer, &[oid], &|writer| writer.item(OCTET_STRING, secret));
    writer.finish()
}

/// What a secret key's file holds. Making the key is a step of its own, so that the multiplication does not share the stack
/// with a decoded PEM block.
#[derive(Default)]
pub struct SecretFile {
    secret: [u8; 32],
    claimed: Option<[u8; 32]>,
}

impl SecretFile {
    /// Reads a file in place, since a move would leave a copy.
    #[inline(never)]
    pub fn read(&mut self, algorithm: Algorithm, file: &[u8]) -> Result<(), Error> {
        let KeyFile { parameters, secret, public } = KeyFile::parse(algorithm, file)?;
        let mut wrapped = Reader(secret.ok_or(Error::ExpectedSecretKey)?);
        parameters.end()?;
        let secret = wrapped.item(OCTET_STRING)?;
        wrapped.end()?;
        self.secret = *Error::as_array(secret)?;
        self.claimed = public.map(|bytes| bytes.as_array().copied().ok_or(Error::KeyMismatch)).transpose()?;
        Ok(())
    }

    /// The key, unless the file claims another public key than its own. The caller wipes the stack after it.
    #[inline(always)]
    pub fn key<K>(&self, new: impl FnOnce(&[u8; 32]) -> K, public: impl FnOnce(&K) -> [u8; 32]) -> Result<K, Error> {
        let key = new(&self.secret);
        match &self.claimed {
            Some(claimed) if *claimed != public(&key) => Err(Error::KeyMismatch),
            _ => Ok(key),
        }
    }
}

impl Drop for SecretFile {
    #[inline]
    fn drop(&mut self) {
        wipe_bytes(&mut self.secret);
    }
}

macro_rules! public_key_files {
    ($(#[$attribute:meta])* $key:ty: $algorithm:ident, $oid:ident) => {
        /// # Key files in DER
        ///
        $(#[$attribute])*
        impl $key {
            /// Reads a SubjectPublicKeyInfo. Erased flash or zeros may follow it.
            ///
            /// # Errors
            ///
            /// [`Error::WrongAlgorithm`], [`Error::ExpectedPublicKey`], [`Error::Encrypted`], [`Error::Truncated`],
            /// [`Error::MalformedDer`], [`Error::Certificate`], [`Error::NoKeyFound`], [`Error::TooLong`], or those of
            /// [`from_slice`](Self::from_slice).
            #[doc(alias = "from_public_key_der")]
            #[inline]
            pub fn from_der(file: &[u8]) -> Result<Self, Error> {
                Self::from_slice(read_public(Algorithm::$algorithm, file)?)
            }

            /// Writes a SubjectPublicKeyInfo into the start of `buffer`, as OpenSSL does, and returns it. It takes 44 bytes.
            ///
            /// # Errors
            ///
            /// [`Error::BufferTooSmall`].
            #[inline]
            pub fn to_public_key_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
                write_public(algorithm::$oid, &self.to_bytes(), buffer)
            }
        }
    };
}

macro_rules! secret_key_files {
    ($(#[$attribute:meta])* $key:ty: $algorithm:ident, $oid:ident, $public:ident, $($secret:ident).+) => {
        /// # Key files in DER
        ///
        $(#[$attribute])*
        impl $key {
            /// Reads a PKCS#8 key. Erased flash or zeros may follow it. A public key in the file is checked.
            ///
            /// # Errors
            ///
            /// [`Error::WrongAlgorithm`], [`Error::ExpectedSecretKey`], [`Error::KeyMismatch`], [`Error::Length`],
            /// [`Error::Encrypted`], [`Error::Truncated`], [`Error::MalformedDer`], [`Error::Certificate`],
            /// [`Error::NoKeyFound`] or [`Error::TooLong`].
            #[doc(alias = "from_pkcs8_der")]
            #[inline]
            pub fn from_der(file: &[u8]) -> Result<Self, Error> {
                Self::from_file(|contents| contents.read(Algorithm::$algorithm, file))
            }

            /// Writes a PKCS#8 key into the start of `buffer`, as OpenSSL does, and returns it. It takes 48 bytes. Wiping the
            /// buffer is up to the caller.
            ///
            /// # Errors
            ///
            /// [`Error::BufferTooSmall`].
            #[inline]
            pub fn to_pkcs8_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
                write_secret(algorithm::$oid, &self.$($secret).+, buffer)
            }

            #[inline(always)]
            pub(super) fn from_file(read: impl FnOnce(&mut SecretFile) -> Result<(), Error>) -> Result<Self, Error> {
                let mut contents = SecretFile::default();
                read(&mut contents)?;
                wipe_scratch_after(|| contents.key(Self::from_bytes, |key| key.$public().to_bytes()))
            }
        }
    };
}

public_key_files! {
    /// ```
    /// use curvesmith::x25519::PublicKey;
    ///
    /// let public = PublicKey::from_bytes(&[9; 32]);
    /// assert_eq!(PublicKey::from_der(public.to_public_key_der(&mut [0; 44])?), Ok(public));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    x25519::PublicKey: X25519, X25519
}

secret_key_files! {
    /// ```
    /// use curvesmith::x25519::SecretKey;
    ///
    /// let secret = SecretKey::from_bytes(&[7; 32]);
    /// assert_eq!(SecretKey::from_der(secret.to_pkcs8_der(&mut [0; 48])?), Ok(secret));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    x25519::SecretKey: X25519, X25519, public_key, bytes
}

#[cfg(feature = "digest")]
public_key_files! {
    /// ```
    /// use curvesmith::ed25519::{SigningKey, VerifyingKey};
    ///
    /// let public = SigningKey::from_bytes_with_hash::<sha2::Sha512>(&[7; 32]).verifying_key();
    /// assert_eq!(VerifyingKey::from_der(public.to_public_key_der(&mut [0; 44])?), Ok(public));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    ed25519::VerifyingKey: Ed25519, ED25519
}

#[cfg(feature = "sha2")]
secret_key_files! {
    /// These need the feature `sha2`.
    ///
    /// ```
    /// use curvesmith::ed25519::SigningKey;
    ///
    /// let key = SigningKey::from_bytes(&[7; 32]);
    /// assert_eq!(SigningKey::from_der(key.to_pkcs8_der(&mut [0; 48])?), Ok(key));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    ed25519::SigningKey: Ed25519, ED25519, verifying_key, secret.seed
}
