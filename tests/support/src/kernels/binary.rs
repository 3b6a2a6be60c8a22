//! The kernels of binary fields, on a polynomial for each choice that a back end makes. None needs to be irreducible.

use super::operands::Source;
use super::twins::{ROUNDS, Twins, assert_same, guard, twins};
use curvesmith::__private::arch::{Kernels, Native, Polynomial, Portable, words, words_mut, zeroed};
use curvesmith::field::Element;

/// A check for each list of exponents.
macro_rules! check {
    ($([$($exponent:literal),+]),+ $(,)?) => {
        &[$(|source| {
            curvesmith::field!(struct Case: Binary($($exponent),+));
            check::<Element<Case>, _>(stringify!([$($exponent),+]), source);
        }),+]
    };
}

/// Checks every polynomial, and returns how many there are.
#[inline]
pub fn check_all(source: &mut Source) -> usize {
    let lists: &[&[fn(&mut Source)]] = &[
        // The standard ones, whose top words hold 3, 31, 9, 27 and 27 bits.
        check!([163, 7, 6, 3, 0], [191, 9, 0], [233, 74, 0], [283, 12, 7, 5, 0], [571, 10, 5, 2, 0]),
        // The second term lies just a word below the first, or too near to fold by words; one word.
        #[cfg(target_pointer_width = "32")]
        check!([65, 33, 0], [71, 65, 0], [17, 3, 0]),
        // The other lengths in 64-bit words, and both sides of the limit for folding by a carry-less product.
        #[cfg(target_pointer_width = "64")]
        check!(
            [7, 6, 0],
            [65, 1, 0],
            [127, 62, 0],
            [127, 63, 0],
            [239, 158, 0],
            [359, 68, 0],
            [409, 87, 0],
            [511, 10, 0]
        ),
        #[cfg(feature = "every-length")]
        check!(
            [31, 3, 0],
            [33, 1, 0],
            [63, 1, 0],
            [77, 45, 44, 13, 0],
            [95, 64, 0],
            [113, 9, 0],
            [127, 63, 0],
            [131, 8, 3, 2, 0],
            [193, 15, 0],
            [239, 158, 0],
            [257, 193, 129, 65, 0],
            [317, 7, 4, 2, 0],
            [329, 50, 0],
            [359, 68, 0],
            [409, 87, 0],
            [431, 120, 0],
            [479, 104, 0],
            [509, 8, 7, 3, 0],
            [521, 489, 0],
            [575, 146, 0],
        ),
    ];
    lists.iter().copied().flatten().for_each(|check| check(source));
    lists.iter().map(|list| list.len()).sum()
}

fn check<P: Polynomial<N>, const N: usize>(name: &str, source: &mut Source) {
    let kernels: [Twins<P>; 4] = [twins!(poly_add), twins!(poly_mul), twins!(poly_mul_vartime), twins!(poly_square)];
    let mut operands: [P; 4] = zeroed();
    for round in 0..ROUNDS / 4 {
        operands.iter_mut().for_each(|operand| source.fill_bits(words_mut(operand), P::DEGREE));
        let [y, a, b, c] = &operands;
        kernels.iter().for_each(|twins| twins.compare(name, a, b));

        let (mut found, mut expected) = ([guard(), *y, guard()], [guard(), *y, guard()]);
        Native::poly_mul_add(&mut found[1], a, b, c);
        Portable::poly_mul_add(&mut expected[1], a, b, c);
        assert_same("poly_mul_add", name, &[words(&operands)], words(&found), words(&expected));

        let before = expected[1];
        Native::poly_square_times(&mut found[1], round % 5);
        Portable::poly_square_times(&mut expected[1], round % 5);
        assert_same("poly_square_times", name, &[words(&before)], words(&found), words(&expected));
    }
}
