//! A message with its signatures (RFC 9580, 10.3): a one-pass packet for each, one literal packet, and the signatures.

use crate::error::{Error, Result};
use crate::keys::secret::SecretKey;
use crate::messages::sign::{MAX_SIGNATURES, Signer};
use crate::messages::verify::{Checker, LONG_SIGNATURE, Trust, Verifications};
use crate::wire::bytes::{Reader, Sink};
use crate::wire::packet::{Packet, tag};
use crate::wire::stream::{Event, Framer, PartWriter};
use crate::wire::text::{LineEnds, Mode};

/// Turns data into a message.
pub struct MessageWriter<'a> {
    signer: Signer<'a>,
    line_ends: LineEnds,
    literal: PartWriter<'a>,
}

impl<'a> MessageWriter<'a> {
    /// Begins a message that each of the keys signs, if there are any. Text must be UTF-8.
    pub fn new(keys: &'a [SecretKey<'a>], mode: Mode, now: u32, out: &'a mut dyn Sink) -> Result<Self> {
        let signer = Signer::new(keys, mode, now)?;
        signer.announce(out)?;
        let mut literal = PartWriter::new(tag::LITERAL, out)?;
        // No signature covers a file's name or date, so there are none.
        literal.write(&[if mode == Mode::Text { b'u' } else { b'b' }, 0, 0, 0, 0, 0])?;
        Ok(Self { signer, line_ends: LineEnds::to_cr_lf(mode), literal })
    }

    /// Writes the rest of the data, and the signatures.
    pub fn finish(mut self) -> Result {
        self.line_ends.finish(&mut self.literal)?;
        self.signer.finish(self.literal.finish()?)
    }
}

impl Sink for MessageWriter<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.signer.write(piece)?;
        self.line_ends.write(piece, &mut self.literal)
    }
}

/// Takes the data out of a message, and checks its signatures.
///
/// The data reaches the sink before it has been checked. Use none of it until [`finish`](Self::finish) says so.
pub struct MessageReader<'a> {
    framer: Framer<LONG_SIGNATURE>,
    message: Message<'a>,
}

impl<'a> MessageReader<'a> {
    /// Begins to read a message that has no armour.
    pub fn new(trust: Trust<'a>, out: &'a mut dyn Sink) -> Self {
        let (checker, line_ends) = (Checker::new(trust), LineEnds::to_lf(Mode::Text));
        Self {
            framer: Framer::default(),
            message: Message { state: State::Before, announced: 0, checker, line_ends, out },
        }
    }

    /// Succeeds only if the message is whole and has a good signature.
    pub fn finish(&mut self) -> Result<Verifications> {
        self.finish_unverified()?;
        self.message.checker.verdict()
    }

    /// Succeeds if the message is whole, even if its signatures are bad or absent. [`finish`](Self::finish) may follow.
    pub fn finish_unverified(&mut self) -> Result {
        self.framer.finish(&mut |event| self.message.handle(event))?;
        let Message { state, announced, checker, .. } = &self.message;
        if *state == State::After && checker.count == *announced { Ok(()) } else { Err(Error::Truncated) }
    }
}

impl Sink for MessageReader<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.framer.write(piece, &mut |event| self.message.handle(event))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Before,
    Format,
    NameLength,
    /// In the file's name and date, with this many bytes left.
    Name(u16),
    Data,
    After,
}

struct Message<'a> {
    state: State,
    announced: usize,
    checker: Checker<'a>,
    line_ends: LineEnds,
    out: &'a mut dyn Sink,
}

impl Message<'_> {
    fn handle(&mut self, event: Event) -> Result {
        match (self.state, event) {
            (State::Before, Event::Packet(Packet { tag: tag::ONE_PASS, body })) => self.announce(body)?,
            (State::Before, Event::Start(tag::LITERAL)) => self.state = State::Format,
            (_, Event::Data(bytes)) => self.literal(Reader(bytes))?,
            (State::Data, Event::End) => {
                self.state = State::After;
                self.line_ends.finish(self.out)?;
            }
            (_, Event::End) => return Err(Error::Malformed),
            (State::After, Event::Packet(Packet { tag: tag::SIGNATURE, body }))
                if self.checker.count < self.announced =>
            {
                self.checker.check(body)?;
            }
            (_, Event::Start(tag::ENCRYPTED) | Event::Packet(Packet { tag: tag::SESSION_KEY, .. })) => {
                return Err(Error::Nested);
            }
            _ => return Err(Error::Unexpected),
        }
        Ok(())
    }

    fn announce(&mut self, one_pass: &[u8]) -> Result {
        let [_version, kind, hash] = Reader(one_pass).array()?;
        self.checker.expect(kind, hash);
        // Anyone can mark the data as text. That must not change what comes out under a binary signature.
        if kind != Mode::Text as u8 {
            self.line_ends.mode = Mode::Binary;
        }
        self.announced += 1;
        if self.announced > MAX_SIGNATURES { Err(Error::TooManySignatures) } else { Ok(()) }
    }

    fn literal(&mut self, mut bytes: Reader) -> Result {
        while self.state != State::Data {
            let Ok(byte) = bytes.byte() else { return Ok(()) };
            if self.state == State::Format && !matches!(byte, b't' | b'u') {
                self.line_ends.mode = Mode::Binary;
            }
            self.state = match self.state {
                State::Format => State::NameLength,
                State::NameLength => State::Name(u16::from(byte) + 4),
                State::Name(left @ 2..) => State::Name(left - 1),
                _ => State::Data,
            };
        }
        self.checker.hashes.write(bytes.0)?;
        self.line_ends.write(bytes.0, self.out)
    }
}
