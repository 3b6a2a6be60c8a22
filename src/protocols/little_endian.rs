//! Numbers as little-endian bytes, and the clamping that RFC 7748 and RFC 8032 give a secret.

use crate::arch::{WORD_BITS, Word, low_bits, word_at, words_mut, zeroed};
use crate::group::number::Number;
use crate::group::parameters::Parameters;

const WORD_BYTES: usize = size_of::<Word>();

/// Sets a number from as many bytes as fit in it.
#[inline(never)]
pub fn read(number: &mut [Word], mut bytes: &[u8]) {
    for word in number {
        let (first, rest) = bytes.split_at_checked(WORD_BYTES).unwrap_or((bytes, &[]));
        *word = first.iter().rfold(0, |word, &byte| word << 8 | Word::from(byte));
        bytes = rest;
    }
}

/// Fills `bytes` with a number.
#[inline(never)]
pub fn write(number: &[Word], bytes: &mut [u8]) {
    for (place, byte) in bytes.iter_mut().enumerate() {
        *byte = (word_at(number, place / WORD_BYTES) >> (place % WORD_BYTES * 8)) as u8;
    }
}

/// Cuts a number to `bits` bits, of which its last word has at least one.
#[inline(always)]
pub fn truncate(number: &mut [Word], bits: usize) {
    if let [.., top] = number {
        *top &= Word::MAX >> (bits.wrapping_neg() % WORD_BITS);
    }
}

/// Reads a secret for the curve `C`, and makes it a multiple of the cofactor with exactly as many bits as p.
#[inline(always)]
pub fn read_clamped<C: Parameters>(number: &mut [Word], bytes: &[u8]) {
    let (bits, cofactor_bits) = const { (C::DOMAIN.field.bits, C::DOMAIN.h.bits() - 1) };
    read(number, bytes);
    truncate(number, bits);
    if let [low, ..] = number {
        *low &= !low_bits(cofactor_bits);
    }
    if let [.., top] = number {
        *top |= 1 << ((bits - 1) % WORD_BITS);
    }
}

/// Reads a clamped secret modulo n, as a comb takes it.
#[inline(always)]
pub fn read_scalar<C: Parameters>(scalar: &mut Number<C>, bytes: &[u8]) {
    const { assert!(size_of::<Number<C>>() == size_of::<C::Field>(), "n and p must have the same number of words") };
    read_clamped::<C>(words_mut(scalar), bytes);
    scalar.reduce();
}

/// Sets `number` to bytes of any length modulo n, by Horner's rule on parts as long as itself.
#[cfg(feature = "digest")]
#[inline(always)]
pub fn read_reduced<C: Parameters>(number: &mut Number<C>, bytes: &[u8]) {
    let (part, size) = (&mut zeroed::<Number<C>>(), size_of::<Number<C>>());
    crate::arch::wipe(number);
    for index in (0..bytes.len().div_ceil(size)).rev() {
        read(words_mut(part), bytes.get(index.wrapping_mul(size)..).unwrap_or_default());
        number.shift_in(part);
    }
}
