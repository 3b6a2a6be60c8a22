//! The three ways to reduce a product modulo p.

use super::integer;
use crate::arch::{
    Modulus, Reduction, SignedDoubleWord, SolinasSchedule, WORD_BITS, Wide, Word, add_carry, bits_from, low_bits,
    xor_bits_at,
};

/// Reduces t to below p, and spoils t. It is below p², or 4p² if the field is `LAZY`; or p·R under Montgomery's method.
#[inline(always)]
pub fn reduce<M: Modulus<N>, const N: usize>(t: &mut Wide<N>) -> M {
    M::from_limbs(if const { matches!(M::REDUCTION, Reduction::Montgomery) } {
        montgomery(t, &M::P, M::NEG_INVERSE)
    } else if const { matches!(M::REDUCTION, Reduction::PseudoMersenne(_)) } {
        pseudo_mersenne::<M, N>(t)
    } else {
        solinas::<M, N>(t)
    })
}

/// t / R mod p: adds the multiple of p that clears each low word in turn.
#[inline(always)]
fn montgomery<const N: usize>(wide: &mut Wide<N>, p: &[Word; N], neg_inverse: Word) -> [Word; N] {
    let t = wide.as_flattened_mut();
    let mut carry = 0;
    for i in 0..N {
        let quotient = t[i].wrapping_mul(neg_inverse);
        let above = integer::add_multiple(&mut t[i..i + N], p, quotient);
        (t[i + N], carry) = add_carry(t[i + N], above, carry);
    }
    integer::subtract_once(&mut wide[1], carry, p);
    wide[1]
}

/// Since 2^k ≡ c, replaces high·2^k + low by high·c + low, twice.
///
/// From t < 2^(2k+2), the first fold leaves high ≤ 4c, and the second t < 2^k + 4c², which the shape keeps below 2p.
#[inline(always)]
fn pseudo_mersenne<M: Modulus<N>, const N: usize>(wide: &mut Wide<N>) -> [Word; N] {
    let Reduction::PseudoMersenne(c) = M::REDUCTION else { return wide[0] };
    let c_bits = (u64::BITS - c.leading_zeros()) as usize;
    let c_words = c_bits.div_ceil(WORD_BITS);
    let t = wide.as_flattened_mut();
    for high_words in [N, N.min((c_bits + 2).div_ceil(WORD_BITS))] {
        let mut high = [0; N];
        for (i, word) in high.iter_mut().enumerate().take(high_words) {
            *word = bits_from(t, M::BITS + i * WORD_BITS);
        }
        t[N - 1] &= low_bits(M::BITS - (N - 1) * WORD_BITS);
        t[N..].fill(0);
        for i in 0..c_words {
            let end = (N + c_words).min(2 * N);
            integer::add_multiple(&mut t[i..end], &high[..high_words], (c >> (i * WORD_BITS)) as Word);
        }
    }
    let carry = t[N];
    integer::subtract_once(&mut wide[0], carry, &M::P);
    wide[0]
}

/// Adds each digit above p to the places that p's terms name, from the top down, and then settles the carries.
#[inline(always)]
fn solinas<M: Modulus<N>, const N: usize>(wide: &Wide<N>) -> [Word; N] {
    let Reduction::Solinas(SolinasSchedule { width, digits, terms, folds }) = M::REDUCTION else { return wide[0] };
    let mut sums = [0 as SignedDoubleWord; 2 * SolinasSchedule::MAX_DIGITS];
    let fold = |sums: &mut [SignedDoubleWord], base: usize, digit: SignedDoubleWord| {
        for (place, sign) in terms {
            match (sums.get_mut(base + place), sign) {
                (Some(sum), 1) => *sum = sum.wrapping_add(digit),
                (Some(sum), -1) => *sum = sum.wrapping_sub(digit),
                _ => {}
            }
        }
    };
    for i in (0..2 * digits).rev() {
        let digit = bits_from(wide.as_flattened(), i * width) & low_bits(width);
        let sum = sums[i].wrapping_add(digit as SignedDoubleWord);
        sums[i] = sum;
        if i >= digits {
            fold(&mut sums, i - digits, sum);
        }
    }
    for _ in 0..=folds {
        let mut carry = 0;
        for sum in &mut sums[..digits] {
            let total = sum.wrapping_add(carry);
            (*sum, carry) = (total & low_bits(width) as SignedDoubleWord, total >> width);
        }
        fold(&mut sums, 0, carry);
    }
    let mut result = [0; N];
    for (i, sum) in sums[..digits].iter().enumerate() {
        xor_bits_at(&mut result, i * width, *sum as Word);
    }
    integer::subtract_once(&mut result, 0, &M::P);
    result
}
