//! Großschädl and Page: their field 2^174 − 3, their search for curves, four methods on y² = x³ − 7, and a Montgomery curve.

use crate::counting::{Cost, Counted, Counting, Trace};
use crate::methods::{mean_cost, of_groszschaedl_and_page, scalar};
use crate::report::{element, notes, table};
use crate::search::{Found, search};
use crate::timing::{INPUTS, chain, job, method_times, times};
use curvesmith::__private::{Arithmetic, arch::Op};
use curvesmith::Curve;
use curvesmith::curves::legacy::Glv174;
use curvesmith::field::{Element, Field};
use study::glv29::{Element29, Glv29, Whole, ladder};
use study::radix29::Radix29;

/// Each method's cost per bit, and its milliseconds on a Nokia 6610.
const PAPER: [(&str, &str, f64); 4] = [
    ("Double-and-add", "7M + 5.5S", 647.2),
    ("NAF", "5.6M + 5S", 557.5),
    ("GLV", "4.3M + 3.125S", 441.6),
    ("GLV with JSF", "3.5M + 2.75S", 400.2),
];
/// The microseconds of table 1.
const NOKIA: Cost = Cost { m: 236.1, s: 189.7, i: 27_387.6 };

/// Table 1, from its microseconds.
fn field_operations() -> impl Iterator<Item = String> {
    let whole: [Element<Glv174>; 2] = [element(0), element(1)];
    let split = whole.map(|element| Radix29::from_bytes(&element.to_bytes()));
    let seconds = times([
        chain(split, |[a, b]| *a = a.add(b)),
        chain(split, |[a, b]| *a = a.sub(b)),
        chain(split, |[a, b]| *a = a.mul(b)),
        chain(split, |[a, _]| *a = a.square()),
        chain(whole, |[a, b]| _ = Arithmetic::op_add(Op::left(a, b))),
        chain(whole, |[a, b]| _ = Arithmetic::op_sub(Op::left(a, b))),
        chain(whole, |[a, b]| _ = Arithmetic::op_mul(Op::left(a, b))),
        chain(whole, |[a, _]| _ = Arithmetic::op_square(Op::both(a))),
    ]);
    let paper = [("Addition", 23.9), ("Subtraction", 24.1), ("Multiplication", NOKIA.m), ("Squaring", NOKIA.s)];
    paper.into_iter().enumerate().map(move |(row, (name, paper))| {
        let [split, whole] = [seconds[row], seconds[4 + row]].map(|time| time / seconds[2]);
        format!("{name} | {:.2} | {split:.2} | {whole:.2}", paper / NOKIA.m)
    })
}

/// Section 4's comparison of GLV with the JSF, whose cost is given, and the ladder on a Montgomery curve.
fn against_the_ladder(jsf: Cost) -> [String; 2] {
    let scalars: Vec<_> = (0..INPUTS).map(scalar::<Glv174>).collect();
    let steps = Trace::of((), |()| _ = ladder::<Counted<Whole>>(&scalars[0])).cost();
    // The counting field takes each step's product by a small constant for a sum. The paper prices it at 0.2M.
    let steps = Cost { m: steps.m + 0.2 * Glv174::ORDER_BITS as f64, ..steps };
    let ([.., whole], [.., split]) = (of_groszschaedl_and_page::<Glv174>(), of_groszschaedl_and_page::<Glv29>());
    let seconds = times([
        job(|input| whole(&scalars[input])),
        job(|input| split(&scalars[input])),
        job(|input| ladder::<Whole>(&scalars[input])),
        job(|input| ladder::<Element29>(&scalars[input])),
    ]);
    [("GLV with JSF", PAPER[3].1, jsf, 0), ("Montgomery curve's ladder", "5.2M + 4S", steps, 2)].map(
        |(name, paper, cost, row)| {
            let (per_bit, priced) =
                (Cost { i: 0.0, ..cost.per(Glv174::ORDER_BITS) }, cost.priced(NOKIA) / jsf.priced(NOKIA));
            let [whole, split] = [row, row + 1].map(|index| seconds[index] / seconds[0]);
            format!("{name} | {paper} | {per_bit:.2} | {} | {priced:.2} | {whole:.2} | {split:.2}", cost.i)
        },
    )
}

pub fn report() {
    println!("\n## Großschädl and Page");
    table(
        "Table 1: times over that of a product in radix 2^29.",
        "Operation | Radix 2^29, paper | Radix 2^29, ours | Whole words (our default)",
        field_operations(),
    );
    table(
        "Section 3.1: each y² = x³ + b of prime order over a prime 2^k − c, for k from 160 to 176 and c below 16.",
        "p | b | Order",
        search(160..=176, 16).into_iter().map(|Found { k, c, b, order }| format!("2^{k} − {c} | {b} | {order}")),
    );
    let costs = of_groszschaedl_and_page::<Counting<Glv174>>().map(|method| mean_cost(&method, 200));
    let times = method_times(&of_groszschaedl_and_page::<Glv174>());
    let rows = PAPER.iter().zip(costs).zip(&times).map(|(((name, paper_cost, paper_time), cost), time)| {
        let per_bit = Cost { i: 0.0, ..cost.per(Glv174::ORDER_BITS) };
        let (ours, priced) = (PAPER[0].2 * time / times[0], PAPER[0].2 * cost.priced(NOKIA) / costs[0].priced(NOKIA));
        format!("{name} | {paper_cost} | {per_bit:.2} | {} | {paper_time:.0} | {ours:.0} | {priced:.0}", cost.i)
    });
    table(
        "Table 2, on glv174. Our times, and our counts at the paper's prices for M, S and I, are scaled to its first row.",
        "Method | Per bit, paper | Per bit, ours | Inversions | Time, paper | Time, ours | Our counts, priced",
        rows,
    );
    table(
        "Section 4: against a Montgomery curve over the same field. Prices and times are over the first of each.",
        "Method | Per bit, paper | Per bit, ours | Inversions | Our counts, priced | Time, whole words | Time, radix 2^29",
        against_the_ladder(costs[3]),
    );
    notes(&[
        "The paper's 4.3M for plain GLV is a slip. Half a doubling and 3/8 of an addition per bit are 4.5M + \
         3.125S.",
        "Our GLV rows are about 0.1M per bit above the theory, which leaves out making P ± φ(P) and making the \
         result affine.",
    ]);
}
