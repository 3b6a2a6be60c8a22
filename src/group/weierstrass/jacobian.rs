//! Jacobian coordinates, with x = X/Z² and y = Y/Z³ (Hankerson, Menezes and Vanstone, section 3.2.2).
//!
//! Neighbouring products are independent wherever they can be, so that a large core overlaps them.

use crate::arch::{Mask, assign};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::{Lazy, formula};
use crate::group::incomplete::{IncompleteLaw, Projective};
use crate::group::law::{Coordinates, SharedDenominator};
use crate::group::parameters::Parameters;
use core::marker::PhantomData;

/// (X, Y, Z). Its entry is a plain (x, y).
pub type JacobianPoint<C> = Projective<C, Coordinates<C>>;

/// The group of the curve `C` in Jacobian coordinates.
pub struct Jacobian<C>(PhantomData<C>);

impl<C: Parameters> Jacobian<C> {
    const A_IS_ZERO: bool = C::DOMAIN.a.is_zero();
    const A_IS_MINUS_THREE: bool = C::DOMAIN.a_is(-3);

    /// Ends a doubling, given half the tangent's numerator, M = (3X² + aZ⁴)/2: 3M + 3S. Leaves Y⁴ in `y4`.
    ///
    /// With S = XY², the double is (M² − 2S, M(S − X') − Y⁴, YZ): the usual formulas scaled by ½, which saves additions.
    fn double_by_slope(p: &mut JacobianPoint<C>, m: Lazy<'_, C::Field>, y4: &mut C::Field) {
        let Projective { numerators: Coordinates { x, y }, z } = p;
        formula! {
            y4 = y ^ 2;         // Y²
            z *= y;             // Z' = YZ
            y = x * y4;         // S = XY²
            x = m ^ 2;          // M²
            y4 ^= 2;            // Y⁴
            x -= 2 * y;         // X' = M² − 2S
            y -= x;             // S − X'
            y *= m;             // M(S − X')
            y -= y4;            // Y' = M(S − X') − Y⁴
        }
    }

    /// Doubles for any a, carrying W = aZ⁴ along (Cohen, Miyaji and Ono): 4M + 4S each, and 2S to begin.
    fn double_with_any_a(p: &mut JacobianPoint<C>, times: usize) {
        let (z, a) = (&p.z, &C::A);
        formula! {
            let w = z ^ 2;      // Z²
            w ^= 2;             // Z⁴
            w *= a;             // W = aZ⁴
        }
        for remaining in (0..times).rev() {
            let x = &p.numerators.x;
            formula! {
                let t = x ^ 2;  // X²
                let m = t + w;  // X² + W
                m /= 2;
                lazy m += t;    // M = (3X² + W)/2
            }
            Self::double_by_slope(p, m, t);
            if remaining > 0 {
                formula!(w *= t;); // W' = WY⁴
            }
        }
    }
}

impl<C: Parameters> IncompleteLaw for Jacobian<C> {
    type Base = C;
    type Affine = Coordinates<C>;
    type Vartime = Self;

    fn set_coordinates(p: &mut JacobianPoint<C>, q: &Coordinates<C>) {
        p.load(q);
    }

    fn entry_coordinates(q: &Coordinates<C>) -> Coordinates<C> {
        *q
    }

    /// 3M + 1S.
    #[inline(never)]
    fn scale(Coordinates { x, y }: &mut Coordinates<C>, f: &C::Field) {
        formula! {
            let t = f ^ 2;
            x *= t;             // f²X
            y *= t;
            y *= f;             // f³Y
        }
    }

    fn negate_y(_x: &C::Field, y: &mut C::Field, _z: &C::Field) {
        y.negate();
    }

    fn negate_entry_if(q: &mut Coordinates<C>, mask: Mask) {
        q.y.negate_if(mask);
    }

    #[inline(always)] // At z, it would stay as one more call in each doubling.
    fn double(p: &mut JacobianPoint<C>) {
        Self::double_times(p, 1);
    }

