//! The two inner loops of Bernstein and Yang's inversion ("Fast constant-time gcd computation and modular inversion").
//!
//! Numbers are in limbs of [`Transition::STEPS`] bits, least first. The top limb is signed and the others are not.

use crate::arch::{
    DoubleWord, SignedDoubleWord, SignedWord, WORD_BITS, Word, barrier, double_add, low_bits, low_product,
    signed_product,
};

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

/// Runs `STEPS` division steps, which depend on the low `STEPS` bits of the odd f and of g alone.
///
/// One step takes (δ, f, g) to (1 − δ, g, (g − f)/2) if δ > 0 and g is odd, and otherwise to
/// (1 + δ, f, (g + (g mod 2)·f)/2). Here δ is half an odd integer, and is kept as ζ = −δ − ½.
#[inline]
pub fn run(zeta: &mut SignedWord, f: Word, g: Word) -> Transition {
    in_halves(zeta, f, g, |z, f, g| {
        for _ in 0..Transition::STEPS / 2 {
            let positive = barrier((*z >> (WORD_BITS - 1)) as Word);
            let odd = barrier((g.number & 1).wrapping_neg());
            let swap = positive & odd;
            let step = |f: Word, g: Word| {
                let g = g.wrapping_add((f ^ positive).wrapping_sub(positive) & odd);
                (f.wrapping_add(g & swap), g)
            };
            let (numbers, coefficients) = (step(f.number, g.number), step(f.coefficients, g.coefficients));
            *f = Row { number: numbers.0, coefficients: coefficients.0 << 1 };
            *g = Row { number: numbers.1 >> 1, coefficients: coefficients.1 };
            *z = (*z ^ swap as SignedWord).wrapping_sub(1);
        }
    })
}

/// The low word of f or g, and how it derives from the first f and g.
pub struct Row {
    /// The low word, of which each step spoils one more bit at the top.
    pub number: Word,
    /// u + v·2^(`WORD_BITS`/2) for the row [u, v] of the transition.
    pub coefficients: Word,
}

/// Builds a transition from two calls of `half`, which runs `STEPS`/2 steps on ζ and on the rows of f and g.
///
/// After k steps each coefficient lies in (−2^k, 2^k], so that for half of the steps two of them share a word.
#[inline(always)]
pub fn in_halves(
    zeta: &mut SignedWord,
    mut f: Word,
    mut g: Word,
    half: impl Fn(&mut SignedWord, &mut Row, &mut Row),
) -> Transition {
    const HALF: usize = WORD_BITS / 2;
    const BIAS: Word = low_bits(HALF - 1);
    let mut t = Transition { f: [1, 0], g: [0, 1] };
    for _ in 0..2 {
        let mut rows = (Row { number: f, coefficients: 1 }, Row { number: g, coefficients: 1 << HALF });
        half(zeta, &mut rows.0, &mut rows.1);
        let compose = |row: &Row| {
            let biased = row.coefficients.wrapping_add(BIAS << HALF | BIAS);
            let unbias = |x: Word| x.wrapping_sub(BIAS) as SignedWord;
            let (u, v) = (unbias(biased & low_bits(HALF)), unbias(biased >> HALF));
            let entry = |i: usize| low_dot([u, v], [t.f[i], t.g[i]]);
            [entry(0), entry(1)]
        };
        (t, f, g) = (Transition { f: compose(&rows.0), g: compose(&rows.1) }, rows.0.number, rows.1.number);
    }
    t
}

/// (x, y) ← (u·x + v·y + `multiples[0]`·m, q·x + r·y + `multiples[1]`·m) / 2^`STEPS`, where the divisions are exact.
///
/// `pairs` holds the limbs of x and y side by side, and is not empty. `modulus` holds as many limbs of m, or none for m = 0.
#[inline]
pub fn apply(t: &Transition, pairs: &mut [[SignedWord; 2]], modulus: &[SignedWord], multiples: [SignedWord; 2]) {
    let dot = |[u, v]: [SignedWord; 2], [x, y]: [SignedWord; 2]| add(signed_product(u, x), signed_product(v, y));
    let limb = |sum: SignedDoubleWord| (sum as Word & low_bits(Transition::STEPS)) as SignedWord;
    let (mut x, mut y): (SignedDoubleWord, SignedDoubleWord) = (0, 0);
    let mut unused = [0; 2];
    let mut below = &mut unused;
    for (i, pair) in pairs.iter_mut().enumerate() {
        (x, y) = (add(x, dot(t.f, *pair)), add(y, dot(t.g, *pair)));
        if let Some(&m) = modulus.get(i) {
            (x, y) = (add(x, signed_product(multiples[0], m)), add(y, signed_product(multiples[1], m)));
        }
        *below = [limb(x), limb(y)];
        (x, y, below) = (x >> Transition::STEPS, y >> Transition::STEPS, pair);
    }
    *below = [x as SignedWord, y as SignedWord];
}

/// The low word of u·x + v·y.
#[inline(always)]
pub fn low_dot([u, v]: [SignedWord; 2], [x, y]: [SignedWord; 2]) -> SignedWord {
    low_product(u as Word, x as Word).wrapping_add(low_product(v as Word, y as Word)) as SignedWord
}

#[inline(always)]
fn add(a: SignedDoubleWord, b: SignedDoubleWord) -> SignedDoubleWord {
    double_add(a as DoubleWord, b as DoubleWord) as SignedDoubleWord
}
