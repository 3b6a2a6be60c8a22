//! Großschädl and Page's table 2: four methods on y² = x³ − 7 over 2^174 − 3.

use crate::counting::{Cost, Counting};
use crate::methods::{mean_cost, of_groszschaedl_and_page};
use crate::report::table;
use crate::timing::method_times;
use curvesmith::Curve;
use curvesmith::curves::legacy::Glv174;

/// Each method's cost per bit, and its milliseconds on a Nokia 6610.
const PAPER: [(&str, &str, f64); 4] = [
    ("Double-and-add", "7M + 5.5S", 647.2),
    ("NAF", "5.6M + 5S", 557.5),
    ("GLV", "4.3M + 3.125S", 441.6),
    ("GLV with JSF", "3.5M + 2.75S", 400.2),
];
/// The microseconds of table 1.
const NOKIA: Cost = Cost { m: 236.1, s: 189.7, i: 27_387.6 };

pub fn report() {
    println!("\n## Großschädl and Page");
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
}
