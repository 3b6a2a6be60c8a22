//! The arguments that C passes in two parts: buffers with their lengths, and a generator with its context.
//!
//! Buffers may overlap. So an output is never a reference, and a function writes it last, when it has done with its inputs.
//! An input is `'static` only in name: it lasts for the call, unless the header asks for longer.

use crate::header::{ERROR_LENGTH, ERROR_NULL};
use crate::status::{Result, Status, word_of};
use core::ffi::{c_int, c_void};

/// A value that is made from two of C's arguments.
pub trait Pair: Sized {
    type First;
    type Second;

    /// # Safety
    ///
    /// A pointer that is not null is valid, for the length that comes with it, for as long as the value is used.
    unsafe fn from_c(first: Self::First, second: Self::Second) -> Result<Self>;
}

#[inline(always)]
pub fn require(holds: bool, code: u32) -> Result {
    if !holds {
        // Otherwise the compiler takes what follows a row of these for rare, and does not inline it.
        core::hint::cold_path();
        return Err(Status::new(code));
    }
    Ok(())
}

/// An input of any length.
pub type Bytes = &'static [u8];

impl Pair for Bytes {
    type First = *const u8;
    type Second = usize;

    #[inline(always)]
    unsafe fn from_c(start: *const u8, length: usize) -> Result<Self> {
        require(!start.is_null(), ERROR_NULL)?;
        // No object is longer. A negative number that was cast to `size_t` is.
        require(isize::try_from(length).is_ok(), ERROR_LENGTH)?;
        // SAFETY: the caller vouches for the rest.
        Ok(unsafe { core::slice::from_raw_parts(start, length) })
    }
}

/// An input of any length, which may be null if it is empty.
pub struct Message(pub Bytes);

impl Pair for Message {
    type First = *const u8;
    type Second = usize;

    #[inline(always)]
    unsafe fn from_c(start: *const u8, length: usize) -> Result<Self> {
        // SAFETY: the contract is the same.
        Ok(Self(if length == 0 { &[] } else { unsafe { Bytes::from_c(start, length) }? }))
    }
}

/// An input of `N` bytes.
pub type In<const N: usize> = &'static [u8; N];

impl<const N: usize> Pair for In<N> {
    type First = *const u8;
    type Second = usize;

    #[inline(always)]
    unsafe fn from_c(start: *const u8, length: usize) -> Result<Self> {
        require(!start.is_null(), ERROR_NULL)?;
        require(length == N, ERROR_LENGTH)?;
        // SAFETY: the caller vouches for that many bytes.
        Ok(unsafe { &*start.cast() })
    }
}

/// An output of any length.
pub struct Buffer(*mut u8, usize);

impl Pair for Buffer {
    type First = *mut u8;
    type Second = usize;

    #[inline(always)]
    unsafe fn from_c(start: *mut u8, length: usize) -> Result<Self> {
        require(!start.is_null(), ERROR_NULL)?;
        require(isize::try_from(length).is_ok(), ERROR_LENGTH).map(|()| Self(start, length))
    }
}

impl Buffer {
    /// Writes its first bytes.
    #[inline(always)]
    pub fn put(self, bytes: &[u8]) -> Result {
        require(bytes.len() <= self.1, ERROR_LENGTH)?;
        // SAFETY: `from_c`'s caller vouched for that many bytes, and a result is never in the caller's memory.
        unsafe { crate::memory::copy(self.0, bytes.as_ptr(), bytes.len()) };
        Ok(())
    }

    #[inline(always)]
    fn wipe(self) {
        // SAFETY: `from_c`'s caller vouched for that many bytes.
        unsafe { crate::memory::fill(self.0, self.1, 0) };
    }
}

/// An output of `N` bytes.
pub struct Out<const N: usize>(*mut u8);

impl<const N: usize> Pair for Out<N> {
    type First = *mut u8;
    type Second = usize;

    #[inline(always)]
    unsafe fn from_c(start: *mut u8, length: usize) -> Result<Self> {
        require(!start.is_null(), ERROR_NULL)?;
        require(length == N, ERROR_LENGTH).map(|()| Self(start))
    }
}

impl<const N: usize> Out<N> {
    #[inline(always)]
    pub fn put(self, bytes: &[u8]) -> Result {
        Buffer(self.0, N).put(bytes)
    }

    /// Writes a secret, and wipes the copy that it came in.
    #[inline(always)]
    pub fn put_secret(self, bytes: &mut [u8; N]) -> Result {
        let outcome = self.put(bytes);
        Buffer(bytes.as_mut_ptr(), N).wipe();
        outcome
    }
}

pub type Fill = unsafe extern "C" fn(*mut c_void, *mut u8, usize) -> c_int;

/// The caller's random number generator.
pub struct Random(Fill, *mut c_void);

impl Pair for Random {
    type First = Option<Fill>;
    type Second = *mut c_void;

    #[inline(always)]
    unsafe fn from_c(fill: Option<Fill>, context: *mut c_void) -> Result<Self> {
        fill.map(|fill| Self(fill, context)).ok_or(Status::new(ERROR_NULL))
    }
}

impl Random {
    /// It as the closure that the crate's functions take.
    #[inline(always)]
    pub fn fill(self) -> impl FnMut(&mut [u8]) -> core::result::Result<(), ()> {
        // SAFETY: `from_c`'s caller vouched for the function and its context, and the bytes are ours.
        move |bytes| if unsafe { self.0(self.1, bytes.as_mut_ptr(), bytes.len()) } == 0 { Ok(()) } else { Err(()) }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvesmith_wipe(start: *mut c_void, length: usize) -> u32 {
    // SAFETY: the header asks this of the caller.
    word_of(|| unsafe { Buffer::from_c(start.cast(), length) }.map(Buffer::wipe))
}
