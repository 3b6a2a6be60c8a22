//! The reference model: textbook arithmetic on `num-bigint`, slow and plain, which takes only parameters from the crate.

mod curve;
pub mod edwards;
mod field;
pub mod hash2curve;
mod protocols;
pub mod ristretto255;
pub mod schnorr;

pub use curve::{Curve, Point};
pub use field::Field;
pub use num_bigint::BigUint;

use curvesmith::__private::Big;

/// The number that big-endian bytes spell.
pub fn number(bytes: impl AsRef<[u8]>) -> BigUint {
    BigUint::from_bytes_be(bytes.as_ref())
}

/// A number as `width` big-endian bytes.
pub fn bytes(number: &BigUint, width: usize) -> Vec<u8> {
    assert!(number.bits() <= 8 * width as u64, "{number:x} does not fit in {width} bytes");
    let mut bytes = number.to_bytes_le();
    bytes.resize(width, 0);
    bytes.reverse();
    bytes
}

/// 2^`exponent`.
pub fn power_of_two(exponent: u64) -> BigUint {
    BigUint::from(1u8) << exponent
}

/// A declared parameter, which is not negative.
pub fn parameter(big: &Big) -> BigUint {
    BigUint::from_bytes_le(&big.0.map(u64::to_le_bytes).concat())
}
