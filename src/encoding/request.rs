//! A certificate request (PKCS#10, RFC 2986): a name, a public key and some attributes, signed by that key.

use super::alt_name::AltName;
use super::der::{self, BOOLEAN, CONTEXT_0, INTEGER, OCTET_STRING, OID, SEQUENCE, SET, Writer};
use super::impl_for::impl_for;
use super::key_file;
use super::name::{self, Name, NameAttribute};
use super::x509::{X509Key, X509Signer};
use crate::Error;
use core::fmt;

/// 1.2.840.113549.1.9.7 and 14 (RFC 2985, section 5.4).
const CHALLENGE_PASSWORD: &[u8] = &[0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 1, 9, 7];
const EXTENSION_REQUEST: &[u8] = &[0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 1, 9, 14];
/// 2.5.29.17.
const SUBJECT_ALT_NAME: &[u8] = &[0x55, 0x1d, 17];

/// What a PKCS#10 request asks for: a subject, and perhaps alternative names and a challenge password. It needs no heap.
///
/// ```
/// # #[cfg(feature = "sha2")] {
/// use curvesmith::ecdsa::SigningKey;
/// use curvesmith::encoding::{AltName, CertificateRequest, NameAttribute};
/// use curvesmith::{Error, curves::P256};
///
/// let subject = [NameAttribute::common_name("sensor 17")];
/// let names = [AltName::Dns("sensor17.example.org"), AltName::Ip([192, 0, 2, 17].into())];
/// let request = CertificateRequest::new(&subject).alt_names(&names).challenge_password("one-time code");
///
/// let (key, mut buffer) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0; 320]);
/// let der = request.to_der(&key, &mut buffer)?;
///
/// // A key in a secure element signs through a closure.
/// # let (public, secure_element) = (key.verifying_key(), |message: &[u8]| Ok::<_, Error>(key.sign(message)));
/// assert_eq!(request.to_der_with(&public, |message| secure_element(message), &mut [0; 320])?, der);
///
/// # #[cfg(feature = "pem")]
/// assert!(request.to_pem(&key, &mut [0; 512])?.starts_with("-----BEGIN CERTIFICATE REQUEST-----\n"));
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// Writing one can fail with [`Error::BadSubject`], [`Error::BadAltName`], [`Error::BadChallengePassword`],
/// [`Error::NoObjectIdentifier`], or [`Error::BufferTooSmall`] with a size that has room for the longest signature.
#[derive(Clone, Copy)]
#[doc(alias("csr", "pkcs10"))]
#[must_use]
pub struct CertificateRequest<'a> {
    subject: &'a [NameAttribute<'a>],
    alt_names: &'a [AltName<'a>],
    password: Option<&'a str>,
}

impl<'a> CertificateRequest<'a> {
    /// A request for this subject, which may be empty if there are alternative names.
    pub const fn new(subject: &'a [NameAttribute<'a>]) -> Self {
        Self { subject, alt_names: &[], password: None }
    }

    /// Asks for these names as the `subjectAltName`. With an empty subject the extension is critical, as RFC 5280 requires.
    pub const fn alt_names(self, alt_names: &'a [AltName<'a>]) -> Self {
        Self { alt_names, ..self }
    }

    /// Adds the `challengePassword` of SCEP and EST, of 1 to 255 characters. The request holds it in the clear.
    pub const fn challenge_password(self, password: &'a str) -> Self {
        Self { password: Some(password), ..self }
    }

    /// Signs with an ECDSA or EdDSA `SigningKey`, as its `sign` does. Writes the request into the start of `buffer`, and
    /// returns it.
    pub fn to_der<'b>(&self, key: &impl X509Signer, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        self.to_der_with(&key.key(), |message| Ok(key.sign_x509(message)), buffer)
    }

    /// [`to_der`](Self::to_der) for a `VerifyingKey` whose secret is elsewhere, or is to sign in a hedged or hardened form.
    ///
    /// `sign` is called at most once, with the whole message, and returns the key's `Signature` or an error of your own. For
    /// ECDSA it must hash the message with the curve's default hash, which is SHA-256 on P-256. The signature
    /// is not checked here, so that the program links no verifier.
    pub fn to_der_with<'b, K: X509Key, E: From<Error>>(
        &self,
        key: &K,
        sign: impl FnOnce(&[u8]) -> Result<K::Signature, E>,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], E> {
        let subject = Name::new(self.subject)?;
        if !self.password.is_none_or(|password| matches!(name::characters(password), 1..=255)) {
            return Err(Error::BadChallengePassword.into());
        }
        let length = der::length_of(&|writer| {
            subject.write(writer);
            self.alt_names.iter().for_each(|name| name.write(writer));
        });
        if length > name::MAX_NAME || !self.alt_names.iter().all(AltName::is_valid) {
            return Err(Error::BadAltName.into());
        }
        write(key, subject, &|writer| self.write_attributes(writer), sign, buffer)
    }

    /// DER sorts a set by its items' bytes. Here that is by their lengths, and then by their identifiers.
    fn write_attributes(&self, writer: &mut Writer<'_>) {
        let (password, extensions): (Part<'_>, Part<'_>) =
            (&|writer| self.write_password(writer), &|writer| self.write_extensions(writer));
        let in_order = der::length_of(password) <= der::length_of(extensions);
        for part in if in_order { [password, extensions] } else { [extensions, password] } {
            part(writer);
        }
    }

    /// RFC 2985 asks for a PrintableString wherever that will do.
    fn write_password(&self, writer: &mut Writer<'_>) {
        let Some(password) = self.password else { return };
        let tag = if password.bytes().all(name::is_printable) { name::PRINTABLE_STRING } else { name::UTF8_STRING };
        write_attribute(writer, CHALLENGE_PASSWORD, &|writer| writer.item(tag, password.as_bytes()));
    }

    fn write_extensions(&self, writer: &mut Writer<'_>) {
        let names: Part<'_> = &|writer| self.alt_names.iter().for_each(|name| name.write(writer));
        let extension: Part<'_> = &|writer| {
            writer.item(OID, SUBJECT_ALT_NAME);
            if self.subject.is_empty() {
                writer.item(BOOLEAN, &[0xff]);
            }
            writer.nested(OCTET_STRING, &|writer| writer.nested(SEQUENCE, names));
        };
        if !self.alt_names.is_empty() {
            let list: Part<'_> = &|writer| writer.nested(SEQUENCE, extension);
            write_attribute(writer, EXTENSION_REQUEST, &|writer| writer.nested(SEQUENCE, list));
        }
    }
}