    /// 3M + 4S each for a = 0, and 4M + 4S for a = −3.
    #[inline(never)]
    fn double_times(p: &mut JacobianPoint<C>, times: usize) {
        if !(Self::A_IS_ZERO || Self::A_IS_MINUS_THREE) {
            return Self::double_with_any_a(p, times);
        }
        for _ in 0..times {
            let (x, z) = (&p.numerators.x, &p.z);
            if Self::A_IS_ZERO {
                formula! {
                    let t = x ^ 2;      // X²
                    let m = t / 2;
                    lazy m += t;        // M = 3X²/2
                }
                Self::double_by_slope(p, m, t);
            } else {
                formula! {
                    let t = z ^ 2;      // Z²
                    let m = x - t;      // X − Z²
                    lazy t += x;        // X + Z²
                    m *= t;             // X² − Z⁴
                    let half = m / 2;
                    lazy m += half;     // M = 3(X² − Z⁴)/2
                }
                Self::double_by_slope(p, m, half);
            }
        }
    }

    /// 8M + 3S. For equal points H = R = 0, and so X = Z = 0.
    #[inline(never)]
    fn add_mixed(p: &mut JacobianPoint<C>, Coordinates { x: x2, y: y2 }: &Coordinates<C>) {
        let Projective { numerators: Coordinates { x, y }, z } = p;
        formula! {
            let r = z ^ 2;      // Z²
            let h = x2 * r;     // x₂Z²
            r *= z;             // Z³
            h -= x;             // H = x₂Z² − X
            r *= y2;            // y₂Z³
            let v = h ^ 2;      // H²
            z *= h;             // Z' = ZH
            r -= y;             // R = y₂Z³ − Y
            h *= v;             // H³
            v *= x;             // V = XH²
            x = r ^ 2;          // R²
            x -= h;
            x -= 2 * v;         // X' = R² − H³ − 2V
            v -= x;             // V − X'
            y = r * v - _ * h;  // Y' = R(V − X') − YH³
        }
    }

    /// 12M + 4S. The addition does not involve a or b, so it also holds on the isomorphic curve where Q is affine.
    #[inline]
    fn add(p: &mut JacobianPoint<C>, q: &JacobianPoint<C>) {
        Self::scale(&mut p.numerators, &q.z);
        Self::add_mixed(p, &q.numerators);
        let (z, z2) = (&mut p.z, &q.z);
        formula!(z *= z2;);
    }
}

impl<C: Parameters> SharedDenominator for Jacobian<C> {
    /// A doubling, which multiplies Z by Y, and 3M + 1S.
    #[inline(always)] // It has one caller, but at z it would stay a call and take more flash.
    fn double_shared(once: &mut Coordinates<C>, denominator: &mut C::Field, p: &mut JacobianPoint<C>) {
        assign(once, &p.numerators);
        Self::scale(once, &p.numerators.y);
        Self::double(p);
        assign(denominator, &p.z);
    }

    /// 4M + 2S.
    #[inline(always)] // Otherwise opt-level 3 unrolls its caller's loop, for 900 bytes.
    fn add_shared(sum: &mut Coordinates<C>, h: &mut C::Field, p: &Coordinates<C>, q: &mut JacobianPoint<C>) {
        let (Coordinates { x, y }, Coordinates { x: x1, y: y1 }, Coordinates { x: x2, y: y2 }) =
            (sum, &mut q.numerators, p);
        formula! {
            h = x2 - x1;        // H
            let t = h ^ 2;
            x1 *= t;            // Q's new X₁ = X₁H²
            t *= x2;            // X₂H²
            let r = y2 - y1;    // R
            x = r ^ 2;
            x -= x1;
            x -= t;             // X = R² − X₁H² − X₂H²
            t -= x1;            // H³
            y1 *= t;            // Q's new Y₁ = Y₁H³
            y = x1 - x;
            y *= r;
            y -= y1;            // Y = R(X₁H² − X) − Y₁H³
        }
        debug_assert!(!h.is_zero().declassify(), "an addition over one denominator met equal or opposite points");
    }
}
