//! Writing a block, as OpenSSL does.

use super::text::{BEGIN, DASHES, END};
use crate::Error;
use crate::encoding::der::Writer;
use base64ct::{Base64Unpadded, Encoding};

/// Writes a block around what `write_der` gives, which may take `ROOM` bytes.
pub fn write<'b, const ROOM: usize>(
    label: &[u8],
    buffer: &'b mut [u8],
    write_der: impl FnOnce(&mut [u8]) -> Result<&[u8], Error>,
) -> Result<&'b str, Error> {
    let mut der = [0; ROOM];
    match write_der(&mut der) {
        // No buffer of the caller's would help.
        Err(Error::BufferTooSmall { .. }) => Err(Error::TooLong),
        written => written.and_then(|der| armour(label, der, buffer)),
    }
}

/// Writes lines of 64 characters, each ended by a line feed.
#[inline(never)]
fn armour<'b>(label: &[u8], mut der: &[u8], buffer: &'b mut [u8]) -> Result<&'b str, Error> {
    let (mut writer, mut group, mut groups) = (Writer::new(buffer), [0; 4], 0u8);
    [BEGIN, label, DASHES].iter().for_each(|part| writer.put(part));
    while !der.is_empty() {
        if groups.is_multiple_of(16) {
            writer.put(b"\n");
        }
        let (bytes, rest) = der.split_at_checked(3).unwrap_or((der, &[]));
        // `base64ct` only ever gets whole groups: with constant lengths, its panic paths fold away.
        let mut whole = [0; 3];
        whole.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
        let _ = Base64Unpadded::encode(&whole, &mut group);
        group.iter_mut().skip(bytes.len() + 1).for_each(|digit| *digit = b'=');
        // This changes no digit, but lets `tools/prove` see that the test for UTF-8 is not of a secret.
        group = (u32::from_ne_bytes(group) & 0x7f7f_7f7f).to_ne_bytes();
        writer.put(&group);
        (der, groups) = (rest, groups.wrapping_add(1));
    }
    [b"\n", END, label, DASHES, b"\n"].iter().for_each(|part| writer.put(part));
    // This tests only the top bit of each byte, which is 0 whatever the secret.
    core::str::from_utf8(writer.finish()?).map_err(|_| Error::MalformedPem)
}
