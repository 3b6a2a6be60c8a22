//! Byte arrays whose length a curve or a field decides. Imports `arch` alone.
//!
//! What is forced in line only passes a call on, and would keep a compact build from writing its result in place.

use crate::arch::{Mask, Word, wipe_bytes};
use core::fmt;
use core::hash::Hash;

/// `[u8; N]`, for code that is generic over the curve and so does not know `N`.
pub trait ByteArray:
    sealed::Sealed + AsRef<[u8]> + AsMut<[u8]> + Copy + fmt::Debug + Eq + Hash + Send + Sync + 'static
{
    /// `N`.
    const LEN: usize;
    /// `[0; N]`.
    const ZERO: Self;
}

impl<const N: usize> ByteArray for [u8; N] {
    const LEN: usize = N;
    const ZERO: Self = [0; N];
}

mod sealed {
    pub trait Sealed {
        /// `ZERO`, in less code.
        fn zeros() -> Self;
        /// The slice as an array, if it has this length.
        fn view(bytes: &[u8]) -> Option<&Self>;
    }

    impl<const N: usize> Sealed for [u8; N] {
        #[inline(always)]
        fn zeros() -> Self {
            crate::arch::zero_bytes()
        }

        fn view(bytes: &[u8]) -> Option<&Self> {
            bytes.as_array()
        }
    }
}

/// Shows bytes in hexadecimal.
pub(crate) struct Hex<B>(pub B);

impl<B: AsRef<[u8]>> fmt::Debug for Hex<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// [`ByteArray::ZERO`], for which a compact build links no `memset`.
#[inline(always)]
pub(crate) fn zeros<B: ByteArray>() -> B {
    B::zeros()
}

/// A slice as an array, if it has that length.
pub(crate) fn view<B: ByteArray>(bytes: &[u8]) -> Option<&B> {
    B::view(bytes)
}

/// Whether two strings are equal as far as the shorter goes, in constant time.
#[inline]
pub(crate) fn equal(a: &[u8], b: &[u8]) -> Mask {
    Mask::if_zero(a.iter().zip(b).fold(0, |any, (a, b)| any | Word::from(a ^ b)))
}

/// Bytes that are wiped when they are dropped.
#[derive(Clone)]
pub(crate) struct WipedBytes<B: ByteArray>(pub B);

impl<B: ByteArray> Drop for WipedBytes<B> {
    #[inline(always)]
    fn drop(&mut self) {
        wipe_bytes(self.0.as_mut());
    }
}
