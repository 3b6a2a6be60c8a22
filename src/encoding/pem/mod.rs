//! Key files as text: PEM (RFC 7468), which is DER in base64 between a BEGIN line and an END line, and OpenSSH's forms.

mod block;
mod openssh;
mod read;
mod text;
mod write;

use super::impl_for::impl_for;
use super::key_file::MAX_KEY_DER;
use super::keys::{PublicKeyFile, SecretKeyFile, read_public, read_secret};
#[cfg(feature = "digest")]
use super::x509::{X509Key, X509Signer};
use crate::Error;
use crate::error::curve_id::CurveId;
use crate::stack::{Work, guard};
use block::Kind;
use read::with_key;
use write::write;

#[cfg(feature = "digest")]
const REQUEST: &[u8] = b"CERTIFICATE REQUEST";

/// Needs the feature `pem`.
impl CurveId {
    /// The curve of the first secret key in a text, or else of its first public key. It takes DER too.
    ///
    /// # Errors
    ///
    /// [`Error::MalformedPem`], [`Error::OpenSshKey`], or those of [`from_der`](Self::from_der).
    pub fn from_pem(file: impl AsRef<[u8]>) -> Result<Self, Error> {
        with_key(None, None, file.as_ref(), Self::from_file)
    }
}

impl_for! { public_keys:
    /// # Key files in PEM
    ///
    /// These need the feature `pem`. The [module](crate::encoding) has examples and sizes. Each has the errors of its twin for
    /// DER, and a reader also [`Error::MalformedPem`] and [`Error::OpenSshKey`].
    impl {
        /// Reads the first public key for this algorithm in a text, as leniently as
        /// [`SecretKey::from_pem`](crate::SecretKey::from_pem) does. It takes DER too, and OpenSSH's line for an Ed25519 key.
        #[doc(alias = "from_public_key_pem")]
        pub fn from_pem(file: impl AsRef<[u8]>) -> Result<Self, Error> {
            with_key(Some(Self::ALGORITHM), Some(Kind::Public), file.as_ref(), read_public)
        }

        /// [`from_unverified_certificate_der`](Self::from_unverified_certificate_der) on the first certificate in a text
        /// of at most 64 KiB, so it **checks no chain** either. It takes DER too. The certificate is decoded into `buffer`, or the
        /// error is [`Error::BufferTooSmall`].
        pub fn from_unverified_certificate_pem(file: impl AsRef<[u8]>, buffer: &mut [u8]) -> Result<Self, Error> {
            Self::from_unverified_certificate_der(read::certificate(Some(Self::ALGORITHM), file.as_ref(), buffer)?)
        }

        /// [`to_public_key_der`](Self::to_public_key_der) in PEM.
        pub fn to_public_key_pem<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
            write::<MAX_KEY_DER>(Kind::Public.label(), buffer, |der| self.to_public_key_der(der))
        }
    }
}

impl_for! { secret_keys:
    /// # Key files in PEM
    ///
    /// These need the feature `pem`. The [module](crate::encoding) has examples and sizes. Each has the errors of its twin for
    /// DER, and a reader also [`Error::MalformedPem`] and [`Error::OpenSshKey`].
    impl {
        /// Reads the first secret key for this algorithm in a text, whatever its block's label. It takes DER too, so a
        /// program need not ask which it was given, and OpenSSH's file for an Ed25519 key.
        ///
        /// Line ends, line widths and indentation do not matter, nor do other text and blocks around the key, a byte order
        /// mark, UTF-16 or a final NUL. The block is decoded into 1,280 bytes of stack, which are then wiped. Time is linear
        /// in the length of the file, and depends on its layout but not on the secret.
        #[doc(alias("from_pkcs8_pem", "from_sec1_pem"))]
        pub fn from_pem(file: impl AsRef<[u8]>) -> Result<Self, Error> {
            read_secret(const { Work::ReadPem.on(Self::CURVE) }, |wanted, secret| {
                with_key(wanted, Some(Kind::Secret), file.as_ref(), |file| Self::decode(file, secret))
            })
        }

        /// [`to_pkcs8_der`](Self::to_pkcs8_der) in PEM.
        pub fn to_pkcs8_pem<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
            guard(const { Work::WritePem.on(Self::CURVE) }, || {
                write::<MAX_KEY_DER>(Kind::Secret.label(), buffer, |der| self.to_pkcs8_der(der))
            })
        }
    }
}

impl_for! { sec1_secret_keys:
    impl {
        /// [`to_sec1_der`](Self::to_sec1_der) in PEM.
        pub fn to_sec1_pem<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
            guard(const { Work::WritePem.on(Self::CURVE) }, || {
                write::<MAX_KEY_DER>(b"EC PRIVATE KEY", buffer, |der| self.to_sec1_der(der))
            })
        }
    }
}

#[cfg(feature = "digest")]
impl_for! { signing_keys:
    /// Needs the feature `pem`.
    impl {
        /// [`to_certificate_request_der`](Self::to_certificate_request_der) in PEM. The DER is written into 1,280 bytes
        /// of stack.
        ///
        /// # Errors
        ///
        /// The same, or [`Error::TooLong`] if the DER does not fit there.
        pub fn to_certificate_request_pem<'b>(
            &self,
            subject: &[super::name::NameAttribute<'_>],
            buffer: &'b mut [u8],
        ) -> Result<&'b str, Error> {
            write::<{ read::MAX_DER }>(REQUEST, buffer, |der| {
                self.to_certificate_request_der(subject, der)
            })
        }
    }
}

/// These need the feature `pem`. The DER is written into 1,280 bytes of stack, and gives [`Error::TooLong`] if it does not fit.
/// [`CertificateRequest`](super::CertificateRequest) has an example.
#[cfg(feature = "digest")]
impl super::request::CertificateRequest<'_> {
    /// [`to_der`](Self::to_der) in PEM.
    pub fn to_pem<'b>(&self, key: &impl X509Signer, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
        self.to_pem_with(&key.key(), |message| Ok(key.sign_x509(message)), buffer)
    }

    /// [`to_der_with`](Self::to_der_with) in PEM.
    pub fn to_pem_with<'b, K: X509Key, E: From<Error>>(
        &self,
        key: &K,
        sign: impl FnOnce(&[u8]) -> Result<K::Signature, E>,
        buffer: &'b mut [u8],
    ) -> Result<&'b str, E> {
        // The signer's own error waits here, while one of ours ends the writing.
        let (mut failure, mut shortfall) = (None, 0);
        let sign = |message: &[u8]| match sign(message) {
            Ok(signature) => {
                shortfall = K::LONGEST.saturating_sub(K::encode_signature(&signature).as_ref().len());
                Ok(signature)
            }
            Err(error) => {
                failure = Some(error);
                Err(Error::BadSignature)
            }
        };
        let written = write::<{ read::MAX_DER }>(REQUEST, buffer, |der| self.to_der_with(key, sign, der));
        written.map_err(|error| match error {
            // The next signature may be the longest. Each byte more takes under two characters, and the rest covers two longer
            // headers, a part of a group of base64, and a line feed.
            Error::BufferTooSmall { needed } => {
                Error::BufferTooSmall { needed: needed.saturating_add(shortfall.saturating_mul(2)).saturating_add(8) }
                    .into()
            }
            _ => failure.unwrap_or_else(|| error.into()),
        })
    }
}
