//! Packet headers, old and new (RFC 9580, 4.2), and packets that lie whole in memory.

use crate::error::{Error, Result};
use crate::wire::bytes::{Reader, Sink, put};

pub mod tag {
    pub const SESSION_KEY: u8 = 1;
    pub const SIGNATURE: u8 = 2;
    pub const PASSWORD_SESSION_KEY: u8 = 3;
    pub const ONE_PASS: u8 = 4;
    pub const SECRET_KEY: u8 = 5;
    pub const PUBLIC_KEY: u8 = 6;
    pub const SECRET_SUBKEY: u8 = 7;
    pub const COMPRESSED: u8 = 8;
    pub const UNPROTECTED: u8 = 9;
    pub const MARKER: u8 = 10;
    pub const LITERAL: u8 = 11;
    pub const TRUST: u8 = 12;
    pub const USER_ID: u8 = 13;
    pub const PUBLIC_SUBKEY: u8 = 14;
    pub const USER_ATTRIBUTE: u8 = 17;
    pub const ENCRYPTED: u8 = 18;
    pub const OCB: u8 = 20;
    pub const PADDING: u8 = 21;

    /// Whether a reader passes over the packet. Tags from 40 up are those that are not critical.
    pub fn is_ignored(tag: u8) -> bool {
        matches!(tag, MARKER | TRUST | PADDING | 40..)
    }
}

#[derive(Clone, Copy)]
pub enum Length {
    /// The body, or its last part.
    Last(u32),
    /// A part that another length follows.
    Partial(u32),
    /// All the rest of the input.
    ToEnd,
}

/// Reads a tag and a length.
pub fn read_header(reader: &mut Reader) -> Result<(u8, Length)> {
    let first = reader.byte()?;
    Ok(match (first >> 6, first & 3) {
        (3, _) => (first & 63, read_length(reader)?),
        (2, 0) => (first >> 2 & 15, Length::Last(reader.byte()?.into())),
        (2, 1) => (first >> 2 & 15, Length::Last(reader.u16()?.into())),
        (2, 2) => (first >> 2 & 15, Length::Last(reader.u32()?)),
        (2, _) => (first >> 2 & 15, Length::ToEnd),
        _ => return Err(Error::NotOpenPgp),
    })
}

/// Reads a length in the new format.
pub fn read_length(reader: &mut Reader) -> Result<Length> {
    Ok(match u32::from(reader.byte()?) {
        first @ ..192 => Length::Last(first),
        first @ 192..224 => Length::Last(((first - 192) << 8) + u32::from(reader.byte()?) + 192),
        first @ 224..255 => Length::Partial(1 << (first & 31)),
        _ => Length::Last(reader.u32()?),
    })
}

pub fn put_length(out: &mut dyn Sink, length: usize) -> Result {
    match length {
        ..192 => out.write(&[length as u8]),
        192..8384 => out.write(&(length as u16 - 192 + (192 << 8)).to_be_bytes()),
        _ => put(out, &[&[255], &(length as u32).to_be_bytes()]),
    }
}

pub fn put_packet(out: &mut dyn Sink, tag: u8, body: &[&[u8]]) -> Result {
    out.write(&[0xc0 | tag])?;
    put_length(out, body.iter().map(|part| part.len()).sum())?;
    put(out, body)
}

/// Checks the version that opens a key or a signature.
pub fn read_version(reader: &mut Reader) -> Result {
    match reader.byte()? {
        4 => Ok(()),
        5 | 6 => Err(Error::Version6),
        _ => Err(Error::UnknownVersion),
    }
}

#[derive(Clone, Copy)]
pub struct Packet<'a> {
    pub tag: u8,
    pub body: &'a [u8],
}

/// Packets in memory, all of whose headers have been checked. Iterating passes over those that are to be ignored.
#[derive(Clone, Copy, Default)]
pub struct Packets<'a>(&'a [u8]);

impl<'a> Packets<'a> {
    /// Checks the headers, and shows `check` each packet in turn.
    pub fn parse(bytes: &'a [u8], mut check: impl FnMut(Packet) -> Result) -> Result<Self> {
        let mut reader = Reader(bytes);
        while !reader.is_empty() {
            let packet = read_packet(&mut reader)?;
            if !tag::is_ignored(packet.tag) {
                check(packet)?;
            }
        }
        Ok(Self(bytes))
    }

    /// Each packet whose tag `opens` a group, with the packets from there to the next such.
    pub fn groups(mut self, opens: fn(u8) -> bool) -> impl Iterator<Item = (Packet<'a>, Self)> {
        core::iter::from_fn(move || {
            let head = self.find(|packet| opens(packet.tag))?;
            let (start, mut ahead) = (self.0, self);
            while ahead.next().is_some_and(|packet| !opens(packet.tag)) {
                self = ahead;
            }
            Some((head, Self(Reader(self.0).read_of(start))))
        })
    }
}

impl<'a> Iterator for Packets<'a> {
    type Item = Packet<'a>;

    fn next(&mut self) -> Option<Packet<'a>> {
        loop {
            let mut reader = Reader(self.0);
            let packet = read_packet(&mut reader).ok()?;
            self.0 = reader.0;
            if !tag::is_ignored(packet.tag) {
                return Some(packet);
            }
        }
    }
}

pub fn read_packet<'a>(reader: &mut Reader<'a>) -> Result<Packet<'a>> {
    // Only data has other lengths, and no data belongs among keys or detached signatures.
    let (tag, Length::Last(length)) = read_header(reader)? else { return Err(Error::Unexpected) };
    Ok(Packet { tag, body: reader.take(length as usize)? })
}
