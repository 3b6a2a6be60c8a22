//! A certificate request (PKCS#10, RFC 2986): a name and a public key, signed by that key.

use super::algorithm::{self, EC_PUBLIC_KEY, ED25519, Identifier};
use super::der::{self, CONTEXT_0, INTEGER, SEQUENCE, Writer};
use super::key_file;
use super::name::{Name, NameAttribute};
use super::oid::OidOf;
use crate::ecdsa::SigningKey;
use crate::{Curve, Error, ed25519};

/// # Certificate requests
///
/// Needs the feature `sha2`.
impl<C: Curve> SigningKey<C> {
    /// Writes a PKCS#10 request for this key into the start of `buffer`, and returns it. It asks for no extensions, and is
    /// signed as [`sign`](Self::sign) does. It takes two multiplications.
    ///
    /// ```
    /// use curvesmith::{curves::P256, ecdsa::SigningKey, encoding::NameAttribute};
    ///
    /// let (key, mut buffer) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0; 204]);
    /// let request = key.to_certificate_request_der(&[NameAttribute::organization("CSR")], &mut buffer)?;
    /// assert_eq!(request.len(), 3 + usize::from(request[2]));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadSubject`], [`Error::NoObjectIdentifier`], or [`Error::BufferTooSmall`] with a size that has room for the
    /// longest signature.
    #[doc(alias("csr", "pkcs10"))]
    pub fn to_certificate_request_der<'b>(
        &self,
        subject: &[NameAttribute<'_>],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let point = self.verifying_key().to_sec1_uncompressed();
        let request = CertificateRequest {
            subject: Name::new(subject)?,
            key_algorithm: &[EC_PUBLIC_KEY, OidOf::<C>::BYTES.ok_or(Error::NoObjectIdentifier)?],
            public: point.as_ref(),
            signature_algorithm: &[&algorithm::ecdsa_with_default_hash::<C>()],
        };
        let longest = const { der::size(2 * der::size(C::N_BITS / 8 + 1)) };
        request.sign(longest, |info| self.sign(info).to_der(), buffer)
    }
}

/// # Certificate requests
///
/// Needs the feature `sha2`.
impl ed25519::SigningKey {
    /// Writes a PKCS#10 request for this key into the start of `buffer`, and returns it. It asks for no extensions.
    ///
    /// ```
    /// use curvesmith::{ed25519::SigningKey, encoding::NameAttribute};
    ///
    /// let (key, mut buffer) = (SigningKey::from_bytes(&[7; 32]), [0; 256]);
    /// let request = key.to_certificate_request_der(&[NameAttribute::organization("CSR")], &mut buffer)?;
    /// assert_eq!(request.len(), 144);
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadSubject`] or [`Error::BufferTooSmall`].
    #[doc(alias("csr", "pkcs10"))]
    #[inline]
    pub fn to_certificate_request_der<'b>(
        &self,
        subject: &[NameAttribute<'_>],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let request = CertificateRequest {
            subject: Name::new(subject)?,
            key_algorithm: &[ED25519],
            public: &self.public.bytes,
            signature_algorithm: &[ED25519],
        };
        request.sign(size_of::<ed25519::Signature>(), |info| self.sign(info).to_bytes(), buffer)
    }
}

/// What a request holds besides its signature, for a key of any algorithm.
struct CertificateRequest<'a> {
    subject: Name<'a>,
    key_algorithm: Identifier<'a>,
    public: &'a [u8],
    signature_algorithm: Identifier<'a>,
}

impl CertificateRequest<'_> {
    /// Writes the request, with a signature from `sign` of at most `longest` bytes.
    fn sign<'b, S: AsRef<[u8]>>(
        &self,
        longest: usize,
        sign: impl FnOnce(&[u8]) -> S,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        // The header's size depends on the signature, so the signed part is written once to be signed and again in its place.
        let mut info = Writer::new(buffer);
        self.write_info(&mut info);
        let mut algorithm = Writer::new(&mut []);
        algorithm::write(&mut algorithm, self.signature_algorithm);
        let needed = der::size(info.length() + algorithm.length() + der::size(1 + longest));
        let too_small = |_| Error::BufferTooSmall { needed };
        let signature = sign(info.finish().map_err(too_small)?);

        let mut writer = Writer::new(buffer);
        writer.nested(SEQUENCE, &|writer| {
            self.write_info(writer);
            algorithm::write(writer, self.signature_algorithm);
            writer.bits(signature.as_ref());
        });
        writer.finish().map_err(too_small)
    }

    /// Writes the CertificationRequestInfo, with no attributes.
    fn write_info(&self, writer: &mut Writer<'_>) {
        writer.nested(SEQUENCE, &|writer| {
            writer.item(INTEGER, &[0]);
            self.subject.write(writer);
            key_file::write_spki(writer, self.key_algorithm, self.public);
            writer.item(CONTEXT_0, &[]);
        });
    }
}
