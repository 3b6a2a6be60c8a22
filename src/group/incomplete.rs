//! Groups whose identity lies at infinity, and whose addition formulas are incomplete. A model gives the formulas,
//! and this module makes a whole [`Group`] of them.

use super::law::{Coordinates, Endomorphisms, Group, TableEntry};
use super::parameters::Parameters;
use crate::arch::uint::is_zero;
use crate::arch::{Kernels, Mask, Native, assign, choices, copied, plain_struct, wipe, word_at, words, zeroed};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;

/// An entry that is x and one more coordinate, which alone changes when the point is negated.
pub trait Affine<F>: TableEntry {
    /// The two coordinates.
    fn pair(&self) -> (&F, &F);
    /// The two coordinates, to write.
    fn pair_mut(&mut self) -> (&mut F, &mut F);
}

impl<C: Parameters> Affine<C::Field> for Coordinates<C> {
    fn pair(&self) -> (&C::Field, &C::Field) {
        (&self.x, &self.y)
    }

    fn pair_mut(&mut self) -> (&mut C::Field, &mut C::Field) {
        (&mut self.x, &mut self.y)
    }
}

plain_struct! {
    /// A point in the system whose entries are `E`. Any with z = 0 is the identity.
    pub struct Projective[C: Parameters, E: TableEntry] for [C, E] {
        /// The entry's coordinates, each times the power of Z that the system gives it.
        pub numerators: E,
        /// Z.
        pub z: C::Field,
    }
}

/// The point of the formulas `L`.
pub type ProjectiveOf<L> = Projective<<L as IncompleteLaw>::Base, <L as IncompleteLaw>::Affine>;
/// An element of the field under the formulas `L`.
pub type BaseField<L> = <<L as IncompleteLaw>::Base as Parameters>::Field;

/// The formulas of one system of coordinates.
///
/// Its additions take no identity. They give the identity for opposite points as they should, and X = Z = 0 for equal
/// points, which is how the complete additions recognise that case.
pub trait IncompleteLaw: Sized + 'static {
    /// The curve.
    type Base: Parameters;
    /// A point with Z = 1.
    type Affine: Affine<BaseField<Self>>;
    /// The same formulas, with the fastest arithmetic for public points.
    type Vartime: IncompleteLaw<Base = Self::Base, Affine = Self::Affine>;

    /// P ← the point with these coordinates.
    fn set_coordinates(p: &mut ProjectiveOf<Self>, q: &Coordinates<Self::Base>);
    /// The x and y of an entry.
    fn entry_coordinates(q: &Self::Affine) -> Coordinates<Self::Base>;
    /// Turns the numerators over Z into those over `factor`·Z.
    fn scale(numerators: &mut Self::Affine, factor: &BaseField<Self>);
    /// Turns the second numerator of a point into that of its negative.
    fn negate_y(x: &BaseField<Self>, y: &mut BaseField<Self>, z: &BaseField<Self>);
    /// P ← 2P, for any P.
    fn double(p: &mut ProjectiveOf<Self>);
    /// P ← P + Q.
    fn add_mixed(p: &mut ProjectiveOf<Self>, q: &Self::Affine);
    /// P ← P + Q.
    fn add(p: &mut ProjectiveOf<Self>, q: &ProjectiveOf<Self>);

    /// [`Self::add_mixed`], which may overwrite Q.
    #[inline(always)]
    fn add_entry(p: &mut ProjectiveOf<Self>, q: &mut Self::Affine) {
        Self::add_mixed(p, q);
    }

    /// See [`Group::add_mixed_vartime`].
    #[inline(never)]
    fn add_entry_vartime(p: &mut ProjectiveOf<Self>, q: &mut Self::Affine, negative: bool) {
        if negative {
            let (x, y) = q.pair_mut();
            Self::negate_y(x, y, &Arithmetic::ONE);
        }
        let was_identity = p.is_identity_vartime();
        if !was_identity {
            Self::add_mixed(p, q);
            if !(p.is_identity_vartime() && is_zero(p.numerators.pair().0).is_true_vartime()) {
                return;
            }
        }
        // The sum is Q, or twice Q if the addition met equal points.
        p.load(q);
        if !was_identity {
            Self::double(p);
        }
    }

    /// See [`Group::negate_entry_if`].
    fn negate_entry_if(q: &mut Self::Affine, mask: Mask) {
        let (x, y) = q.pair_mut();
        let mut negated = copied(y);
        Self::negate_y(x, &mut negated, &Arithmetic::ONE);
        y.assign_if(mask, &negated);
    }

    /// P ← 2^`times`·P, for any P.
    fn double_times(p: &mut ProjectiveOf<Self>, times: usize) {
        for _ in 0..times {
            Self::double(p);
        }
    }

    /// See [`Group::normalise`].
    #[inline(never)]
    fn normalise(p: &mut ProjectiveOf<Self>) {
        p.z.invert_in_place();
        Self::scale(&mut p.numerators, &p.z);
        assign(&mut p.z, &Arithmetic::ONE);
    }
}

impl<C: Parameters, E: Affine<C::Field>> Projective<C, E> {
    /// Makes it the same point as `q`.
    #[inline(never)]
    pub fn load(&mut self, q: &E) {
        assign(&mut self.numerators, q);
        assign(&mut self.z, &C::Field::ONE);
    }

