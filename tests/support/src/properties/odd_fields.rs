//! Prime and extension fields of every type, from 8 bits to 576, against the model.

use super::field::{arithmetic, conversion, element, expect, fields, operands};
use super::input::{Input, cases};
use crate::model::{self, BigUint};
use curvesmith::__private::arch::Op;
use curvesmith::__private::{Arithmetic, HasField, Parameters};
use curvesmith::curves::legacy::{Glv174, Oef186, P192, Secp128r1, Secp160r1};
use curvesmith::curves::{BrainpoolP512r1, P224, P256, P384, P521, Secp256k1};
use curvesmith::field::Field;

// A name gives the bits. Between them the moduli fill their top limb, leave one, two or all but one of its bits spare,
// and are 1, 3, 5 and 7 modulo 8.
fields! {
    M8: Montgomery("fb"),
    M32: Montgomery("fffffffb"),
    M33: Montgomery("10000000f"),
    M64: Montgomery("ffffffff00000001"),
    M65: Montgomery("1000000000000000d"),
    M126: Montgomery("3fffffffffffffffffffffffffffff77"),
    M159: Montgomery("7fffffffffffffffffffffffffffffffffffffa5"),
    M193: Montgomery("1000000000000000000000000000000000000000000000085"),
    M254: Montgomery("30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47"),
    M320: Montgomery("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff3b"),
    M446: Montgomery("3fffffffffffffffffffffffffffffffffffffff
        ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffb3"),
    M571: Montgomery("7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
        fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe8f"),
    M576: Montgomery("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
        fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffceb"),

    // C32, C64, C94 and C130 have the largest c that their size allows.
    C8: PseudoMersenne("fb"),
    C32: PseudoMersenne("ffff8009"),
    C61: PseudoMersenne("1fffffffffffffff"),
    C64: PseudoMersenne("ffffffff80000027"),
    C94: PseudoMersenne("3fffffffffffc00000000035"),
    C130: PseudoMersenne("3ffffffffffffffff0000000000000029"),
    C254: PseudoMersenne("3fffffffffffffffffffffffffffffffffffffffffffffff0000000000000001"),
    C255: PseudoMersenne("7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed"),
    C320: PseudoMersenne("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000000000002e1"),
    C576: PseudoMersenne("ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
        fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffceb"),

    S8: Solinas("f1"),
    S17: Solinas("1ffff"),
    S64: Solinas("ffffffff00000001"),
    S216: Solinas("ffffffffffffffffffffffffffefffffffffffffffffffffffffff"),
    S256: Solinas("ffffffff00000001000000000000000000000000ffffffffffffffffffffffff"),
    S322: Solinas("3ffffffff
        fffffffffffffffffffffffffffffffdffffffffffffffffffffffffffffffffffffffff"),
    S384: Solinas("ffffffffffffffffffffffff
        fffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff"),
    S448: Solinas("ffffffffffffffffffffffffffffffffffffffff
        fffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff"),
    S480: Solinas("ffffffffffffffffffffffffffffffffffffffffffffffff
        fffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"),

    X8: Extension("d", 2, "2"),
    X19: Extension("5", 8, "2"),
    X26: Extension("7", 9, "2"),
    X99: Extension("1ffffffe7", 3, "7"),
    X128: Extension("ffffffffffffffc5", 2, "2"),
    X144: Extension("bf", 19, "2"),
    X160: Extension("fffffffb", 5, "-2"),
    // X186 and X315 have nearly the largest c of an optimal field, in words of 32 bits and of 64.
    X186: Extension("7fffa617", 6, "-5"),
    X315: Extension("7fffffffa57d873b", 5, "3"),
    X372: Extension("3fffffffffffffc7", 6, "6"),
    X540: Extension("3fffff79", 18, "d"),
    X576: Extension("fffffffffffffcc7", 9, "5"),
}

cases! {
    prime: M8, M32, M33, M64, M65, M126, M159, M193, M254, M320, M446, M571, M576;
    prime: C8, C32, C61, C64, C94, C130, C254, C255, C320, C576;
    prime: S8, S17, S64, S216, S256, S322, S384, S448, S480;
    extension: Oef186, X8, X19, X26, X99, X128, X144, X160, X372, X540, X576;
    prime: Secp128r1, Secp160r1, Glv174, P192, P224, P256, Secp256k1, P384, BrainpoolP512r1, P521;
    prime_scalars: Secp160r1, P256, P521;
    extension: X186, X315;
}

fn prime<D: HasField<__Element: Field + Arithmetic>>(input: &mut Input) {
    check::<D::__Element>(input);
}

use prime as extension;

fn prime_scalars<C: Parameters<Order: Field>>(input: &mut Input) {
    check::<C::Order>(input);
}

fn check<F: Field + Arithmetic>(input: &mut Input) {
    let f = &model::Field::new(F::SPEC);
    let operands = &operands(input, f);
    arithmetic::<F>(input, f, operands);
    halves_and_lazy_sums::<F>(f, operands);
    conversion::<F>(input, f);
    if !f.is_extension() && input.below(4) == 0 {
        square_root::<F>(f, &operands[0]);
        square_root::<F>(f, &f.square(&operands[1]));
    }
}

/// Where a field has spare bits, both factors of a product may be sums that were not reduced.
fn halves_and_lazy_sums<F: Field + Arithmetic>(f: &model::Field, [a, b]: &[BigUint; 2]) {
    let (x, y) = (element::<F>(a), element::<F>(b));
    expect(*F::op_half(Op::both(&mut { x })), &f.div(a, &2u8.into()));
    let (sum, double) = (*F::op_add_lazy(Op::left(&mut { x }, &y)), *F::op_add_lazy(Op::both(&mut { y })));
    expect(sum * double, &f.mul(&f.add(a, b), &f.add(b, b)));
    expect(sum.square(), &f.square(&f.add(a, b)));
}

/// A root is found just if Euler's criterion says that there is one.
fn square_root<F: Field + Arithmetic>(f: &model::Field, a: &BigUint) {
    let mut root = F::ZERO;
    assert!(root.set_root(&element(a)));
    assert_eq!(f.square(&model::number(root.to_bytes())) == *a, f.pow(a, &(&f.p >> 1u8)) <= 1u8.into());
}
