//! What the kernels are told of a field: its modulus, and how its elements are stored.
//!
//! These traits are safe to implement, so their constants are checked here before any assembly sees them.

use super::{MAX_BITS, Plain, WORD_BITS, Word, limbs, low_bits};

/// How a prime field reduces a product.
#[derive(Clone, Copy)]
pub enum Reduction {
    /// Any odd p. The product is divided by R = 2^(N·`WORD_BITS`).
    Montgomery,
    /// p = 2^`BITS` − c, where c fits 64 bits and 4c² + 2c ≤ 2^`BITS`.
    PseudoMersenne(u64),
    /// p = f(2^t), for a sparse polynomial f.
    Solinas(SolinasSchedule),
}

impl Reduction {
    /// The c of a pseudo-Mersenne modulus, and 0 for any other.
    pub const fn offset(self) -> u64 {
        if let Self::PseudoMersenne(c) = self { c } else { 0 }
    }
}

/// How to reduce modulo p = 2^(`digits`·`width`) − Σ sign·2^(place·`width`).
#[derive(Clone, Copy)]
pub struct SolinasSchedule {
    /// The bits in a digit: at most a word.
    pub width: usize,
    /// The digits in p.
    pub digits: usize,
    /// (place, sign) of each term, and then terms whose sign is 0.
    pub terms: [(usize, i8); Self::MAX_TERMS],
    /// How often the carry out of the top digit must be folded back in before it is zero.
    pub folds: usize,
}

impl SolinasSchedule {
    /// The most terms below the leading one.
    pub const MAX_TERMS: usize = 4;
    /// The most digits.
    pub const MAX_DIGITS: usize = 18;
}

/// An element of a prime field: a number below p, in `N` words, least first.
pub trait Modulus<const N: usize>: Plain {
    /// The odd modulus p. Its top word is not zero.
    const P: [Word; N];
    /// The bits in p.
    const BITS: usize;
    /// −1/p modulo 2^`WORD_BITS`.
    const NEG_INVERSE: Word;
    /// How products are reduced.
    const REDUCTION: Reduction;
    /// Whether two spare bits let the factors of a product be below 2p, and not only below p.
    const LAZY: bool = may_be_lazy(Self::BITS, N, Self::REDUCTION);
    /// Whether the field serves only a few products per operation, so that small code is worth more than fast code.
    const RARE: bool = false;

    /// The words.
    fn limbs(&self) -> &[Word; N];
    /// The element with these words.
    fn from_limbs(limbs: [Word; N]) -> Self;
}

/// Whether a product of two factors below 2p fits the words and the reduction.
const fn may_be_lazy(bits: usize, words: usize, reduction: Reduction) -> bool {
    bits + 2 <= words * WORD_BITS && !matches!(reduction, Reduction::Solinas(_))
}

/// An element of a binary field: a polynomial of degree below m, in `N` words, least first.
pub trait Polynomial<const N: usize>: Plain {
    /// The odd degree m of the field's polynomial. `N` is the least number of words that hold m bits.
    const DEGREE: usize;
    /// The polynomial's other exponents, falling: two for a trinomial and four for a pentanomial, the last being 0.
    const TERMS: &'static [usize];

    /// The words.
    fn limbs(&self) -> &[Word; N];
    /// The element with these words.
    fn from_limbs(limbs: [Word; N]) -> Self;
}

/// A number modulo 2^(`N`·`WORD_BITS`) − `FOLD`, in any `N` words, least first. It is never fully reduced, so its
/// kernels need no comparison: what carries out at the top comes back in at the bottom, times `FOLD`.
pub trait Folding<const N: usize>: Plain {
    /// What a carry is worth: 38 for 2^255 − 19. It is below 2^[`FOLD_BITS`].
    const FOLD: Word;

    /// The words.
    fn limbs(&self) -> &[Word; N];
    /// The number with these words.
    fn from_limbs(limbs: [Word; N]) -> Self;
}

/// The most bits in [`Folding::FOLD`].
pub const FOLD_BITS: usize = 12;
/// The most bits in a small factor. Times a fold, that fits a word of 32 bits.
pub const SMALL_FACTOR_BITS: usize = 19;

/// Stops the build unless the constants of `F` are as [`Folding`] describes them.
pub(super) const fn check_folding<F: Folding<N>, const N: usize>() {
    check_size::<F, N>(N * WORD_BITS);
    assert!(F::FOLD >> FOLD_BITS == 0, "a fold has more than 12 bits");
}

/// Stops the build unless a `T` is the `N` words that hold `bits` bits. Every kernel's reach in memory follows from these.
const fn check_size<T, const N: usize>(bits: usize) {
    assert!(bits >= 2 && bits <= MAX_BITS, "a field has 2 to 576 bits");
    assert!(N == limbs(bits), "a field's words are not the fewest that hold its bits");
    assert!(size_of::<T>() == size_of::<[Word; N]>(), "an element's size is not that of its words");
}

/// Stops the build unless the constants of `M` are as [`Modulus`] describes them.
pub(super) const fn check_modulus<M: Modulus<N>, const N: usize>() {
    check_size::<M, N>(M::BITS);
    assert!(M::P[N - 1] >> ((M::BITS - 1) % WORD_BITS) == 1, "a modulus has not as many bits as it says");
    assert!(M::P[0].wrapping_mul(M::NEG_INVERSE) == Word::MAX, "a modulus is even, or its inverse is wrong");
    assert!(
        !M::LAZY || may_be_lazy(M::BITS, N, M::REDUCTION),
        "a lazy field needs two spare bits, and no Solinas reduction"
    );
    let mut i = 0;
    match M::REDUCTION {
        Reduction::Montgomery => {}
        Reduction::PseudoMersenne(c) => {
            // The complement of p within its bits is c − 1.
            let mut rest = (c as u128).wrapping_sub(1);
            while i < N && M::P[i] ^ low_bits(M::BITS - i * WORD_BITS) == rest as Word {
                (rest, i) = (rest >> WORD_BITS, i + 1);
            }
            assert!(i == N && rest == 0, "a pseudo-Mersenne modulus is not 2^k - c");
        }
        Reduction::Solinas(SolinasSchedule { width, digits, terms, .. }) => {
            let mut fits = width <= WORD_BITS && digits <= SolinasSchedule::MAX_DIGITS && width * digits == M::BITS;
            while i < terms.len() {
                (fits, i) = (fits && terms[i].0 < digits && matches!(terms[i].1, -1..=1), i + 1);
            }
            assert!(fits, "a Solinas schedule does not fit its modulus");
        }
    }
}

/// Stops the build unless the constants of `P` are as [`Polynomial`] describes them.
pub(super) const fn check_polynomial<P: Polynomial<N>, const N: usize>() {
    check_size::<P, N>(P::DEGREE);
    assert!(P::DEGREE % 2 == 1, "a binary field's degree is even");
    let falling = match *P::TERMS {
        [a, 0] => P::DEGREE > a && a > 0,
        [a, b, c, 0] => P::DEGREE > a && a > b && b > c && c > 0,
        _ => false,
    };
    assert!(falling, "a polynomial has three or five exponents, which fall to 0");
}
