//! Decompression of a public point from y and the parity of x, and the checks of such a point
//! (RFC 8032, sections 5.1.3 and 5.2.3).

use super::Extended;
use crate::Error;
use crate::arch::Word;
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::field::root::inverse_square_root;
use crate::group::law::{Coordinates, Group};
use crate::group::parameters::Parameters;

/// Whether y = ±1, which only the points with x = 0 have.
#[inline]
pub fn lies_on_the_y_axis<C: Parameters>(y: &C::Field) -> bool {
    let one = &C::Field::ONE;
    formula! {
        let t = y ^ 2;
        t -= one;
    }
    t.is_zero().declassify()
}

/// Sets x to the root of u/v with that parity, where u = y² − 1 and v = dy² − a. The root 0 is taken for either.
#[inline(never)]
pub fn solve_for_x<C: Parameters>(Coordinates { x, y }: &mut Coordinates<C>, parity: Word) -> Result<(), Error> {
    let (one, a, d) = (&C::Field::ONE, &C::A, &C::B);
    formula! {
        let u = y ^ 2;
        let v = u * d;
        u -= one;
        v -= a;
        let t = u * v;
    }
    inverse_square_root(x, t);
    formula! {
        x *= u;
        t = x ^ 2;
        t *= v;
        t -= u;     // vx² − u
    }
    if !t.is_zero().declassify() {
        return Err(Error::NotOnCurve);
    }
    if x.parity() != parity {
        x.negate();
    }
    Ok(())
}

/// Whether the order of a point divides the cofactor, which is 4 times a power of two. It divides 4 just if x or y is 0.
#[inline(never)]
pub fn has_small_order<C: Parameters>(p: &Coordinates<C>) -> bool {
    let doublings = const {
        let h = &C::DOMAIN.h;
        assert!(h.0[0].is_power_of_two() && h.bits() <= 64, "an Edwards curve's cofactor is a power of two");
        h.bits() - 3
    };
    let mut multiple = Extended::<C>::from_coordinates(p);
    Extended::<C>::double_times(&mut multiple, doublings);
    let (x, y) = (&multiple.x, &multiple.y);
    formula!(let product = x * y;);
    product.is_zero().declassify()
}
