//! Cleartext signatures (RFC 9580, 7), as `gpg --clearsign` makes them: readable text, and then its signatures.

use crate::crypto::hash::Hash;
use crate::error::{Error, Result};
use crate::keys::secret::SecretKey;
use crate::messages::sign::Signer;
use crate::messages::verify::{Checker, LONG_SIGNATURE, Trust, Verifications};
use crate::wire::armor::{Armor, Label};
use crate::wire::bytes::{Reader, Sink, put};
use crate::wire::dearmor::Decoder;
use crate::wire::packet::{Packet, tag};
use crate::wire::stream::{Event, Framer};
use crate::wire::text::Mode;
use core::mem;
use heapless::Vec;

const MAX_LINE: usize = 256;
const CLEARTEXT_HEADER: &[u8] = b"-----BEGIN PGP SIGNED MESSAGE-----";
const SIGNATURE_HEADER: &[u8] = b"-----BEGIN PGP SIGNATURE-----";
/// All that a `Hash` header may list (RFC 9580, 9.5).
const HASH_NAMES: [&[u8]; 9] =
    [b"MD5", b"SHA1", b"RIPEMD160", b"SHA224", b"SHA256", b"SHA384", b"SHA512", b"SHA3-256", b"SHA3-512"];

/// Passes on what is signed of a text: all but the blanks at the ends of its lines, and the end of its last line.
#[derive(Default)]
struct Trimmer {
    blanks: Vec<u8, MAX_LINE>,
    held_line_end: bool,
}

impl Trimmer {
    fn push(&mut self, byte: u8, out: &mut dyn Sink) -> Result {
        if mem::replace(&mut self.held_line_end, byte == b'\n') {
            out.write(b"\n")?;
        }
        match byte {
            b' ' | b'\t' | b'\r' => return self.blanks.push(byte).or(Err(Error::LineTooLong)),
            b'\n' => {}
            _ => put(out, &[&self.blanks, &[byte]])?,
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
        out.write(CLEARTEXT_HEADER)?;
        for (hash, name) in Hash::SHA2.into_iter().zip([b"SHA256", b"SHA384", b"SHA512"]) {
            if keys.iter().any(|signer| Hash::for_curve(signer.key.curve) == hash) {
                put(out, &[b"\nHash: ", name])?;
            }
        }
        out.write(b"\n\n")?;
        Ok(Self { signer, trimmer: Trimmer::default(), last: None, out })
    }

    /// Ends the last line, and writes the signatures.
    pub fn finish(self) -> Result {
        if self.last != Some(b'\n') {
            self.out.write(b"\n")?;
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

/// Takes the signed text out of a cleartext message, with LF at the end of every line, and checks its signatures.
///
/// The text reaches the sink before it has been checked. Use none of it until [`finish`](Self::finish) says so.
pub struct CleartextReader<'a> {
    state: State,
    header: Vec<u8, MAX_LINE>,
    trimmer: Trimmer,
    decoder: Decoder,
    framer: Framer<LONG_SIGNATURE>,
    checker: Checker<'a>,
    out: &'a mut dyn Sink,
}

impl<'a> CleartextReader<'a> {
    /// Begins to read a message that starts with `-----BEGIN PGP SIGNED MESSAGE-----`.
    pub fn new(trust: Trust<'a>, out: &'a mut dyn Sink) -> Self {
        // The `Hash` header is not signed, and need not be there.
        let mut checker = Checker::new(trust);
        Hash::SHA2.into_iter().for_each(|hash| checker.hashes.add(hash, Mode::Text));
        let (trimmer, decoder, framer) = (Trimmer::default(), Decoder::default(), Framer::default());
        Self { state: State::FirstLine, header: Vec::new(), trimmer, decoder, framer, checker, out }
    }

    /// Succeeds only if the message is whole and has a good signature.
    pub fn finish(&mut self) -> Result<Verifications> {
        self.finish_unverified()?;
        self.out.write(b"\n")?;
        self.checker.verdict()
    }

    /// Succeeds if the message is whole, even if its signatures are bad. [`finish`](Self::finish) may follow.
    pub fn finish_unverified(&mut self) -> Result {
        if self.state != State::Signatures {
            return Err(Error::Truncated);
        }
        let handle = &mut |event: Event| check(&mut self.checker, event);
        self.decoder.finish(&mut |bytes: &[u8]| self.framer.write(bytes, handle))?;
        self.framer.finish(handle)
    }

    fn next_state(&mut self, byte: u8) -> Result<State> {
        match (self.state, byte) {
            (State::FirstLine | State::Headers | State::Boundary, b'\n') => self.end_header(),
            (State::FirstLine | State::Headers | State::Boundary, _) => {
                self.header.push(byte).and(Ok(self.state)).or(Err(Error::LineTooLong))
            }
            (State::LineStart, b'-') => Ok(State::Dash),
            (State::Dash, b' ') => Ok(State::Text),
            (State::Dash, b'-') => self.header.write(b"--").and(Ok(State::Boundary)),
            (State::Dash, _) => Err(Error::BadArmor),
            _ => {
                self.trimmer
                    .push(byte, &mut |text: &[u8]| self.checker.hashes.write(text).and(self.out.write(text)))?;
                Ok(if byte == b'\n' { State::LineStart } else { State::Text })
            }
        }
    }

    /// These lines are not signed. Anything else in them would look like signed text.
    fn end_header(&mut self) -> Result<State> {
        match (self.state, mem::take(&mut self.header).trim_ascii_end()) {
            (State::FirstLine, CLEARTEXT_HEADER) => Ok(State::Headers),
            (State::FirstLine, _) => Err(Error::Cleartext),
            (State::Headers, []) => Ok(State::LineStart),
            (State::Headers, line) if is_hash_header(line) => Ok(State::Headers),
            (State::Boundary, SIGNATURE_HEADER) => {
                self.signatures(SIGNATURE_HEADER)?;
                self.signatures(b"\n").and(Ok(State::Signatures))
            }
            _ => Err(Error::BadArmor),
        }
    }

    fn signatures(&mut self, armor: &[u8]) -> Result {
        let handle = &mut |event: Event| check(&mut self.checker, event);
        self.decoder.write(armor, &mut |bytes: &[u8]| self.framer.write(bytes, handle))
    }
}

fn is_hash_header(line: &[u8]) -> bool {
    let is_name = |name: &[u8]| HASH_NAMES.contains(&name.trim_ascii());
    line.strip_prefix(b"Hash: ").is_some_and(|names| names.split(|&byte| byte == b',').all(is_name))
}

fn check(checker: &mut Checker, event: Event) -> Result {
    match event {
        Event::Packet(Packet { tag: tag::SIGNATURE, body }) => checker.check(body),
        _ => Err(Error::Unexpected),
    }
}

impl Sink for CleartextReader<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        let mut piece = Reader(piece);
        while self.state != State::Signatures {
            let Ok(byte) = piece.byte() else { return Ok(()) };
            self.state = self.next_state(byte)?;
        }
        self.signatures(piece.0)
    }
}
