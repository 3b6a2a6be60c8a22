//! The only ways to take a value's words as another type: an element as its stored number, a constant as a table's
//! entries, and one place for two values in turn. Imports `plain` and `word`.

use super::{Plain, Word};

/// A value that is stored as one integer.
pub trait Stored: Plain {
    /// That integer.
    type Integer: Storage;

    /// The integer that the value is stored as.
    #[inline]
    fn stored(&self) -> &Self::Integer {
        same_words(self)
    }

    /// [`Self::stored`], to write.
    #[inline]
    fn stored_mut(&mut self) -> &mut Self::Integer {
        same_words_mut(self)
    }

    /// The value that is stored as this integer.
    #[inline]
    fn from_stored(integer: &Self::Integer) -> &Self {
        same_words(integer)
    }

    /// [`Self::from_stored`], to write.
    #[inline]
    fn from_stored_mut(integer: &mut Self::Integer) -> &mut Self {
        same_words_mut(integer)
    }
}

/// A type that names a constant of the type `T`.
pub trait Constant<T> {
    /// The constant.
    const VALUE: T;
}

/// The words of an element, as a type that the compiler knows to be free of interior mutability.
///
/// A reference to a constant needs that knowledge, and stable Rust has no bound that gives it.
pub trait Storage: Plain {
    /// The constant `K` in flash.
    fn constant<K: Constant<Self>>() -> &'static Self;

    /// The constant `K` in flash, as a table whose entries `E` are `WIDTH` such integers each.
    fn table<E: Plain, K, const WIDTH: usize, const POINTS: usize, const BLOCKS: usize>()
    -> &'static [[E; POINTS]; BLOCKS]
    where
        K: Constant<[[[Self; WIDTH]; POINTS]; BLOCKS]>;
}

macro_rules! storage {
    ($([$($parameters:tt)*] $type:ty),*) => {$(
        impl<$($parameters)*> Storage for $type {
            #[inline(always)]
            fn constant<K: Constant<Self>>() -> &'static Self {
                const { &K::VALUE }
            }

            // Out of line, so that the table is not copied into each codegen unit that reads it.
            #[inline(never)]
            fn table<E: Plain, K, const WIDTH: usize, const POINTS: usize, const BLOCKS: usize>(
            ) -> &'static [[E; POINTS]; BLOCKS]
            where
                K: Constant<[[[Self; WIDTH]; POINTS]; BLOCKS]>,
            {
                same_words(const { &K::VALUE })
            }
        }
    )*};
}
storage!([const N: usize] [Word; N], [const N: usize, const DEGREE: usize] [[Word; N]; DEGREE]);

/// One place for an `A` and later a `B`, which spares a bootloader's stack. Writing either spoils the other.
#[derive(Clone, Copy)]
#[repr(C)]
pub union Overlay<A: Plain, B: Plain> {
    earlier: A,
    later: B,
}

// SAFETY: both members are whole words from the start of the union, so the longer covers all of it. It has no
// constructor, so it only ever comes from words that are all initialised.
unsafe impl<A: Plain, B: Plain> Plain for Overlay<A, B> {}

impl<A: Plain, B: Plain> Overlay<A, B> {
    /// The earlier value.
    #[inline]
    pub fn earlier(&self) -> &A {
        // SAFETY: every word is initialised, and any words are a valid `A`.
        unsafe { &self.earlier }
    }

    /// The earlier value, to write.
    #[inline]
    pub fn earlier_mut(&mut self) -> &mut A {
        // SAFETY: as in `earlier`, and an `A` has no padding to write.
        unsafe { &mut self.earlier }
    }

    /// The later value.
    #[inline]
    pub fn later(&self) -> &B {
        // SAFETY: as in `earlier`.
        unsafe { &self.later }
    }

    /// The later value, to write.
    #[inline]
    pub fn later_mut(&mut self) -> &mut B {
        // SAFETY: as in `earlier_mut`.
        unsafe { &mut self.later }
    }
}

#[inline]
pub(super) const fn same_words<A: Plain, B: Plain>(value: &A) -> &B {
    const { assert!(size_of::<A>() == size_of::<B>()) };
    // SAFETY: both types have one size and a word's alignment, and any words are a valid `B`.
    unsafe { &*(&raw const *value).cast() }
}

#[inline]
const fn same_words_mut<A: Plain, B: Plain>(value: &mut A) -> &mut B {
    const { assert!(size_of::<A>() == size_of::<B>()) };
    // SAFETY: as in `same_words`, and whatever is written leaves a valid `A`.
    unsafe { &mut *(&raw mut *value).cast() }
}
