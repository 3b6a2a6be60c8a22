//! Barbosa, Moss and Page: specialised against generic field code, lazy against eager reduction, and their compiler.

use crate::compiler::{DOUBLING, Goal, TABLE_1, TABLE_2, cache, compile, reductions};
use crate::compiler::{graph::Node, parse::parse, schedule::fewest_temporaries};
use crate::counting::{point_and_entry, points};
use crate::formulas::{self, Comparison};
use crate::report::{element, notes, table};
use crate::timing::{Job, chain, times};
use curvesmith::__private::arch::{Kernels, Modulus, Native, Op, Polynomial, Portable, words, words_mut};
use curvesmith::__private::group::law::Group;
use curvesmith::__private::group::weierstrass::Jacobian;
use curvesmith::__private::{Arithmetic, Parameters};
use curvesmith::curves::legacy::{B163, Glv174, P192};
use curvesmith::curves::{B283, B571, P256, P521};
use curvesmith::field::{Element, Field};
use std::hint::black_box;
use study::generic::{GenericBinary, GenericPrime};
use study::variant::{Over, Reducing};

/// A row of figure 4, from the paper's ratios, and jobs for the generic and the portable sum and product.
fn specialised<F: Field + Arithmetic>(name: &str, [paper_add, paper_mul]: [f64; 2], jobs: [Job<'_>; 4]) -> String {
    let native = chain((element::<F>(0), element(1)), |(a, b)| _ = F::op_mul(Op::left(a, b)));
    let seconds = times(jobs.into_iter().chain([native]));
    let [add, mul, native] = [seconds[0] / seconds[1], seconds[2] / seconds[3], seconds[2] / seconds[4]];
    format!("{name} | {paper_add:.1} | {add:.1} | {paper_mul:.1} | {mul:.1} | {native:.1}")
}

fn prime<F: Field + Arithmetic + Modulus<N>, const N: usize>(name: &str, paper: [f64; 2]) -> String {
    let (generic, pair) = (black_box(GenericPrime::new(F::SPEC)), (element::<F>(0), element::<F>(1)));
    let jobs = [
        chain(pair, |(a, b)| generic.add(black_box(words_mut(a)), black_box(words(b)))),
        chain(pair, |(a, b)| _ = Portable::add(Op::left(a, b))),
        chain(pair, |(a, b)| generic.mul(black_box(words_mut(a)), black_box(words(b)))),
        chain(pair, |(a, b)| _ = Portable::mul(Op::left(a, b))),
    ];
    specialised::<F>(name, paper, jobs)
}

fn binary<F: Field + Arithmetic + Polynomial<N>, const N: usize>(name: &str, paper: [f64; 2]) -> String {
    let (generic, pair) = (black_box(GenericBinary::new(F::SPEC)), (element::<F>(0), element::<F>(1)));
    let jobs = [
        chain(pair, |(a, b)| generic.add(black_box(words_mut(a)), black_box(words(b)))),
        chain(pair, |(a, b)| _ = Portable::poly_add(Op::left(a, b))),
        chain(pair, |(a, b)| generic.mul_vartime(black_box(words_mut(a)), black_box(words(b)))),
        chain(pair, |(a, b)| *a = study::polynomial::comb_vartime(a, b)),
    ];
    specialised::<F>(name, paper, jobs)
}

/// The time that lazy reduction saves in a doubling and a mixed addition, on the kernels `K`.
fn saving<C: Parameters<Field: Modulus<N>>, K: Kernels + 'static, const N: usize>(name: &str, paper: &str) -> String {
    fn jobs<G: Group>() -> [Job<'static>; 2] {
        [
            chain(points::<G>(), |[p, _]| G::double(p)),
            chain(point_and_entry::<G>(), |(p, q)| G::add_mixed(p, &mut { *q })),
        ]
    }
    let lazy = jobs::<Jacobian<Over<C, Reducing<C::Field, K, N, true>>>>();
    let eager = jobs::<Jacobian<Over<C, Reducing<C::Field, K, N, false>>>>();
    let seconds = times(lazy.into_iter().chain(eager));
    let [doubling, addition] = [0, 1].map(|i| 100.0 * (1.0 - seconds[i] / seconds[i + 2]));
    format!("{name} | {} | {paper} | {doubling:.1}% | {addition:.1}%", K::NAME)
}

