//! The two inner loops of Bernstein and Yang's inversion ("Fast constant-time gcd computation and modular inversion").
//!
//! Numbers are in limbs of [`Transition::STEPS`] bits, least first. The top limb is signed and the others are not.

use crate::arch::{SignedDoubleWord, SignedWord, Transition, WORD_BITS, Word, barrier, low_bits, signed_product};

/// Runs `STEPS` division steps, which depend on the low `STEPS` bits of the odd f and of g alone.
///
/// One step takes (δ, f, g) to (1 − δ, g, (g − f)/2) if δ > 0 and g is odd, and otherwise to
/// (1 + δ, f, (g + (g mod 2)·f)/2). Here δ is half an odd integer, and is kept as ζ = −δ − ½.
#[inline]
pub fn run(zeta: &mut SignedWord, f: Word, g: Word) -> Transition {
    // Each row holds a number and then its two coefficients.
    let (mut f, mut g, mut z) = ([f, 1, 0], [g, 0, 1], *zeta as Word);
    for _ in 0..Transition::STEPS {
        let positive = barrier((z as SignedWord >> (WORD_BITS - 1)) as Word);
        let odd = barrier((g[0] & 1).wrapping_neg());
        let swap = positive & odd;
        let step = |f: Word, g: Word| {
            let g = g.wrapping_add((f ^ positive).wrapping_sub(positive) & odd);
            (f.wrapping_add(g & swap), g)
        };
        let (number, first, second) = (step(f[0], g[0]), step(f[1], g[1]), step(f[2], g[2]));
        (f, g) = ([number.0, first.0 << 1, second.0 << 1], [number.1 >> 1, first.1, second.1]);
        z = (z ^ swap).wrapping_sub(1);
    }
    *zeta = z as SignedWord;
    Transition { f: [f[1] as SignedWord, f[2] as SignedWord], g: [g[1] as SignedWord, g[2] as SignedWord] }
}

/// (x, y) ← (u·x + v·y + `multiples[0]`·m, q·x + r·y + `multiples[1]`·m) / 2^`STEPS`, where the divisions are exact.
///
/// `pairs` holds the limbs of x and y side by side, and is not empty. `modulus` holds as many limbs of m, or none for m = 0.
#[inline]
pub fn apply(t: &Transition, pairs: &mut [[SignedWord; 2]], modulus: &[SignedWord], multiples: [SignedWord; 2]) {
    let dot =
        |[u, v]: [SignedWord; 2], [x, y]: [SignedWord; 2]| signed_product(u, x).wrapping_add(signed_product(v, y));
    let limb = |sum: SignedDoubleWord| (sum as Word & low_bits(Transition::STEPS)) as SignedWord;
    let (mut x, mut y): (SignedDoubleWord, SignedDoubleWord) = (0, 0);
    let mut unused = [0; 2];
    let mut below = &mut unused;
    for (i, pair) in pairs.iter_mut().enumerate() {
        (x, y) = (x.wrapping_add(dot(t.f, *pair)), y.wrapping_add(dot(t.g, *pair)));
        if let Some(&m) = modulus.get(i) {
            (x, y) = (x.wrapping_add(signed_product(multiples[0], m)), y.wrapping_add(signed_product(multiples[1], m)));
        }
        *below = [limb(x), limb(y)];
        (x, y, below) = (x >> Transition::STEPS, y >> Transition::STEPS, pair);
    }
    *below = [x as SignedWord, y as SignedWord];
}
