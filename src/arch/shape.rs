//! What sets a modulus apart, worked out once at compile time.
//!
//! A shape states facts. Which kernel serves it is for each core to say, in its own folder.

use super::{Modulus, Reduction, WORD_BITS, Word, choices};

/// A modulus for which a core may have kernels of its own.
#[derive(Clone, Copy)]
pub enum Named {
    /// 2^192 − 2^64 − 1, with elements stored as they are.
    P192,
    /// 2^256 − 2^224 + 2^192 + 2^96 − 1, in Montgomery's form.
    P256,
    /// 2^384 − 2^128 − 2^96 + 2^32 − 1, in Montgomery's form.
    P384,
    /// Any other modulus, or one of those in the other form.
    Other,
}

/// The shape of p = 2^`BITS` − c.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Which modulus it is.
    pub named: Named,
    /// Whether a product is divided by R.
    pub montgomery: bool,
    /// Whether the field serves only a few products per operation.
    pub rare: bool,
    /// Whether flash counts for more than speed: the field is `rare`, or the build is compact.
    pub small: bool,
    /// The bits of the top word that p leaves empty.
    pub spare_bits: usize,
    /// The words in c.
    pub gap_words: usize,
    /// c if the field is declared as pseudo-Mersenne, and otherwise 0.
    pub offset: u64,
}

impl Shape {
    /// The shape of a field's modulus.
    pub const fn of<M: Modulus<N>, const N: usize>() -> Self {
        let montgomery = matches!(M::REDUCTION, Reduction::Montgomery);
        let spare_bits = N * WORD_BITS - M::BITS;
        let (mut gap_words, mut ones) = (N, Word::MAX >> spare_bits);
        while gap_words > 1 && M::P[gap_words - 1] == ones {
            (gap_words, ones) = (gap_words - 1, Word::MAX);
        }
        Self {
            named: name(&M::P, montgomery),
            montgomery,
            rare: M::RARE,
            small: M::RARE || choices::SMALL_PRIME_KERNELS,
            spare_bits,
            gap_words,
            offset: M::REDUCTION.offset(),
        }
    }
}

const fn name(p: &[Word], montgomery: bool) -> Named {
    const ONES: u64 = u64::MAX;
    match montgomery {
        false if equals(p, &[ONES, ONES - 1, ONES]) => Named::P192,
        true if equals(p, &[ONES, ONES >> 32, 0, ONES << 32 | 1]) => Named::P256,
        true if equals(p, &[ONES >> 32, ONES << 32, ONES - 1, ONES, ONES, ONES]) => Named::P384,
        _ => Named::Other,
    }
}

/// Whether p is the number with these 64-bit digits, least first.
const fn equals(p: &[Word], digits: &[u64]) -> bool {
    let (mut same, mut i) = (p.len() * WORD_BITS == digits.len() * 64, 0);
    while same && i < p.len() {
        (same, i) = (p[i] == (digits[i * WORD_BITS / 64] >> (i * WORD_BITS % 64)) as Word, i + 1);
    }
    same
}
