//! A message with its signatures (RFC 9580, 10.3): a one-pass packet for each, one literal packet, and the signatures.
//!
//! A reader also takes the older form, in which a signature stands before the data, and compression around any of it.

use crate::error::{Error, Result};
use crate::keys::secret::SecretKey;
use crate::messages::sign::{MAX_SIGNATURES, Signer};
use crate::messages::verify::{Checker, Trust, Verifications, detach};
use crate::wire::bytes::{Reader, Sink, put};
#[cfg(feature = "compression")]
use crate::wire::inflate::{Inflater, Window};
use crate::wire::packet::{Packet, tag};
use crate::wire::stream::{Event, Framer, MESSAGE_PACKET, PartWriter};
use crate::wire::text::{LineEnds, Mode};
use heapless::Vec;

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
    framer: Framer<MESSAGE_PACKET>,
    contents: Contents<'a>,
}

impl<'a> MessageReader<'a> {
    /// Begins to read a message that has no armour.
    pub fn new(trust: Trust<'a>, out: &'a mut dyn Sink) -> Self {
        let message = Message {
            state: State::Before,
            announced: 0,
            awaited: 0,
            early: Vec::new(),
            checker: Checker::new(trust),
            line_ends: LineEnds::to_lf(Mode::Text),
            detached: None,
            out,
        };
        Self {
            framer: Framer::default(),
            contents: Contents {
                #[cfg(feature = "compression")]
                inflater: Inflater::default(),
                message,
            },
        }
    }

    /// Lets it read as many layers of compression as there are windows. Mail has one at most. Call this before `write`.
    #[cfg(feature = "compression")]
    pub fn inflate_in(&mut self, windows: &'a mut [Window]) {
        self.contents.inflater = Inflater::new(windows);
    }

    /// Has each signature, good or bad, written to `out` as a detached one.
    pub fn detach_to(&mut self, out: &'a mut dyn Sink) {
        self.contents.message.detached = Some(out);
    }

    /// Succeeds only if the message is whole and has a good signature.
    pub fn finish(&mut self) -> Result<Verifications> {
        self.finish_unverified()?;
        self.contents.message.checker.verdict()
    }

    /// Succeeds if the message is whole, even if its signatures are bad or absent. [`finish`](Self::finish) may follow.
    pub fn finish_unverified(&mut self) -> Result {
        self.framer.finish(&mut |event| self.contents.handle(event))?;
        if let Message { state: State::After, awaited: 0, .. } = self.contents.message {
            Ok(())
        } else {
            Err(Error::Truncated)
        }
    }
}

impl Sink for MessageReader<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.framer.write(piece, &mut |event| self.contents.handle(event))
    }
}

/// The message, behind its compression if this build reads any.
struct Contents<'a> {
    #[cfg(feature = "compression")]
    inflater: Inflater<'a>,
    message: Message<'a>,
}

impl Contents<'_> {
    fn handle(&mut self, event: Event) -> Result {
        #[cfg(feature = "compression")]
        return self.inflater.handle(event, &mut |event| self.message.handle(event));
        #[cfg(not(feature = "compression"))]
        self.message.handle(event)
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
    /// The one-pass packets whose signatures have not come yet.
    awaited: usize,
    /// Signatures that wait for the data, each after its length.
    early: Vec<u8, { 2 + MESSAGE_PACKET - 1 }>,
    checker: Checker<'a>,
    line_ends: LineEnds,
    detached: Option<&'a mut dyn Sink>,
    out: &'a mut dyn Sink,
}

impl Message<'_> {
    fn handle(&mut self, event: Event) -> Result {
        match (self.state, event) {
            (State::Before, Event::Packet(Packet { tag: tag::ONE_PASS, body })) => {
                let [_version, kind, hash] = Reader(body).array()?;
                self.announce(kind, hash)?;
                self.awaited += 1;
            }
            (State::Before, Event::Packet(Packet { tag: tag::SIGNATURE, body })) => self.early_signature(body)?,
            (State::Before, Event::Start(tag::LITERAL)) => self.state = State::Format,
            (_, Event::Data(bytes)) => self.literal(Reader(bytes))?,
            (State::Data, Event::End) => {
                self.state = State::After;
                self.line_ends.finish(self.out)?;
                let mut early = Reader(&self.early);
                while !early.is_empty() {
                    self.checker.check(early.long_field()?)?;
                }
            }
            (_, Event::End) => return Err(Error::Malformed),
            (State::After, Event::Packet(Packet { tag: tag::SIGNATURE, body })) if self.awaited > 0 => {
                self.awaited -= 1;
                detach(&mut self.detached, body)?;
                self.checker.check(body)?;
            }
            (State::Before, Event::Start(tag::COMPRESSED)) => return Err(Error::Compression),
            (
                State::Before,
                Event::Start(_) | Event::Packet(Packet { tag: tag::SESSION_KEY | tag::PASSWORD_SESSION_KEY, .. }),
            ) => {
                return Err(Error::Nested);
            }
            _ => return Err(Error::Unexpected),
        }
        Ok(())
    }

    fn early_signature(&mut self, body: &[u8]) -> Result {
        let [_version, kind, _algorithm, hash] = Reader(body).array()?;
        self.announce(kind, hash)?;
        detach(&mut self.detached, body)?;
        if self.checker.knows_signer(body) {
            put(&mut self.early, &[&(body.len() as u16).to_be_bytes(), body]).or(Err(Error::SignatureTooLong))
        } else {
            self.checker.check(body)
        }
    }

    fn announce(&mut self, kind: u8, hash: u8) -> Result {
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
