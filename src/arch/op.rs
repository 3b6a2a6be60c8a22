//! The operands of one kernel call, where the result may overwrite an input or land in uninitialised memory.
//!
//! References cannot say either, and passing by value costs a copy per field operation.
//!
//! The methods are forced in line for debug builds, where they would be several calls in each field operation.

use super::{Plain, Word};
use core::marker::PhantomData;
use core::mem::MaybeUninit;

/// `out ← a ∘ b`. An operation of one operand reads `a` alone.
///
/// `a` and `b` point to valid values, and `out` may be written. Any two are the same place or do not overlap.
/// The only way to get the `&'out mut T` that a kernel must return is to write the result.
pub struct Op<'out, 'input, T> {
    out: *mut T,
    a: *const T,
    b: *const T,
    borrows: PhantomData<(&'out mut T, &'input T)>,
}

impl<'out, 'input, T: Plain> Op<'out, 'input, T> {
    #[inline(always)]
    fn from_raw(out: *mut T, a: *const T, b: *const T) -> Self {
        Self { out, a, b, borrows: PhantomData }
    }

    /// `out ← a ∘ b`, into a new variable.
    #[inline(always)]
    pub fn fresh(out: &'out mut MaybeUninit<T>, a: &'input T, b: &'input T) -> Self {
        Self::from_raw(out.as_mut_ptr(), a, b)
    }

    /// `out ← a ∘ b`.
    #[inline(always)]
    pub fn new(out: &'out mut T, a: &'input T, b: &'input T) -> Self {
        Self::from_raw(out, a, b)
    }

    /// `a ← a ∘ b`.
    #[inline(always)]
    pub fn left(a: &'out mut T, b: &'input T) -> Self {
        let a: *mut T = a;
        Self::from_raw(a, a, b)
    }

    /// `b ← a ∘ b`.
    #[inline(always)]
    pub fn right(a: &'input T, b: &'out mut T) -> Self {
        let b: *mut T = b;
        Self::from_raw(b, a, b)
    }

    /// `a ← a ∘ a`.
    #[inline(always)]
    pub fn both(a: &'out mut T) -> Self {
        let a: *mut T = a;
        Self::from_raw(a, a, a)
    }

    /// `out ← a ∘ a`.
    #[inline(always)]
    pub fn diagonal(self) -> Self {
        Self::from_raw(self.out, self.a, self.a)
    }

    /// `out ← first ∘ a`.
    #[inline(always)]
    pub fn after(self, first: &'input T) -> Self {
        Self::from_raw(self.out, first, self.a)
    }

    /// The first operand.
    #[inline(always)]
    pub fn a(&self) -> &T {
        // SAFETY: the pointer is valid, and nothing can write `out` while the `Op` is borrowed.
        unsafe { &*self.a }
    }

    /// The second operand.
    #[inline(always)]
    pub fn b(&self) -> &T {
        // SAFETY: as in `a`.
        unsafe { &*self.b }
    }

    /// Writes `f(a, b)`, in line.
    #[inline(always)]
    pub fn inline(self, f: impl FnOnce(&T, &T) -> T) -> &'out mut T {
        // SAFETY: the pointers are valid, and the borrows of the inputs end before `out` is written.
        unsafe {
            self.out.write(f(&*self.a, &*self.b));
            self.written()
        }
    }

    /// Writes `f(a, b)` through one shared function, so that a call costs the caller three pointers and no copy.
    #[inline(always)]
    pub fn call(self, f: impl FnOnce(&T, &T) -> T) -> &'out mut T {
        #[inline(never)]
        unsafe fn shared<T: Plain>(out: *mut T, a: *const T, b: *const T, f: impl FnOnce(&T, &T) -> T) {
            Op::from_raw(out, a, b).inline(f);
        }
        // SAFETY: the pointers are those of an `Op`, and `shared` writes `out`.
        unsafe {
            shared(self.out, self.a, self.b, f);
            self.written()
        }
    }

    /// `out`, `a` and `b`, each pointing to `N` words, for assembly.
    #[inline(always)]
    pub fn pointers<const N: usize>(&self) -> (*mut Word, *const Word, *const Word) {
        const { assert!(size_of::<T>() == N * size_of::<Word>()) };
        (self.out.cast(), self.a.cast(), self.b.cast())
    }

    /// The result.
    ///
    /// # Safety
    ///
    /// Every word of `out` has been written.
    #[inline(always)]
    pub unsafe fn written(self) -> &'out mut T {
        // SAFETY: `out` is borrowed for `'out`, and the caller vouches that it is initialised.
        unsafe { &mut *self.out }
    }
}
