//! Reading fields from a slice, and writing them to a sink, with no index that could panic.

use crate::error::{Error, Result};
use heapless::Vec;

/// Takes bytes in pieces of any size. After an error, the whole message has failed.
pub trait Sink {
    /// Takes the next piece.
    fn write(&mut self, piece: &[u8]) -> Result;
}

impl<F: FnMut(&[u8]) -> Result> Sink for F {
    fn write(&mut self, piece: &[u8]) -> Result {
        self(piece)
    }
}

impl<const N: usize> Sink for Vec<u8, N> {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.extend_from_slice(piece).or(Err(Error::Output))
    }
}

pub fn put(out: &mut dyn Sink, parts: &[&[u8]]) -> Result {
    parts.iter().try_for_each(|part| out.write(part))
}

/// Writes a multiprecision integer: its length in bits, and its bytes from the first that is not zero.
pub fn put_mpi(out: &mut dyn Sink, number: &[u8]) -> Result {
    let number = strip_all(number, 0);
    let bits = number.first().map_or(0, |first| 8 * number.len() as u16 - first.leading_zeros() as u16);
    put(out, &[&bits.to_be_bytes(), number])
}

/// What follows the run of `byte` at the start.
pub fn strip_all(mut bytes: &[u8], byte: u8) -> &[u8] {
    while let Some(rest) = bytes.strip_prefix(&[byte]) {
        bytes = rest;
    }
    bytes
}

/// The sum that guards a secret key or a session key.
pub fn checksum(bytes: &[u8]) -> [u8; 2] {
    bytes.iter().fold(0u16, |sum, &byte| sum.wrapping_add(byte.into())).to_be_bytes()
}

/// The bytes that are still to be read.
#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let taken;
        (taken, self.0) = self.0.split_at_checked(count).ok_or(Error::Truncated)?;
        Ok(taken)
    }

    pub fn take_up_to(&mut self, count: usize) -> &'a [u8] {
        self.take(count.min(self.0.len())).unwrap_or_default()
    }

    /// Moves as many bytes as fit into `buffer`.
    pub fn fill<const N: usize>(&mut self, buffer: &mut Vec<u8, N>) -> Result {
        buffer.write(self.take_up_to(N - buffer.len()))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N)?.try_into().or(Err(Error::Truncated))
    }

    pub fn byte(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// A field whose length is in its first byte.
    pub fn short_field(&mut self) -> Result<&'a [u8]> {
        self.byte().and_then(|length| self.take(length.into()))
    }

    /// A field whose length is in its first two bytes.
    pub fn long_field(&mut self) -> Result<&'a [u8]> {
        self.u16().and_then(|length| self.take(length.into()))
    }

    pub fn mpi(&mut self) -> Result<&'a [u8]> {
        self.u16().and_then(|bits| self.take(usize::from(bits).div_ceil(8)))
    }

    /// What has been read of `whole`, at which this reader began.
    pub fn read_of(&self, whole: &'a [u8]) -> &'a [u8] {
        Reader(whole).take_up_to(whole.len().saturating_sub(self.0.len()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn end(&self) -> Result {
        if self.is_empty() { Ok(()) } else { Err(Error::Malformed) }
    }
}
