//! The library's formulas, each beside what the compiler makes of the operations that the counting field saw it do.

use crate::compiler::{graph::Set, schedule::fewest_temporaries};
use crate::counting::{Cost, Counted, Counting, Trace};
use curvesmith::__private::group::montgomery::{Differential, MontgomeryCurve};
use curvesmith::__private::group::{binary::Lambda, edwards::Extended, weierstrass::Jacobian};
use curvesmith::__private::{Curve25519, Edwards25519, Element25519};
use curvesmith::curves::BrainpoolP256r1;
use curvesmith::curves::legacy::{B163, Glv174, Secp128r1};

pub struct Figures {
    pub operations: usize,
    pub lazy_sums: usize,
    pub temporaries: usize,
}

pub struct Comparison {
    pub name: &'static str,
    pub cost: Cost,
    pub ours: Figures,
    pub compiled: Figures,
}

struct Counting25519;

impl MontgomeryCurve for Counting25519 {
    type Field = Counted<Element25519>;
    const A: u64 = Curve25519::A;
    const GENERATOR_X: u64 = Curve25519::GENERATOR_X;
}

/// Sums may be lazy in a prime field that reduces them in full, which Curve25519's does not.
fn compare(name: &'static str, trace: Trace, may_be_lazy: bool) -> Comparison {
    let graph = trace.graph();
    let lazy: Set = if may_be_lazy { graph.lazy_sums() } else { 0 };
    let before = graph.precedence().unwrap_or_else(|error| panic!("{name}: {error}"));
    let compiled = Figures {
        operations: graph.operations().count(),
        lazy_sums: lazy.count_ones() as usize,
        temporaries: fewest_temporaries(&graph, &before, lazy).temporaries,
    };
    let ours =
        Figures { operations: trace.operations(), lazy_sums: trace.lazy_sums(), temporaries: trace.live_temporaries() };
    Comparison { name, cost: trace.cost(), ours, compiled }
}

pub fn compared() -> Vec<Comparison> {
    type Prime = Jacobian<Counting<Secp128r1>>;
    type Binary = Lambda<Counting<B163>>;
    type Edwards = Extended<Counting<Edwards25519>>;
    vec![
        compare("Jacobian doubling, a = −3", Trace::of_doubling::<Prime>(1), true),
        compare("Jacobian doubling, a = 0", Trace::of_doubling::<Jacobian<Counting<Glv174>>>(1), true),
        compare("Two doublings, any a", Trace::of_doubling::<Jacobian<Counting<BrainpoolP256r1>>>(2), true),
        compare("Jacobian mixed addition", Trace::of_mixed_addition::<Prime>(), true),
        compare("Jacobian addition", Trace::of_addition::<Prime>(), true),
        compare("The ladder's step, prime", Trace::of_ladder_step::<Prime>(), true),
        compare("λ doubling", Trace::of_doubling::<Binary>(1), false),
        compare("λ mixed addition", Trace::of_mixed_addition::<Binary>(), false),
        compare("λ addition", Trace::of_addition::<Binary>(), false),
        compare("The ladder's step, binary", Trace::of_ladder_step::<Binary>(), false),
        compare("Edwards doubling", Trace::of_doubling::<Edwards>(1), false),
        compare("Edwards mixed addition", Trace::of_mixed_addition::<Edwards>(), false),
        compare("The ladder's step, X25519", Trace::of_ladder_step_over::<_, Differential<Counting25519>>(), false),
    ]
}
