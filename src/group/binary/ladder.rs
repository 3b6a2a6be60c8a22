//! The ladder's formulas over a binary field (López's thesis, chapter 5). They do not involve a.

use super::{Lambda, LambdaEntry, LambdaPoint};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;
use crate::group::x_only::{Fraction, Recover, XOnly};

impl<C: Parameters> XOnly<C::Field> for Lambda<C> {
    /// Equations 5.9 and 5.8: 6M + 5S, of which 1M is saved if b = 1.
    #[inline(never)]
    fn ladder_step(r0: &mut Fraction<C::Field>, r1: &mut Fraction<C::Field>, x: &C::Field) {
        let (Fraction { x: x0, z: z0 }, Fraction { x: x1, z: z1 }) = (r0, r1);
        formula! {
            let t = x0 * z1;        // X₀Z₁
            x1 *= z0;               // X₁Z₀
            z1 = t + x1;
            z1 ^= 2;                // the sum's Z = (X₀Z₁ + X₁Z₀)²
            x1 = x * z1 - _ * t;    // the sum's X = xZ + X₀Z₁·X₁Z₀
            x0 ^= 2;                // X₀²
            t = z0 ^ 2;             // Z₀²
            z0 = x0 * t;            // the double's Z = X₀²Z₀²
            x0 ^= 2;                // X₀⁴
            t ^= 2;                 // Z₀⁴
        }
        if const { C::DOMAIN.b.bits() > 1 } {
            let b = &C::B;
            formula!(t *= b;);
        }
        formula!(x0 += t;); // the double's X = X₀⁴ + bZ₀⁴
    }
}

impl<C: Parameters> Recover for Lambda<C> {
    /// Lemma 3, y₀ = (x₀ + x)((x₀ + x)(x₁ + x) + x² + y)/x + y, over the denominator D = x·Z₀²Z₁.
    fn recover(point: &mut LambdaPoint<C>, r0: &Fraction<C::Field>, r1: &Fraction<C::Field>, p: &Coordinates<C>) {
        let LambdaPoint { numerators: LambdaEntry { x: s, l: n }, z: d } = point;
        let (Fraction { x: x0, z: z0 }, Fraction { x: x1, z: z1 }, Coordinates { x, y }) = (r0, r1, p);
        formula! {
            s = x * z0;
            s += x0;        // X₀ + xZ₀
            n = x * z1;
            n += x1;        // X₁ + xZ₁
            n *= s;
            d = z0 * z1;
            let t = x ^ 2;
            t += y;
            t *= d;         // (x² + y)Z₀Z₁
            n += t;
            n *= s;         // D(y₀ + y)
            d *= x;         // xZ₀Z₁
            s = d * x0;     // S, with x₀ = S/D
            d *= z0;        // D
            t = d * y;
            n += t;         // N, with y₀ = N/D
            n *= d;
            d *= s;         // Z = SD
            s ^= 2;         // X = S²
            n += s;         // L = S² + ND
        }
    }
}
