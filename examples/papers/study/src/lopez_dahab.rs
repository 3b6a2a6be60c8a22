//! López–Dahab coordinates, with x = X/Z and y = Y/Z² (López's thesis, section 4.5).

use super::entry::StudyEntry;
use core::marker::PhantomData;
use curvesmith::__private::arch::uint;
use curvesmith::__private::field::formula;
use curvesmith::__private::group::incomplete::{IncompleteLaw, Projective};
use curvesmith::__private::group::law::Coordinates;
use curvesmith::__private::{Arithmetic, Parameters};

type Entry<C> = StudyEntry<C, LopezDahab<C>>;
type Point<C> = Projective<C, Entry<C>>;

/// The group of the binary curve `C` in López–Dahab coordinates. Each cost has 1M more unless a is 0 or 1.
pub struct LopezDahab<C>(PhantomData<C>);

/// sum ← sum + a·t, for the curve's a.
#[inline(always)]
pub(super) fn add_a_times<C: Parameters>(sum: &mut C::Field, t: &C::Field) {
    if const { C::DOMAIN.a.bits() == 1 } {
        formula!(sum += t;);
    } else if const { C::DOMAIN.a.bits() > 1 } {
        let a = &C::A;
        formula! {
            let at = a * t;
            sum += at;
        }
    }
}

/// t ← b·t, for the curve's b.
#[inline(always)]
pub(super) fn times_b<C: Parameters>(t: &mut C::Field) {
    if const { C::DOMAIN.b.bits() > 1 } {
        let b = &C::B;
        formula!(t *= b;);
    }
}

impl<C: Parameters> IncompleteLaw for LopezDahab<C> {
    type Base = C;
    type Affine = Entry<C>;
    type Vartime = Self;

    fn set_coordinates(p: &mut Point<C>, q: &Coordinates<C>) {
        p.load(&Entry::new(q));
    }

    fn entry_coordinates(q: &Entry<C>) -> Coordinates<C> {
        q.coordinates()
    }

    fn scale(Entry { x, y, .. }: &mut Entry<C>, z_inverse: &C::Field) {
        formula! {
            x *= z_inverse;
            let t = z_inverse ^ 2;
            y *= t;
        }
    }

    /// −(X, Y, Z) = (X, XZ + Y, Z). The thesis negates only affine points, which takes no product.
    #[inline]
    fn negate_y(x: &C::Field, y: &mut C::Field, z: &C::Field) {
        // A point with Z = 1 is a table's entry, unless by a chance of 2^−m, so the branch tells nothing of a scalar.
        if uint::equal(z, &Arithmetic::ONE).declassify() {
            formula!(y += x;);
        } else {
            formula! {
                let t = x * z;
                y += t;
            }
        }
    }

    /// 4M + 5S, of which 1M is saved if b = 1.
    #[inline(never)]
    fn double(Point { numerators: Entry { x, y, .. }, z }: &mut Point<C>) {
        formula! {
            x ^= 2;
            let t = z ^ 2;
            z = x * t;      // Z' = X²Z²
            t ^= 2;
        }
        times_b::<C>(t);
        formula! {
            x ^= 2;
            x += t;         // X' = X⁴ + bZ⁴
            y ^= 2;
            y += t;
        }
        add_a_times::<C>(y, z);
        formula! {
            y *= x;
            t *= z;
            y += t;         // Y' = bZ⁴·Z' + X'(aZ' + Y² + bZ⁴)
        }
    }

    /// 9M + 4S. For equal points A = B = 0, and so X = Z = 0.
    #[inline(never)]
    fn add_mixed(Point { numerators: Entry { x, y, .. }, z }: &mut Point<C>, Entry { x: x2, y: y2, .. }: &Entry<C>) {
        formula! {
            let c = x2 * z;
            x += c;         // B = x₂Z + X
            c = z * x;      // C = ZB
            z ^= 2;
            let d = y2 * z;
            y += d;         // A = y₂Z² + Y
        }
        *d = *c;
        add_a_times::<C>(d, z);
        formula! {
            x ^= 2;
            d *= x;         // D = B²(C + aZ²)
            z = c ^ 2;      // Z' = C²
            c *= y;         // E = AC
            x = y ^ 2;
            x += d;
            x += c;         // X' = A² + D + E
            d = x2 * z;
            d += x;         // F = X' + x₂Z'
            c *= d;
            y = y2 * z;
            y += x;         // G = X' + y₂Z'
            y *= z;
            y += c;         // Y' = EF + Z'G
        }
    }

    /// 13M + 6S. The slope is A/F, and equal points again give A = B = 0.
    #[inline(never)]
    fn add(
        Point { numerators: Entry { x, y, .. }, z }: &mut Point<C>,
        Point { numerators: Entry { x: x2, y: y2, .. }, z: z2 }: &Point<C>,
    ) {
        formula! {
            let a = z ^ 2;
            a *= y2;
            let t = z2 ^ 2;
            y *= t;         // YZ₂²
            a += y;         // A = Y₂Z² + YZ₂²
            x *= z2;        // XZ₂
            let b = x2 * z;
            b += x;         // B = X₂Z + XZ₂
            z *= z2;        // E = ZZ₂
            let f = b * z;  // F = BE
            z ^= 2;
        }
        *t = *f;
        add_a_times::<C>(t, z);
        formula! {
            z = f ^ 2;      // Z' = F²
            x *= b;
            x *= a;
            b ^= 2;
            t *= b;         // B²(F + aE²)
            y *= b;
            y += x;
            y *= z;         // Z'(AB·XZ₂ + B²·YZ₂²)
            f *= a;         // H = AF
            x = a ^ 2;
            x += f;
            x += t;         // X' = A² + H + B²(F + aE²)
            f += z;
            f *= x;
            y += f;         // Y' = Z'(…) + (H + Z')X'
        }
    }
}
