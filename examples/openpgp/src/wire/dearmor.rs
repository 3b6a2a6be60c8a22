//! Reading ASCII armour (RFC 9580, 6) as mail leaves it.
//!
//! Only the visible ASCII of a line counts, so blanks of any kind, empty lines and byte order marks change nothing. The
//! checksum is not looked at, as section 6.1 asks: signatures and the integrity check guard the data.

use crate::error::{Error, Result};
use crate::wire::bytes::{Reader, Sink, strip_all};
use base64ct::{Base64, Encoding};
use heapless::Vec;

/// A longer line is taken in parts.
const LINE: usize = 128;
/// Within this many bytes packets have a version, an algorithm or a length that no text has.
const START: usize = 64;

/// Takes the armour off packets, and lets those through that have none. Text around the armour is passed over.
pub struct Dearmor<'a> {
    /// The first bytes, until they tell packets from text.
    start: Vec<u8, START>,
    decoder: Decoder,
    out: &'a mut dyn Sink,
}

impl<'a> Dearmor<'a> {
    /// Begins to read. Quoted armour is a part of the text around, as an earlier message is in a reply.
    pub fn new(out: &'a mut dyn Sink) -> Self {
        Self { start: Vec::new(), decoder: Decoder::default(), out }
    }

    /// Begins to read quoted armour too. It serves after [`Error::Quoted`], by which time the sink has had nothing.
    pub fn quoted(out: &'a mut dyn Sink) -> Self {
        Self { start: Vec::new(), decoder: Decoder { reads_quoted: true, ..Decoder::default() }, out }
    }

    /// Checks that the armour has ended.
    pub fn finish(&mut self) -> Result {
        if !self.start.is_full() {
            self.pass_start()?;
        }
        if self.is_binary() { Ok(()) } else { self.decoder.finish(self.out) }
    }

    /// A packet's first byte has its top bit set, but so has that of "Ça va", and that of UTF-16's byte order mark.
    fn is_binary(&self) -> bool {
        matches!(self.start.first(), Some(0x80..0xfe)) && self.start.iter().any(|&byte| byte < b'\t')
    }

    fn pass_start(&mut self) -> Result {
        let start = self.start.clone();
        self.pass(&start)
    }

    fn pass(&mut self, piece: &[u8]) -> Result {
        if self.is_binary() { self.out.write(piece) } else { self.decoder.write(piece, self.out) }
    }
}

impl Sink for Dearmor<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        let mut piece = Reader(piece);
        if !self.start.is_full() {
            piece.fill(&mut self.start)?;
            if !self.start.is_full() {
                return Ok(());
            }
            self.pass_start()?;
        }
        self.pass(piece.0)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// In the text before the first block.
    #[default]
    Before,
    Headers,
    Body,
    /// In the text after a block, which another may follow.
    After,
}

/// Finds the blocks of armour in text, and decodes them.
#[derive(Default)]
pub struct Decoder {
    state: State,
    line: Vec<u8, LINE>,
    /// Base64 comes in fours, which may straddle lines.
    group: Vec<u8, 4>,
    reads_quoted: bool,
    has_keys: bool,
    /// Whether the text around has something that may be packets.
    has_unread: bool,
}

impl Decoder {
    pub fn write(&mut self, piece: &[u8], out: &mut dyn Sink) -> Result {
        piece.iter().try_for_each(|&byte| match byte {
            b'\n' | b'\r' => self.end_line(out),
            b'!'..=b'~' => self.push(byte, out),
            _ => {
                self.has_unread |= self.state == State::After && (1..b'\t').contains(&byte);
                Ok(())
            }
        })
    }

    pub fn finish(&mut self, out: &mut dyn Sink) -> Result {
        // A last line that was cut short is not to be blamed on its base64.
        if self.line.contains(&b'-') {
            self.end_line(out)?;
        }
        match self.state {
            State::Before if self.has_unread => Err(Error::Quoted),
            State::Before => Err(Error::NotOpenPgp),
            State::Headers | State::Body => Err(Error::Truncated),
            // To drop it might lose a revocation. To read it might trust a key that other programs do not show.
            State::After if self.has_unread && self.has_keys => Err(Error::UnreadBlock),
            State::After => Ok(()),
        }
    }

    fn push(&mut self, byte: u8, out: &mut dyn Sink) -> Result {
        if self.line.is_full() {
            match self.state {
                State::Before | State::After => _ = self.line.remove(0),
                State::Headers if self.line.contains(&b':') => return Ok(()),
                State::Headers | State::Body => self.end_line(out)?,
            }
        }
        self.line.write(&[byte])
    }

    fn end_line(&mut self, out: &mut dyn Sink) -> Result {
        let whole = core::mem::take(&mut self.line);
        let line = strip_all(&whole, b'>');
        match self.state {
            State::Before | State::After => self.text(&whole),
            _ if line.is_empty() => Ok(()),
            State::Headers if line.contains(&b':') => Ok(()),
            _ => match after_end(line) {
                Some(rest) if self.group.is_empty() => {
                    self.state = State::After;
                    // A file that lacks its last new line may have been joined to another.
                    self.text(rest)
                }
                _ => self.base64(line, out),
            },
        }
    }

    fn text(&mut self, line: &[u8]) -> Result {
        match split_begin(line) {
            Some((quote, label)) if quote.is_empty() || self.reads_quoted => {
                self.state = State::Headers;
                self.has_keys |= label.ends_with(b"KEYBLOCK");
                return if label == b"SIGNEDMESSAGE" { Err(Error::Cleartext) } else { Ok(()) };
            }
            begin => self.has_unread |= begin.is_some() || after_end(line).is_some(),
        }
        Ok(())
    }

    fn base64(&mut self, line: &[u8], out: &mut dyn Sink) -> Result {
        self.state = State::Body;
        let (mut text, mut bytes) = (Reader(line), Vec::<u8, LINE>::new());
        // Between groups, = begins the checksum.
        while !(text.is_empty() || self.group.is_empty() && text.0.starts_with(b"=")) {
            text.fill(&mut self.group)?;
            if let Some(group) = self.group.first_chunk::<4>() {
                bytes.write(Base64::decode(group, &mut [0; 3]).or(Err(Error::BadArmor))?)?;
                self.group.clear();
            }
        }
        out.write(&bytes)
    }
}

/// If the line ends in `-----BEGIN PGP LABEL-----`, what stands before that, and the label.
fn split_begin(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let line = line.strip_suffix(b"-----")?;
    let name = line.rsplit(|&byte| byte == b'-').next()?;
    Some((line.strip_suffix(name)?.strip_suffix(b"-----")?, name.strip_prefix(b"BEGINPGP")?))
}

/// If the line starts with `-----END PGP LABEL-----`, what follows that.
fn after_end(line: &[u8]) -> Option<&[u8]> {
    let mut rest = Reader(line.strip_prefix(b"-----ENDPGP")?);
    rest.take_up_to(rest.0.iter().take_while(|&&byte| byte != b'-').count() + 5);
    Some(rest.0)
}
