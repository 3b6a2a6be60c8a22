//! Jacobian coordinates, with x = X/Z² and y = Y/Z³ (Hankerson, Menezes and Vanstone, section 3.2.2).
//!
//! Neighbouring products are independent wherever they can be, so that a large core overlaps them.

use crate::arch::{Mask, choices, copied, uint, word_at, words};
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

    /// (X, Y) ← (f²X, f³Y): 3M + 1S. Y comes last, since a large core may still be reading and negating it.
    #[inline(always)] // In an addition, a call would take 1% of the time.
    fn scale_in_line(Coordinates { x, y }: &mut Coordinates<C>, f: &C::Field) {
        formula! {
            let t = f ^ 2;
            x *= t;             // f²X
            t *= f;
            y *= t;             // f³Y
        }
    }

    /// P ← P + Q, with the numerators of Q over the Z of P: 5M + 2S (Meloni, "New point addition formulae for ECC
    /// applications"). An `affine` Q is put over Z first. For equal points H = R = 0, and so X = Z = 0.
    ///
    /// If `KEEP_P`, Q becomes the old P over the new Z, which is (XH², YH³), and the addition can be repeated `times` times.
    /// The only cost is that the last two products cannot share a reduction.
    #[inline(never)]
    fn add_co_z<const KEEP_P: bool>(p: &mut JacobianPoint<C>, q: &mut Coordinates<C>, affine: bool, times: usize) {
        let Projective { numerators: Coordinates { x, y }, z } = p;
        if affine {
            Self::scale_in_line(q, z);
        }
        let Coordinates { x: v, y: h } = q;
        for _ in 0..times {
            formula! {
                let r = h - y;      // R = Y₂ − Y
                h = v - x;          // H = X₂ − X
                v = h ^ 2;          // H²
                z *= h;             // Z' = ZH
                h *= v;             // H³
                v *= x;             // V = XH²
                x = r ^ 2;          // R²
                x -= h;
                x -= 2 * v;         // X' = R² − H³ − 2V
            }
            // Y' = R(V − X') − YH³.
            if KEEP_P {
                formula! {
                    h *= y;
                    y = v - x;
                    y *= r;
                    y -= h;
                }
            } else {
                formula! {
                    v -= x;
                    y = r * v - _ * h;
                }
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

    #[inline(never)]
    fn scale(numerators: &mut Coordinates<C>, factor: &C::Field) {
        Self::scale_in_line(numerators, factor);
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
            let squared = if Self::A_IS_ZERO { x } else { z };
            formula!(let t = squared ^ 2;);
            if Self::A_IS_MINUS_THREE {
                formula! {
                    let lazy sum = x + t;   // X + Z²
                    t = x - _;              // X − Z²
                    t *= sum;               // X² − Z⁴
                }
            }
            formula!(let lazy m = 3 * t / 2;);
            Self::double_by_slope(p, m, t);
        }
    }

    #[inline]
    fn add_mixed(p: &mut JacobianPoint<C>, q: &Coordinates<C>) {
        Self::add_entry(p, &mut copied(q));
    }

    /// 8M + 3S.
    #[inline(always)]
    fn add_entry(p: &mut JacobianPoint<C>, q: &mut Coordinates<C>) {
        if C::Field::SHARES_REDUCTION {
            Self::add_co_z::<false>(p, q, true, 1);
        } else {
            Self::add_co_z::<true>(p, q, true, 1);
        }
    }

    #[inline(always)]
    fn add_entry_vartime(p: &mut JacobianPoint<C>, q: &mut Coordinates<C>, negative: bool) {
        Self::double_add_vartime(p, q, negative, false);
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
    #[inline(always)]
    fn parts(p: &mut JacobianPoint<C>) -> (&mut Coordinates<C>, &mut C::Field) {
        (&mut p.numerators, &mut p.z)
    }

    // These assertions may branch, because they hold for every secret.
    #[inline(always)]
    fn add_shared(p: &mut JacobianPoint<C>, q: &mut Coordinates<C>, affine: bool, times: usize) {
        debug_assert!(!p.z.is_zero().declassify(), "an addition over one denominator met the identity");
        Self::add_co_z::<true>(p, q, affine, times);
        debug_assert!(!p.is_degenerate().declassify(), "an addition over one denominator met equal points");
    }

    #[inline(always)]
    fn ratio(h: &mut C::Field, p: &JacobianPoint<C>, q: &Coordinates<C>) {
        let (x, x2) = (&p.numerators.x, &q.x);
        formula!(h = x2 - x;);
    }

    /// Finds 2P + Q as (P + Q) + P. The second addition never meets equal points, since Q is not the identity.
    #[inline(never)]
    fn double_add_vartime(p: &mut JacobianPoint<C>, q: &mut Coordinates<C>, negative: bool, double: bool) {
        if negative {
            q.y.negate_if(Mask::YES);
        }
        if p.is_identity_vartime() {
            return p.load(q);
        }
        if choices::PUBLIC_SHORT_CUTS {
            Self::scale_in_line(q, &p.z)
        } else {
            Self::scale(q, &p.z)
        }
        let equal = |a: &C::Field, b: &C::Field| {
            (!choices::PUBLIC_SHORT_CUTS || word_at(words(a), 0) == word_at(words(b), 0))
                && uint::equal(a, b).is_true_vartime()
        };
        let same_x = equal(&q.x, &p.numerators.x);
        if same_x && double {
            // Q = ±P, and 2P is neither. A doubling multiplies Z by Y.
            Self::scale(q, &p.numerators.y);
            Self::double(p);
        } else if same_x && equal(&q.y, &p.numerators.y) {
            return Self::double(p);
        }
        Self::add_co_z::<true>(p, q, false, 1 + usize::from(double && !same_x));
    }
}
