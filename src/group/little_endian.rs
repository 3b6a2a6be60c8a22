//! Numbers as little-endian bytes, and the clamping that RFC 7748 and RFC 8032 give a secret.
//!
//! What is forced in line has lengths that then fold to constants, which saves flash.

use crate::arch::{WORD_BITS, Word, low_bits, words_mut};
use crate::group::number::Number;
use crate::group::parameters::Parameters;

/// Sets a number from its bytes. It ignores any beyond its words.
#[inline(never)]
pub fn read(number: &mut [Word], bytes: &[u8]) {
    for (word, bytes) in number.iter_mut().zip(bytes.as_chunks().0) {
        *word = Word::from_le_bytes(*bytes);
    }
}

/// Sets the bytes of a number. It leaves any beyond its words as they are.
#[inline(never)]
pub fn write(number: &[Word], bytes: &mut [u8]) {
    for (word, bytes) in number.iter().zip(bytes.as_chunks_mut().0) {
        *bytes = word.to_le_bytes();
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
pub fn read_scalar<C: Parameters>(scalar: &mut Number<C>, bytes: &[u8]) {
    const { assert!(size_of::<Number<C>>() == size_of::<C::Field>(), "n and p must have the same number of words") };
    read_clamped::<C>(words_mut(scalar), bytes);
    scalar.reduce();
}

/// Sets `number` to bytes at least as long as itself, modulo n, by Horner's rule.
#[inline(always)]
pub fn read_reduced<C: Parameters>(number: &mut Number<C>, bytes: &[u8]) {
    // The top part may be n or more, and so whole, if a shift is to follow and reduce it.
    let size = size_of::<Number<C>>();
    let shifts = (bytes.len().saturating_sub(1) / size).max(1);
    let (mut parts, top) = bytes.split_at_checked(shifts * size).unwrap_or((&[], bytes));
    crate::arch::wipe(number);
    read(words_mut(number), top);
    let (whole, odd) = top.as_chunks::<{ size_of::<Word>() }>();
    if let Some(word) = words_mut(number).get_mut(whole.len()) {
        *word = odd.iter().rfold(0, |word, &byte| word << 8 | Word::from(byte));
    }
    while let Some((rest, last)) = parts.split_at_checked(parts.len().wrapping_sub(size)) {
        let part = &mut crate::arch::zeroed::<Number<C>>();
        read(words_mut(part), last);
        number.shift_in(part);
        parts = rest;
    }
}
