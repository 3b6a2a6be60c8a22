//! Packets that come and go in pieces. Data may be of any length, and every other packet is held until it is whole.

use crate::error::{Error, Result};
use crate::wire::bytes::{Reader, Sink};
use crate::wire::packet::{Length, Packet, put_length, read_header, read_length, tag};
use heapless::Vec;

const MAX_PACKET: u32 = 8192;
/// What is held of each packet around a message's data. A signature of this many bytes may have been cut short.
pub const MESSAGE_PACKET: usize = 512;

pub enum Event<'a> {
    /// A packet that is not data, or as much of it as the framer holds.
    Packet(Packet<'a>),
    /// Literal, compressed or encrypted data begins, with this tag.
    Start(u8),
    Data(&'a [u8]),
    End,
}

#[derive(Default)]
enum State {
    #[default]
    Header,
    /// Between two parts of a body.
    Length,
    /// In a body, with this much left.
    Body(Length),
    /// Nothing passes after an error, even if the caller has overlooked it.
    Failed(Error),
}

/// Finds the packets in a stream. It need hold only `HELD` bytes of each, since the longer ones are for RSA's users.
#[derive(Default)]
pub struct Framer<const HELD: usize> {
    state: State,
    tag: u8,
    held: Vec<u8, HELD>,
}

impl<const HELD: usize> Framer<HELD> {
    pub fn write(&mut self, piece: &[u8], handle: &mut dyn FnMut(Event) -> Result) -> Result {
        self.frame(Reader(piece), handle).inspect_err(|&error| self.state = State::Failed(error))
    }

    pub fn finish(&mut self, handle: &mut dyn FnMut(Event) -> Result) -> Result {
        match self.state {
            State::Header if self.held.is_empty() => return Ok(()),
            State::Body(Length::ToEnd) => self.state = State::Body(Length::Last(0)),
            State::Failed(error) => return Err(error),
            _ => return Err(Error::Truncated),
        }
        self.write(&[], handle)
    }

    fn frame(&mut self, mut piece: Reader, handle: &mut dyn FnMut(Event) -> Result) -> Result {
        loop {
            let is_data = self.is_data();
            match &mut self.state {
                State::Failed(error) => return Err(*error),
                State::Body(Length::Last(0)) => self.end_packet(handle)?,
                State::Body(Length::Partial(0)) => self.state = State::Length,
                _ if piece.is_empty() => return Ok(()),
                State::Body(Length::ToEnd) => return handle(Event::Data(piece.0)),
                State::Body(Length::Last(left) | Length::Partial(left)) => {
                    let bytes = piece.take_up_to(*left as usize);
                    *left -= bytes.len() as u32;
                    if is_data {
                        handle(Event::Data(bytes))?;
                    } else if !tag::is_ignored(self.tag) {
                        Reader(bytes).fill(&mut self.held)?;
                    }
                }
                State::Header | State::Length => {
                    self.held.write(piece.take(1)?)?;
                    self.try_header(handle)?;
                }
            }
        }
    }

    fn is_data(&self) -> bool {
        matches!(self.tag, tag::LITERAL | tag::COMPRESSED | tag::ENCRYPTED | tag::OCB | tag::UNPROTECTED)
    }

    /// Moves on to the body if the bytes that are held make a header, or a length between parts.
    fn try_header(&mut self, handle: &mut dyn FnMut(Event) -> Result) -> Result {
        let (reader, is_first) = (&mut Reader(&self.held), matches!(self.state, State::Header));
        let length;
        (self.tag, length) =
            match if is_first { read_header(reader) } else { read_length(reader).map(|l| (self.tag, l)) } {
                Err(Error::Truncated) => return Ok(()),
                header => header?,
            };
        self.held.clear();
        self.state = State::Body(length);
        match length {
            _ if !is_first => Ok(()),
            _ if self.is_data() => handle(Event::Start(self.tag)),
            Length::Last(..=MAX_PACKET) => Ok(()),
            Length::Last(_) | Length::Partial(_) if tag::is_ignored(self.tag) => Ok(()),
            Length::Last(_) => Err(Error::PacketTooLong),
            Length::Partial(_) | Length::ToEnd => Err(Error::Malformed),
        }
    }

    fn end_packet(&mut self, handle: &mut dyn FnMut(Event) -> Result) -> Result {
        if self.is_data() {
            handle(Event::End)?;
        } else if !tag::is_ignored(self.tag) {
            handle(Event::Packet(Packet { tag: self.tag, body: &self.held }))?;
        }
        self.held.clear();
        self.state = State::Header;
        Ok(())
    }
}

/// The shortest first part that the format allows is 2^9 bytes.
const PART_BITS: u8 = 9;

/// Writes a data packet whose length is not known, in parts.
pub struct PartWriter<'a> {
    part: Vec<u8, { 1 << PART_BITS }>,
    out: &'a mut dyn Sink,
}

impl<'a> PartWriter<'a> {
    pub fn new(tag: u8, out: &'a mut dyn Sink) -> Result<Self> {
        out.write(&[0xc0 | tag])?;
        Ok(Self { part: Vec::new(), out })
    }

    /// Ends the packet, and gives the sink back.
    pub fn finish(self) -> Result<&'a mut dyn Sink> {
        put_length(self.out, self.part.len())?;
        self.out.write(&self.part)?;
        Ok(self.out)
    }
}

impl Sink for PartWriter<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        let mut piece = Reader(piece);
        while !piece.is_empty() {
            if self.part.is_full() {
                self.out.write(&[224 | PART_BITS])?;
                self.out.write(&self.part)?;
                self.part.clear();
            }
            piece.fill(&mut self.part)?;
        }
        Ok(())
    }
}