/// The paper's table 1, and the orders of its table 2.
fn doubling() {
    let graph = parse(DOUBLING).expect("it is a formula");
    let before = graph.precedence().expect("it needs no copy");
    let (written, reductions) = (graph.order(&before), reductions::place(&graph));
    let index = |value| written.iter().position(|&other| other == value);
    let name = |value| match &graph.nodes[value] {
        Node::Input(name) => name.clone(),
        Node::Operation(..) => format!("#{}", index(value).expect("it is in the order")),
    };
    let rows = graph.operations().zip(TABLE_1).map(|((value, operator, [a, b]), paper)| {
        let ours = reductions.iter().find(|(after, _)| *after == value).map(|&(_, kind)| kind);
        let [paper, ours] = [paper, ours].map(|kind| kind.map_or(String::new(), |kind| format!("{kind:?}")));
        format!("{} | {operator:?} {}, {} | {paper} | {ours}", name(value), name(a), name(b))
    });
    table("Table 1: the reductions in their doubling.", "Index | Operation | Reduction, paper | Reduction, ours", rows);

    let orders = [
        ("As written", written.clone()),
        ("The paper's", TABLE_2.map(|index| written[index]).into()),
        ("Our compiler's", cache::reorder(&graph, &before)),
    ];
    let rows = orders.map(|(name, order)| {
        format!("{name} | {} | {}", cache::distance(&graph, &order), cache::fetched(&graph, &order))
    });
    table(
        "Table 2: orders of that doubling, on a model of a cache.",
        "Order | Distance | Code fetched, in elements",
        rows,
    );

    let temporaries = fewest_temporaries(&graph, &before, graph.lazy_sums()).temporaries;
    let body = compile(DOUBLING, Goal::Temporaries).expect("it compiles");
    println!(
        "\nFigure 3 declares five temporaries. Our compiler's doubling keeps {temporaries} live:\n\n```\n{body}```"
    );
}

pub fn report() {
    println!("\n## Barbosa, Moss and Page");
    table(
        "Figure 4: how many times faster than generic code the specialised code is.",
        "Field | Sum, paper | Sum, portable | Product, paper | Product, portable | Product, this back end",
        [
            prime::<Element<P192>, _>("P-192", [9.0 / 7.0, 188.0 / 60.0]),
            prime::<Element<P256>, _>("P-256", [11.0 / 9.0, 301.0 / 159.0]),
            prime::<Element<P521>, _>("P-521", [30.0 / 20.0, 1179.0 / 747.0]),
            binary::<Element<B163>, _>("GF(2^163)", [5.0 / 1.0, 577.0 / 373.0]),
            binary::<Element<B283>, _>("GF(2^283)", [7.0 / 2.0, 961.0 / 719.0]),
            binary::<Element<B571>, _>("GF(2^571)", [15.0 / 6.0, 3545.0 / 3077.0]),
        ],
    );
    notes(&[
        "Their generic prime field reduces by Barrett's method, and ours by Montgomery's. Their specialised ones \
         all reduce by Solinas's method, and of ours only P-192 does.",
        "In the binary fields the generic and the portable product are both the comb, and the back end's is \
         constant time.",
    ]);
    table(
        "Section 4.2: the time that lazy reduction saves.",
        "Curve | Kernels | Doubling, paper | Doubling, ours | Mixed addition, ours",
        [
            saving::<P521, Portable, _>("P-521", "2%"),
            saving::<P521, Native, _>("P-521", "2%"),
            saving::<Glv174, Portable, _>("glv174", ""),
            saving::<Glv174, Native, _>("glv174", ""),
        ],
    );
    notes(&[
        "The gain is as marginal as theirs, and within the noise. A lazy sum needs two spare bits in the top word.",
    ]);
    doubling();
    let rows = formulas::compared().into_iter().map(|Comparison { name, cost, ours, compiled }| {
        let cells = [
            (ours.operations, compiled.operations),
            (ours.lazy_sums, compiled.lazy_sums),
            (ours.temporaries, compiled.temporaries),
        ]
        .into_iter();
        cells.fold(format!("{name} | {cost}"), |row, (ours, compiled)| format!("{row} | {ours} / {compiled}"))
    });
    table(
        "Our formulas, each beside what the compiler makes of the same operations.",
        "Ours / compiled | Cost | Operations | Lazy sums | Live temporaries",
        rows,
    );
}
