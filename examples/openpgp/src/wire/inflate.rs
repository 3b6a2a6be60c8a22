//! Compressed packets (RFC 9580, 5.6), by `miniz_oxide`. The packets inside take the place of the one around them.

use crate::error::{Error, Result};
use crate::wire::bytes::Reader;
use crate::wire::packet::tag;
use crate::wire::stream::{Event, Framer, MESSAGE_PACKET};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::{TINFL_FLAG_HAS_MORE_INPUT, TINFL_FLAG_PARSE_ZLIB_HEADER};
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

/// The farthest that DEFLATE refers back.
const HISTORY: usize = 1 << 15;
/// A message may expand to this many bytes, which is more than a mail server takes, and `RATIO` times its own size.
const FREE: u64 = 128 << 20;
const RATIO: u64 = 100;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unused,
    Algorithm,
    Uncompressed,
    /// With these flags for `miniz_oxide`.
    Deflated(u32),
    /// After the last block. Sequoia hides a message's length by filling the packet up.
    Padding,
    Closed,
}

/// The memory for one layer of compression: 32 KiB of the latest data, and 11 KiB of tables. It is not wiped after use.
pub struct Window {
    state: State,
    decompressor: DecompressorOxide,
    history: [u8; HISTORY],
    position: usize,
    framer: Framer<MESSAGE_PACKET>,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            state: State::Unused,
            decompressor: DecompressorOxide::default(),
            history: [0; HISTORY],
            position: 0,
            framer: Framer::default(),
        }
    }
}

impl Window {
    fn open(&mut self) {
        // A stream can refer to before its start, where an earlier message would lie.
        self.history.fill(0);
        self.decompressor.init();
        (self.state, self.position, self.framer) = (State::Algorithm, 0, Framer::default());
    }

    fn is_open(&self) -> bool {
        !matches!(self.state, State::Unused | State::Closed)
    }

    fn write(&mut self, mut input: Reader, inner: &mut Inflater, next: &mut dyn FnMut(Event) -> Result) -> Result {
        if self.state == State::Algorithm {
            let Ok(algorithm) = input.byte() else { return Ok(()) };
            self.state = match algorithm {
                0 => State::Uncompressed,
                1 => State::Deflated(TINFL_FLAG_HAS_MORE_INPUT),
                2 => State::Deflated(TINFL_FLAG_HAS_MORE_INPUT | TINFL_FLAG_PARSE_ZLIB_HEADER),
                _ => return Err(Error::UnknownCompression),
            };
        }
        if self.state == State::Uncompressed {
            return self.framer.write(input.0, &mut |event| inner.unpack(event, next));
        }
        while let State::Deflated(flags) = self.state {
            let (status, read, written) = self.decompress(input.0, flags);
            input.take(read)?;
            let output = Reader(self.history.get(self.position..).unwrap_or_default()).take(written)?;
            self.position = (self.position + written) % HISTORY;
            inner.spend(written)?;
            self.framer.write(output, &mut |event| inner.unpack(event, next))?;
            match status {
                TINFLStatus::HasMoreOutput => {}
                TINFLStatus::NeedsMoreInput => break,
                TINFLStatus::Done => self.state = State::Padding,
                _ => return Err(Error::BadCompression),
            }
        }
        Ok(())
    }

    #[inline(never)] // The firmware's search for panics tells that crate's code from ours by this function.
    fn decompress(&mut self, input: &[u8], flags: u32) -> (TINFLStatus, usize, usize) {
        decompress(&mut self.decompressor, input, &mut self.history, self.position, flags)
    }

    fn close(&mut self, inner: &mut Inflater, next: &mut dyn FnMut(Event) -> Result) -> Result {
        match core::mem::replace(&mut self.state, State::Closed) {
            State::Uncompressed | State::Padding => self.framer.finish(&mut |event| inner.unpack(event, next)),
            _ => Err(Error::Truncated),
        }
    }
}

/// Opens as many layers of compression as it has windows.
#[derive(Default)]
pub struct Inflater<'a> {
    windows: &'a mut [Window],
    /// The bytes that may still be made.
    allowance: u64,
}

impl<'a> Inflater<'a> {
    pub fn new(windows: &'a mut [Window]) -> Self {
        windows.iter_mut().for_each(|window| window.state = State::Unused);
        Self { windows, allowance: FREE }
    }

    /// Takes an event of the message itself.
    pub fn handle(&mut self, event: Event, next: &mut dyn FnMut(Event) -> Result) -> Result {
        match event {
            _ if self.windows.is_empty() => return next(event),
            Event::Data(bytes) => self.allowance = self.allowance.saturating_add(RATIO * bytes.len() as u64),
            _ => {}
        }
        self.unpack(event, next)
    }

    fn unpack(&mut self, event: Event, next: &mut dyn FnMut(Event) -> Result) -> Result {
        let Some((window, windows)) = self.windows.split_first_mut() else {
            return if let Event::Start(tag::COMPRESSED) = event { Err(Error::TooManyLayers) } else { next(event) };
        };
        let inner = &mut Inflater { windows, allowance: self.allowance };
        match event {
            Event::Start(tag::COMPRESSED) if window.state == State::Unused => window.open(),
            Event::Start(tag::COMPRESSED) => return Err(Error::Unexpected),
            Event::Data(bytes) if window.is_open() => window.write(Reader(bytes), inner, next)?,
            Event::End if window.is_open() => window.close(inner, next)?,
            _ => next(event)?,
        }
        self.allowance = inner.allowance;
        Ok(())
    }

    /// Bytes that are to be inflated again cost what they earn outside, since empty blocks take time and make nothing.
    fn spend(&mut self, bytes: usize) -> Result {
        let price = if self.windows.first().is_some_and(Window::is_open) { RATIO } else { 1 };
        self.allowance = self.allowance.checked_sub(price * bytes as u64).ok_or(Error::TooMuchExpansion)?;
        Ok(())
    }
}
