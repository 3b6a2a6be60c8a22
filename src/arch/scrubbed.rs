//! Wiping a value of another crate's type, such as a hash that has taken in a secret. Imports `plain` and `word`.

use super::Word;
use super::plain::overwrite;
use core::mem::MaybeUninit;

/// A value whose place is overwritten with zeros once it has been dropped.
pub struct Scrubbed<T>(MaybeUninit<T>);

impl<T> Scrubbed<T> {
    /// Holds a value.
    #[inline]
    pub const fn new(value: T) -> Self {
        Self(MaybeUninit::new(value))
    }

    /// The value.
    #[inline]
    pub fn get(&mut self) -> &mut T {
        // SAFETY: the value is there from `new` until `drop`.
        unsafe { self.0.assume_init_mut() }
    }
}

impl<T> Drop for Scrubbed<T> {
    #[inline(always)]
    fn drop(&mut self) {
        let place = self.0.as_mut_ptr();
        // SAFETY: the value is there, and nothing reads it after this. A size is a multiple of its alignment.
        unsafe {
            place.drop_in_place();
            if const { align_of::<T>() >= size_of::<Word>() } {
                overwrite(place.cast::<Word>(), size_of::<T>() / size_of::<Word>());
            } else {
                overwrite(place.cast::<u8>(), size_of::<T>());
            }
        }
    }
}
