//! Integers as slices of words, least first: bytes, bits and comparison. Imports `arch` alone.
//!
//! Time depends on lengths and positions, which are public, and never on values unless a name says `vartime`.

pub use crate::arch::portable::integer::{add, add_if, add_multiple, shift_right, sub, subtract_once};
use crate::arch::portable::unroll;
use crate::arch::{Mask, Plain, WORD_BITS, Word, add_carry, choices, word_at, words, words_mut, zeroed};

const WORD_BYTES: usize = size_of::<Word>();

/// Sets a number from big-endian bytes, which must fit in it.
#[inline(never)]
pub fn read(number: &mut [Word], mut bytes: &[u8]) {
    for word in number {
        if choices::WHOLE_WORD_READS
            && let Some((rest, last)) = bytes.split_last_chunk()
        {
            (*word, bytes) = (Word::from_be_bytes(*last), rest);
            continue;
        }
        let (rest, last) = bytes.split_at_checked(bytes.len().saturating_sub(WORD_BYTES)).unwrap_or_default();
        *word = last.iter().fold(0, |word, &byte| word << 8 | Word::from(byte));
        bytes = rest;
    }
}

/// Fills `bytes` with the low end of a number, big-endian.
#[inline(never)]
pub fn write(number: &[Word], bytes: &mut [u8]) {
    let mut place = bytes.len();
    for byte in bytes {
        place = place.wrapping_sub(1);
        *byte = (word_at(number, place / WORD_BYTES) >> (place % WORD_BYTES * 8)) as u8;
    }
}

/// The same number in another width, cut at the top if that is narrower.
#[inline]
pub fn resize<T: Plain>(number: &[Word]) -> T {
    let mut resized = zeroed();
    for (to, from) in words_mut(&mut resized).iter_mut().zip(number) {
        *to = *from;
    }
    resized
}

/// `*number`, for a public number that is about to be returned in a `Result`.
///
/// The caller would move it out of that by `memcpy`, unless the optimiser sees each word on its own, as it does in line.
#[inline(always)]
pub fn word_by_word<T: Plain>(number: &T) -> T {
    if !choices::WORDWISE_RESULTS {
        return *number;
    }
    let mut copy = const { zeroed() };
    let (to, from) = (words_mut(&mut copy), words(number));
    unroll!(always for i in 0..size_of::<T>() / WORD_BYTES => if i < to.len() { to[i] = word_at(from, i) });
    copy
}

/// Bit `position`, which is 0 beyond the end.
#[inline]
pub fn bit(number: &[Word], position: usize) -> Word {
    word_at(number, position / WORD_BITS) >> (position % WORD_BITS) & 1
}

/// The place of the highest set bit, plus one.
pub fn bit_length_vartime(number: &[Word]) -> usize {
    let top = number.iter().enumerate().rfind(|(_, word)| **word != 0);
    top.map_or(0, |(i, word)| (i + 1) * WORD_BITS - word.leading_zeros() as usize)
}

/// Whether a < b, where b has at most as many words as a.
#[inline(never)]
pub fn less(a: &[Word], b: &[Word]) -> Mask {
    let mut carry = 1;
    for (i, word) in a.iter().enumerate() {
        carry = add_carry(*word, !word_at(b, i), carry).1;
    }
    !Mask::from_low_bit(carry)
}

/// Whether every word of a value is zero.
#[inline]
pub fn is_zero<T: Plain>(value: &T) -> Mask {
    Mask::if_all_zero(words(value))
}

/// Whether two values have the same words.
#[inline]
pub fn equal<T: Plain>(a: &T, b: &T) -> Mask {
    Mask::if_equal(words(a), words(b))
}

/// Whether a two's complement number is negative.
#[inline]
pub fn is_negative(number: &[Word]) -> Mask {
    Mask::from_high_bit(number.last().copied().unwrap_or(0))
}

/// Negates a two's complement number if `mask` is true.
#[inline]
pub fn negate_if(mask: Mask, number: &mut [Word]) {
    let mut carry = mask.word() & 1;
    for word in number {
        (*word, carry) = add_carry(*word ^ mask.word(), 0, carry);
    }
}

/// Adds a signed word to a two's complement number.
#[inline]
pub fn add_signed(number: &mut [Word], mut addend: Word) {
    let (extension, mut carry) = (Mask::from_high_bit(addend).word(), 0);
    for word in number {
        (*word, carry) = add_carry(*word, addend, carry);
        addend = extension;
    }
}

/// sum ← sum + a·b, cut to the length of the sum.
#[inline(never)]
pub fn add_product(sum: &mut [Word], a: &[Word], b: &[Word]) {
    for (i, factor) in b.iter().enumerate() {
        add_multiple(sum.get_mut(i..).unwrap_or_default(), a, *factor);
    }
}

/// Doubles a number and adds a bit. Returns the bit that carries out.
#[inline]
pub fn push_bit(number: &mut [Word], mut bit: Word) -> Word {
    for word in number {
        (*word, bit) = (*word << 1 | bit, *word >> (WORD_BITS - 1));
    }
    bit
}

/// Sets `remainder` to the first `bits` bits of `bytes`, or all that there are, modulo a modulus of `modulus_bits` bits.
///
/// The leading bytes that are surely below twice the modulus are copied, and the rest enter a bit at a time.
#[inline]
pub fn reduce(remainder: &mut [Word], bytes: &[u8], bits: usize, modulus: &[Word], modulus_bits: usize) {
    let (head, _) = bytes.split_at_checked(modulus_bits.min(bits) / 8).unwrap_or((bytes, &[]));
    read(remainder, head);
    let (mut position, mut carry) = (8 * head.len(), 0);
    loop {
        subtract_once(remainder, carry, modulus);
        // The first test lets the compiler drop the loop where no caller has more bits than the head.
        let more = bits > modulus_bits.min(bits) / 8 * 8 && position < bits;
        let (Some(byte), true) = (bytes.get(position / 8), more) else { break };
        carry = push_bit(remainder, Word::from(byte >> (!position % 8) & 1));
        position += 1;
    }
}
