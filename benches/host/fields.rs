//! Field operations. Each result is the next operand, as in a point formula, so these are latencies.

use criterion::Criterion;
use curvesmith::Curve;
use curvesmith::field::{Element, Field};
use std::hint::black_box;

pub fn bench<C: Curve>(criterion: &mut Criterion, kind: &str)
where
    Element<C>: Field,
{
    let mut group = criterion.benchmark_group(format!("{}/field/{kind}", C::NAME));
    // An inverse fills all of the words.
    let y = black_box(Element::<C>::from_u64(0x1234_5678_9abc_def1).invert().unwrap());
    let x = &mut y.square();
    group.bench_function("add", |bencher| bencher.iter(|| *black_box(&mut *x) += y));
    group.bench_function("mul", |bencher| bencher.iter(|| *black_box(&mut *x) *= y));
    group.bench_function("square", |bencher| bencher.iter(|| *x = black_box(&*x).square()));
    group.bench_function("invert", |bencher| bencher.iter(|| *x = black_box(&*x).invert().unwrap_or(y)));
}
