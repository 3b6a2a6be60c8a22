//! Writing ASCII armour (RFC 9580, 6). Secret keys pass through it, so neither the base64 nor the checksum uses a table.

use crate::error::{Error, Result};
use crate::wire::bytes::{Reader, Sink, put};
use crate::wire::packet::{read_header, read_packet, tag};
use base64ct::{Base64, Encoding};
use crc::{CRC_24_OPENPGP, Crc, Digest, NoTable};
use heapless::Vec;

const BYTES_PER_LINE: usize = 48;
static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_24_OPENPGP);

/// What armour says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// A signed or encrypted message.
    Message,
    /// Detached signatures.
    Signature,
    /// Certificates.
    PublicKey,
    /// Secret keys.
    SecretKey,
}

impl Label {
    /// The label for packets that start so. A message may start with signatures, so `start` must reach past any.
    pub fn of(start: &[u8]) -> Result<Self> {
        let mut rest = Reader(start);
        while !rest.is_empty() {
            match read_header(&mut { rest })?.0 {
                tag::PUBLIC_KEY => return Ok(Self::PublicKey),
                tag::SECRET_KEY => return Ok(Self::SecretKey),
                tag if tag == tag::SIGNATURE || tag::is_ignored(tag) => read_packet(&mut rest)?,
                _ => return Ok(Self::Message),
            };
        }
        Ok(Self::Signature)
    }

    fn text(self) -> &'static [u8] {
        match self {
            Self::Message => b"MESSAGE",
            Self::Signature => b"SIGNATURE",
            Self::PublicKey => b"PUBLIC KEY BLOCK",
            Self::SecretKey => b"PRIVATE KEY BLOCK",
        }
    }
}

/// Puts armour on packets.
pub struct Armor<'a> {
    label: Label,
    line: Vec<u8, BYTES_PER_LINE>,
    checksum: Digest<'static, u32, NoTable>,
    out: &'a mut dyn Sink,
}

impl<'a> Armor<'a> {
    /// Writes the first line.
    pub fn new(label: Label, out: &'a mut dyn Sink) -> Result<Self> {
        put(out, &[b"-----BEGIN PGP ", label.text(), b"-----\n\n"])?;
        Ok(Self { label, line: Vec::new(), checksum: CRC.digest(), out })
    }

    /// Writes the last lines. The checksum is optional by now, but gpg 2.2 needs it.
    pub fn finish(mut self) -> Result {
        self.end_line()?;
        self.out.write(b"=")?;
        let [_, checksum @ ..] = self.checksum.finalize().to_be_bytes();
        encode(&checksum, self.out)?;
        put(self.out, &[b"-----END PGP ", self.label.text(), b"-----\n"])
    }

    fn end_line(&mut self) -> Result {
        self.checksum.update(&self.line);
        encode(&self.line, self.out)?;
        self.line.clear();
        Ok(())
    }
}

fn encode(line: &[u8], out: &mut dyn Sink) -> Result {
    let mut text = [0; BYTES_PER_LINE / 3 * 4];
    put(out, &[Base64::encode(line, &mut text).or(Err(Error::Output))?.as_bytes(), b"\n"])
}

impl Sink for Armor<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        let mut piece = Reader(piece);
        while !piece.is_empty() {
            if self.line.is_full() {
                self.end_line()?;
            }
            piece.fill(&mut self.line)?;
        }
        Ok(())
    }
}
