//! The two systems of coordinates on a binary curve that López measured his own against (his tables 5.1 and 5.3).
//!
//! The methods that he timed add only affine points, so the general addition here makes its second point affine.

use super::entry::StudyEntry;
use super::lopez_dahab::{add_a_times, times_b};
use core::marker::PhantomData;
use curvesmith::__private::arch::uint;
use curvesmith::__private::field::formula;
use curvesmith::__private::group::incomplete::{IncompleteLaw, Projective};
use curvesmith::__private::group::law::Coordinates;
use curvesmith::__private::{Arithmetic, Parameters};

/// x = X/Z and y = Y/Z.
pub type Homogeneous<C> = Older<C, false>;
/// IEEE P1363's Jacobian coordinates, with x = X/Z² and y = Y/Z³.
pub type P1363<C> = Older<C, true>;

/// The group of the binary curve `C` in one of the two. Each cost has 1M more unless a is 0 or 1.
pub struct Older<C, const JACOBIAN: bool>(PhantomData<C>);

type Entry<C, const JACOBIAN: bool> = StudyEntry<C, Older<C, JACOBIAN>>;
type Point<C, const JACOBIAN: bool> = Projective<C, Entry<C, JACOBIAN>>;

/// 7M + 3S.
fn homogeneous_tangent<C: Parameters>(x: &mut C::Field, y: &mut C::Field, z: &mut C::Field) {
    formula! {
        y *= z;
        z *= x;             // C = XZ
        x ^= 2;             // A = X²
        y += x;             // B = A + YZ
        let d = z ^ 2;      // D = C²
        let sum = y + z;
        let e = y * sum;
    }
    add_a_times::<C>(e, d); // E = B(B + C) + aD
    formula! {
        x ^= 2;
        y = x * z;
        sum *= e;
        y += sum;           // Y' = (B + C)E + A²C
        x = z * e;          // X' = CE
        z *= d;             // Z' = CD
    }
}

/// 11M + 1S.
fn homogeneous_chord<C: Parameters>([x, y, z]: [&mut C::Field; 3], x2: &C::Field, y2: &C::Field) {
    formula! {
        let a = y2 * z;
        a += y;             // A = Y + y₂Z
        let b = x2 * z;
        b += x;             // B = X + x₂Z
        let sum = a + b;
        let c = b ^ 2;      // C = B²
        let f = a * sum;
    }
    add_a_times::<C>(f, c);
    formula! {
        x *= a;
        y *= b;
        y += x;
        y *= c;
        c *= b;             // E = BC
        f *= z;
        f += c;             // F = (A(A + B) + aC)Z + E
        sum *= f;
        y += sum;           // Y' = C(AX + BY) + (A + B)F
        x = b * f;          // X' = BF
        z *= c;             // Z' = EZ
    }
    // A vertical line gives the identity, whose X must be 0 just if the points were equal.
    x.assign_if(uint::is_zero(b), a);
}

/// 5M + 5S for any a, of which 1M is saved if b = 1.
fn jacobian_tangent<C: Parameters>(x: &mut C::Field, y: &mut C::Field, z: &mut C::Field) {
    formula! {
        y *= z;
        let t = z ^ 2;
        z = x * t;          // Z' = XZ²
        let u = x ^ 2;
        y += u;
        y += z;             // U = Z' + X² + YZ
        u ^= 2;
        t ^= 2;
        t ^= 2;
    }
    times_b::<C>(t);
    formula! {
        x = u + t;          // X' = X⁴ + bZ⁸
        y *= x;
        u *= z;
        y += u;             // Y' = X⁴Z' + UX'
    }
}

/// 10M + 3S.
fn jacobian_chord<C: Parameters>([x, y, z]: [&mut C::Field; 3], x2: &C::Field, y2: &C::Field) {
    formula! {
        let r = z ^ 2;
        let w = x2 * r;
        w += x;             // W = X + x₂Z²
        r *= z;
        r *= y2;
        r += y;             // R = Y + y₂Z³
        z *= w;             // Z' = WZ
        x = w ^ 2;
        x *= w;
        y = r + z;          // T = R + Z'
        w = y * r;
        x += w;
        let zz = z ^ 2;
    }
    add_a_times::<C>(x, zz); // X' = W³ + TR + aZ'²
    formula! {
        r *= x2;
        w = z * y2;
        r += w;
        r *= zz;
        y *= x;
        y += r;             // Y' = TX' + (Rx₂ + Z'y₂)Z'²
    }
}

impl<C: Parameters, const JACOBIAN: bool> IncompleteLaw for Older<C, JACOBIAN> {
    type Base = C;
    type Affine = Entry<C, JACOBIAN>;
    type Vartime = Self;

    fn set_coordinates(p: &mut Point<C, JACOBIAN>, q: &Coordinates<C>) {
        p.load(&Entry::new(q));
    }

    fn entry_coordinates(q: &Self::Affine) -> Coordinates<C> {
        q.coordinates()
    }

    fn scale(Entry { x, y, .. }: &mut Self::Affine, factor: &C::Field) {
        if JACOBIAN {
            formula! {
                let square = factor ^ 2;
                x *= square;
                y *= square;
            }
        } else {
            formula!(x *= factor;);
        }
        formula!(y *= factor;);
    }

    /// As in López–Dahab coordinates, an entry's negative takes no product.
    fn negate_y(x: &C::Field, y: &mut C::Field, z: &C::Field) {
        let t = &mut { *x };
        if JACOBIAN && !uint::equal(z, &Arithmetic::ONE).declassify() {
            formula!(t *= z;);
        }
        formula!(y += t;);
    }

    fn double(Point { numerators: Entry { x, y, .. }, z }: &mut Point<C, JACOBIAN>) {
        if JACOBIAN { jacobian_tangent::<C>(x, y, z) } else { homogeneous_tangent::<C>(x, y, z) }
    }

    fn add_mixed(Point { numerators: Entry { x, y, .. }, z }: &mut Point<C, JACOBIAN>, q: &Self::Affine) {
        if JACOBIAN {
            jacobian_chord::<C>([x, y, z], &q.x, &q.y)
        } else {
            homogeneous_chord::<C>([x, y, z], &q.x, &q.y)
        }
    }

    fn add(p: &mut Point<C, JACOBIAN>, q: &Point<C, JACOBIAN>) {
        let q = &mut { *q };
        Self::normalise(q);
        Self::add_mixed(p, &q.numerators);
    }
}
