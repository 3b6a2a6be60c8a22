//! Curve25519's numbers as 32 little-endian bytes, and the clamping that both of its protocols give a secret.

use crate::arch::{Stored, Word, limbs};
use crate::curves::curve25519::Edwards25519;
use crate::field::arithmetic::Arithmetic;
use crate::group::parameters::Parameters;

const WORD_BYTES: usize = size_of::<Word>();

/// A number of 256 bits.
pub type Number = [Word; limbs(256)];

/// Sets a number from its bytes.
#[inline(never)]
pub fn read(number: &mut Number, bytes: &[u8; 32]) {
    for (word, bytes) in number.iter_mut().zip(bytes.as_chunks().0) {
        *word = Word::from_le_bytes(*bytes);
    }
}

/// Sets the bytes of a number.
#[inline(never)]
pub fn write(number: &Number, bytes: &mut [u8; 32]) {
    for (word, bytes) in number.iter().zip(bytes.as_chunks_mut::<WORD_BYTES>().0) {
        *bytes = word.to_le_bytes();
    }
}

/// Clears bit 255, and returns what it was.
#[inline(always)]
pub fn take_top_bit([.., top]: &mut Number) -> Word {
    let bit = *top >> (Word::BITS - 1);
    *top &= Word::MAX >> 1;
    bit
}

/// Reads a secret, and makes it a multiple of the cofactor 8 with exactly 255 bits.
#[inline(always)]
pub fn read_clamped(number: &mut Number, bytes: &[u8; 32]) {
    read(number, bytes);
    take_top_bit(number);
    let [low, .., top] = number;
    *low &= !7;
    *top |= 1 << (Word::BITS - 2);
}

/// Reads a clamped secret modulo L, as the comb takes it. It is not 0: a multiple of 8 below 8L is no multiple of L.
#[inline(always)]
pub fn read_scalar(number: &mut Number, bytes: &[u8; 32]) {
    read_clamped(number, bytes);
    // The way into the field and out again reduces it.
    let residue = <Edwards25519 as Parameters>::Order::from_stored_mut(number);
    residue.convert_from_integer();
    residue.convert_to_integer();
}
