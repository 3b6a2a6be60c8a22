//! The wrappers that keys of every algorithm share: SPKI (RFC 5280) and PKCS#8 (RFC 5958). It tells them from other files.
//!
//! Nothing here looks into a secret. Only its length matters, which the length of the file shows anyway.

use super::algorithm::{Algorithm, DSA, Identifier, RSA};
use super::certificate;
use super::der::{BIT_STRING, CONTEXT_0, CONTEXT_1, INTEGER, Malformed, OCTET_STRING, OID, Reader, SEQUENCE, Writer};
use crate::Error;

/// The bytes in the longest file that is read.
pub const MAX_FILE: usize = 64 * 1024;

/// The bytes in the longest key that is written: the widest scalar and point, the longest identifier, and the rest of PKCS#8.
#[cfg(any(feature = "pem", feature = "spki"))]
pub const MAX_KEY_DER: usize = 3 * crate::arch::MAX_BITS / 8 + super::oid::CAPACITY + 48;

/// The parts of a key file. What they hold is up to the algorithm.
#[derive(Clone, Copy)]
pub struct KeyFile<'a> {
    pub algorithm: Algorithm,
    /// The algorithm's parameters, or NULL, or nothing.
    pub parameters: Reader<'a>,
    pub secret: Option<&'a [u8]>,
    /// Beside a secret, it may still begin with the zero that counts a bit string's unused bits.
    pub public: Option<&'a [u8]>,
    /// Whether it is DER, whose secret has a further wrapper.
    pub is_der: bool,
}

impl<'a> KeyFile<'a> {
    /// Reads SPKI, PKCS#8, or a key of SEC 1 with no wrapper, unless another algorithm is `wanted`.
    pub fn parse(wanted: Option<Algorithm>, file: &'a [u8]) -> Result<Self, Error> {
        if file.len() > MAX_FILE {
            return Err(Error::TooLong);
        }
        let mut start = Reader(file);
        // `openssl ecparam -genkey` writes the curve before the key, which names it again.
        start.optional(OID).map_err(|_| Error::NoKeyFound)?;
        let mut outer = start;
        let length = outer.header(SEQUENCE).map_err(|_| match start.0 {
            [SEQUENCE] | [SEQUENCE, 0x81 | 0x82] | [SEQUENCE, 0x82, _] => Error::Truncated,
            [SEQUENCE, 0x81 | 0x82, ..] => Error::MalformedDer,
            _ => Error::NoKeyFound,
        })?;
        let Some((items, rest)) = outer.0.split_at_checked(length) else {
            // The start of a file is enough to tell that the rest would not help.
            return Err(match Self::read(wanted, start, outer) {
                Ok(_) | Err(Error::MalformedDer) => Error::Truncated,
                Err(error) => error,
            });
        };
        let key = Self::read(wanted, start, Reader(items))?;
        Reader(rest).end_of_file()?;
        Ok(key)
    }

    /// Tells the forms apart by the tags of their first items.
    fn read(wanted: Option<Algorithm>, mut file: Reader<'a>, mut items: Reader<'a>) -> Result<Self, Error> {
        let ((algorithm, parameters), secret, public) = match *items.0 {
            [SEQUENCE, ..] => (read_algorithm(wanted, &mut items, BIT_STRING)?, None, Some(items.bits()?)),
            [INTEGER, 1, 0 | 1, SEQUENCE, ..] => {
                items.item(INTEGER)?;
                let algorithm = read_algorithm(wanted, &mut items, OCTET_STRING)?;
                let secret = items.item(OCTET_STRING)?;
                // Attributes, such as the key usage that Windows adds.
                items.optional(CONTEXT_0)?;
                (algorithm, Some(secret), read_public_in_pkcs8(&mut items)?)
            }
            [INTEGER, 1, _, OCTET_STRING, ..] => {
                items = Reader(&[]);
                ((Algorithm::Ec.check(wanted)?, items), Some(file.whole(SEQUENCE)?), None)
            }
            [] | [INTEGER] | [INTEGER, 1] | [INTEGER, 1, _] => return Err(Error::MalformedDer),
            _ => return Err(unwrapped_key(items).unwrap_or(Error::NoKeyFound)),
        };
        items.end()?;
        Ok(Self { algorithm, parameters, secret, public, is_der: true })
    }
}

/// Reads the algorithm and parameters of a key that has the tag `key`. Many other structures have a sequence here too.
fn read_algorithm<'a>(
    wanted: Option<Algorithm>,
    items: &mut Reader<'a>,
    key: u8,
) -> Result<(Algorithm, Reader<'a>), Error> {
    let mut start = *items;
    start.header(SEQUENCE)?;
    if !matches!(start.0, [] | [OID, ..]) {
        return Err(if certificate::begins(start) { Error::Certificate } else { Error::NoKeyFound });
    }
    let mut identifier = items.sequence()?;
    match Algorithm::from_oid(identifier.item(OID)?).and_then(|found| found.check(wanted)) {
        Err(Error::WrongAlgorithm { .. }) if !items.next_is(key) => Err(Error::NoKeyFound),
        algorithm => Ok((algorithm?, identifier)),
    }
}

/// RFC 5958 has a bit string under an implicit \[1\], whose count of unused bits wolfSSL leaves out. Under an explicit
/// \[1\], ring has a bit string, and older wolfSSL an octet string.
fn read_public_in_pkcs8<'a>(items: &mut Reader<'a>) -> Result<Option<&'a [u8]>, Malformed> {
    const IMPLICIT_1: u8 = 0x81;
    let Some(mut inner) = items.optional(CONTEXT_1)?.map(Reader) else { return items.optional(IMPLICIT_1) };
    let public = if inner.next_is(OCTET_STRING) { inner.item(OCTET_STRING)? } else { inner.bits()? };
    inner.end().map(|()| Some(public))
}

/// Tells the keys of RSA (PKCS#1) and DSA that have no wrapper from other lists of numbers, such as parameters.
fn unwrapped_key(mut items: Reader<'_>) -> Result<Error, Malformed> {
    Ok(match (items.unsigned()?, items.unsigned()?) {
        // After its version and modulus, RSA has a short exponent, where DSA has the prime q.
        ([], modulus) if modulus.len() >= 64 && items.unsigned()?.len() < 20 => RSA,
        ([], modulus) if modulus.len() >= 64 => DSA,
        (modulus, [3] | [1, 0, 1]) if modulus.len() >= 64 => RSA,
        _ => Error::NoKeyFound,
    })
}

/// Writes a SubjectPublicKeyInfo.
pub fn write_spki(writer: &mut Writer<'_>, identifier: &Identifier, public: &[u8]) {
    writer.nested(SEQUENCE, &|writer| {
        identifier.write(writer);
        writer.bits(public);
    });
}

/// Writes version 1 of PKCS#8 around what `write_secret` gives.
pub fn write_pkcs8(writer: &mut Writer<'_>, identifier: &Identifier, write_secret: &dyn Fn(&mut Writer<'_>)) {
    writer.nested(SEQUENCE, &|writer| {
        writer.item(INTEGER, &[0]);
        identifier.write(writer);
        writer.nested(OCTET_STRING, write_secret);
    });
}
