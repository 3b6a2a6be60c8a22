//! The way to the public key in an X.509 certificate (RFC 5280, section 4.1). Nothing else in one is looked into.

use super::der::{self, BIT_STRING, CONTEXT_0, INTEGER, Malformed, Reader, SEQUENCE};
use crate::{Curve, Error, PublicKey, ecdsa, x25519};

macro_rules! public_keys {
    ($($(#[$attribute:meta])* [$($curve:ident)?] $key:ty),*) => {$(
        /// # Certificates
        $(#[$attribute])*
        impl$(<$curve: Curve>)? $key {
            /// Reads the subject's key out of an X.509 certificate, and **checks no chain**: not the signature, the issuer,
            /// the dates or the key's usage. Use it on a certificate that you already trust, such as the device's own.
            ///
            /// # Errors
            ///
            /// [`Error::NoCertificateFound`], or those of [`from_der`](Self::from_der).
            #[inline]
            pub fn from_unverified_certificate_der(certificate: &[u8]) -> Result<Self, Error> {
                Self::from_der(key_info(certificate)?)
            }
        }
    )*};
}

public_keys! {
    ///
    /// ```
    /// use curvesmith::{Error, PublicKey, curves::P256};
    ///
    /// # let public = curvesmith::SecretKey::<P256>::from_slice(&[7; 32])?.public_key();
    /// # let head = [0x30, 115, 0x30, 107, 0xa0, 3, 2, 1, 2, 2, 1, 1, 0x30, 0, 0x30, 0, 0x30, 0, 0x30, 0];
    /// # let flash = [&head, public.to_public_key_der(&mut [0; 91])?, &[0x30, 0, 3, 2, 0, 0], &[0xff; 9]].concat();
    /// assert_eq!(PublicKey::from_unverified_certificate_der(&flash), Ok(public));
    /// # Ok::<(), Error>(())
    /// ```
    [C] PublicKey<C>,
    [C] ecdsa::VerifyingKey<C>,
    [] x25519::PublicKey,
    #[cfg(feature = "digest")] [] crate::ed25519::VerifyingKey
}

/// Whether these items, which may be cut short, begin a TBSCertificate.
pub fn begins(body: Reader<'_>) -> bool {
    // Version 1 leaves its version out, and then only the run of items tells it from a request or a revocation list.
    matches!(body.0, [CONTEXT_0, 3, INTEGER, 1, ..]) || find_key_info(body).is_ok()
}

/// The SubjectPublicKeyInfo of a certificate, which padding may follow.
fn key_info(file: &[u8]) -> Result<&[u8], Error> {
    let mut outer = Reader(file);
    let length = outer.header(SEQUENCE).map_err(|_| Error::NoCertificateFound)?;
    let mut body = outer;
    if body.header(SEQUENCE).is_err() || !begins(body) {
        return Err(Error::NoCertificateFound);
    }
    let (items, rest) = outer.0.split_at_checked(length).ok_or(Error::Truncated)?;
    let mut items = Reader(items);
    let key_info = find_key_info(items.sequence()?)?;
    // The issuer's algorithm and signature.
    items.sequence()?;
    items.item(BIT_STRING)?;
    items.end()?;
    if der::is_padding(rest) { Ok(key_info) } else { Err(Error::MalformedDer) }
}

fn find_key_info(mut body: Reader<'_>) -> Result<&[u8], Malformed> {
    body.optional(CONTEXT_0)?;
    // The serial number, the signature's algorithm, the issuer, the validity and the subject.
    for tag in [INTEGER, SEQUENCE, SEQUENCE, SEQUENCE, SEQUENCE] {
        body.item(tag)?;
    }
    body.whole(SEQUENCE)
}
