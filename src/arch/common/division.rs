//! Division modulo p in little code, for a compact build. Its twin, `portable::division`, says why it is right.
//!
//! The Thumb-1 and RV32 back ends each have a `division.s`, a C function of a, the numerator, p and −1/p, which leaves the
//! quotient in a. The modulus comes by pointer, so that the two fields of a curve share it. Both work as follows.
//!
//! Numbers are in two's complement, in limbs of 16 bits: two for each word, and a top limb from −2 to 0. Limb i of each
//! lies in record i, which is seven halfwords: f, g, a spare, d, e, a spare, and p. A row of a transition replaces one
//! number, and leaves its old limbs in the spare of its pair. So every row finds the other number of its pair one place
//! on. The record below the first takes the bits that are shifted out.
//!
//! Where the twin adds p to a negative d or e, this adds p times the negated top limb, which also leaves it between −p
//! and p. Two more batches, in which g is 0, do only that, and take the sign of f away.

use crate::arch::WORD_BITS;
use crate::arch::portable::division::most_steps;

/// The steps in a batch. Two coefficients are at most 2^12 together and a multiple of p is below 3·2^12, so that a sum
/// of their products with limbs fits a signed word.
pub const STEPS: usize = 12;
/// The bytes of a record.
pub const RECORD: usize = 14;

/// The batches for a modulus of so many words.
pub const fn batches(words: usize) -> usize {
    most_steps(words * WORD_BITS).div_ceil(STEPS) + 2
}
