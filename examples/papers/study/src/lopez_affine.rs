//! López's formulas on x and y of a binary curve: his doubling with no slope, and his affine ladder.

use super::lopez_dahab::{add_a_times, times_b};
use curvesmith::__private::arch::{uint, words};
use curvesmith::__private::field::formula;
use curvesmith::__private::group::law::Coordinates;
use curvesmith::__private::{Arithmetic, Parameters, Uint};

/// P ← 2P for x ≠ 0, by equation 4.4: I + 1M + 3S, two products by b and one by a. It is meant for a sparse b.
pub fn double<C: Parameters>(Coordinates { x, y }: &mut Coordinates<C>) {
    let (one, b) = (&C::Field::ONE, &C::B);
    formula!(x ^= 2;);
    let t = &mut { *x };
    t.invert_in_place();
    formula!(let u = t ^ 2;);
    times_b::<C>(t);
    times_b::<C>(u);
    formula! {
        x += t;     // x' = x² + b/x²
        u += one;
        y ^= 2;
        y += b;
        y *= u;     // (y² + b)(1 + b/x⁴)
        y += t;
    }
    add_a_times::<C>(y, x);
}

/// x ← x² + b/x², which is the x of the double.
fn double_x<C: Parameters>(x: &mut C::Field) {
    formula!(x ^= 2;);
    let t = &mut { *x };
    t.invert_in_place();
    times_b::<C>(t);
    formula!(x += t;);
}

/// k·P by algorithm 2A, for k below n and P of order n, unless k is 0: 2I + 2M + 2S for each bit.
pub fn ladder_vartime<C: Parameters>(k: &Uint<C>, Coordinates { x, y }: &Coordinates<C>) -> Option<Coordinates<C>> {
    let top = uint::bit_length_vartime(words(k)).checked_sub(1)?;
    // Step 3, whose 1/x serves step 6 too.
    let (inverse, x1) = (&mut { *x }, &mut { *x });
    inverse.invert_in_place();
    formula! {
        let xx = x ^ 2;
        let x2 = inverse ^ 2;
    }
    times_b::<C>(x2);
    formula!(x2 += xx;);
    // Step 4.
    for position in (0..top).rev() {
        formula!(let t = x1 + x2;);
        // The thesis omits this case. The two points are opposite only at the last bit of n − 1.
        if uint::is_zero(t).declassify() {
            formula!(t = x + y;);
            return Some(Coordinates { x: *x, y: *t });
        }
        t.invert_in_place();
        formula!(t *= x1;);
        let (sum, double) =
            if uint::bit(words(k), position) == 1 { (&mut *x1, &mut *x2) } else { (&mut *x2, &mut *x1) };
        formula! {
            sum = t ^ 2;
            sum += t;
            sum += x;
        }
        double_x::<C>(double);
    }
    // Steps 5 and 6.
    formula! {
        let r1 = x1 + x;
        let y1 = x2 + x;
        y1 *= r1;
        y1 += xx;
        y1 += y;
        y1 *= r1;
        y1 *= inverse;
        y1 += y;    // r₁(r₁r₂ + x² + y)/x + y
    }
    Some(Coordinates { x: *x1, y: *y1 })
}
