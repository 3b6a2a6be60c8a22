//! The equation y² = x³ + ax + b, and SEC 1's compression by the parity of y.

use super::Jacobian;
use crate::arch::{Word, words};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::mul::equation::Equation;
use crate::mul::group::{Coordinates, Projective};
use crate::parameters::Parameters;
use crate::{Error, uint};

/// x³ + ax + b.
#[inline(never)]
fn cubic<C: Parameters>(x: &C::Field) -> C::Field {
    let (a, b) = (&C::A, &C::B);
    formula! {
        let t = x ^ 2;
        t += a;
        t *= x;
        t += b;
    }
    *t
}

#[inline]
fn parity<F: Arithmetic>(y: &F) -> Word {
    uint::bit(words(&y.to_integer()), 0)
}

impl<C: Parameters> Equation for Jacobian<C> {
    #[inline]
    fn contains(Coordinates { x, y }: &Coordinates<C>) -> bool {
        formula!(let yy = y ^ 2;);
        uint::equal(yy, &cubic::<C>(x)).declassify()
    }

    #[inline]
    fn y_bit(p: &Coordinates<C>) -> Word {
        parity(&p.y)
    }

    #[inline]
    fn solve_for_y(x: &C::Field, y_bit: Word) -> Result<C::Field, Error> {
        let (mut y, _) = cubic::<C>(x).square_root().ok_or(Error::NoCompressedForm)?;
        if parity(&y) != y_bit {
            y.negate();
        }
        Ok(y)
    }

    #[inline]
    fn has_x(Projective { x: numerator, z, .. }: &Projective<C>, x: &C::Field) -> bool {
        formula! {
            let t = z ^ 2;
            t *= x;
        }
        uint::equal(t, numerator).declassify()
    }
}
