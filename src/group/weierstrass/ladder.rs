//! The ladder's formulas in odd characteristic (Brier and Joye; Izu and Takagi), in the form that also holds for x = 0.

use super::{Jacobian, JacobianPoint};
use crate::arch::{Constant, Storage};
use crate::field::arithmetic::{Arithmetic, Integer};
use crate::field::formula::formula;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;
use crate::group::x_only::{Fraction, Recover, XOnly};
use core::marker::PhantomData;

/// a and 4b. A plain constant would be copied to the stack at each step.
struct Coefficients<C>(PhantomData<C>);

impl<C: Parameters> Constant<[[[Integer<C::Field>; 1]; 2]; 1]> for Coefficients<C> {
    const VALUE: [[[Integer<C::Field>; 1]; 2]; 1] = {
        let field = C::DOMAIN.field;
        [[[field.constant(&C::DOMAIN.a)], [field.constant(&field.mul(&field.small(4), &C::DOMAIN.b))]]]
    };
}

impl<C: Parameters> Coefficients<C> {
    fn in_flash() -> &'static [C::Field; 2] {
        &Integer::<C::Field>::table::<_, Self, 1, 2, 1>()[0]
    }
}

impl<C: Parameters> XOnly<C::Field> for Jacobian<C> {
    /// 14M + 5S, counting the products by a and b.
    #[inline(never)]
    fn ladder_step(r0: &mut Fraction<C::Field>, r1: &mut Fraction<C::Field>, x: &C::Field) {
        let (Fraction { x: x0, z: z0 }, Fraction { x: x1, z: z1 }) = (r0, r1);
        let [a, b4] = Coefficients::<C>::in_flash();
        // The sum. Its temporaries end with the block, so that the double can reuse their stack.
        {
            formula! {
                let s = x0 * z1;
                let t = x1 * z0;
                let d = s - t;      // X₀Z₁ − X₁Z₀
                s += t;
                lazy s *= 2;        // S = 2(X₀Z₁ + X₁Z₀)
                x1 *= x0;
                z1 *= z0;
                t = z1 * a;
                lazy t += x1;       // X₀X₁ + aZ₀Z₁
                x1 = s * t;         // S(X₀X₁ + aZ₀Z₁)
                z1 ^= 2;
                z1 *= b4;           // 4b(Z₀Z₁)²
                x1 += z1;
                z1 = d ^ 2;         // Z = (X₀Z₁ − X₁Z₀)²
                d = z1 * x;
                x1 -= d;            // X = S(X₀X₁ + aZ₀Z₁) + 4b(Z₀Z₁)² − xZ
            }
        }
        // The double.
        formula! {
            let t = x0 * z0;
            let lazy s = t + t;     // 2XZ
            x0 ^= 2;                // X²
            z0 ^= 2;                // Z²
            t = z0 * a;             // aZ²
            let lazy u = x0 + t;    // X² + aZ²
            x0 -= t;
            x0 ^= 2;                // (X² − aZ²)²
            t = z0 * b4;            // 4bZ²
            z0 *= t;                // 4bZ⁴
            t *= s;                 // 8bXZ³
            x0 -= t;                // X' = (X² − aZ²)² − 8bXZ³
            t = u * s;
            t *= 2;                 // 4XZ(X² + aZ²)
            z0 += t;                // Z' = 4XZ(X² + aZ²) + 4bZ⁴
        }
    }
}

impl<C: Parameters> Recover for Jacobian<C> {
    /// Okeya and Sakurai's 2y·y₀ = 2b + (a + x·x₀)(x + x₀) − x₁(x − x₀)², over the denominator D = 2y·Z₀²Z₁.
    fn recover(point: &mut JacobianPoint<C>, r0: &Fraction<C::Field>, r1: &Fraction<C::Field>, p: &Coordinates<C>) {
        let JacobianPoint { numerators: Coordinates { x: s, y: n }, z: u } = point;
        let (Fraction { x: x0, z: z0 }, Fraction { x: x1, z: z1 }, Coordinates { x, y }) = (r0, r1, p);
        let [a, b4] = Coefficients::<C>::in_flash();
        formula! {
            s = x * z0;
            let t = s - x0;
            t ^= 2;
            t *= x1;            // X₁(xZ₀ − X₀)²
            s += x0;            // xZ₀ + X₀
            n = x * x0;
            u = a * z0;
            n += u;             // aZ₀ + xX₀
            n *= s;             // (aZ₀ + xX₀)(xZ₀ + X₀)
            u = z0 ^ 2;
            u *= b4;
            u /= 2;             // 2bZ₀²
            n += u;
            n *= z1;
            n -= t;             // N, with y₀ = N/D
            u = y * z1;
            u *= z0;
            u *= 2;             // 2yZ₀Z₁
            s = u * x0;         // S, with x₀ = S/D
            u *= z0;            // Z = D
            s *= u;             // X = SD
            t = u ^ 2;
            n *= t;             // Y = ND²
        }
    }
}
