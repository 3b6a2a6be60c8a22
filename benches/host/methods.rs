//! The public multiplication methods, each on the same scalar and point.

use crate::scalar;
use criterion::Criterion;
use curvesmith::{Curve, GlvCurve, KoblitzCurve, Point, Scalar};
use std::hint::black_box;

type Method<C> = fn(&Point<C>, &Scalar<C>) -> Point<C>;

/// The methods that every curve has.
pub fn general<C: Curve>(criterion: &mut Criterion) {
    let methods: [(_, Method<C>); _] = [
        ("default", |p, k| p * k),
        ("window 4", Point::mul_window::<4>),
        ("ladder", Point::mul_ladder),
        ("wnaf 5", Point::mul_wnaf_vartime::<5>),
        ("base, default", |_, k| Point::mul_base(k)),
        ("base, comb 4", |_, k| Point::mul_base_comb::<4>(k)),
        ("interleaved", |p, k| Point::mul_base_add_vartime(&-k, k, p)),
    ];
    bench(criterion, &methods);
}

/// The methods with an endomorphism, beside a window without.
pub fn glv<C: GlvCurve>(criterion: &mut Criterion) {
    let methods: [(_, Method<C>); _] = [
        ("window 4", Point::mul_window::<4>),
        ("glv window 4", Point::mul_glv_window::<4>),
        ("glv", Point::mul_glv_vartime),
        ("glv jsf", Point::mul_glv_jsf_vartime),
    ];
    bench(criterion, &methods);
}

/// The τ-adic methods, beside the ladder.
pub fn koblitz<C: KoblitzCurve>(criterion: &mut Criterion) {
    let methods: [(_, Method<C>); _] = [
        ("ladder", Point::mul_ladder),
        ("tau window 5", Point::mul_tau_window::<5>),
        ("tnaf", Point::mul_wtnaf_vartime::<2>),
        ("wtnaf 5", Point::mul_wtnaf_vartime::<5>),
        ("base, wtnaf 6", |_, k| Point::mul_base_wtnaf_vartime::<6>(k)),
    ];
    bench(criterion, &methods);
}

fn bench<C: Curve>(criterion: &mut Criterion, methods: &[(&str, Method<C>)]) {
    let mut group = criterion.benchmark_group(format!("{}/mul", C::NAME));
    let (point, k) = (Point::mul_base(&scalar("point")), scalar("scalar"));
    for (name, method) in methods {
        group.bench_function(*name, |bencher| bencher.iter(|| method(black_box(&point), black_box(&k))));
    }
}
