//! Values that are nothing but words, so that one routine can select, wipe or build any of them, at compile time too.
//!
//! The wrappers are forced in line, so that all types share the loops behind them. That spares a compact verifier
//! 1% of its flash.

use super::{SignedWord, Word, barrier, choices};
use core::mem::MaybeUninit;
use core::sync::atomic::{Ordering, compiler_fence};

/// A type made of words alone.
///
/// # Safety
///
/// The type has a word's alignment and no padding, and every pattern of bits is a valid value of it.
pub unsafe trait Plain: Copy + Send + Sync + 'static {}

// SAFETY: an integer has no padding and no invalid value.
unsafe impl Plain for Word {}
// SAFETY: as for `Word`.
unsafe impl Plain for SignedWord {}
// SAFETY: an array has the alignment of its elements, and nothing between them.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// Declares a struct that is [`Plain`] because its fields are. A `marker` field may follow them.
#[doc(hidden)]
#[macro_export]
macro_rules! __plain_struct {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident[$($parameters:tt)*] for [$($arguments:tt)*] {
            $($(#[$field_attribute:meta])* $field_visibility:vis $field:ident: $type:ty,)+
        }
        $(marker $marker:ty;)?
    ) => {
        $(#[$attribute])*
        #[repr(C)]
        $visibility struct $name<$($parameters)*> {
            $($(#[$field_attribute])* $field_visibility $field: $type,)+
            $(marker: core::marker::PhantomData<fn() -> $marker>,)?
        }

        impl<$($parameters)*> Clone for $name<$($arguments)*> {
            #[inline(always)]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<$($parameters)*> Copy for $name<$($arguments)*> {}

        // SAFETY: `repr(C)` lays fields of one alignment end to end, each is `Plain`, and the marker takes no room.
        #[allow(unsafe_code)]
        unsafe impl<$($parameters)*> $crate::__private::arch::Plain for $name<$($arguments)*>
        where
            $($type: $crate::__private::arch::Plain,)+
        {
        }
    };
}
pub use __plain_struct as plain_struct;

/// The value whose words are all zero.
#[inline(always)]
pub const fn zeroed<T: Plain>() -> T {
    if !choices::OWN_COPIES {
        // SAFETY: every pattern of bits is a valid `T`.
        return unsafe { core::mem::zeroed() };
    }
    let mut value = MaybeUninit::<T>::uninit();
    // SAFETY: a `T` is that many aligned words, and any words are a valid `T`.
    unsafe {
        clear_words(value.as_mut_ptr().cast(), size_of::<T>() / size_of::<Word>());
        value.assume_init()
    }
}

/// # Safety
///
/// `count` words at `to` may be written.
#[inline(never)]
const unsafe fn clear_words(to: *mut Word, mut count: usize) {
    // If the optimiser knew the value, it would call `memset` after all.
    let zero = core::hint::black_box(0);
    while count > 0 {
        count -= 1;
        // SAFETY: the caller vouches for this word.
        unsafe { to.add(count).write(zero) };
    }
}

/// `[0; N]`, for which a compact build links no `memset`.
#[inline(always)]
pub fn zero_bytes<const N: usize>() -> [u8; N] {
    if !choices::OWN_COPIES {
        return [0; N];
    }
    let mut bytes = [MaybeUninit::<u8>::uninit(); N];
    clear_bytes(&mut bytes);
    // SAFETY: every byte has been written.
    unsafe { (&raw const bytes).cast::<[u8; N]>().read() }
}

#[inline(never)]
fn clear_bytes(bytes: &mut [MaybeUninit<u8>]) {
    for byte in bytes {
        byte.write(barrier(0) as u8);
    }
}

/// The words of a value.
#[inline(always)]
pub const fn words<T: Plain>(value: &T) -> &[Word] {
    // SAFETY: a `T` is exactly this many initialised, aligned words.
    unsafe { core::slice::from_raw_parts((&raw const *value).cast(), size_of::<T>() / size_of::<Word>()) }
}

/// The words of a value, to write.
#[inline(always)]
pub const fn words_mut<T: Plain>(value: &mut T) -> &mut [Word] {
    // SAFETY: as in `words`, and whatever is written leaves a valid `T`.
    unsafe { core::slice::from_raw_parts_mut((&raw mut *value).cast(), size_of::<T>() / size_of::<Word>()) }
}

/// `*to = *from`, which the compiler would turn into a copy through the stack, or link a kilobyte of `memmove` for.
#[inline(always)]
pub fn assign<T: Plain>(to: &mut T, from: &T) {
    // SAFETY: both are a whole `T`, and a mutable reference overlaps no other.
    unsafe { copy((&raw mut *to).cast(), from) }
}

/// `*from`, by [`assign`].
#[inline(always)]
pub fn copied<T: Plain>(from: &T) -> T {
    let mut value = MaybeUninit::<T>::uninit();
    // SAFETY: the new variable is a whole `T`, and all of it is written.
    unsafe {
        copy(value.as_mut_ptr().cast(), from);
        value.assume_init()
    }
}

/// # Safety
///
/// As many words as a `T` has may be written at `to`, and they do not overlap `from`.
#[inline(always)]
pub(super) unsafe fn copy<T: Plain>(to: *mut Word, from: &T) {
    #[inline(never)]
    unsafe fn copy_words(to: *mut Word, from: *const Word, mut count: usize) {
        while count > 0 {
            count -= 1;
            // SAFETY: both have this word. The barrier keeps the loop from becoming a call of `memcpy`.
            unsafe { to.add(count).write(barrier(from.add(count).read())) };
        }
    }
    let from = words(from);
    // SAFETY: the caller vouches for `to`.
    unsafe {
        if choices::OWN_COPIES {
            copy_words(to, from.as_ptr(), from.len());
        } else if const { choices::SPLIT_COPIES && matches!(size_of::<T>(), 65..=128) } {
            let half = from.len() / 2;
            core::ptr::copy_nonoverlapping(from.as_ptr(), to, half);
            core::ptr::copy_nonoverlapping(from.as_ptr().add(half), to.add(half), from.len() - half);
        } else {
            core::ptr::copy_nonoverlapping(from.as_ptr(), to, from.len());
        }
    }
}

/// A value that is wiped when it is dropped.
#[derive(Clone)]
pub struct Wiped<T: Plain>(pub T);

impl<T: Plain> Wiped<T> {
    /// The value whose words are all zero.
    #[inline(always)]
    pub const fn zeroed() -> Self {
        Self(zeroed())
    }
}

impl<T: Plain> Drop for Wiped<T> {
    #[inline(always)]
    fn drop(&mut self) {
        wipe(&mut self.0);
    }
}

/// Overwrites a value with zeros, even if nothing reads it again.
#[inline(always)]
pub fn wipe<T: Plain>(value: &mut T) {
    wipe_integers(words_mut(value));
}

/// [`wipe`] for bytes.
#[inline(always)]
pub fn wipe_bytes(bytes: &mut [u8]) {
    wipe_integers(bytes);
}

/// [`wipe`] for integers of any size.
#[inline(always)]
pub fn wipe_integers<T: Copy + Default>(items: &mut [T]) {
    // SAFETY: these are the items of a slice.
    unsafe { overwrite(items.as_mut_ptr(), items.len()) }
}

/// # Safety
///
/// `count` aligned items at `first` may be written.
#[inline(never)]
pub(super) unsafe fn overwrite<T: Default>(first: *mut T, count: usize) {
    // SAFETY: the caller vouches for the items, which need hold no value yet.
    for item in unsafe { core::slice::from_raw_parts_mut(first.cast::<MaybeUninit<T>>(), count) } {
        // SAFETY: the pointer comes from a mutable reference.
        unsafe { item.as_mut_ptr().write_volatile(T::default()) };
    }
    compiler_fence(Ordering::SeqCst);
}
