//! The other names of a certificate's subject (RFC 5280, section 4.2.1.6).

use super::der::Writer;
use core::net::IpAddr;

/// The characters in the longest name that DNS can carry (RFC 1035, section 2.3.4).
const MAX_HOST: usize = 253;

/// A `subjectAltName`. These, and not the subject's common name, are what TLS checks a peer against.
///
/// Texts are printable ASCII with no spaces, so give an international domain in its `xn--` form.
/// [`CertificateRequest`](super::CertificateRequest) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AltName<'a> {
    /// A host, such as `"sensor.example.org"` or `"*.example.org"`, with no dot at its end. An address is an [`Ip`](Self::Ip).
    Dns(&'a str),
    /// An IPv4 or IPv6 address.
    Ip(IpAddr),
    /// A mailbox, such as `"fleet@example.org"`.
    Email(&'a str),
    /// A URI with its scheme, such as `"urn:dev:mac:0024befffe804ff1"`.
    Uri(&'a str),
}

impl AltName<'_> {
    pub(super) fn is_valid(&self) -> bool {
        match *self {
            Self::Dns(host) => {
                is_host(host.as_bytes().strip_prefix(b"*.").unwrap_or(host.as_bytes())) && host.len() <= MAX_HOST
            }
            Self::Ip(_) => true,
            Self::Email(mailbox) => {
                let mut parts = mailbox.as_bytes().rsplitn(2, |&byte| byte == b'@');
                parts.next().is_some_and(is_host) && parts.next().is_some_and(is_word)
            }
            Self::Uri(uri) => {
                let mut parts = uri.as_bytes().splitn(2, |&byte| byte == b':');
                parts.next().is_some_and(is_scheme) && parts.next().is_some_and(is_word)
            }
        }
    }

    /// Writes a GeneralName, whose implicit tag tells its kind.
    pub(super) fn write(&self, writer: &mut Writer<'_>) {
        match self {
            Self::Email(mailbox) => writer.item(0x81, mailbox.as_bytes()),
            Self::Dns(host) => writer.item(0x82, host.as_bytes()),
            Self::Uri(uri) => writer.item(0x86, uri.as_bytes()),
            Self::Ip(IpAddr::V4(address)) => writer.item(0x87, &address.octets()),
            Self::Ip(IpAddr::V6(address)) => writer.item(0x87, &address.octets()),
        }
    }
}

fn is_word(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_graphic)
}

/// RFC 1123, section 2.1. The last label is no number, which tells a host from an IPv4 address.
fn is_host(text: &[u8]) -> bool {
    let mut labels = text.rsplit(|&byte| byte == b'.');
    text.len() <= MAX_HOST
        && labels.next().is_some_and(|last| is_label(last) && !last.iter().all(u8::is_ascii_digit))
        && labels.all(is_label)
}

/// Up to 63 letters, digits and inner hyphens. Private networks also use underscores.
fn is_label(text: &[u8]) -> bool {
    !matches!(text, [] | [b'-', ..] | [.., b'-'])
        && text.len() <= 63
        && text.iter().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
}

/// RFC 3986, section 3.1.
fn is_scheme(text: &[u8]) -> bool {
    text.first().is_some_and(u8::is_ascii_alphabetic)
        && text.iter().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.'))
}
