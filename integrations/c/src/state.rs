//! Rust values that live in C's memory between calls. A tag before each says that it is there, and of which type.

use crate::arguments::require;
use crate::header::{ERROR_NOT_BEGUN, ERROR_NULL, IN_PROGRESS, by_width};
use crate::status::{Result, Status};
use core::task::Poll;

/// A value that is made from one of C's pointers.
pub trait Handle: Sized {
    type Pointer;

    /// # Safety
    ///
    /// A pointer that is not null is aligned and valid for as long as the value is used. Nothing else overlaps what it points
    /// to, and if that has a tag, only this library has written to it since.
    unsafe fn from_c(pointer: Self::Pointer) -> Result<Self>;
}

/// The header's `CURVESMITH_OPAQUE`.
#[cfg_attr(target_pointer_width = "32", repr(C, align(8)))]
#[cfg_attr(target_pointer_width = "64", repr(C, align(16)))]
pub struct Opaque<const SIZE: usize>([u8; SIZE]);

/// A type that C can hold.
///
/// # Safety
///
/// A [`Slot`] of it fits in a `Room`, and no other type has its tag.
pub unsafe trait Held {
    type Room;
    const TAG: u32;
}

#[repr(C)]
pub struct Slot<T> {
    tag: u32,
    value: T,
}

/// Lets a type of the header hold each of some types. The number is the room's own, and is at least 16 from any other's.
macro_rules! holds {
    ($room:ty = $number:expr;) => {};
    ($room:ty = $number:expr; $held:ty $(, $others:ty)*) => {
        const _: () = assert!(
            size_of::<$crate::state::Slot<$held>>() <= size_of::<$room>()
                && align_of::<$crate::state::Slot<$held>>() <= align_of::<$room>(),
            "on this target, a state needs more room than curvesmith.h gives it",
        );
        // SAFETY: the assertion is the first condition, and the numbers are the second.
        unsafe impl $crate::state::Held for $held {
            type Room = $room;
            const TAG: u32 = 0xc5a7_9e00 + $number;
        }
        $crate::state::holds!($room = $number + 1; $($others),*);
    };
}
pub(crate) use holds;

/// Room for a `T`. Whatever it held is gone, so that a step cannot follow a failed beginning with an older operation.
pub struct Blank<T>(*mut Slot<T>);

impl<T: Held> Handle for Blank<T> {
    type Pointer = *mut T::Room;

    #[inline(always)]
    unsafe fn from_c(room: *mut T::Room) -> Result<Self> {
        require(!room.is_null(), ERROR_NULL)?;
        // SAFETY: the room is valid, and begins with the tag.
        unsafe { room.cast::<u32>().write(0) };
        Ok(Self(room.cast()))
    }
}

impl<T: Held> Blank<T> {
    #[inline(always)]
    pub fn put(self, value: T) -> Result {
        // SAFETY: the room is valid, and a slot fits in it.
        unsafe { self.0.write(Slot { tag: T::TAG, value }) };
        Ok(())
    }

    /// Puts a value with a secret, and wipes the stack through which it may have moved: as many KiB as the largest has.
    #[inline(always)]
    pub fn put_secret(self, make: impl FnOnce() -> T) -> Result {
        curvesmith::wipe_stack_after::<{ by_width(2, 4) }, _>(|| self.put(make()))
    }
}

/// A `T` to read.
impl<T: Held> Handle for &'static T {
    type Pointer = *const T::Room;

    #[inline(always)]
    unsafe fn from_c(room: *const T::Room) -> Result<Self> {
        // SAFETY: the contract is the same, and nothing is written.
        unsafe { Begun::<T>::from_c(room.cast_mut()).map(|begun| &(*begun.0).value) }
    }
}

/// A `T` to work on.
pub struct Begun<T>(*mut Slot<T>);

impl<T: Held> Handle for Begun<T> {
    type Pointer = *mut T::Room;

    #[inline(always)]
    unsafe fn from_c(room: *mut T::Room) -> Result<Self> {
        require(!room.is_null(), ERROR_NULL)?;
        // SAFETY: the room is valid. C may never have written to it, so the compiler must assume nothing of the word.
        let tag = unsafe { room.cast::<u32>().read_volatile() };
        require(tag == T::TAG, ERROR_NOT_BEGUN).map(|()| Self(room.cast()))
    }
}

impl<T> Begun<T> {
    #[inline(always)]
    pub fn value(&mut self) -> &mut T {
        // SAFETY: the tag says that `Blank::put` wrote a `T` here.
        unsafe { &mut (*self.0).value }
    }

    /// Wipes the value and its tag. No held type owns anything else, so it needs no drop.
    #[inline(always)]
    pub fn end(self) {
        // SAFETY: a slot is that many aligned words, since its tag is one.
        (0..size_of::<Slot<T>>() / 4).for_each(|i| unsafe { self.0.cast::<u32>().add(i).write_volatile(0) });
    }

    /// Takes a step. After the last, it ends the operation and delivers the result.
    #[inline(always)]
    pub fn step<R>(mut self, step: impl FnOnce(&mut T) -> Poll<R>, deliver: impl FnOnce(&R) -> Result) -> Result {
        // The result stays where the step puts it, since a move would leave a copy.
        let mut poll = step(self.value());
        let Poll::Ready(result) = &poll else { return Err(Status::new(IN_PROGRESS)) };
        self.end();
        let outcome = deliver(result);
        // A drop would wipe only the variant that is there, and the compiler may have written another's bytes first.
        // SAFETY: the variable has that many bytes, and holds a valid value again before anything reads it.
        unsafe {
            crate::memory::fill((&raw mut poll).cast(), size_of::<Poll<R>>(), 0);
            (&raw mut poll).write(Poll::Pending);
        }
        outcome
    }
}

/// Where to report a length.
pub struct Length(*mut usize);

impl Handle for Length {
    type Pointer = *mut usize;

    #[inline(always)]
    unsafe fn from_c(place: *mut usize) -> Result<Self> {
        require(!place.is_null(), ERROR_NULL).map(|()| Self(place))
    }
}

impl Length {
    pub fn put(self, length: usize) {
        // SAFETY: `from_c`'s caller vouched for the place.
        unsafe { self.0.write(length) }
    }
}
