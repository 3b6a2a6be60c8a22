//! A debug build stops at the first operand beyond a kernel's range, and takes the last one within it.

extern crate std;

use crate::arch::{Kernels, Mask, Modulus, Native, Op, Polynomial, Word, zeroed};
use crate::field::Element;
use core::mem::MaybeUninit;
use std::panic::{UnwindSafe, catch_unwind};

crate::field!(struct Lazy: Montgomery("65"));
crate::field!(struct Mersenne: PseudoMersenne("7f"));
crate::field!(struct Bits: Binary(7, 1, 0));

#[track_caller]
fn stops(message: &str, call: impl FnOnce() + UnwindSafe) {
    assert_eq!(catch_unwind(call).unwrap_err().downcast_ref::<&str>(), Some(&message));
}

/// For each `kernel: operands that it takes => operands that it does not`.
macro_rules! limits {
    ($element:expr; $($kernel:ident: $good:expr => $($bad:expr),+;)+) => {$({
        let call = |(a, b): (Word, Word)| _ = Native::$kernel(Op::new(&mut zeroed(), &$element([a]), &$element([b])));
        call($good);
        $(stops(concat!("an operand of `", stringify!($kernel), "` is out of range"), || call($bad));)+
    })+};
}

#[test]
fn operands_are_below_p_and_lazy_factors_below_twice_that() {
    limits! {
        <Element<Lazy> as Modulus<1>>::from_limbs;
        add: (100, 100) => (101, 0), (0, 101);
        add_lazy: (100, 100) => (101, 0), (0, 101);
        sub: (100, 100) => (101, 0), (0, 101);
        half: (100, 0) => (101, 0);
        square: (201, 0) => (202, 0);
        mul: (201, 201) => (202, 101), (0, 202);
        mul: (Word::MAX, 100) => (Word::MAX, 101);
    }
    limits!(<Element<Mersenne> as Modulus<1>>::from_limbs; mul: (253, 253) => (254, 0), (0, 254););

    let p = <Element<Lazy> as Modulus<1>>::from_limbs([101]);
    stops("the operand of `negate_if` is out of range", || Native::negate_if(Mask::NO, &mut { p }));
    stops("the operand of `three_halves` is out of range", || _ = Native::three_halves(&mut MaybeUninit::uninit(), &p));
}

#[test]
fn polynomials_are_below_the_degree() {
    let element = <Element<Bits> as Polynomial<1>>::from_limbs;
    limits! {
        element;
        poly_add: (127, 127) => (128, 0), (0, 128);
        poly_mul: (127, 127) => (128, 0), (0, 128);
        poly_mul_vartime: (127, 127) => (128, 0), (0, 128);
        poly_square: (127, 0) => (128, 0);
    }
    let (good, bad) = (element([127]), element([128]));
    stops("an operand of `poly_mul_add` is out of range", || Native::poly_mul_add(&mut { good }, &good, &good, &bad));
    stops("an operand of `poly_square_times` is out of range", || Native::poly_square_times(&mut { bad }, 1));
}

#[test]
fn an_index_is_within_its_table() {
    stops("the index is beyond the table", || Native::lookup::<Word>(&mut 0, &[1, 2], 2));
}
