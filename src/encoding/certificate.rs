//! The way to the public key in an X.509 certificate (RFC 5280, section 4.1). Nothing else in one is looked into.

use super::der::{BIT_STRING, CONTEXT_0, INTEGER, Malformed, Reader, SEQUENCE};
use crate::Error;

/// Whether these items, which may be cut short, begin a TBSCertificate.
pub fn begins(body: Reader<'_>) -> bool {
    // Version 1 leaves its version out, and then only the run of items tells it from a request or a revocation list.
    matches!(body.0, [CONTEXT_0, 3, INTEGER, 1, ..]) || find_key_info(body).is_ok()
}

/// The SubjectPublicKeyInfo of the certificate at the start of a file.
pub fn key_info(file: &[u8]) -> Result<&[u8], Error> {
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
    Reader(rest).end_of_file()?;
    Ok(key_info)
}

fn find_key_info(mut body: Reader<'_>) -> Result<&[u8], Malformed> {
    body.optional(CONTEXT_0)?;
    // The serial number, the signature's algorithm, the issuer, the validity and the subject.
    for tag in [INTEGER, SEQUENCE, SEQUENCE, SEQUENCE, SEQUENCE] {
        body.item(tag)?;
    }
    body.whole(SEQUENCE)
}
