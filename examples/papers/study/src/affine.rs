//! Affine arithmetic on curves of both kinds, with an inversion in every addition, and López's repeated doubling.

use super::entry::StudyEntry;
use super::lopez_dahab::{add_a_times, times_b};
use core::marker::PhantomData;
use curvesmith::__private::arch::uint;
use curvesmith::__private::arch::zeroed;
use curvesmith::__private::field::formula;
use curvesmith::__private::group::incomplete::{IncompleteLaw, Projective};
use curvesmith::__private::group::law::Coordinates;
use curvesmith::__private::{Arithmetic, Parameters};

type Entry<C> = StudyEntry<C, AffineLaw<C>>;
type Point<C> = Projective<C, Entry<C>>;

/// The group of the curve `C` by chords and tangents. Z is 1, or 0 for the identity.
///
/// With `REPEATED`, a binary curve takes one inversion for a run of doublings.
pub struct AffineLaw<C, const REPEATED: bool = false>(PhantomData<C>);

impl<C: Parameters, const REPEATED: bool> AffineLaw<C, REPEATED> {
    const BINARY: bool = C::DOMAIN.field.is_binary();

    /// P ← the sum on the line of this slope through P, whose second point has the coordinate x₂: 1M + 1S.
    #[inline(always)]
    fn follow_line(Point { numerators: Entry { x, y, .. }, .. }: &mut Point<C>, slope: &C::Field, x2: &C::Field) {
        formula! {
            let x3 = slope ^ 2;
            x3 -= x;
            x3 -= x2;
        }
        if Self::BINARY {
            let a = &C::A;
            formula! {
                x3 += slope;
                x3 += a;
                y += x3;
            }
        }
        formula! {
            x -= x3;
            x *= slope;
            y = x - _;
        }
        *x = *x3;
    }

    /// The thesis's algorithm 4.1 for i ≥ 2 doublings: I + (3i − 1)M + (5i − 4)S, and i − 1 products by b.
    ///
    /// It keeps x = V/D and y = W/D², and takes the last doubling by its slope.
    fn double_repeatedly(p: &mut Point<C>, times: usize) {
        let (x, w, t) = (&p.numerators.x, &mut p.numerators.y, &mut { C::B });
        formula!(let v = x ^ 2;);
        let d = &mut { *v };
        for remaining in (0..times - 1).rev() {
            formula! {
                v ^= 2;
                v += t;
                w ^= 2;
                w += t;
            }
            add_a_times::<C>(w, d);
            formula! {
                w *= v;
                t *= d;
                w += t;
            }
            if remaining > 0 {
                formula! {
                    v ^= 2;
                    d ^= 2;
                    t = d ^ 2;
                    d *= v;
                }
                times_b::<C>(t);
            }
        }
        formula!(d *= v;);
        d.invert_in_place();
        let (x, a) = (&mut p.numerators.x, &C::A);
        formula! {
            v ^= 2;
            w += v;
            w *= d;     // the slope M = (V² + W)/DV
            v *= d;     // x before the last doubling
            x = w ^ 2;
            x += w;
            x += a;
            w *= x;
            w += x;
            v ^= 2;
            w += v;
        }
    }
}

impl<C: Parameters, const REPEATED: bool> IncompleteLaw for AffineLaw<C, REPEATED> {
    type Base = C;
    type Affine = Entry<C>;
    type Vartime = Self;

    fn set_coordinates(p: &mut Point<C>, q: &Coordinates<C>) {
        p.load(&Entry::new(q));
    }

    fn entry_coordinates(q: &Entry<C>) -> Coordinates<C> {
        q.coordinates()
    }

    /// Only the identity changes, to (0, 0).
    fn scale(Entry { x, y, .. }: &mut Entry<C>, z_inverse: &C::Field) {
        x.assign_if(uint::is_zero(z_inverse), &zeroed());
        y.assign_if(uint::is_zero(z_inverse), &zeroed());
    }

    /// Z is 1 already.
    fn normalise(_p: &mut Point<C>) {}

    #[inline]
    fn negate_y(x: &C::Field, y: &mut C::Field, _z: &C::Field) {
        if Self::BINARY {
            formula!(y += x;);
        } else {
            y.negate();
        }
    }

    /// I + 2M + 2S, or I + 2M + 1S on a binary curve.
    #[inline(never)]
    fn double(p: &mut Point<C>) {
        let (x, y, slope) =
            (&{ p.numerators.x }, &p.numerators.y, &mut { if Self::BINARY { p.numerators.x } else { p.numerators.y } });
        if Self::BINARY {
            slope.invert_in_place();
            formula! {
                slope *= y;
                slope += x;
            }
        } else {
            let a = &C::A;
            formula!(slope *= 2;);
            slope.invert_in_place();
            formula! {
                let xx = x ^ 2;
                let rise = xx + a;
                rise += xx;
                rise += xx;
                slope *= rise;
            }
        }
        Self::follow_line(p, slope, x);
    }

    fn double_times(p: &mut Point<C>, times: usize) {
        if REPEATED && Self::BINARY && times >= 2 {
            Self::double_repeatedly(p, times);
        } else {
            (0..times).for_each(|_| Self::double(p));
        }
    }

    /// I + 2M + 1S.
    #[inline(never)]
    fn add_mixed(p: &mut Point<C>, Entry { x: x2, y: y2, .. }: &Entry<C>) {
        let (x, y) = (&p.numerators.x, &p.numerators.y);
        formula! {
            let slope = x2 - x;
            let rise = y2 - y;
        }
        let vertical = uint::is_zero(slope);
        slope.invert_in_place();
        formula!(slope *= rise;);
        Self::follow_line(p, slope, x2);
        // A vertical line gives the identity, whose X is 0 just if the points were equal.
        p.numerators.x.assign_if(vertical, rise);
        p.z.assign_if(vertical, &zeroed());
    }

    fn add(p: &mut Point<C>, q: &Point<C>) {
        Self::add_mixed(p, &q.numerators);
    }
}
