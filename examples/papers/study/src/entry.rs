//! The entries of the coordinates that are kept for comparison.

use core::marker::PhantomData;
use curvesmith::__private::arch::{plain_struct, uint, words, words_mut, zeroed};
use curvesmith::__private::consteval::Tabulated;
use curvesmith::__private::group::incomplete::Affine;
use curvesmith::__private::group::law::{Coordinates, FieldOf, Group, PointOf, TableEntry};
use curvesmith::__private::{Arithmetic, GroupOf, Parameters, Uint};
use curvesmith::{Curve, Point, Scalar};

plain_struct! {
    /// (x, y), as an entry of one `System` of coordinates.
    pub struct StudyEntry[C: Parameters, System: 'static] for [C, System] {
        /// x.
        pub x: C::Field,
        /// y.
        pub y: C::Field,
    }
    marker System;
}

impl<C: Parameters, System> StudyEntry<C, System> {
    /// The entry for a point.
    pub fn new(&Coordinates { x, y }: &Coordinates<C>) -> Self {
        Self { x, y, marker: PhantomData }
    }

    /// Its x and y.
    pub fn coordinates(&self) -> Coordinates<C> {
        Coordinates { x: self.x, y: self.y }
    }
}

impl<C: Parameters, System> TableEntry for StudyEntry<C, System> {
    fn in_flash<T: Tabulated, const POINTS: usize, const BLOCKS: usize>() -> &'static [[Self; POINTS]; BLOCKS] {
        // The condition is generic, or an optimised build would evaluate it even though nothing calls this.
        const { assert!(POINTS == 0, "compile-time tables are in a curve's default coordinates") };
        unreachable!()
    }
}

impl<C: Parameters, System> Affine<C::Field> for StudyEntry<C, System> {
    fn pair(&self) -> (&C::Field, &C::Field) {
        (&self.x, &self.y)
    }

    fn pair_mut(&mut self) -> (&mut C::Field, &mut C::Field) {
        (&mut self.x, &mut self.y)
    }
}

/// A public point as an entry, unless it is the identity. It takes an inversion only if the denominator is not 1.
pub fn entry_vartime<G: Group>(p: &G::Point) -> Option<G::Entry> {
    let (mut entry, mut denominator): (_, FieldOf<G>) = (zeroed(), zeroed());
    G::write_fraction(&mut entry, &mut denominator, p);
    if !uint::equal(&denominator, &Arithmetic::ONE).declassify() {
        denominator.invert_in_place();
        G::divide(&mut entry, &denominator);
    }
    (!G::is_identity(p).declassify()).then_some(entry)
}

/// k·P by a method on the inside of a `Point`, which is just the words of its group's point.
pub fn multiply_inside<C: Curve>(
    p: &Point<C>,
    k: &Scalar<C>,
    method: impl FnOnce(&Uint<C>, &PointOf<GroupOf<C>>) -> PointOf<GroupOf<C>>,
) -> Point<C> {
    let (mut number, mut inside, mut product) = (zeroed(), zeroed(), *p);
    uint::read(words_mut(&mut number), k.to_bytes().as_ref());
    words_mut(&mut inside).copy_from_slice(words(p));
    words_mut(&mut product).copy_from_slice(words(&method(&number, &inside)));
    product
}

/// k·P by a method that works in the coordinates `G`.
pub fn multiply_in<C: Curve, G: Group<Curve = C>>(
    p: &Point<C>,
    k: &Scalar<C>,
    method: impl FnOnce(&Uint<C>, &G::Point) -> G::Point,
) -> Point<C> {
    fn convert<From: Group, To: Group<Curve = From::Curve>>(p: &From::Point) -> To::Point {
        if From::is_identity(p).declassify() { To::identity() } else { To::from_coordinates(&From::to_coordinates(p)) }
    }
    multiply_inside(p, k, |k, p| convert::<G, GroupOf<C>>(&method(k, &convert::<GroupOf<C>, G>(p))))
}
