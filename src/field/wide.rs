//! Numbers of any length as elements of a prime field.

use super::arithmetic::Arithmetic;
use super::formula::formula;
use crate::arch::{Word, wipe, words_mut, zeroed};
use crate::consteval::Big;

/// The element for these bytes, the most significant first, by Horner's rule on digits of half an element or more.
///
/// A digit is below p, unless p is below 256. Such a field must be in Montgomery's form, which any number can enter.
pub fn reduce<'a, F: Arithmetic>(bytes: impl ExactSizeIterator<Item = &'a u8>) -> F {
    let radix = &const {
        F::SPEC.constant::<F>(&F::SPEC.element(&Big::ONE.shl(8 * digit_bytes::<F>()).div_rem(&F::SPEC.size).1))
    };
    let (sum, digit, mut left) = (&mut zeroed::<F>(), &mut zeroed::<F>(), bytes.len());
    for &byte in bytes {
        left = left.wrapping_sub(1);
        let place = left & const { digit_bytes::<F>() - 1 };
        if let Some(word) = words_mut(digit).get_mut(place / size_of::<Word>()) {
            *word = *word << 8 | Word::from(byte);
        }
        if place == 0 {
            digit.convert_from_integer();
            formula! {
                sum *= radix;
                sum += digit;
            }
            wipe(digit);
        }
    }
    *sum
}

/// A power of two, so that finding a byte's place takes no division.
const fn digit_bytes<F: Arithmetic>() -> usize {
    ((F::SPEC.bits - 1) / 8 + 1).next_power_of_two().div_ceil(2)
}
