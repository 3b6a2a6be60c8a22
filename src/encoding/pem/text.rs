//! A text as people really save it, read a character at a time.
//!
//! The text is secret, and its layout is not. So a character is only ever asked whether it is a particular one from
//! outside the base64 alphabet, by a test that takes the same path for all of that alphabet.

use crate::Error;
use crate::arch::{Mask, Word};

pub const BEGIN: &[u8] = b"-----BEGIN ";
pub const END: &[u8] = b"-----END ";
pub const DASHES: &[u8] = b"-----";

/// Whether a character is a given one. This is public where `expected` is not a base64 digit, or follows one that is not.
#[inline(never)]
pub fn is(character: u8, expected: u8) -> bool {
    Mask::if_zero(Word::from(character ^ expected)).declassify()
}

/// Whether a character is what editors, mail and chat put between digits: white space, a quotation mark of a C string or
/// of a reply, or any byte outside ASCII. This is public, since no base64 digit is one.
pub fn is_filler(character: u8) -> bool {
    let word = Word::from(character);
    let invisible = Mask::from_high_bit(word.wrapping_sub(0x21) | Word::from(0x7fu8).wrapping_sub(word));
    invisible.declassify() || is(character, b'"') || is(character, b'>')
}

/// The text that is still to be read. NULs are passed over, which reads the ASCII in UTF-16 of either byte order.
#[derive(Clone, Copy)]
pub struct Text<'a>(pub &'a [u8]);

impl Text<'_> {
    #[inline(never)]
    pub fn next(&mut self) -> Option<u8> {
        loop {
            let (&character, rest) = self.0.split_first()?;
            self.0 = rest;
            if !is(character, 0) {
                return Some(character);
            }
        }
    }

    /// Passes over these strings, if the text begins with all of them.
    #[inline(never)]
    pub fn eat(&mut self, parts: &[&[u8]]) -> bool {
        let mut ahead = *self;
        for &expected in parts.iter().copied().flatten() {
            if !ahead.next().is_some_and(|found| is(found, expected)) {
                return false;
            }
        }
        *self = ahead;
        true
    }

    /// Passes over filler and the escapes of C and JSON, and returns the next character without passing over it.
    pub fn peek_significant(&mut self) -> Option<u8> {
        loop {
            let mut ahead = *self;
            let character = ahead.next()?;
            if is(character, b'\\') {
                // JSON may also escape the digit /, which must stay.
                let _ = ahead.eat(&[b"n"]) || ahead.eat(&[b"r"]) || ahead.eat(&[b"t"]);
            } else if !is_filler(character) {
                return Some(character);
            }
            *self = ahead;
        }
    }

    /// Takes digits until `group` is full or the base64 ends, and returns their number.
    pub fn digits(&mut self, group: &mut [u8; 4]) -> usize {
        for (count, place) in group.iter_mut().enumerate() {
            *place = self.peek_significant().unwrap_or(b'=');
            if is(*place, b'=') || is(*place, b'-') {
                return count;
            }
            self.next();
        }
        group.len()
    }

    /// Passes over the padding, and the filler around it.
    pub fn skip_padding(&mut self) {
        while self.peek_significant().is_some() && self.eat(&[b"="]) {}
    }

    /// The part of the text before `rest`, which is its end.
    pub fn before(self, rest: Self) -> Self {
        Self(self.0.get(..self.0.len().wrapping_sub(rest.0.len())).unwrap_or_default())
    }

    /// The text up to the next filler, single quotation mark or escaped line end.
    pub fn word(self) -> Self {
        let mut rest = self;
        loop {
            let end = rest;
            let ends_word = |next| is_filler(next) || is(next, b'\'') || is(next, b'\\');
            if !rest.eat(&[b"\\/"]) && rest.next().is_none_or(ends_word) {
                return self.before(end);
            }
        }
    }

    /// Why the base64 or the END line broke off here.
    pub fn fault(mut self) -> Error {
        // An encrypted SEC 1 key begins with the header `Proc-Type: 4,ENCRYPTED`, whose first four letters pass for digits.
        if self.eat(&[b"-Type:"]) {
            return Error::Encrypted;
        }
        // With no complete END line ahead, the file was cut.
        let mut runs_of_dashes = 0u8;
        while runs_of_dashes < 2 {
            if self.eat(&[DASHES]) {
                runs_of_dashes += 1;
            } else if self.next().is_none() {
                return Error::Truncated;
            }
        }
        Error::MalformedPem
    }
}
