//! The baselines, halving and the other coordinates on curves of full size. `baselines.rs` gives them every scalar.

use super::curves::{AZero, Prime};
use curvesmith::__private::arch::{Native, Plain, Portable, words, words_mut, zeroed};
use curvesmith::__private::group::law::{Coordinates, Group};
use curvesmith::__private::group::weierstrass::Jacobian;
use curvesmith::__private::mul::ladder::GroupLadder;
use curvesmith::__private::mul::method::VariableBase;
use curvesmith::__private::mul::radix::Doubling;
use curvesmith::__private::mul::table::Count;
use curvesmith::__private::mul::window::Window;
use curvesmith::__private::{GroupOf, Parameters, Word, arch::uint, limbs};
use curvesmith::curves::K233;
use curvesmith::curves::legacy::{B163, Glv174, K163, Oef186, Secp128r1, Sect163r1, Smart191};
use curvesmith::field::Element;
use curvesmith::{Curve, Point, Scalar};
use study::baselines::{double_and_add_vartime, naf_vartime, sliding_vartime};
use study::entry::multiply_inside;
use study::variant::{Over, Reducing};
use study::{affine::AffineLaw, halving::Halving, lopez_dahab::LopezDahab};

fn from_bytes<T: Plain>(bytes: &[u8]) -> T {
    let mut number = zeroed();
    uint::read(words_mut(&mut number), bytes);
    number
}

/// The words of x and y, unless the point is the identity.
fn value<G: Group>(p: &G::Point) -> Option<Vec<Word>> {
    (!G::is_identity(p).declassify()).then(|| words(&G::to_coordinates(p)).to_vec())
}

fn scalars<C: Curve>() -> [Scalar<C>; 4] {
    [Scalar::ZERO, Scalar::ONE, -Scalar::ONE, Scalar::reduce(&[0xa7; 40]).square()]
}

/// A method in the default coordinates against the ladder, on a curve of full size.
fn check_full_size<C: Curve>(method: impl Fn(&Point<C>, &Scalar<C>) -> Point<C>) {
    for (p, k) in [Point::<C>::GENERATOR.double(), Point::IDENTITY].iter().flat_map(|p| scalars().map(|k| (p, k))) {
        assert_eq!(method(p, &k), p.mul_ladder(&k), "{}", C::NAME);
    }
}

/// The group `G` against the ladder, on a curve of full size.
fn check_full_size_group<C: Curve, G: Group<Curve: Parameters<Order = <C as Parameters>::Order>>>() {
    let k = from_bytes(&scalars::<C>()[3].to_bytes().as_ref()[12..]);
    let expected = value::<GroupOf<C>>(&GroupLadder::<GroupOf<C>>::multiply(&k, &Coordinates::GENERATOR));
    assert_eq!(
        value::<G>(&sliding_vartime::<G, Count<4>>(&k, &G::from_coordinates(&Coordinates::GENERATOR))),
        expected
    );
}

#[test]
fn baselines_reach_the_top_bit_of_an_order_that_fills_its_words() {
    check_full_size::<Secp128r1>(|p, k| multiply_inside(p, k, double_and_add_vartime::<GroupOf<Secp128r1>>));
    check_full_size::<Secp128r1>(|p, k| multiply_inside(p, k, naf_vartime::<GroupOf<Secp128r1>>));
    check_full_size::<Secp128r1>(|p, k| multiply_inside(p, k, sliding_vartime::<GroupOf<Secp128r1>, Count<8>>));
}

#[test]
fn halving_agrees_with_the_ladder_at_full_size() {
    fn check<C: Curve>() {
        let halving = Halving::<C>::new().unwrap();
        check_full_size::<C>(|p, k| halving.multiply_point_vartime::<Count<4>>(p, k));
    }
    check::<Sect163r1>();
    check::<Smart191>();
}

#[test]
fn halving_needs_a_binary_curve_whose_a_has_trace_one() {
    assert!(Halving::<AZero>::new().is_none());
    assert_eq!([Halving::<K163>::APPLIES, Halving::<K233>::APPLIES, Halving::<Prime>::APPLIES], [true, false, false]);
}

#[test]
fn the_other_coordinates_agree_with_the_ladder() {
    check_full_size_group::<B163, LopezDahab<B163>>();
    check_full_size_group::<Oef186, AffineLaw<Oef186>>();
    check_full_size_group::<B163, AffineLaw<B163, true>>();
}

#[test]
fn lazy_and_eager_reduction_give_the_same_points() {
    type With<K, const LAZY: bool> = Jacobian<Over<Glv174, Reducing<Element<Glv174>, K, { limbs(174) }, LAZY>>>;
    fn product<G: Group>() -> Option<Vec<Word>> {
        value::<G>(&Window::<Doubling<G>, Count<4>>::multiply(&from_bytes(&[0x35; 22]), &Coordinates::GENERATOR))
    }
    let products = [
        product::<With<Native, false>>(),
        product::<With<Native, true>>(),
        product::<With<Portable, false>>(),
        product::<With<Portable, true>>(),
    ];
    assert_eq!(products.to_vec(), vec![product::<Jacobian<Glv174>>(); 4]);
}
