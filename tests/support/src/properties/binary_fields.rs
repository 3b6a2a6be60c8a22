//! Binary fields from 7 bits to 575, against polynomial arithmetic on the model.

use super::field::{arithmetic, conversion, element, expect, fields, operands};
use super::input::{Input, cases};
use crate::model::{self, number};
use curvesmith::__private::{Arithmetic, Big, FieldParameters, HasField};
use curvesmith::curves::legacy::{K163, Smart191};
use curvesmith::curves::{K233, K283, K409, K571};
use curvesmith::field::{Binary, Element, Field};

// A name gives the two highest exponents. The degrees lie on both sides of limb boundaries, and the gaps below them
// run from one bit, through a limb and a bit more or less, to nearly the whole degree.
fields! {
    F7x1: Binary(7, 1, 0),
    F9x8: Binary(9, 8, 0),
    F31x3: Binary(31, 3, 0),
    F33x23: Binary(33, 23, 0),
    F63x1: Binary(63, 1, 0),
    F63x62: Binary(63, 62, 0),
    F65x18: Binary(65, 18, 0),
    F97x33: Binary(97, 33, 0),
    F97x64: Binary(97, 64, 0),
    F127x126: Binary(127, 126, 0),
    F129x5: Binary(129, 5, 0),
    F159x128: Binary(159, 128, 0),
    F163x160: Binary(163, 160, 157, 156, 0),
    F233x159: Binary(233, 159, 0),
    F255x52: Binary(255, 52, 0),
    F257x12: Binary(257, 12, 0),
    F319x36: Binary(319, 36, 0),
    F383x90: Binary(383, 90, 0),
    F511x10: Binary(511, 10, 0),
    F513x26: Binary(513, 26, 0),
    F571x569: Binary(571, 569, 566, 561, 0),
    F575x146: Binary(575, 146, 0),
}

cases! {
    field: F7x1, F9x8, F31x3, F33x23, F63x1, F63x62, F65x18, F97x33, F97x64, F127x126, F129x5, F159x128;
    field: F163x160, F233x159, F255x52, F257x12, F319x36, F383x90, F511x10, F513x26, F571x569, F575x146;
    field: K163, Smart191, K233, K283, K409, K571;
}

/// Opens the methods that only binary fields have to generic code.
trait BinaryOnly: Field + Arithmetic {
    fn root_trace_and_half_trace(&self) -> (Self, bool, Self);
}

impl<D: FieldParameters, const N: usize> BinaryOnly for Binary<D, N> {
    fn root_trace_and_half_trace(&self) -> (Self, bool, Self) {
        (self.sqrt(), self.trace().into(), self.half_trace())
    }
}

fn field<D: FieldParameters + HasField<__Element: BinaryOnly>>(input: &mut Input) {
    let f = &model::Field::new(D::FIELD);
    let operands @ [a, b] = &operands(input, f);
    arithmetic::<Element<D>>(input, f, operands);
    conversion::<Element<D>>(input, f);

    let (x, y) = (element::<Element<D>>(a), element::<Element<D>>(b));

    // The compile-time arithmetic reduces in another way.
    let (spec, [big_x, big_y]) = (D::FIELD, [x, y].map(|element| Big::from_bytes(element.to_bytes().as_ref())));
    assert_eq!(
        [spec.mul(&big_x, &big_y), spec.square(&big_x)].map(|big| spec.constant::<Element<D>>(&big)),
        [x * y, x * x]
    );

    // z² + z = a + t has a solution just if t is the trace of a, so the equation proves the trace too.
    let (root, trace, half_trace) = x.root_trace_and_half_trace();
    let z = &number(half_trace.to_bytes());
    assert_eq!(f.square(&number(root.to_bytes())), *a);
    assert_eq!(f.add(&f.square(z), z), f.add(a, &u8::from(trace).into()));
    // Which of the two solutions it is takes the model m products, so that is checked less often.
    if input.below(f.degree) < 4 {
        expect(half_trace, &f.half_trace(a));
    }
}