    /// Whether a public point is the identity. The first word nearly always tells.
    #[inline(always)] // At z, a call would take more flash than this does.
    pub fn is_identity_vartime(&self) -> bool {
        (!choices::PUBLIC_SHORT_CUTS || word_at(words(&self.z), 0) == 0) && is_zero(&self.z).is_true_vartime()
    }

    /// Whether X = Z = 0, which an incomplete addition gives for equal points.
    pub fn is_degenerate(&self) -> Mask {
        is_zero(&self.z) & is_zero(self.numerators.pair().0)
    }
}

impl<L: IncompleteLaw> Group for L {
    type Curve = L::Base;
    type Point = ProjectiveOf<L>;
    type Entry = L::Affine;
    type Public = L::Vartime;

    fn set_identity(p: &mut Self::Point) {
        wipe(&mut p.z);
    }

    fn set_coordinates(p: &mut Self::Point, q: &Coordinates<L::Base>) {
        L::set_coordinates(p, q);
    }

    fn load(p: &mut Self::Point, q: &L::Affine) {
        p.load(q);
    }

    fn is_identity(p: &Self::Point) -> Mask {
        is_zero(&p.z)
    }

    fn write_fraction(entry: &mut L::Affine, denominator: &mut BaseField<L>, p: &Self::Point) {
        assign(entry, &p.numerators);
        assign(denominator, &p.z);
    }

    fn divide(entry: &mut L::Affine, inverse: &BaseField<L>) {
        L::scale(entry, inverse);
    }

    #[inline]
    fn rescale(Projective { numerators, z }: &mut Self::Point, factor: &BaseField<L>) {
        L::scale(numerators, factor);
        formula!(z *= factor;);
    }

    fn normalise(p: &mut Self::Point) {
        L::normalise(p);
    }

    fn x(p: &Self::Point) -> &BaseField<L> {
        p.numerators.pair().0
    }

    fn coordinates(p: &Self::Point) -> Coordinates<L::Base> {
        L::entry_coordinates(&p.numerators)
    }

    fn negate(p: &mut Self::Point) {
        let (x, y) = p.numerators.pair_mut();
        L::negate_y(x, y, &p.z);
    }

    fn negate_entry_if(q: &mut L::Affine, mask: Mask) {
        L::negate_entry_if(q, mask);
    }

    fn double(p: &mut Self::Point) {
        L::double(p);
    }

    fn double_times(p: &mut Self::Point, times: usize) {
        L::double_times(p, times);
    }

    // These assertions may branch, because they hold for every secret.

    fn add_mixed(p: &mut Self::Point, q: &mut L::Affine) {
        debug_assert!(!is_zero(&p.z).declassify(), "an incomplete addition met the identity");
        L::add_entry(p, q);
        debug_assert!(!p.is_degenerate().declassify(), "an incomplete addition met equal points");
    }

    fn add(p: &mut Self::Point, q: &Self::Point) {
        debug_assert!(!(is_zero(&p.z) | is_zero(&q.z)).declassify(), "an incomplete addition met the identity");
        L::add(p, q);
        debug_assert!(!p.is_degenerate().declassify(), "an incomplete addition met equal points");
    }

    #[inline(never)]
    fn add_mixed_complete(p: &mut Self::Point, q: &L::Affine) {
        let (was_identity, mut other): (_, Self::Point) = (is_zero(&p.z), zeroed());
        L::add_mixed(p, q);
        other.load(q);
        correct_exceptions::<L>(p, &mut other, was_identity);
    }

    #[inline(never)]
    fn add_complete(p: &mut Self::Point, q: &Self::Point) {
        let before = copied(p);
        L::add(p, q);
        correct_exceptions::<L>(p, &mut copied(q), is_zero(&before.z));
        Native::assign_if(is_zero(&q.z), p, &before);
    }

    fn add_mixed_vartime(p: &mut Self::Point, q: &mut L::Affine, negative: bool) {
        L::add_entry_vartime(p, q, negative);
    }
}

impl<L: IncompleteLaw> Endomorphisms for L {
    fn times_beta(q: &mut L::Affine) {
        let (x, beta) =
            (q.pair_mut().0, &const { L::Base::DOMAIN.field.constant::<BaseField<L>>(&L::Base::DOMAIN.beta) });
        formula!(x *= beta;);
    }

    /// Three squarings each, whatever the powers of Z.
    #[inline]
    fn frobenius(p: &mut Self::Point, times: usize) {
        let (x, y) = p.numerators.pair_mut();
        for coordinate in [x, y, &mut p.z] {
            coordinate.square_times(times);
        }
    }

    fn from_fraction(entry: &L::Affine, denominator: &BaseField<L>) -> Self::Point {
        Projective { numerators: *entry, z: *denominator }
    }
}

/// Corrects the incomplete `sum` of P and Q where P was the identity or equal to Q. Overwrites `q`.
#[inline(always)] // A call would deepen the stack of verification by a table.
fn correct_exceptions<L: IncompleteLaw>(sum: &mut ProjectiveOf<L>, q: &mut ProjectiveOf<L>, p_was_identity: Mask) {
    let were_equal = sum.is_degenerate() & !p_was_identity;
    Native::assign_if(p_was_identity, sum, q);
    L::double(q);
    Native::assign_if(were_equal, sum, q);
}
