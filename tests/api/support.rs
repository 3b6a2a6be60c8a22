//! Keys, generators and loops that the tests share.

use curvesmith::rand_core::{TryCryptoRng, TryRng, utils::next_word_via_fill};
use curvesmith::{ByteArray, Curve, Error, Scalar, SecretKey};
use std::task::Poll;

pub use curvesmith::curves::P256;
pub use curvesmith::curves::legacy::{K163, Secp160r1};

/// Makes a test of each generic function, which runs it on each curve.
macro_rules! on_each_curve {
    ($(fn $name:ident<$curve:ident>() $body:block)*) => {$(
        #[test]
        fn $name() {
            fn check<$curve: curvesmith::Curve>() $body
            check::<crate::support::P256>();
            check::<crate::support::Secp160r1>();
            check::<crate::support::K163>();
        }
    )*};
}

/// A scalar of full size.
pub fn scalar<C: Curve>(seed: u8) -> Scalar<C> {
    Scalar::reduce(&[seed; 80])
}

pub fn secret<C: Curve>(seed: u8) -> SecretKey<C> {
    scalar(seed).try_into().unwrap()
}

/// The bytes of n, which is odd.
pub fn order<C: Curve>() -> C::ScalarBytes {
    let mut bytes = (-Scalar::<C>::ONE).to_bytes();
    bytes.as_mut()[C::ScalarBytes::LEN - 1] |= 1;
    bytes
}

/// What [`Error::Length`] holds, if that is the outcome: the expected length and the one found.
pub fn lengths<T>(outcome: Result<T, Error>) -> Option<(usize, usize)> {
    if let Err(Error::Length { expected, found, .. }) = outcome { Some((expected, found)) } else { None }
}

/// The result of a stepped operation, and the steps that it took.
pub fn finish<T>(mut step: impl FnMut() -> Poll<T>) -> (T, usize) {
    let ready = |count| if let Poll::Ready(result) = step() { Some((result, count)) } else { None };
    (1..1000).find_map(ready).expect("the steps end")
}

/// A generator that repeats one byte, or fails if it has none.
pub struct Repeating(pub Option<u8>);

impl TryRng for Repeating {
    type Error = std::fmt::Error;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        self.0.map(|byte| bytes.fill(byte)).ok_or(std::fmt::Error)
    }
}

impl TryCryptoRng for Repeating {}
