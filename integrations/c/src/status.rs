//! What a function returns to C: a code for each of the crate's errors, or a verdict.

use crate::header::*;
use core::{ffi::c_char, num::NonZeroU8};
use curvesmith::{Error, hardened::Verdict};

/// A code other than `OK`. A `Result` of it takes one register, and the table from errors to codes a byte each.
pub struct Status(NonZeroU8);

pub type Result<T = ()> = core::result::Result<T, Status>;

impl Status {
    #[inline(always)]
    pub fn new(code: u32) -> Self {
        Self(NonZeroU8::new(code as u8).unwrap_or(NonZeroU8::MAX))
    }
}

impl From<&Error> for Status {
    #[cold]
    #[inline(never)]
    fn from(error: &Error) -> Self {
        Self::new(match error {
            Error::Length { .. } | Error::BufferTooSmall { .. } | Error::TooLong => ERROR_LENGTH,
            Error::SecretOutOfRange | Error::ScalarOutOfRange => ERROR_SECRET_RANGE,
            Error::UnknownPointTag | Error::NoCompressedForm => ERROR_POINT_TAG,
            Error::CoordinateOutOfRange | Error::NonCanonicalPoint => ERROR_POINT_RANGE,
            Error::NotOnCurve => ERROR_NOT_ON_CURVE,
            Error::Identity | Error::SmallOrder | Error::ZeroSharedSecret => ERROR_SMALL_ORDER,
            Error::EmptyDigest => ERROR_EMPTY_DIGEST,
            Error::SignatureOutOfRange | Error::NonCanonicalScalar => ERROR_SIGNATURE_RANGE,
            Error::BadSignature => ERROR_BAD_SIGNATURE,
            Error::MalformedDer => ERROR_MALFORMED_DER,
            Error::UnusableNonce => ERROR_UNUSABLE_NONCE,
            Error::GeneratorFailed => ERROR_GENERATOR_FAILED,
            Error::GeneratorStuck => ERROR_GENERATOR_STUCK,
            Error::FaultDetected => ERROR_FAULT,
            _ => ERROR_OTHER,
        })
    }
}

#[inline(always)]
pub fn status_of(outcome: &core::result::Result<(), Error>) -> Result {
    outcome.as_ref().copied().map_err(Status::from)
}

/// Binds references to the values in `Result`s, or returns the first error. Moving a value out would link `memcpy`, and
/// would leave a copy of a secret on the stack.
macro_rules! borrow {
    ($($name:ident = $result:expr),+) => {$(
        let $name = $result;
        let $name = $name.as_ref()?;
    )+};
}
pub(crate) use borrow;

/// What the body of a function gives if it does not fail.
pub trait Success {
    fn word(self) -> u32;
}

impl Success for () {
    #[inline(always)]
    fn word(self) -> u32 {
        OK
    }
}

impl Success for Verdict {
    /// A refusal's own word is 0, which C would take for `OK`. The cause is left out, because finding it compares with the
    /// good word, and one skipped instruction could then return that.
    #[inline(always)]
    fn word(self) -> u32 {
        const { assert!(Verdict::GOOD ^ ERROR_BAD_SIGNATURE == VERDICT_GOOD) };
        self.to_word() ^ ERROR_BAD_SIGNATURE
    }
}

/// Runs the body of a function.
#[inline(always)]
pub fn word_of<T: Success>(body: impl FnOnce() -> Result<T>) -> u32 {
    body().map_or_else(|Status(code)| code.get().into(), T::word)
}

#[unsafe(no_mangle)]
pub extern "C" fn curvesmith_message(code: u32) -> *const c_char {
    static UNKNOWN: [u8; 34] = *b"this is no status of curvesmith's\0";
    message(code).unwrap_or(&UNKNOWN).as_ptr().cast()
}