impl fmt::Debug for CertificateRequest<'_> {
    /// It does not show the password.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("CertificateRequest");
        fields.field("subject", &self.subject).field("alt_names", &self.alt_names).finish_non_exhaustive()
    }
}

impl_for! { signing_keys:
    /// # Certificate requests
    impl {
        /// Writes a PKCS#10 request for this key and a subject alone, as [`CertificateRequest::to_der`] does, in less code.
        /// [`NameAttribute`] has an example.
        ///
        /// # Errors
        ///
        /// [`Error::BadSubject`], [`Error::NoObjectIdentifier`], or [`Error::BufferTooSmall`] with a size that has room for
        /// the longest signature.
        pub fn to_certificate_request_der<'b>(
            &self,
            subject: &[NameAttribute<'_>],
            buffer: &'b mut [u8],
        ) -> Result<&'b [u8], Error> {
            let subject = Name::new(subject)?;
            write(&self.key(), subject, &|_| {}, |message| Ok(self.sign(message)), buffer)
        }
    }
}

/// Writes some items.
type Part<'a> = &'a dyn Fn(&mut Writer<'_>);

fn write_attribute(writer: &mut Writer<'_>, oid: &[u8], value: Part<'_>) {
    writer.nested(SEQUENCE, &|writer| {
        writer.item(OID, oid);
        writer.nested(SET, value);
    });
}

fn write<'b, K: X509Key, E: From<Error>>(
    key: &K,
    subject: Name<'_>,
    attributes: Part<'_>,
    sign: impl FnOnce(&[u8]) -> Result<K::Signature, E>,
    buffer: &'b mut [u8],
) -> Result<&'b [u8], E> {
    let (identifier, public, algorithm) = (K::identifier()?, key.encode(), K::signature_algorithm());
    // The CertificationRequestInfo.
    let write_info = |writer: &mut Writer<'_>| {
        writer.nested(SEQUENCE, &|writer| {
            writer.item(INTEGER, &[0]);
            subject.write(writer);
            key_file::write_spki(writer, &identifier, public.as_ref());
            writer.nested(CONTEXT_0, attributes);
        });
    };
    // The header's size depends on the signature, so the signed part is written once to be signed and again in its place.
    let mut info = Writer::new(buffer);
    write_info(&mut info);
    let needed = der::size(info.length() + der::size(der::size(algorithm.oid.len())) + der::size(1 + K::LONGEST));
    let too_small = |_| Error::BufferTooSmall { needed };
    let signature = K::encode_signature(&sign(info.finish().map_err(too_small)?)?);

    let mut writer = Writer::new(buffer);
    writer.nested(SEQUENCE, &|writer| {
        write_info(writer);
        algorithm.write(writer);
        writer.bits(signature.as_ref());
    });
    Ok(writer.finish().map_err(too_small)?)
}
