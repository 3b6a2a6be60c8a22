//! The coordinates that the papers compare with ours, against the reference's group law.

use super::curves::{Binary19, Binary37, Binary83, Koblitz29, Koblitz71, Model, Prime31, Prime277};
use curvesmith::__private::arch::{Word, uint, words};
use curvesmith::__private::group::law::{Coordinates, Endomorphisms, Group};
use curvesmith::__private::mul::{method::VariableBase, radix::Frobenius, table::Count, window::Window};
use curvesmith::__private::{Arithmetic, Parameters};
use curvesmith::Curve;
use study::older::{Homogeneous, P1363};
use study::{affine::AffineLaw, entry::entry_vartime, lopez_affine, lopez_dahab::LopezDahab};
use test_support::model::{BigUint, Point};

fn numbers<C: Parameters>(Coordinates { x, y }: Coordinates<C>) -> (BigUint, BigUint) {
    [x, y].map(|element| words(&element.to_integer())[0].into()).into()
}

fn affine<G: Group>(p: &G::Point) -> Point {
    (!G::is_identity(p).declassify()).then(|| numbers(G::to_coordinates(p)))
}

/// Each point plus the identity, itself, its negative and a few others, in both kinds of addition.
fn check<G: Group<Curve: Curve>>() {
    let model = Model::of::<G::Curve>();
    let next = |p: &G::Point| {
        let mut sum = *p;
        G::add_complete(&mut sum, &G::from_coordinates(&Coordinates::GENERATOR));
        Some(sum)
    };
    let n = model.n;
    let points: Vec<_> = std::iter::successors(Some(G::identity()), next).take(n as usize).collect();
    for (i, p) in (0..n).zip(&points) {
        for j in [0, 1, i, (n - i) % n, 2 * i % n, (5 * i + 3) % n] {
            let (mut sum, mut mixed, mut difference) = (*p, *p, *p);
            G::add_complete(&mut sum, &points[j as usize]);
            assert_eq!(affine::<G>(&sum), model.multiple(i + j), "{i}·G + {j}·G");
            if let Some(mut q) = entry_vartime::<G>(&points[j as usize]) {
                G::add_mixed_complete(&mut mixed, &q);
                G::add_mixed_vartime(&mut difference, &mut q, true);
                assert_eq!(affine::<G>(&mixed), model.multiple(i + j), "{i}·G + affine {j}·G");
                assert_eq!(affine::<G>(&difference), model.multiple(n + i - j), "{i}·G − {j}·G");
            }
        }
        for times in 0..6 {
            let mut double = *p;
            G::double_times(&mut double, times);
            assert_eq!(affine::<G>(&double), model.multiple(i << times), "2^{times}·{i}·G");
        }
        let mut negated = *p;
        G::negate(&mut negated);
        assert_eq!(affine::<G>(&negated), model.multiple(n - i), "−{i}·G");
    }
}

/// Checks coordinates, in which `C` stands for the curve, on each of some curves.
macro_rules! check {
    ($group:ty: $($curve:ident)+) => {$({
        type C = $curve;
        check::<$group>();
    })+};
}

#[test]
fn lopez_dahab_coordinates_follow_the_group_law() {
    check!(LopezDahab<C>: Binary19 Binary37 Koblitz29 Koblitz71);
}

#[test]
fn the_coordinates_before_lopez_follow_the_group_law() {
    check!(Homogeneous<C>: Binary19 Binary37);
    check!(P1363<C>: Binary19 Binary37);
}

#[test]
fn lopezs_affine_ladder_and_doubling_take_every_scalar() {
    fn check<C: Curve>() {
        let model = Model::of::<C>();
        for k in 0..model.n {
            let mut p = lopez_affine::ladder_vartime::<C>(&uint::resize(&[k as Word]), &Coordinates::GENERATOR);
            assert_eq!(p.map(numbers), model.multiple(k), "{k}·G");
            p.iter_mut().for_each(lopez_affine::double);
            assert_eq!(p.map(numbers), model.multiple(2 * k), "2·{k}·G");
        }
    }
    check::<Binary19>();
    check::<Binary83>();
    check::<Koblitz29>();
}

#[test]
fn affine_arithmetic_follows_the_group_law() {
    check!(AffineLaw<C>: Prime31 Prime277 Binary83);
}

#[test]
fn repeated_doubling_follows_the_group_law() {
    check!(AffineLaw<C, true>: Binary37 Koblitz29 Koblitz71);
}

#[test]
fn the_tau_adic_window_runs_in_other_coordinates() {
    fn check<G: Endomorphisms<Curve = Koblitz71>>() {
        let model = Model::of::<Koblitz71>();
        for k in 0..model.n {
            let product = Window::<Frobenius<G>, Count<4>>::multiply(&[k as Word], &Coordinates::GENERATOR);
            assert_eq!(affine::<G>(&product), model.multiple(k), "{k}");
        }
    }
    check::<LopezDahab<Koblitz71>>();
    check::<AffineLaw<Koblitz71>>();
}
