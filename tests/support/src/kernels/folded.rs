//! The kernels on folded numbers. Back ends may differ by the modulus, so the results are compared once they are reduced.

use super::operands::Source;
use super::twins::{ROUNDS, Twins, assert_same, sweep};
use curvesmith::__private::arch::{
    Folding, Kernels, Mask, Native, Op, Portable, SMALL_FACTOR_BITS, Word, limbs, plain_struct, uint, words_mut, zeroed,
};

plain_struct! {
    /// A number modulo 2^(`N` words) − `FOLD`.
    struct Number[const N: usize, const FOLD: usize] for [N, FOLD] {
        limbs: [Word; N],
    }
}

impl<const N: usize, const FOLD: usize> Folding<N> for Number<N, FOLD> {
    const FOLD: Word = FOLD as Word;

    fn limbs(&self) -> &[Word; N] {
        &self.limbs
    }

    fn from_limbs(limbs: [Word; N]) -> Self {
        Self { limbs }
    }
}

impl<const N: usize, const FOLD: usize> Number<N, FOLD> {
    /// The modulus, or half of an even one.
    const MODULUS: [Word; N] = {
        let (mut modulus, halving) = ([Word::MAX; N], 1 - FOLD % 2);
        modulus[0] = ((FOLD as Word) >> halving).wrapping_neg();
        modulus[N - 1] >>= halving;
        modulus
    };

    fn reduced(&mut self) -> &mut Self {
        for _ in 0..2 {
            uint::subtract_once(&mut self.limbs, 0, &Self::MODULUS);
        }
        self
    }
}

/// Checks 2^256 − 38, the largest even and odd folds, and another length, and returns how many moduli that is.
#[inline]
pub fn check_all(source: &mut Source) -> usize {
    let checks = [
        check::<{ limbs(256) }, 38>,
        check::<{ limbs(256) }, 4094>,
        check::<{ limbs(256) }, 4093>,
        check::<{ limbs(128) }, 2>,
    ];
    checks.iter().for_each(|check| check(source));
    checks.len()
}

fn check<const N: usize, const FOLD: usize>(source: &mut Source) {
    macro_rules! twins {
        ($kernel:ident $(, $factor:expr)?) => {
            Twins::<Number<N, FOLD>> {
                name: stringify!($kernel $($factor)?),
                native: |op| Native::$kernel(op $(, $factor)?).reduced(),
                portable: |op| Portable::$kernel(op $(, $factor)?).reduced(),
            }
        };
    }
    let [add, sub, mul, square] = [twins!(folded_add), twins!(folded_sub), twins!(folded_mul), twins!(folded_square)];
    let multiples = [twins!(folded_add_multiple, 121_665), twins!(folded_add_multiple, (1 << SMALL_FACTOR_BITS) - 1)];
    let squares = [twins!(folded_square_sum, false), twins!(folded_square_sum, true)];
    let [mut a, mut b]: [Number<N, FOLD>; 2] = zeroed();
    for round in 0..ROUNDS {
        source.fill(words_mut(&mut a));
        source.fill(words_mut(&mut b));
        // The second fold needs a number within a few folds of 0 or of the top.
        for (number, edge) in [(&mut a, round % 3), (&mut b, round / 3 % 3)] {
            if edge > 0 {
                let flip = if edge == 1 { 0 } else { Word::MAX };
                number.limbs = [flip; N];
                number.limbs[0] ^= source.index(2 * FOLD) as Word;
            }
        }
        for twins in [&add, &sub, &mul, &square].into_iter().chain(&multiples).chain(&squares) {
            twins.compare("a folded number", &a, &b);
        }
        for mask in [Mask::NO, Mask::YES] {
            let (mut found, mut expected) = (a, a);
            Native::folded_square_either(mask, &mut found, &b);
            Portable::folded_square_either(mask, &mut expected, &b);
            let operands = [&[mask.word()][..], &a.limbs, &b.limbs];
            assert_same(
                "folded_square_either",
                "a folded number",
                &operands,
                &found.reduced().limbs,
                &expected.reduced().limbs,
            );
        }
        // Aim at a result: a, as (a − b) + b.
        add.compare("a folded number", (sub.portable)(Op::left(&mut { a }, &b)), &b);
        source.aim_at_fold(&mut a.limbs, &mut b.limbs, FOLD as Word);
        mul.compare_results("a folded number", &a, &b);
    }
    for round in 0..2 * sweep(FOLD == 38) {
        let fill = if round % 2 == 0 { Source::fill_uniformly } else { Source::fill };
        fill(source, &mut a.limbs);
        fill(source, &mut b.limbs);
        mul.compare_results("a folded number", &a, &b);
        square.compare_results("a folded number", &a, &b);
    }
}
