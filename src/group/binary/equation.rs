//! The equation y² + xy = x³ + ax² + b, SEC 1's compression by the low bit of y/x, and the trace tests for the subgroup.

use super::{Lambda, LambdaPoint};
use crate::Error;
use crate::arch::{Word, uint, words};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::field::quadratic::{half_trace, square_root, sum_of_conjugates, trace};
use crate::group::equation::Equation;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;

impl<C: Parameters> Equation for Lambda<C> {
    fn contains(Coordinates { x, y }: &Coordinates<C>) -> bool {
        let a = &C::A;
        formula! {
            let left = x + y;
            left *= y;      // y² + xy
            let right = x + a;
            let xx = x ^ 2;
            right *= xx;    // x³ + ax²
            left += right;
        }
        uint::equal(left, &C::B).declassify()
    }

    fn y_bit(Coordinates { x, y }: &Coordinates<C>) -> Word {
        let ratio = &mut { *x };
        ratio.invert_in_place();
        formula!(ratio *= y;);
        uint::bit(words(ratio), 0)
    }

    /// With y = xz, the equation is z² + z = x + a + b/x².
    fn solve_for_y(Coordinates { x, y }: &mut Coordinates<C>, y_bit: Word) -> Result<(), Error> {
        if uint::is_zero(x).declassify() {
            *y = square_root(&C::B);
            return Ok(());
        }
        let (t, a, b, one) = (&mut { *x }, &C::A, &C::B, &C::Field::ONE);
        t.invert_in_place();
        formula! {
            t ^= 2;
            t *= b;     // b/x²
            t += a;
            t += x;     // x + a + b/x²
        }
        let z = &mut half_trace(t);
        if uint::bit(words(z), 0) != y_bit {
            formula!(z += one;);
        }
        formula!(y = z * x;);
        Ok(())
    }

    fn has_x(p: &LambdaPoint<C>, x: &C::Field) -> bool {
        let z = &p.z;
        formula!(let t = x * z;);
        uint::equal(t, &p.numerators.x).is_true_vartime()
    }

    /// For the cofactor 2 or 4, the subgroup is the points that can be halved once or twice.
    ///
    /// A point is a double if Tr(x) = Tr(a). Its halves then have λ² + λ = x + a, and x'² = y + λx + x. With the
    /// cofactor 4, Tr(a) = 0, so they are doubles too if Tr(y + λx) = 0.
    ///
    /// For a = 0, λ is the sum of x^(2^j) over the even j below m. Since Tr(x·x^(2^j)) is the same for j and m − j, the sum
    /// over every j below m/2 serves as well, and takes half the squarings.
    fn quick_subgroup_test(p: &Coordinates<C>) -> Option<bool> {
        if const { !C::DOMAIN.has_cofactor(2) && !C::DOMAIN.has_cofactor(4) } {
            return None;
        }
        let (Coordinates { x, y }, a) = (p, &C::A);
        formula!(let t = x + a;);
        if trace(t).declassify() {
            return Some(false);
        }
        if const { C::DOMAIN.has_cofactor(2) } {
            return Some(true);
        }
        let lambda = &mut if const { C::DOMAIN.a.is_zero() } { sum_of_conjugates(t, 1) } else { half_trace(t) };
        formula! {
            lambda *= x;
            lambda += y;
        }
        Some(!trace(lambda).declassify())
    }
}
