//! The operation counts that the `papers` example prints, from the same counting field and the same methods.

use super::curves::{AnyA, Prime};
use crate::counting::{Cost, Counting, Trace};
use crate::methods::{Method, mean_cost, method, of_groszschaedl_and_page, of_lopez, regular, sparse};
use curvesmith::__private::group::binary::Lambda;
use curvesmith::__private::group::law::{Coordinates, Group};
use curvesmith::__private::group::weierstrass::Jacobian;
use curvesmith::__private::mul::ladder::GroupLadder;
use curvesmith::__private::mul::radix::Doubling;
use curvesmith::__private::mul::radix::Frobenius;
use curvesmith::__private::mul::table::Count;
use curvesmith::__private::{Parameters, arch::uint};
use curvesmith::curves::legacy::{B163, Glv174, K163, Secp128r1};
use study::baselines::{naf_vartime, sliding_vartime};
use study::older::{Homogeneous, P1363};
use study::{affine::AffineLaw, lopez_affine, lopez_dahab::LopezDahab};

type Random = Counting<B163>;
type Koblitz = Counting<K163>;

/// A doubling, a mixed addition and an addition.
fn formulas<G: Group>() -> [Trace; 3] {
    [Trace::of_doubling::<G>(1), Trace::of_mixed_addition::<G>(), Trace::of_addition::<G>()]
}

fn costs<G: Group>() -> [String; 3] {
    formulas::<G>().map(|trace| trace.cost().to_string())
}

#[track_caller]
fn assert_within(percent: f64, ours: f64, expected: f64) {
    assert!((ours / expected - 1.0).abs() < percent / 100.0, "{ours} is not within {percent}% of {expected}");
}

#[test]
fn jacobian_formulas_cost_what_groszschaedl_and_page_say() {
    assert_eq!(costs::<Jacobian<Counting<Glv174>>>(), ["3M + 4S", "8M + 3S", "12M + 4S"]);
    assert_eq!(costs::<Jacobian<Counting<Secp128r1>>>()[0], "4M + 4S");
    assert_eq!(costs::<Jacobian<Counting<Prime>>>()[0], "4M + 6S");
}

#[test]
fn methods_on_glv174_cost_per_bit_what_table_2_says() {
    // The table's 4.3M for plain GLV is a slip: half a doubling and 3/8 of an addition are 4.5M.
    let paper = [(7.0, 5.5), (5.6, 5.0), (4.5, 3.125), (3.5, 2.75)];
    for (method, (m, s)) in of_groszschaedl_and_page::<Counting<Glv174>>().iter().zip(paper) {
        let cost = mean_cost(method, 24).per(174);
        assert_within(6.0, cost.m, m);
        assert_within(3.0, cost.s, s);
    }
}

#[test]
fn lopez_dahab_formulas_cost_what_the_thesis_says() {
    assert_eq!(costs::<LopezDahab<Random>>(), ["4M + 5S", "9M + 4S", "13M + 6S"]);
    assert_eq!(costs::<LopezDahab<Koblitz>>()[0], "3M + 5S");
    assert_eq!(costs::<LopezDahab<Counting<AnyA>>>()[..2], ["5M + 5S", "10M + 4S"]);
}

#[test]
fn lambda_formulas_cost_less() {
    assert_eq!(costs::<Lambda<Random>>(), ["4M + 4S", "8M + 2S", "11M + 2S"]);
}

#[test]
fn affine_formulas_take_one_inversion() {
    assert_eq!(costs::<AffineLaw<Counting<Prime>>>()[..2], ["1I + 2M + 2S", "1I + 2M + 1S"]);
    assert_eq!(costs::<AffineLaw<Random>>()[..2], ["1I + 2M + 1S", "1I + 2M + 1S"]);
}

#[test]
fn repeated_doubling_costs_what_corollary_1_says() {
    for i in 2..8 {
        let expected = format!("1I + {}M + {}S", (3 * i - 1) + (i - 1), 5 * i - 4);
        assert_eq!(Trace::of_doubling::<AffineLaw<Random, true>>(i).cost().to_string(), expected);
    }
}

#[test]
fn the_ladder_costs_6m_and_5s_per_bit() {
    assert_eq!(Trace::of_ladder_step::<Lambda<Random>>().cost().to_string(), "6M + 5S");
    assert_eq!(Trace::of_ladder_step::<Lambda<Koblitz>>().cost().to_string(), "5M + 5S");
    let whole = mean_cost(&regular::<GroupLadder<Lambda<Random>>>(), 1);
    assert_eq!((whole.i, (whole.m / 163.0).floor(), (whole.s / 163.0).floor()), (1.0, 6.0, 5.0));
}

#[test]
fn affine_formulas_cost_what_equation_4_4_and_lemma_4_say() {
    // One product is general, and two are by b.
    assert_eq!(Trace::of(Coordinates::<Random>::GENERATOR, lopez_affine::double).cost().to_string(), "1I + 3M + 3S");
    assert_eq!(Trace::of(Coordinates::<Koblitz>::GENERATOR, lopez_affine::double).cost().to_string(), "1I + 1M + 3S");
    for k in [1, 2, 0x5a, 0xffff] {
        let trace =
            Trace::of(Coordinates::<Random>::GENERATOR, |g| _ = lopez_affine::ladder_vartime(&uint::resize(&[k]), g));
        let twice = 2 * k.ilog2();
        assert_eq!(trace.cost().to_string(), format!("{}I + {}M + {}S", twice + 1, twice + 4, twice + 2));
    }
}

#[test]
fn methods_with_no_table_cost_per_bit_what_table_5_1_says() {
    assert_eq!(costs::<Homogeneous<Random>>()[..2], ["7M + 3S", "11M + 1S"]);
    assert_eq!(costs::<P1363<Random>>()[..2], ["5M + 5S", "10M + 3S"]);
    // The thesis's homogeneous addition has one product more than ours, which makes its first row 13.
    for (method, products) in of_lopez::<Random>().iter().zip([12.5, 8.3, 6.0, 7.0]) {
        assert_within(4.0, mean_cost(method, 8).per(163).m, products);
    }
}

#[test]
fn methods_rank_as_on_the_palm() {
    fn priced<C: Parameters>(method: Method<C>) -> f64 {
        mean_cost(&method, 8).priced(Cost { m: 2.35, s: 0.49, i: 38.01 })
    }
    let falling = [
        priced(method::<Lambda<Random>>(naf_vartime::<Lambda<Random>>)),
        priced(method::<Lambda<Random>>(sliding_vartime::<Lambda<Random>, Count<8>>)),
        priced(sparse::<Doubling<Lambda<Random>>, Count<4>>()),
        priced(sparse::<Frobenius<Lambda<Koblitz>>, Count<1>>()),
        priced(sparse::<Frobenius<Lambda<Koblitz>>, Count<4>>()),
    ];
    assert!(falling.is_sorted_by(|a, b| a > b), "{falling:?}");
}

#[test]
fn formulas_keep_few_temporaries_live() {
    fn live<G: Group>() -> [usize; 3] {
        formulas::<G>().map(|trace| trace.live_temporaries())
    }
    let ours = [live::<Jacobian<Counting<Secp128r1>>>(), live::<Lambda<Random>>(), live::<LopezDahab<Random>>()];
    assert_eq!(ours, [[2, 1, 3], [1, 3, 3], [1, 2, 4]]);
    assert_eq!(Trace::of_ladder_step::<Lambda<Random>>().live_temporaries(), 1);
}
