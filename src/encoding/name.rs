//! The name of a certificate's subject (RFC 5280, section 4.1.2.4), as a list of attributes.

use super::der::{self, OID, SEQUENCE, SET, Writer};
use crate::Error;
use core::ops::RangeInclusive;

pub const UTF8_STRING: u8 = 0x0c;
pub const PRINTABLE_STRING: u8 = 0x13;
const IA5_STRING: u8 = 0x16;

const EMAIL_ADDRESS: &[u32] = &[1, 2, 840, 113_549, 1, 9, 1];
const DOMAIN_COMPONENT: &[u32] = &[0, 9, 2342, 19_200_300, 100, 1, 25];

/// The bytes in the longest name, which keeps every length around it below 64 KiB.
pub const MAX_NAME: usize = 60 * 1024;

/// One part of a subject's name, such as `CN=sensor 17`. A name lists them from the widest to the narrowest.
///
/// ```
/// # #[cfg(feature = "sha2")] {
/// use curvesmith::{curves::P256, ecdsa::SigningKey, encoding::NameAttribute};
///
/// let subject = [
///     NameAttribute::country("SE"),
///     NameAttribute::organization("Example AB"),
///     NameAttribute::organizational_unit("Sensors"),
///     NameAttribute::common_name("sensor 17"),
///     NameAttribute::serial_number("0017"),
///     // Matter's vendor id.
///     NameAttribute::new(&[1, 3, 6, 1, 4, 1, 37244, 2, 1], "FFF1"),
/// ];
/// let (key, mut buffer) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0; 320]);
/// let request = key.to_certificate_request_der(&subject, &mut buffer)?;
/// assert!(request.windows(9).any(|bytes| bytes == b"sensor 17"));
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameAttribute<'a> {
    oid: &'a [u32],
    value: &'a str,
}

/// Gives each attribute a constructor, from its object identifier.
macro_rules! named_attributes {
    ($($(#[$doc:meta])* $name:ident: $oid:expr,)+) => {$(
        $(#[$doc])*
        #[must_use]
        pub const fn $name(value: &'a str) -> Self {
            Self::new($oid, value)
        }
    )+};
}

impl<'a> NameAttribute<'a> {
    /// Any attribute, by the arcs of its object identifier. One that RFC 5280 lists has the type and the limit of length
    /// that it gives there, and any other is a UTF8String.
    #[must_use]
    pub const fn new(oid: &'a [u32], value: &'a str) -> Self {
        Self { oid, value }
    }

    named_attributes! {
        /// CN, of at most 64 characters.
        common_name: &[2, 5, 4, 3],
        /// O, of at most 64 characters.
        organization: &[2, 5, 4, 10],
        /// OU, of at most 64 characters.
        organizational_unit: &[2, 5, 4, 11],
        /// C: a PrintableString of two letters.
        country: &[2, 5, 4, 6],
        /// The device's serialNumber: a PrintableString of at most 64 ASCII letters, digits, spaces and `'()+,-./:=?`.
        serial_number: &[2, 5, 4, 5],
        /// emailAddress: an IA5String of at most 255 ASCII characters.
        email_address: EMAIL_ADDRESS,
        /// DC: an IA5String, which is ASCII, of one label of a domain's name.
        domain_component: DOMAIN_COMPONENT,
    }

    /// The tag that RFC 5280, appendix A.1, gives the value, and the number of characters that it may have.
    fn syntax(&self) -> (u8, RangeInclusive<usize>) {
        match self.oid {
            // commonName, organizationName, organizationalUnitName and title.
            [2, 5, 4, 3 | 10..=12] => (UTF8_STRING, 1..=64),
            // localityName, stateOrProvinceName and pseudonym.
            [2, 5, 4, 7 | 8 | 65] => (UTF8_STRING, 1..=128),
            // surname, name, givenName, initials and generationQualifier.
            [2, 5, 4, 4 | 41..=44] => (UTF8_STRING, 1..=32_768),
            // serialNumber, countryName and dnQualifier.
            [2, 5, 4, 5] => (PRINTABLE_STRING, 1..=64),
            [2, 5, 4, 6] => (PRINTABLE_STRING, 2..=2),
            [2, 5, 4, 46] => (PRINTABLE_STRING, 1..=MAX_NAME),
            EMAIL_ADDRESS => (IA5_STRING, 1..=255),
            DOMAIN_COMPONENT => (IA5_STRING, 1..=MAX_NAME),
            _ => (UTF8_STRING, 1..=MAX_NAME),
        }
    }

    fn is_valid(&self) -> bool {
        let (tag, lengths) = self.syntax();
        let allowed = |byte: u8| match byte {
            _ if is_printable(byte) => true,
            ..0x80 => tag != PRINTABLE_STRING,
            _ => tag == UTF8_STRING,
        };
        matches!(self.oid, [0 | 1, ..40, ..] | [2, ..0xffff_ff00, ..])
            && lengths.contains(&characters(self.value))
            && self.value.bytes().all(allowed)
    }

    fn write_oid(&self, writer: &mut Writer<'_>) {
        let [first, second, rest @ ..] = self.oid else { return };
        // The first two arcs share a number. Each is written in base 128, with the top bit set on all but its last digit.
        for arc in [first.wrapping_mul(40).wrapping_add(*second)].iter().chain(rest) {
            for shift in [28, 21, 14, 7] {
                if arc >> shift != 0 {
                    writer.put(&[(arc >> shift) as u8 | 0x80]);
                }
            }
            writer.put(&[*arc as u8 & 0x7f]);
        }
    }
}

/// Whether a PrintableString may hold it.
pub fn is_printable(byte: u8) -> bool {
    matches!(byte, b' ' | b'\''..=b')' | b'+'..=b':' | b'=' | b'?' | b'A'..=b'Z' | b'a'..=b'z')
}

/// The characters in a text. Each has one byte that continues no other.
pub fn characters(text: &str) -> usize {
    text.bytes().filter(|byte| byte & 0xc0 != 0x80).count()
}

/// A list of attributes that can be written.
#[derive(Clone, Copy)]
pub struct Name<'a>(&'a [NameAttribute<'a>]);

impl<'a> Name<'a> {
    /// Checks each attribute, and the length of them all.
    pub fn new(attributes: &'a [NameAttribute<'a>]) -> Result<Self, Error> {
        let name = Self(attributes);
        if der::length_of(&|writer| name.write(writer)) <= MAX_NAME && attributes.iter().all(NameAttribute::is_valid) {
            Ok(name)
        } else {
            Err(Error::BadSubject)
        }
    }

    /// Writes it, with each attribute in a set of its own.
    pub fn write(self, writer: &mut Writer<'_>) {
        writer.nested(SEQUENCE, &|writer| {
            for attribute in self.0 {
                writer.nested(SET, &|writer| {
                    writer.nested(SEQUENCE, &|writer| {
                        writer.nested(OID, &|writer| attribute.write_oid(writer));
                        writer.item(attribute.syntax().0, attribute.value.as_bytes());
                    });
                });
            }
        });
    }
}
