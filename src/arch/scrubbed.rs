//! Wiping a value of another crate's type, such as a hash that has taken in a secret. Imports nothing.

use core::mem::MaybeUninit;
use core::sync::atomic::{Ordering, compiler_fence};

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
    fn drop(&mut self) {
        // SAFETY: the value is there, and nothing reads it after this.
        unsafe { self.0.assume_init_drop() };
        for i in 0..size_of::<T>() {
            // SAFETY: the byte lies within the place, which may hold anything.
            unsafe { self.0.as_mut_ptr().cast::<u8>().add(i).write_volatile(0) };
        }
        compiler_fence(Ordering::SeqCst);
    }
}
