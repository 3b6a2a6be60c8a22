//! Random bytes from a `rand_core` generator or from a closure.

use crate::arch::Mask;
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::stack::in_own_frame;
use crate::{ByteArray, Error, PrimeGroup};
use rand_core::TryCryptoRng;

/// What a closure that fills bytes may return: `()` if it cannot fail, or else a `Result<(), E>` for any `E`.
pub trait FillResult: sealed::Sealed {}

impl FillResult for () {}
impl<E> FillResult for Result<(), E> {}

pub(crate) mod sealed {
    use crate::Error;

    pub trait Sealed {
        fn check(self) -> Result<(), Error>;
    }

    impl Sealed for () {
        fn check(self) -> Result<(), Error> {
            Ok(())
        }
    }

    impl<E> Sealed for Result<(), E> {
        fn check(self) -> Result<(), Error> {
            self.map_err(|_| Error::GeneratorFailed)
        }
    }
}

/// Fills bytes from a generator.
pub(crate) fn fill<R: TryCryptoRng + ?Sized>(rng: &mut R, bytes: &mut [u8]) -> Result<(), Error> {
    sealed::Sealed::check(rng.try_fill_bytes(bytes))
}

/// Fills bytes. It is a trait object where a program should have one copy of an operation, whatever its generators.
pub(crate) type Source<'a> = dyn FnMut(&mut [u8]) -> Result<(), Error> + 'a;

/// A caller's closure as a [`Source`]. It gets a frame of its own, so that no guard's depth depends on it.
pub(crate) fn source<R: FillResult>(
    mut fill: impl FnMut(&mut [u8]) -> R,
) -> impl FnMut(&mut [u8]) -> Result<(), Error> {
    move |bytes| in_own_frame(|| fill(bytes).check())
}

/// Draws the bytes of a key that any bytes would do for. All zeros and all ones are what a dead generator gives.
pub(crate) fn draw_seed<B: ByteArray>(mut fill: impl FnMut(&mut [u8]) -> Result<(), Error>) -> Result<B, Error> {
    let mut seed = B::ZERO;
    fill(seed.as_mut())?;
    let (any, all) = seed.as_ref().iter().fold((0, u8::MAX), |(any, all), byte| (any | byte, all & byte));
    // The verdict is public, because the caller gets it.
    let stuck = (Mask::if_zero(any.into()) | Mask::if_zero((!all).into())).declassify();
    if stuck { Err(Error::GeneratorStuck) } else { Ok(seed) }
}

/// Draws a number from 1 to n − 1.
#[inline]
pub(crate) fn draw_number<C: PrimeGroup>(
    number: &mut Number<C>,
    mut fill: impl FnMut(&mut [u8]) -> Result<(), Error>,
) -> Result<(), Error> {
    // Each draw is usable with a chance above a half, so a working generator fails this often with a chance below 2^−128.
    for _ in 0..128 {
        let mut bytes = C::ScalarEncoding::ZERO;
        fill(bytes.as_mut())?;
        if let [first, ..] = bytes.as_mut() {
            *first &= const { 0xff >> (8 * C::ScalarEncoding::LEN - C::N_BITS) };
        }
        if number.read_non_zero(bytes.as_ref()) {
            return Ok(());
        }
    }
    Err(Error::GeneratorStuck)
}

/// Gives a secret its `random` and `random_with`, from an expression that draws it from the [`Source`] `fill`.
macro_rules! random_constructors {
    (|$fill:ident| $draw:expr) => {
        /// Draws one uniformly from a `rand_core` generator, which may be fallible. It is never 0.
        ///
        /// # Errors
        ///
        /// [`Error::GeneratorFailed`], or [`Error::GeneratorStuck`] if it gives nothing but zeros or the like.
        pub fn random<R: crate::SecureRng + ?Sized>(rng: &mut R) -> Result<Self, Error> {
            Self::random_with(|bytes| crate::types::random::fill(rng, bytes))
        }

        /// [`random`](Self::random) with a closure that fills bytes, such as a generator of another `rand_core` version.
        pub fn random_with<R: crate::FillResult>(fill: impl FnMut(&mut [u8]) -> R) -> Result<Self, Error> {
            let $fill = crate::types::random::source(fill);
            $draw
        }
    };
}
pub(crate) use random_constructors;
