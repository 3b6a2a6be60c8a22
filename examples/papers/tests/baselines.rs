//! The baselines, halving and the other coordinates as methods: on every scalar of tiny curves, and on the scalars of larger
//! ones that reach a method's exceptions.

use super::curves::{Binary19, Binary37, Binary83, Koblitz29, Koblitz71, Model, Prime31, Prime277};
use chacha20::ChaCha8Rng;
use curvesmith::__private::GroupOf;
use curvesmith::__private::group::law::{Coordinates, Group};
use curvesmith::__private::mul::{method::VariableBase, radix::Doubling, table::Count, window::Window};
use curvesmith::curves::legacy::K163;
use curvesmith::rand_core::{Rng, SeedableRng};
use curvesmith::{Curve, Point, Scalar};
use study::baselines::{double_and_add_vartime, naf_vartime, sliding_vartime};
use study::entry::multiply_inside;
use study::{affine::AffineLaw, entry::multiply_in, halving::Halving, lopez_dahab::LopezDahab};
use test_support::curves::{Binary65, Koblitz41, Prime61};
use test_support::model;
use test_support::properties::{input::Input, methods::Problem};

type Methods<C> = Vec<(String, fn(&Point<C>, &Scalar<C>) -> Point<C>)>;

/// Sliding and regular windows in the coordinates `G`.
fn windows<C: Curve, G: Group<Curve = C>>(name: &str) -> Methods<C> {
    vec![
        (format!("sliding, {name}"), |p, k| multiply_in::<C, G>(p, k, sliding_vartime::<G, Count<4>>)),
        (format!("regular, {name}"), |p, k| {
            multiply_in::<C, G>(p, k, |k, p| {
                let window = |p: Coordinates<C>| Window::<Doubling<G>, Count<8>>::multiply(k, &p);
                if G::is_identity(p).declassify() { *p } else { window(G::to_coordinates(p)) }
            })
        }),
    ]
}

fn baselines<C: Curve>() -> Methods<C> {
    let own: Methods<C> = vec![
        ("double and add".into(), |p, k| multiply_inside(p, k, double_and_add_vartime::<GroupOf<C>>)),
        ("NAF".into(), |p, k| multiply_inside(p, k, naf_vartime::<GroupOf<C>>)),
        ("sliding 2".into(), |p, k| multiply_inside(p, k, sliding_vartime::<GroupOf<C>, Count<2>>)),
        ("sliding 4".into(), |p, k| multiply_inside(p, k, sliding_vartime::<GroupOf<C>, Count<4>>)),
        ("sliding 8".into(), |p, k| multiply_inside(p, k, sliding_vartime::<GroupOf<C>, Count<8>>)),
    ];
    [own, windows::<C, AffineLaw<C>>("affine")].concat()
}

fn binary<C: Curve>() -> Methods<C> {
    [windows::<C, LopezDahab<C>>("López–Dahab"), windows::<C, AffineLaw<C, true>>("repeated doubling")].concat()
}

/// For a curve with Tr(a) = 1.
fn halving<C: Curve>() -> Methods<C> {
    vec![
        ("halving 1".into(), |p, k| Halving::new().unwrap().multiply_point_vartime::<Count<1>>(p, k)),
        ("halving 4".into(), |p, k| Halving::new().unwrap().multiply_point_vartime::<Count<4>>(p, k)),
    ]
}

fn agree<C: Curve>(methods: &[Methods<C>], p: &Point<C>, k: &Scalar<C>, product: &model::Point) {
    for (name, method) in methods.iter().flatten() {
        assert_eq!(&model::Curve::coordinates(method(p, k)), product, "{}, {name}: {k:?}·{p:?}", C::NAME);
    }
}

#[test]
fn every_method_gives_every_multiple_on_tiny_curves() {
    fn check<C: Curve>(methods: &[Methods<C>]) {
        let model = Model::of::<C>();
        let (n, point) = (model.n, |i| model.curve.to_point::<C>(&model.multiple(i)));
        for (k, i) in (0..n).map(|k| (k, 1 + k * 7 % (n - 1))).chain([(6, 0)]) {
            // As a sum, Z varies and the identity is not all zeros.
            agree(methods, &(point(i + 3) - point(3)), &model.curve.to_scalar(&k.into()), &model.multiple(k * i));
        }
        agree(methods, &Point::IDENTITY, &-Scalar::ONE, &None);
    }
    check::<Prime31>(&[baselines()]);
    check::<Prime277>(&[baselines()]);
    check::<Binary19>(&[binary(), halving()]);
    check::<Binary37>(&[baselines(), binary()]);
    check::<Binary83>(&[baselines(), binary(), halving()]);
    check::<Koblitz29>(&[binary()]);
    check::<Koblitz71>(&[baselines(), binary(), halving()]);
}

#[test]
fn every_method_matches_the_model_on_curves_of_several_words() {
    fn check<C: Curve>(methods: &[Methods<C>]) {
        let (mut random, mut bytes) = (ChaCha8Rng::seed_from_u64(0), [0; 512]);
        for _ in 0..12 {
            random.fill_bytes(&mut bytes);
            let Problem { k, p, product, .. } = Problem::<C>::new(&mut Input(&bytes));
            agree(methods, &p, &k, &product);
        }
    }
    check::<Prime61>(&[baselines()]);
    check::<Koblitz41>(&[baselines()]);
    check::<Binary65>(&[binary(), halving()]);
    check::<K163>(&[binary(), halving()]);
}
