//! A strict reader and a writer of DER (X.690), for one-byte tags and lengths below 64 KiB.
//!
//! Both branch on tags and lengths, and copy contents without looking at them, so contents may be secret.

use crate::Error;
use crate::arch::wipe_bytes;

#[cfg(feature = "digest")]
pub const BOOLEAN: u8 = 0x01;
pub const INTEGER: u8 = 0x02;
pub const BIT_STRING: u8 = 0x03;
pub const OCTET_STRING: u8 = 0x04;
pub const OID: u8 = 0x06;
pub const SEQUENCE: u8 = 0x30;
#[cfg(feature = "digest")]
pub const SET: u8 = 0x31;
/// The constructed, context-specific tag \[0\].
pub const CONTEXT_0: u8 = 0xa0;
/// Likewise, \[1\].
pub const CONTEXT_1: u8 = 0xa1;
/// All of a NULL: its tag and its length.
pub const NULL: &[u8] = &[0x05, 0];

/// The input is not the DER that was expected. It has no size, which keeps the reader's results in registers.
pub struct Malformed;

impl From<Malformed> for Error {
    #[inline]
    fn from(_: Malformed) -> Self {
        Self::MalformedDer
    }
}

/// The items that are still to be read.
#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    /// Whether the next item has this tag.
    #[inline]
    pub fn next_is(&self, tag: u8) -> bool {
        self.0.first() == Some(&tag)
    }

    /// Reads a tag and a length in its shortest form, and returns the length.
    #[inline]
    pub fn header(&mut self, tag: u8) -> Result<usize, Malformed> {
        let (found, length, rest) = match *self.0 {
            [found, length @ ..=0x7f, ref rest @ ..] | [found, 0x81, length @ 0x80..=0xff, ref rest @ ..] => {
                (found, length.into(), rest)
            }
            [found, 0x82, high @ 1..=0xff, low, ref rest @ ..] => (found, u16::from_be_bytes([high, low]).into(), rest),
            _ => return Err(Malformed),
        };
        self.0 = rest;
        if found == tag { Ok(length) } else { Err(Malformed) }
    }

    /// Reads an item, and returns its contents.
    #[inline(never)]
    pub fn item(&mut self, tag: u8) -> Result<&'a [u8], Malformed> {
        let length = self.header(tag)?;
        let (contents, rest) = self.0.split_at_checked(length).ok_or(Malformed)?;
        self.0 = rest;
        Ok(contents)
    }

    /// Reads an item, and returns all of it: its tag and length too.
    pub fn whole(&mut self, tag: u8) -> Result<&'a [u8], Malformed> {
        let start = self.0;
        self.item(tag)?;
        start.get(..start.len().wrapping_sub(self.0.len())).ok_or(Malformed)
    }

    /// Reads an item if the next has this tag.
    pub fn optional(&mut self, tag: u8) -> Result<Option<&'a [u8]>, Malformed> {
        if self.next_is(tag) { self.item(tag).map(Some) } else { Ok(None) }
    }

    /// Reads a sequence, and returns a reader of its items.
    #[inline]
    pub fn sequence(&mut self) -> Result<Self, Malformed> {
        self.item(SEQUENCE).map(Self)
    }

    /// Reads a public integer that is not negative, and returns its bytes without leading zeros.
    #[inline]
    pub fn unsigned(&mut self) -> Result<&'a [u8], Malformed> {
        match self.item(INTEGER)? {
            [0, number @ ..] if matches!(number, [] | [0x80..=0xff, ..]) => Ok(number),
            number @ [1..=0x7f, ..] => Ok(number),
            _ => Err(Malformed),
        }
    }

    /// Reads a bit string of whole bytes.
    pub fn bits(&mut self) -> Result<&'a [u8], Malformed> {
        if let [0, bytes @ ..] = self.item(BIT_STRING)? { Ok(bytes) } else { Err(Malformed) }
    }

    /// Checks that nothing is left.
    #[inline]
    pub fn end(self) -> Result<(), Malformed> {
        if self.0.is_empty() { Ok(()) } else { Err(Malformed) }
    }

    /// Checks what follows a key or a certificate. Erased flash, zeros and line ends may, and then another sequence, such
    /// as the rest of a chain or the trust settings that OpenSSL appends.
    pub fn end_of_file(self) -> Result<(), Malformed> {
        let next = self.0.iter().find(|byte| !matches!(byte, 0xff | 0 | b'\r' | b'\n'));
        if let None | Some(&SEQUENCE) = next { Ok(()) } else { Err(Malformed) }
    }
}

/// The bytes in an item with this many bytes of contents.
pub const fn size(contents: usize) -> usize {
    contents + 2 + (contents >= 0x80) as usize + (contents >= 0x100) as usize
}

/// The bytes that `write` gives.
#[inline]
pub fn length_of(write: &dyn Fn(&mut Writer<'_>)) -> usize {
    let mut counter = Writer::new(&mut []);
    write(&mut counter);
    counter.length
}

/// Writes into a buffer, and beyond its end goes on counting, so that it can tell the size that is needed.
pub struct Writer<'a> {
    buffer: &'a mut [u8],
    length: usize,
}

impl<'a> Writer<'a> {
    /// Begins at the start of a buffer.
    #[inline]
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, length: 0 }
    }

    /// The bytes so far, whether or not they fit.
    #[inline]
    pub fn length(&self) -> usize {
        self.length
    }

    /// As much of what was written as fits.
    #[cfg(feature = "pem")]
    pub fn written(&mut self) -> &mut [u8] {
        let length = self.length.min(self.buffer.len());
        self.buffer.get_mut(..length).unwrap_or_default()
    }

    /// Appends bytes.
    #[inline(never)]
    pub fn put(&mut self, bytes: &[u8]) {
        for byte in bytes {
            if let Some(place) = self.buffer.get_mut(self.length) {
                *place = *byte;
            }
            self.length = self.length.wrapping_add(1);
        }
    }

    /// Appends a tag and a length.
    #[inline(never)]
    pub fn header(&mut self, tag: u8, length: usize) {
        match (length as u16).to_be_bytes() {
            [0, low @ ..0x80] => self.put(&[tag, low]),
            [0, low] => self.put(&[tag, 0x81, low]),
            [high, low] => self.put(&[tag, 0x82, high, low]),
        }
    }

    /// Appends an item.
    pub fn item(&mut self, tag: u8, contents: &[u8]) {
        self.header(tag, contents.len());
        self.put(contents);
    }

    /// Appends an item whose contents `write` gives. That is called twice, first with no room, to find their length.
    #[inline(never)]
    pub fn nested(&mut self, tag: u8, write: &dyn Fn(&mut Writer<'_>)) {
        self.header(tag, length_of(write));
        write(self);
    }

    /// Appends a bit string of whole bytes.
    pub fn bits(&mut self, bytes: &[u8]) {
        self.header(BIT_STRING, 1 + bytes.len());
        self.put(&[0]);
        self.put(bytes);
    }

    /// What was written. If it did not fit, the part that did is wiped, since it may be secret.
    pub fn finish(self) -> Result<&'a [u8], Error> {
        if self.length > self.buffer.len() {
            wipe_bytes(self.buffer);
        }
        self.buffer.get(..self.length).ok_or(Error::BufferTooSmall { needed: self.length })
    }
}
