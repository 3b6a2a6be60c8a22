//! The multiplication methods under one signature, so that the code which is counted is the code which is timed.
//!
//! Each starts from x and y and ends with them, so its cost includes its recoding, its table and its inversions.

use crate::counting::{Cost, Trace};
use curvesmith::__private::arch::{words, words_mut, zeroed};
use curvesmith::__private::group::binary::Lambda;
use curvesmith::__private::group::law::{Coordinates, Group};
use curvesmith::__private::mul::interleave::{multiply_vartime, table_of};
use curvesmith::__private::mul::ladder::GroupLadder;
use curvesmith::__private::mul::method::VariableBase;
use curvesmith::__private::mul::radix::{Radix, RadixCurve};
use curvesmith::__private::mul::table::Size;
use curvesmith::__private::{Parameters, Uint, arch::uint};
use curvesmith::__private::{group::weierstrass::Jacobian, mul::shamir};
use sha2::{Digest, Sha512};
use study::older::{Homogeneous, P1363};
use study::{baselines, lopez_affine, lopez_dahab::LopezDahab};

/// k·G, where only the methods with a fixed base may take advantage of the point.
pub type Method<C> = Box<dyn Fn(&Uint<C>) -> Coordinates<C>>;

/// A scalar below n with no pattern, which is the same in every run.
pub fn scalar<C: Parameters>(index: usize) -> Uint<C> {
    let (mut k, bytes): (Uint<C>, _) = (zeroed(), Sha512::digest((index as u64).to_be_bytes()));
    uint::reduce(words_mut(&mut k), &bytes, 512, words(&C::N), C::N_BITS);
    k
}

/// The mean cost of a method over a counting field.
pub fn mean_cost<C: Parameters>(method: &Method<C>, scalars: usize) -> Cost {
    Trace::of((), |()| (0..scalars).for_each(|index| _ = method(&scalar::<C>(index)))).cost().per(scalars)
}

/// A method that gives a point in the coordinates `G`.
pub fn method<G: Group>(multiply: impl Fn(&Uint<G::Curve>, &G::Point) -> G::Point + 'static) -> Method<G::Curve> {
    Box::new(move |k| G::to_coordinates(&multiply(k, &G::from_coordinates(&Coordinates::GENERATOR))))
}

/// A constant-time method.
pub fn regular<M: VariableBase>() -> Method<<M::Group as Group>::Curve> {
    Box::new(|k| M::Group::to_coordinates(&M::multiply(k, &Coordinates::GENERATOR)))
}

/// The width-w NAF or τNAF, where `S` is 2^(w−2).
pub fn sparse<R: Radix, S: Size>() -> Method<RadixCurve<R>> {
    method::<R::Group>(|k, p| multiply_vartime::<R, S>(k, table_of::<R, S>(p).entries()))
}

/// The rows of Großschädl and Page's table 2: double-and-add, NAF, GLV, and GLV with the JSF.
pub fn of_groszschaedl_and_page<C: Parameters>() -> [Method<C>; 4] {
    [
        method::<Jacobian<C>>(baselines::double_and_add_vartime::<Jacobian<C>>),
        method::<Jacobian<C>>(baselines::naf_vartime::<Jacobian<C>>),
        method::<Jacobian<C>>(|k, _| shamir::multiply_vartime::<C, Jacobian<C>>(k, &Coordinates::GENERATOR, false)),
        method::<Jacobian<C>>(|k, _| shamir::multiply_vartime::<C, Jacobian<C>>(k, &Coordinates::GENERATOR, true)),
    ]
}

/// The rows of López's table 5.3, which are the binary method, addition-subtraction and his projective ladder. Then come
/// addition-subtraction in his own coordinates, and his affine ladder.
pub fn of_lopez<C: Parameters>() -> [Method<C>; 5] {
    [
        method::<Homogeneous<C>>(baselines::double_and_add_vartime::<Homogeneous<C>>),
        method::<P1363<C>>(baselines::naf_vartime::<P1363<C>>),
        regular::<GroupLadder<Lambda<C>>>(),
        method::<LopezDahab<C>>(baselines::naf_vartime::<LopezDahab<C>>),
        Box::new(|k| lopez_affine::ladder_vartime(k, &Coordinates::GENERATOR).expect("the scalar is not 0")),
    ]
}
