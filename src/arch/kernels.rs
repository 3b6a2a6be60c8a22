//! What a back end provides. Each kernel's default is its portable twin, and a core overrides those it can beat.
//!
//! Unless its name says `vartime`, no kernel lets a branch or an address depend on the value of an operand.

use super::portable::{binary, divsteps, prime, select};
use super::{Mask, Op, Plain, SignedWord, WORD_BITS, Word};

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
    const LAZY: bool = Self::BITS + 2 <= N * WORD_BITS && !matches!(Self::REDUCTION, Reduction::Solinas(_));
    /// Whether the field serves only a few products per operation, so that small code is worth more than fast code.
    const RARE: bool = false;

    /// The words.
    fn limbs(&self) -> &[Word; N];
    /// The element with these words.
    fn from_limbs(limbs: [Word; N]) -> Self;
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

/// The effect of [`Transition::STEPS`] division steps: (f, g) becomes (u·f + v·g, q·f + r·g) / 2^`STEPS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Transition {
    /// [u, v].
    pub f: [SignedWord; 2],
    /// [q, r].
    pub g: [SignedWord; 2],
}

impl Transition {
    /// As many steps as keep the entries within a signed word.
    pub const STEPS: usize = WORD_BITS - 2;
}

/// The kernels of one core.
pub trait Kernels {
    /// The back end's name.
    const NAME: &'static str;
    /// Whether a·b − c·d in a lazy prime field is faster by two portable products and one reduction than by `mul`.
    const SUMS_PRODUCTS: bool = false;
    /// Whether `poly_mul_vartime` beats `poly_mul`, so that public data should use it.
    const COMB_IS_FASTER: bool = false;

    /// a + b mod p.
    #[inline(always)]
    fn add<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        op.call(prime::add)
    }

    /// a + b as integers. The field is `LAZY`.
    #[inline(always)]
    fn add_lazy<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        op.call(prime::add_lazy)
    }

    /// a − b mod p.
    #[inline(always)]
    fn sub<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        op.call(prime::sub)
    }

    /// a / 2 mod p.
    #[inline(always)]
    fn half<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        op.call(|a, _| prime::half(a))
    }

    /// a·b mod p, or a·b / R mod p under Montgomery's reduction, fully reduced.
    ///
    /// Both factors are below p, or below 2p if the field is `LAZY`.
    #[inline(always)]
    fn mul<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        op.call(prime::mul)
    }

    /// `mul` of a by itself.
    #[inline(always)]
    fn square<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M {
        if cfg!(compact) { Self::mul(op.diagonal()) } else { op.call(|a, _| prime::square(a)) }
    }

    /// Runs division steps on the low words of f and g. See [`divsteps::run`].
    #[inline(always)]
    fn divsteps(zeta: &mut SignedWord, f: Word, g: Word) -> Transition {
        divsteps::run(zeta, f, g)
    }

    /// Applies a transition to two numbers. See [`divsteps::apply`].
    #[inline(always)]
    fn apply_transition(
        t: &Transition,
        pairs: &mut [[SignedWord; 2]],
        modulus: &[SignedWord],
        multiples: [SignedWord; 2],
    ) {
        divsteps::apply(t, pairs, modulus, multiples);
    }

    /// a + b in a binary field.
    #[inline(always)]
    fn poly_add<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
        op.call(binary::add)
    }

    /// a·b in a binary field.
    #[inline(always)]
    fn poly_mul<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
        op.call(binary::mul)
    }

    /// a·b in a binary field, by López and Dahab's comb, which indexes a table by an operand.
    #[inline(always)]
    fn poly_mul_vartime<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
        op.call(binary::mul_vartime)
    }

    /// y ← a·b + y·c in a binary field, with one reduction where that is faster.
    #[inline(always)]
    fn poly_mul_add<P: Polynomial<N>, const N: usize>(y: &mut P, a: &P, b: &P, c: &P) {
        binary::mul_add(y, a, b, c);
    }

    /// a² in a binary field.
    #[inline(always)]
    fn poly_square<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
        op.call(|a, _| binary::square(a))
    }

    /// Squares `a` in a binary field a public number of times, which may be 0.
    #[inline]
    fn poly_square_times<P: Polynomial<N>, const N: usize>(a: &mut P, times: usize) {
        for _ in 0..times {
            Self::poly_square(Op::both(a));
        }
    }

    /// Copies `from` to `to` if `mask` is true.
    #[inline(always)]
    fn assign_if<T: Plain>(mask: Mask, to: &mut T, from: &T) {
        select::assign_if(mask, super::words_mut(to), super::words(from));
    }

    /// Exchanges `a` and `b` if `mask` is true.
    #[inline(always)]
    fn swap_if<T: Plain>(mask: Mask, a: &mut T, b: &mut T) {
        select::swap_if(mask, super::words_mut(a), super::words_mut(b));
    }

    /// Copies the entry at the secret `index`, which is in range, by reading the whole table.
    #[inline(always)]
    fn lookup<T: Plain>(out: &mut T, table: &[T], index: Word) {
        select::lookup(out, table, index);
    }
}

/// The back end that overrides nothing.
pub struct Portable;

impl Kernels for Portable {
    const NAME: &'static str = "portable";
    const SUMS_PRODUCTS: bool = !cfg!(compact);
}
