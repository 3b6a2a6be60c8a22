//! Cleartext signatures (RFC 9580, 7), as `gpg --clearsign` makes them: readable text, and then its signatures.

use crate::crypto::hash::Hash;
use crate::error::{Error, Result};
use crate::keys::secret::SecretKey;
use crate::messages::sign::Signer;
use crate::messages::verify::{Checker, Trust, Verifications, detach};
use crate::wire::armor::{Armor, Label};
use crate::wire::bytes::{Reader, Sink, put};
use crate::wire::dearmor::Decoder;
use crate::wire::packet::{Packet, tag};
use crate::wire::stream::{Event, Framer, MESSAGE_PACKET};
use crate::wire::text::Mode;
use core::mem;
use heapless::Vec;

const MAX_LINE: usize = 256;
/// All that a `Hash` header may list (RFC 9580, 9.5).
const HASH_NAMES: [&[u8]; 9] =
    [b"MD5", b"SHA1", b"RIPEMD160", b"SHA224", b"SHA256", b"SHA384", b"SHA512", b"SHA3-256", b"SHA3-512"];

/// Passes on what is signed of a text: all but the blanks at the ends of its lines, and the end of its last line.
#[derive(Default)]
struct Trimmer {
    blanks: Vec<u8, MAX_LINE>,
    held_line_end: bool,
    /// Whether the line that it is in, or that has just ended, has anything but blanks.
    has_text: bool,
}

impl Trimmer {
    fn push(&mut self, byte: u8, out: &mut dyn Sink) -> Result {
        if mem::replace(&mut self.held_line_end, byte == b'\n') {
            self.has_text = false;
            out.write(b"\n")?;
        }
        match byte {
            b' ' | b'\t' | b'\r' => return self.blanks.push(byte).or(Err(Error::TooManyBlanks)),
            b'\n' => {}
            _ => {
                self.has_text = true;
                put(out, &[&self.blanks, &[byte]])?;
            }
        }
        self.blanks.clear();
        Ok(())
    }
}

/// Turns text into a cleartext message.
pub struct CleartextWriter<'a> {
    signer: Signer<'a>,
    trimmer: Trimmer,
    last: Option<u8>,
    out: &'a mut dyn Sink,
}

impl<'a> CleartextWriter<'a> {
    /// Begins a message that each of the keys signs.
    pub fn new(keys: &'a [SecretKey<'a>], now: u32, out: &'a mut dyn Sink) -> Result<Self> {
        let signer = Signer::new(keys, Mode::Text, now)?;
        out.write(b"-----BEGIN PGP SIGNED MESSAGE-----")?;
        for name in Hash::SHA2.map(Hash::name) {
            if keys.iter().any(|signer| signer.hash_name() == name) {
                put(out, &[b"\nHash: ", name.as_bytes()])?;
            }
        }
        out.write(b"\n\n")?;
        Ok(Self { signer, trimmer: Trimmer::default(), last: None, out })
    }

    /// Ends the last line, and writes the signatures.
    pub fn finish(mut self) -> Result {
        // The line end before the armour is not signed. The text's own serves, as with gpg, unless its line is empty.
        if self.last != Some(b'\n') || !self.trimmer.has_text {
            self.write(b"\n")?;
        }
        let mut armor = Armor::new(Label::Signature, self.out)?;
        self.signer.finish(&mut armor)?;
        armor.finish()
    }
}

impl Sink for CleartextWriter<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        piece.iter().try_for_each(|&byte| {
            let starts_line = matches!(self.last.replace(byte), None | Some(b'\n'));
            put(self.out, &[if starts_line && byte == b'-' { b"- " } else { b"" }, &[byte]])?;
            self.trimmer.push(byte, &mut self.signer)
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    FirstLine,
    Headers,
    LineStart,
    /// After a dash that starts a line: an escape, or the armour of the signatures.
    Dash,
    Text,
    /// In the line that must open that armour.
    Boundary,
    Signatures,
}

/// Takes the signed text out of a cleartext message, with LF between its lines, and checks its signatures.
///
/// The line end before the signatures is not signed, and so does not come out.
///
/// The text reaches the sink before it has been checked. Use none of it until [`finish`](Self::finish) says so.
pub struct CleartextReader<'a> {
    state: State,
    /// A line that is not text, without its blanks.
    header: Vec<u8, MAX_LINE>,
    previous: u8,
    /// Whether CR alone ends the lines, as it did the first. Otherwise it may be a part of the text.
    cr_ends_lines: bool,
    trimmer: Trimmer,
    decoder: Decoder,
    framer: Framer<MESSAGE_PACKET>,
    signatures: Signatures<'a>,
    out: &'a mut dyn Sink,
}

