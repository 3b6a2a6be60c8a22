//! Shift-and-add, the comb with no window, direct division and the run-time fields, against the default field arithmetic.

use super::curves::AOne;
use curvesmith::__private::Arithmetic;
use curvesmith::__private::arch::{Polynomial, words, words_mut};
use curvesmith::curves::legacy::{B163, Secp128r1, Smart191};
use curvesmith::curves::{B571, BrainpoolP512r1};
use curvesmith::field::{Element, Field};
use study::generic::{GenericBinary, GenericPrime};
use study::polynomial::{comb_vartime, divide_vartime, plain_comb_vartime, shift_and_add_vartime};

/// Pairs of 0, 1, −1 and elements with no pattern.
fn pairs<F: Field>() -> Vec<(F, F)> {
    let scrambled = std::iter::successors(Some(F::from_u64(0x9e37_79b9_7f4a_7c15)), |x| Some(x.square() * *x + F::ONE));
    let elements: Vec<F> = [F::ZERO, F::ONE, -F::ONE].into_iter().chain(scrambled.take(9)).collect();
    elements.iter().flat_map(|a| elements.iter().map(|b| (*a, *b))).collect()
}

fn check_binary<F: Field + Arithmetic + Polynomial<N>, const N: usize>(pairs: Vec<(F, F)>) {
    let generic = GenericBinary::new(F::SPEC);
    for (a, b) in pairs {
        assert_eq!(shift_and_add_vartime(&a, &b), a * b);
        assert_eq!(plain_comb_vartime(&a, &b), a * b);
        assert_eq!(comb_vartime(&a, &b), a * b);
        assert_eq!(divide_vartime(&(a * b), &b), (b != F::ZERO).then_some(a));
        let (mut sum, mut product) = (a, a);
        generic.add(words_mut(&mut sum), words(&b));
        generic.mul_vartime(words_mut(&mut product), words(&b));
        assert_eq!((sum, product), (a + b, a * b));
    }
}

#[test]
fn the_binary_methods_agree_with_the_field() {
    let element = Element::<AOne>::from_u64;
    check_binary((0..512).map(|b| (element(b * 37 + 5), element(b))).collect());
    check_binary(pairs::<Element<B163>>());
    check_binary(pairs::<Element<Smart191>>());
    check_binary(pairs::<Element<B571>>());
}

#[test]
fn a_run_time_modulus_agrees_with_a_declared_one() {
    fn check<F: Field + Arithmetic>() {
        let generic = GenericPrime::new(F::SPEC);
        for (a, b) in pairs::<F>() {
            let (mut sum, mut product) = (a, a);
            generic.add(words_mut(&mut sum), words(&b));
            generic.mul(words_mut(&mut product), words(&b));
            assert_eq!((sum, product), (a + b, a * b));
        }
    }
    check::<Element<Secp128r1>>();
    check::<Element<BrainpoolP512r1>>();
}
