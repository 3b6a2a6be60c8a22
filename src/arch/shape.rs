//! What sets a modulus apart, worked out once at compile time.
//!
//! A shape states facts. Which kernel serves it is for each core to say, in its own table.

use super::{Modulus, Polynomial, Reduction, SignedWord, WORD_BITS, Word, choices};

/// A modulus for which a core may have kernels of its own.
#[derive(Clone, Copy)]
pub enum Named {
    /// 2^192 − 2^64 − 1, with elements stored as they are.
    P192,
    /// 2^224 − 2^96 + 1, with elements stored as they are, and no lazy factors.
    P224,
    /// 2^256 − 2^224 + 2^192 + 2^96 − 1, in Montgomery's form.
    P256,
    /// 2^384 − 2^128 − 2^96 + 2^32 − 1, in Montgomery's form.
    P384,
    /// 2^448 − 2^224 − 1, with elements stored as they are.
    P448,
    /// 2^256 − 2^32 − 977 as a pseudo-Mersenne modulus, or the same with another number below 2^15 in place of 977.
    Secp256k1,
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
        Self { named: name::<M, N>(montgomery), montgomery, spare_bits, gap_words, offset: M::REDUCTION.offset() }
    }
}

/// Whether flash counts for more than speed: the field is `RARE`, or the build is compact.
pub const fn is_small<M: Modulus<N>, const N: usize>() -> bool {
    M::RARE || choices::SMALL_PRIME_KERNELS
}

/// Whether the modulus has this name, in a field that is used enough for kernels that are tuned to it.
pub const fn is_tuned<M: Modulus<N>, const N: usize>(named: Named) -> bool {
    Shape::of::<M, N>().named as u8 == named as u8 && !M::RARE
}

const fn name<M: Modulus<N>, const N: usize>(montgomery: bool) -> Named {
    const ONES: u64 = u64::MAX;
    match (M::BITS, montgomery) {
        (192, false) if equals(&M::P, &[ONES, ONES - 1, ONES]) => Named::P192,
        (224, false) if equals(&M::P, &[1, ONES << 32, ONES, ONES >> 32]) && !M::LAZY => Named::P224,
        (256, true) if equals(&M::P, &[ONES, ONES >> 32, 0, ONES << 32 | 1]) => Named::P256,
        (384, true) if equals(&M::P, &[ONES >> 32, ONES << 32, ONES - 1, ONES, ONES, ONES]) => Named::P384,
        (448, false) if equals(&M::P, &[ONES, ONES, ONES, ONES ^ 1 << 32, ONES, ONES, ONES]) => Named::P448,
        (256, false) if matches!(M::REDUCTION.offset(), 0x1_0000_0000..0x1_0000_8000) => Named::Secp256k1,
        _ => Named::Other,
    }
}

/// Whether p is the number with these 64-bit digits, least first, which has as many bits.
const fn equals(p: &[Word], digits: &[u64]) -> bool {
    let mut i = 0;
    while i < p.len() && p[i] == (digits[i * WORD_BITS / 64] >> (i * WORD_BITS % 64)) as Word {
        i += 1;
    }
    i == p.len()
}

/// The most digits that are not zero in a sparse modulus.
pub const SPARSE_TERMS: usize = 6;

/// The (place, digit) of each digit of p that is not zero, when the digits are signed words; `None` if there are too
/// many, or one lies beyond ±2. So words of p that are 0, 1 or all ones cost no multiplication, and mostly nothing.
pub const fn sparse_terms(p: &[Word]) -> Option<[(usize, SignedWord); SPARSE_TERMS]> {
    let (mut terms, mut count, mut carry, mut place) = ([(0, 0); SPARSE_TERMS], 0, 0, 0);
    while place <= p.len() {
        let word = if place < p.len() { p[place] as SignedWord } else { 0 };
        let digit = word as i128 + carry;
        if digit.abs() > 2 || (digit != 0 && count == SPARSE_TERMS) {
            return None;
        } else if digit != 0 {
            (terms[count], count) = ((place, digit as SignedWord), count + 1);
        }
        (carry, place) = ((word < 0) as i128, place + 1);
    }
    Some(terms)
}

/// How far a term of a field's polynomial lies below the leading one, or 0 if there are fewer terms.
pub const fn gap<P: Polynomial<N>, const N: usize>(term: usize) -> usize {
    if term < P::TERMS.len() { P::DEGREE - P::TERMS[term] } else { 0 }
}
