//! Key files in DER, for one curve: checking their parts against it, and writing them.

use super::algorithm::EC_PUBLIC_KEY;
use super::der::Writer;
use super::ec_key::{self, EcKey, EcParameters};
use super::explicit::Explicit;
use super::key_file;
use super::oid::OidOf;
use super::raw::read_point;
use crate::arch::{Mask, Word, wipe_bytes};
use crate::error::curve_id::CurveId;
use crate::types::scalar::read_non_zero;
use crate::{ByteArray, Curve, Error, PublicKey, SecretKey};

/// # Key files in DER
impl<C: Curve> PublicKey<C> {
    /// Reads a SubjectPublicKeyInfo. The curve may be named or spelled out, and the point may be uncompressed, compressed
    /// or hybrid. Erased flash or zeros may follow it.
    ///
    /// ```
    /// use curvesmith::{PublicKey, SecretKey, curves::P256};
    ///
    /// let public = SecretKey::<P256>::from_slice(&[7; 32])?.public_key();
    /// let mut buffer = [0; 91];
    /// let file = public.to_public_key_der(&mut buffer)?;
    /// assert_eq!(PublicKey::from_der(file), Ok(public));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongCurve`], [`Error::ExpectedPublicKey`], or those of [`CurveId::from_der`] and of
    /// [`from_sec1_bytes`](Self::from_sec1_bytes).
    #[doc(alias = "from_public_key_der")]
    pub fn from_der(file: &[u8]) -> Result<Self, Error> {
        let file = EcKey::parse(file)?;
        let (None, [Some(point), _]) = (file.scalar, file.points) else { return Err(Error::ExpectedPublicKey) };
        check_curve::<C>(file.parameters[0].ok_or(Error::CurveNotNamed)?)?;
        read_point(point)
    }

    /// Writes a SubjectPublicKeyInfo into the start of `buffer`, as OpenSSL does, and returns it. It takes 91 bytes on
    /// P-256. [`from_der`](Self::from_der) has an example.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] or [`Error::NoObjectIdentifier`].
    pub fn to_public_key_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        let (oid, mut writer) = (OidOf::<C>::BYTES.ok_or(Error::NoObjectIdentifier)?, Writer::new(buffer));
        key_file::write_spki(&mut writer, &[EC_PUBLIC_KEY, oid], self.to_sec1_uncompressed().as_ref());
        writer.finish()
    }
}

/// # Key files in DER
impl<C: Curve> SecretKey<C> {
    /// Reads a PKCS#8 or SEC 1 key. The curve may be named or spelled out, and the scalar may have more or fewer leading
    /// zeros than it should. A public key in the file is checked, which takes one multiplication.
    ///
    /// ```
    /// use curvesmith::{Error, SecretKey, curves::P256};
    ///
    /// let secret = SecretKey::<P256>::from_slice(&[7; 32])?;
    /// let mut buffer = [0; 138];
    /// assert_eq!(SecretKey::from_der(secret.to_pkcs8_der(&mut buffer)?)?, secret);
    /// assert_eq!(SecretKey::from_der(secret.to_sec1_der(&mut buffer)?)?, secret);
    /// assert!(matches!(secret.to_sec1_der(&mut []), Err(Error::BufferTooSmall { needed: 121, .. })));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongCurve`], [`Error::ExpectedSecretKey`], [`Error::KeyMismatch`], [`Error::SecretOutOfRange`], or those of
    /// [`CurveId::from_der`].
    #[doc(alias("from_pkcs8_der", "from_sec1_der"))]
    pub fn from_der(file: &[u8]) -> Result<Self, Error> {
        Self::build(|key| key.read_der(file).and_then(|claimed| key.check_claim(&claimed)))
    }