impl<'a> CleartextReader<'a> {
    /// Begins to read a message. Only empty lines may stand before it, since other text could be taken for signed.
    pub fn new(trust: Trust<'a>, out: &'a mut dyn Sink) -> Self {
        // The `Hash` header is not signed, and need not be there.
        let mut checker = Checker::new(trust);
        Hash::SHA2.into_iter().for_each(|hash| checker.hashes.add(hash, Mode::Text));
        let (header, previous, cr_ends_lines, trimmer, decoder, framer) = Default::default();
        let signatures = Signatures { checker, detached: None };
        Self { state: State::FirstLine, header, previous, cr_ends_lines, trimmer, decoder, framer, signatures, out }
    }

    /// Has each signature, good or bad, written to `out` as a detached one.
    pub fn detach_to(&mut self, out: &'a mut dyn Sink) {
        self.signatures.detached = Some(out);
    }

    /// Succeeds only if the message is whole and has a good signature.
    pub fn finish(&mut self) -> Result<Verifications> {
        self.finish_unverified()?;
        self.signatures.checker.verdict()
    }

    /// Succeeds if the message is whole, even if its signatures are bad. [`finish`](Self::finish) may follow.
    pub fn finish_unverified(&mut self) -> Result {
        if self.state != State::Signatures {
            return Err(Error::Truncated);
        }
        let handle = &mut |event: Event| self.signatures.handle(event);
        self.decoder.finish(&mut |bytes: &[u8]| self.framer.write(bytes, handle))?;
        self.framer.finish(handle)
    }

    fn next_state(&mut self, byte: u8) -> Result<State> {
        let follows_cr = mem::replace(&mut self.previous, byte) == b'\r';
        if self.state == State::FirstLine && follows_cr && byte.is_ascii_alphabetic() {
            self.cr_ends_lines = true;
            self.state = self.end_header()?;
        }
        let byte = if self.cr_ends_lines && byte == b'\r' { b'\n' } else { byte };
        match (self.state, byte) {
            (State::FirstLine | State::Headers | State::Boundary, b'\n') => self.end_header(),
            (State::FirstLine | State::Headers | State::Boundary, _) if is_blank(byte) => Ok(self.state),
            (State::FirstLine | State::Headers | State::Boundary, _) => {
                // A line that fills the buffer is none of those that may stand here.
                if self.header.push(byte).is_ok() {
                    Ok(self.state)
                } else {
                    self.end_header().and(Err(Error::BadArmor))
                }
            }
            (State::LineStart, b'-') => Ok(State::Dash),
            (State::Dash, b' ') => Ok(State::Text),
            (State::Dash, b'-') => self.header.write(b"--").and(Ok(State::Boundary)),
            (State::Dash, _) => Err(Error::BadArmor),
            _ => {
                self.trimmer.push(byte, &mut |text: &[u8]| {
                    self.signatures.checker.hashes.write(text).and(self.out.write(text))
                })?;
                Ok(if byte == b'\n' { State::LineStart } else { State::Text })
            }
        }
    }

    /// These lines are not signed. Anything else in them would look like signed text.
    fn end_header(&mut self) -> Result<State> {
        match (self.state, mem::take(&mut self.header).as_slice()) {
            (State::FirstLine, []) => Ok(State::FirstLine),
            (State::FirstLine, b"-----BEGINPGPSIGNEDMESSAGE-----") => Ok(State::Headers),
            (State::FirstLine, _) => Err(Error::Cleartext),
            (State::Headers, []) => Ok(State::LineStart),
            (State::Headers, line) if is_hash_header(line) => Ok(State::Headers),
            (State::Boundary, line @ b"-----BEGINPGPSIGNATURE-----") => {
                self.armor(line)?;
                self.armor(b"\n").and(Ok(State::Signatures))
            }
            _ => Err(Error::BadArmor),
        }
    }

    fn armor(&mut self, armor: &[u8]) -> Result {
        let handle = &mut |event: Event| self.signatures.handle(event);
        self.decoder.write(armor, &mut |bytes: &[u8]| self.framer.write(bytes, handle))
    }
}

/// White space, or a byte of a no-break space or of a byte order mark.
fn is_blank(byte: u8) -> bool {
    byte.is_ascii_whitespace() || "\u{a0}\u{feff}".as_bytes().contains(&byte)
}

fn is_hash_header(line: &[u8]) -> bool {
    let is_name = |name: &[u8]| HASH_NAMES.contains(&name);
    line.strip_prefix(b"Hash:").is_some_and(|names| names.split(|&byte| byte == b',').all(is_name))
}

struct Signatures<'a> {
    checker: Checker<'a>,
    detached: Option<&'a mut dyn Sink>,
}

impl Signatures<'_> {
    fn handle(&mut self, event: Event) -> Result {
        let Event::Packet(Packet { tag: tag::SIGNATURE, body }) = event else { return Err(Error::Unexpected) };
        detach(&mut self.detached, body)?;
        self.checker.check(body)
    }
}

impl Sink for CleartextReader<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        let mut piece = Reader(piece);
        while self.state != State::Signatures {
            let Ok(byte) = piece.byte() else { return Ok(()) };
            self.state = self.next_state(byte)?;
        }
        self.armor(piece.0)
    }
}
