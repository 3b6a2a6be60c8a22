//! What every field must do, whatever its kind.

use super::input::Input;
use crate::model::{self, BigUint, bytes, number, power_of_two};
use curvesmith::__private::{Arithmetic, arch::Op};
use curvesmith::Error;
use curvesmith::field::Field;
use curvesmith::subtle::Choice;

/// Declares a field for each name.
macro_rules! fields {
    ($($name:ident: $kind:ident $arguments:tt,)+) => {
        $(curvesmith::field!(struct $name: $kind $arguments);)+
    };
}
pub(crate) use fields;

/// The crate's element with this number.
pub fn element<F: Field>(number: &BigUint) -> F {
    F::from_slice(&bytes(number, F::BITS.div_ceil(8))).expect("the number is in range")
}

/// Asserts that an element has this number, and the one stored form that equality relies on.
#[track_caller]
pub fn expect<F: Field>(found: F, expected: &BigUint) {
    assert_eq!(&number(found.to_bytes()), expected);
    assert!(found == element(expected), "{found:?} is not fully reduced");
}

/// Two operands. The second may be chosen so that the boundary falls on their sum, difference or product.
pub fn operands(input: &mut Input, f: &model::Field) -> [BigUint; 2] {
    let (relation, a, c) = (input.below(8), input.element(f), input.element(f));
    let b = match relation {
        0 => f.sub(&c, &a),
        1 => f.sub(&a, &c),
        2 | 3 => f.invert(&a).map_or(c.clone(), |inverse| f.mul(&c, &inverse)),
        _ => c,
    };
    [a, b]
}

/// The operators, squaring, inversion, comparison and selection agree with the model.
pub fn arithmetic<F: Field + Arithmetic>(input: &mut Input, f: &model::Field, [a, b]: &[BigUint; 2]) {
    let (x, y, product) = (element::<F>(a), element::<F>(b), f.mul(a, b));
    expect(x + y, &f.add(a, b));
    expect(x - y, &f.sub(a, b));
    expect(-x, &f.neg(a));
    expect(x * y, &product);
    expect(*F::op_mul_vartime(Op::left(&mut { x }, &y)), &product);
    expect(*F::op_mul(Op::right(&x, &mut { y })), &product);
    expect(*F::op_sub(Op::right(&x, &mut { y })), &f.sub(a, b));
    expect(x.square(), &f.square(a));
    expect(*F::op_mul(Op::both(&mut { x })), &f.square(a));
    assert_eq!(x.invert().into_option(), f.invert(a).map(|inverse| element(&inverse)));

    let (c, d) = (input.element(f), input.element(f));
    let mut z = element::<F>(&c);
    z.mul_sub(&x, &y, &element(&d));
    expect(z, &f.sub(&product, &f.mul(&c, &d)));

    let (times, mut power) = (input.below(8), y);
    power.square_times(times);
    expect(power, &f.pow(b, &power_of_two(times as u64)));

    assert_eq!(x == y, a == b);
    assert_eq!(bool::from(Field::is_zero(&x)), *a == BigUint::ZERO);
    assert_eq!([0, 1].map(|bit| F::conditional_select(&x, &y, Choice::from(bit))), [x, y]);
}

/// Bytes are read just if they have the field's width and are below its size, and a `u64` is reduced.
pub fn conversion<F: Field>(input: &mut Input, f: &model::Field) {
    assert_eq!(F::BITS as u64, f.bits());
    expect(F::ZERO, &0u8.into());
    expect(F::ONE, &1u8.into());

    let limit = power_of_two(8 * f.width() as u64);
    let candidate = (input.residue(&limit) + &f.size * input.below(2)) % &limit;
    let (written, expected) = (f.encode(&candidate), if candidate < f.size { Ok(&candidate) } else { Err(()) });
    match F::from_slice(&written) {
        Ok(read) => expect(read, expected.expect("a number out of range was read")),
        Err(error) => assert_eq!((error, expected), (Error::CoordinateOutOfRange, Err(()))),
    }
    for wrong in [&written[1..], &[&[0], &written[..]].concat()] {
        assert!(matches!(F::from_slice(wrong), Err(Error::Length { expected, .. }) if expected == f.width()));
    }

    let small = input.residue(&power_of_two(64));
    expect(F::from_u64(u64::try_from(&small).expect("it has 64 bits")), &(small % &f.size));
}
