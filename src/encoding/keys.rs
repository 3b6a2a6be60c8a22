//! Key files in DER, for keys of every algorithm. The two traits have what differs, and `ec_key` and `rfc8410` fill them in.

use super::algorithm::{Algorithm, Identifier};
use super::certificate;
use super::der::{Reader, Writer};
use super::impl_for::impl_for;
use super::key_file::{self, KeyFile};
use crate::bytes::equal;
use crate::consteval::Domain;
use crate::stack::{Depth, Work, guard};
use crate::{ByteArray, Error};

/// A public key, as files hold it.
pub trait PublicKeyFile: Sized {
    /// The form in which the key is written.
    type Bytes: ByteArray;
    const ALGORITHM: Algorithm;

    /// What a file calls the key's algorithm and curve.
    fn identifier() -> Result<Identifier, Error>;
    /// Checks the algorithm's parameters, and reads the key.
    fn decode(parameters: Reader<'_>, key: &[u8]) -> Result<Self, Error>;
    fn encode(&self) -> Self::Bytes;
}

/// A secret key, as files hold it.
pub trait SecretKeyFile: for<'a> TryFrom<&'a [u8], Error = Error> {
    /// The form that its `TryFrom` takes.
    type Bytes: ByteArray;
    type Public: PublicKeyFile;
    /// The curve, by which a guard's depth goes.
    const CURVE: &'static Domain;

    /// Checks the algorithm's parameters and copies the secret.
    fn decode(file: &KeyFile<'_>, secret: &mut Self::Bytes) -> Result<Claim<Self>, Error>;
    fn public(&self) -> Self::Public;
    fn write_pkcs8(&self, identifier: &Identifier, writer: &mut Writer<'_>);
}

/// The public key that a secret key's file has, if any.
pub type Claim<K> = Option<<<K as SecretKeyFile>::Public as PublicKeyFile>::Bytes>;

pub fn read_public<K: PublicKeyFile>(file: &KeyFile<'_>) -> Result<K, Error> {
    let (None, Some(key)) = (file.secret, file.public) else { return Err(Error::ExpectedPublicKey) };
    K::decode(file.parameters, key)
}

/// Makes the key that `decode` finds, unless the file claims another public key than its own. These are two steps, so
/// that the multiplication does not share the stack with a decoded PEM block.
pub fn read_secret<K: SecretKeyFile>(
    depth: Depth,
    decode: impl FnOnce(Option<Algorithm>, &mut K::Bytes) -> Result<Claim<K>, Error>,
) -> Result<K, Error> {
    guard(depth, || {
        let mut secret = K::Bytes::ZERO;
        let claim = decode(Some(K::Public::ALGORITHM), &mut secret)?;
        let key = K::try_from(secret.as_ref())?;
        // The verdict is public, because the caller gets it.
        let matches = claim.is_none_or(|claim| equal(claim.as_ref(), key.public().encode().as_ref()).declassify());
        if matches { Ok(key) } else { Err(Error::KeyMismatch) }
    })
}

impl_for! { public_keys:
    /// # Key files in DER
    ///
    /// The [module](crate::encoding) has examples and sizes.
    impl {
        /// Reads a SubjectPublicKeyInfo, which erased flash or zeros may follow. A curve of SEC 1 may be named or spelled
        /// out, and its point may be uncompressed, compressed or hybrid.
        ///
        /// # Errors
        ///
        /// [`Error::ExpectedPublicKey`], [`Error::WrongCurve`], those of [`CurveId::from_der`](super::CurveId::from_der),
        /// or those of reading the bare key.
        #[doc(alias = "from_public_key_der")]
        pub fn from_der(file: &[u8]) -> Result<Self, Error> {
            read_public(&KeyFile::parse(Some(Self::ALGORITHM), file)?)
        }

        /// Reads the subject's key out of an X.509 certificate, or the first of several, and **checks no chain**: not the
        /// signature, the issuer, the dates or the key's usage. Use it on a certificate that you already trust, such as
        /// the device's own.
        ///
        /// # Errors
        ///
        /// [`Error::NoCertificateFound`], or those of [`from_der`](Self::from_der).
        pub fn from_unverified_certificate_der(certificate: &[u8]) -> Result<Self, Error> {
            Self::from_der(certificate::key_info(certificate)?)
        }

        /// Writes a SubjectPublicKeyInfo into the start of `buffer`, as OpenSSL does, and returns it.
        ///
        /// # Errors
        ///
        /// [`Error::BufferTooSmall`] or [`Error::NoObjectIdentifier`].
        pub fn to_public_key_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
            let mut writer = Writer::new(buffer);
            key_file::write_spki(&mut writer, &Self::identifier()?, self.encode().as_ref());
            writer.finish()
        }
    }
}

impl_for! { secret_keys:
    /// # Key files in DER
    ///
    /// The [module](crate::encoding) has examples and sizes.
    impl {
        /// Reads a key in PKCS#8 or SEC 1's form, which erased flash or zeros may follow. A public key in the file is
        /// checked, which takes one multiplication. A curve of SEC 1 may be named or spelled out, and its scalar may have
        /// more or fewer leading zeros than it should.
        ///
        /// # Errors
        ///
        /// [`Error::ExpectedSecretKey`], [`Error::WrongCurve`], [`Error::KeyMismatch`], or those of
        /// [`CurveId::from_der`](super::CurveId::from_der) and of [`from_slice`](Self::from_slice).
        #[doc(alias("from_pkcs8_der", "from_sec1_der"))]
        pub fn from_der(file: &[u8]) -> Result<Self, Error> {
            read_secret(const { Work::Der.on(Self::CURVE) }, |wanted, secret| {
                Self::decode(&KeyFile::parse(wanted, file)?, secret)
            })
        }

        /// Writes a PKCS#8 key into the start of `buffer`, as OpenSSL does, and returns it. On a curve of SEC 1 it holds
        /// the public key, which takes one multiplication. Wiping the buffer is up to the caller.
        ///
        /// # Errors
        ///
        /// [`Error::BufferTooSmall`] or [`Error::NoObjectIdentifier`].
        pub fn to_pkcs8_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
            let (mut writer, identifier) = (Writer::new(buffer), <Self as SecretKeyFile>::Public::identifier()?);
            guard(const { Work::Der.on(Self::CURVE) }, || self.write_pkcs8(&identifier, &mut writer));
            writer.finish()
        }
    }
}
