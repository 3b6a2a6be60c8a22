//! A certificate request (PKCS#10, RFC 2986): a name and a public key, signed by that key.

use super::algorithm::Identifier;
use super::der::{self, CONTEXT_0, INTEGER, SEQUENCE, Writer};
use super::impl_for::impl_for;
use super::key_file;
use super::keys::{PublicKeyFile, SecretKeyFile};
use super::name::{Name, NameAttribute};
use crate::{ByteArray, Curve, Error, ecdsa, eddsa};

/// A key that signs as X.509 has it.
pub trait X509Signer: SecretKeyFile {
    /// The bytes in its longest signature.
    const LONGEST: usize;

    fn signature_algorithm() -> Identifier;
    fn sign_x509(&self, message: &[u8]) -> impl AsRef<[u8]> + use<Self>;
}

impl<C: Curve> X509Signer for ecdsa::SigningKey<C> {
    const LONGEST: usize = der::size(2 * der::size(C::ORDER_BITS / 8 + 1));

    fn signature_algorithm() -> Identifier {
        Identifier::ecdsa::<C>()
    }

    fn sign_x509(&self, message: &[u8]) -> impl AsRef<[u8]> + use<C> {
        self.sign(message).to_der()
    }
}

impl<S: eddsa::HasDefaultHash> X509Signer for eddsa::SigningKey<S> {
    const LONGEST: usize = S::SignatureBytes::LEN;

    /// RFC 8410 gives keys and signatures one identifier.
    fn signature_algorithm() -> Identifier {
        Identifier { oid: const { Self::Public::ALGORITHM.oid() }, curve: None }
    }

    fn sign_x509(&self, message: &[u8]) -> impl AsRef<[u8]> + use<S> {
        self.sign(message).to_bytes()
    }
}

impl_for! { signing_keys:
    /// # Certificate requests
    ///
    /// Needs the feature `sha2`.
    impl {
        /// Writes a PKCS#10 request for this key into the start of `buffer`, and returns it. It asks for no extensions,
        /// and is signed as [`sign`](Self::sign) does. [`NameAttribute`] has an example.
        ///
        /// # Errors
        ///
        /// [`Error::BadSubject`], [`Error::NoObjectIdentifier`], or [`Error::BufferTooSmall`] with a size that has room for
        /// the longest signature.
        #[doc(alias("csr", "pkcs10"))]
        pub fn to_certificate_request_der<'b>(
            &self,
            subject: &[NameAttribute<'_>],
            buffer: &'b mut [u8],
        ) -> Result<&'b [u8], Error> {
            write(self, Name::new(subject)?, buffer)
        }
    }
}

fn write<'b, K: X509Signer>(key: &K, subject: Name<'_>, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
    let (identifier, public, algorithm) = (K::Public::identifier()?, key.public().encode(), K::signature_algorithm());
    // The CertificationRequestInfo, with no attributes.
    let write_info = |writer: &mut Writer<'_>| {
        writer.nested(SEQUENCE, &|writer| {
            writer.item(INTEGER, &[0]);
            subject.write(writer);
            key_file::write_spki(writer, &identifier, public.as_ref());
            writer.item(CONTEXT_0, &[]);
        });
    };
    // The header's size depends on the signature, so the signed part is written once to be signed and again in its place.
    let mut info = Writer::new(buffer);
    write_info(&mut info);
    let needed = der::size(info.length() + der::size(der::size(algorithm.oid.len())) + der::size(1 + K::LONGEST));
    let too_small = |_| Error::BufferTooSmall { needed };
    let signature = key.sign_x509(info.finish().map_err(too_small)?);

    let mut writer = Writer::new(buffer);
    writer.nested(SEQUENCE, &|writer| {
        write_info(writer);
        algorithm.write(writer);
        writer.bits(signature.as_ref());
    });
    writer.finish().map_err(too_small)
}