    /// Writes a PKCS#8 key into the start of `buffer`, as OpenSSL does, and returns it. It takes 138 bytes on P-256, and one
    /// multiplication. Wiping the buffer is up to the caller. [`from_der`](Self::from_der) has an example.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] or [`Error::NoObjectIdentifier`].
    pub fn to_pkcs8_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        self.write_der(Form::Pkcs8, buffer)
    }

    /// [`to_pkcs8_der`](Self::to_pkcs8_der) for the form of SEC 1, which takes 121 bytes on P-256.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn to_sec1_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        self.write_der(Form::Sec1, buffer)
    }

    fn write_der<'b>(&self, form: Form, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        let (oid, mut writer) = (OidOf::<C>::BYTES.ok_or(Error::NoObjectIdentifier)?, Writer::new(buffer));
        let (point, mut scalar) = (self.public_key().to_sec1_uncompressed(), C::ScalarBytes::ZERO);
        self.write(scalar.as_mut());
        let write =
            |writer: &mut Writer<'_>, curve| ec_key::write_secret(writer, scalar.as_ref(), curve, point.as_ref());
        match form {
            Form::Sec1 => write(&mut writer, Some(oid)),
            Form::Pkcs8 => key_file::write_pkcs8(&mut writer, &[EC_PUBLIC_KEY, oid], &|writer| write(writer, None)),
        }
        wipe_bytes(scalar.as_mut());
        writer.finish()
    }
}

/// The forms of a secret key.
#[derive(Clone, Copy)]
enum Form {
    Sec1,
    Pkcs8,
}

impl CurveId {
    /// The curve of a public or secret key in DER.
    ///
    /// # Errors
    ///
    /// [`Error::CurveNotNamed`], [`Error::WrongAlgorithm`], [`Error::Encrypted`], [`Error::Truncated`],
    /// [`Error::MalformedDer`], [`Error::Certificate`], [`Error::NoKeyFound`] or [`Error::TooLong`].
    pub fn from_der(file: &[u8]) -> Result<Self, Error> {
        EcKey::parse(file)?.parameters.into_iter().flatten().next().map(EcParameters::id).ok_or(Error::CurveNotNamed)?
    }
}

/// Reading a file in two parts, so that the multiplication does not share the stack with a decoded PEM block.
impl<C: Curve> SecretKey<C> {
    /// Reads the number in place, and returns the public key that the file claims.
    #[inline(never)]
    pub(super) fn read_der(&mut self, file: &[u8]) -> Result<Option<PublicKey<C>>, Error> {
        let file = EcKey::parse(file)?;
        let scalar = file.scalar.ok_or(Error::ExpectedSecretKey)?;
        // A public key that matches vouches for the curve as well as a name does.
        if let ([None, None], [None, None]) = (file.parameters, file.points) {
            return Err(Error::CurveNotNamed);
        }
        file.parameters.iter().flatten().try_for_each(|parameters| check_curve::<C>(*parameters))?;

        let mut claimed = None;
        let (excess, scalar) =
            scalar.split_at_checked(scalar.len().saturating_sub(C::ScalarBytes::LEN)).unwrap_or_default();
        // The verdict is public, because the caller gets it.
        let fits = Mask::if_zero(excess.iter().fold(0, |any, &byte| any | Word::from(byte))).declassify();
        if !fits || !read_non_zero::<C>(&mut self.number.0, scalar) {
            return Err(Error::SecretOutOfRange);
        }
        for point in file.points.iter().flatten() {
            let public = read_point(point).map_err(|_| Error::KeyMismatch)?;
            if *claimed.get_or_insert(public) != public {
                return Err(Error::KeyMismatch);
            }
        }
        Ok(claimed)
    }

    /// Compares the claim with the secret key's own public key.
    pub(super) fn check_claim(&self, claimed: &Option<PublicKey<C>>) -> Result<(), Error> {
        match claimed {
            Some(claimed) if *claimed != self.public_key() => Err(Error::KeyMismatch),
            _ => Ok(()),
        }
    }
}

fn check_curve<C: Curve>(parameters: EcParameters<'_>) -> Result<(), Error> {
    let same = match parameters {
        EcParameters::Named(oid) => Some(oid) == OidOf::<C>::BYTES,
        EcParameters::Explicit(items) => Explicit::parse(items)?.describe::<C>(),
    };
    if same {
        return Ok(());
    }
    // An id covers only part of the parameters, so a changed copy of this curve can have its id.
    let found = parameters.id()?;
    Err(Error::WrongCurve { found: if found.is::<C>() { CurveId::UNKNOWN } else { found } })
}
