//! Weimerskirch, Paar and Chang Shantz's tables: the methods on B-163 and K-163, by window size.

use crate::counting::{Cost, Counting};
use crate::methods::{Method, mean_cost, method, regular, sparse};
use crate::report::{element, notes, table};
use crate::timing::{chain, method_times, times};
use curvesmith::__private::arch::Op;
use curvesmith::__private::group::binary::{Lambda, LambdaEntry};
use curvesmith::__private::mul::comb::Comb;
use curvesmith::__private::mul::interleave::multiply_vartime;
use curvesmith::__private::mul::ladder::GroupLadder;
use curvesmith::__private::mul::radix::Frobenius;
use curvesmith::__private::mul::radix::{Digits, Doubling, Radix, RadixCurve};
use curvesmith::__private::mul::table::{Count, Size};
use curvesmith::__private::{Arithmetic, Parameters};
use curvesmith::curves::legacy::{B163, K163};
use curvesmith::field::Element;
use study::baselines::{naf_vartime, sliding_vartime};
use study::polynomial::divide_vartime;

/// The milliseconds of table 1, with its division for an inversion.
const PALM: Cost = Cost { m: 2.35, s: 0.49, i: 38.01 };

struct Row<C: Parameters> {
    name: String,
    /// The paper's seconds, if it has this row.
    paper: Option<f64>,
    table_bytes: usize,
    method: Method<C>,
}

fn row<C: Parameters>(name: String, paper: Option<f64>, table_bytes: usize, method: Method<C>) -> Row<C> {
    Row { name, paper, table_bytes, method }
}

fn bytes<C: Parameters, S: Size>() -> usize {
    size_of::<S::Array<LambdaEntry<C>>>()
}

fn sliding<C: Parameters, S: Size>(paper: Option<f64>) -> Row<C> {
    let name = format!("Sliding, w = {}", S::LOG + 1);
    row(name, paper, bytes::<C, S>(), method::<Lambda<C>>(sliding_vartime::<Lambda<C>, S>))
}

fn width_w<R: Radix, S: Size>(name: &str, paper: Option<f64>) -> Row<RadixCurve<R>> {
    row(format!("{name}, w = {}", S::LOG + 2), paper, bytes::<RadixCurve<R>, S>(), sparse::<R, S>())
}

/// The rows of table 2, where `C` is B-163 over its own field or the counting one.
fn random<C: Parameters>() -> Vec<Row<C>> {
    fn comb<C: Parameters, S: Size>(paper: f64) -> Row<C> {
        let table = Comb::<Lambda<C>, S, 1>::generator_table();
        let multiply = method::<Lambda<C>>(|k, _| Comb::<Lambda<C>, S, 1>::multiply_vartime(k, table));
        row(format!("Fixed comb in variable time, w = {}", S::LOG + 1), Some(paper), size_of_val(table), multiply)
    }
    vec![
        row("Addition-subtraction".into(), Some(3.31), 0, method::<Lambda<C>>(naf_vartime::<Lambda<C>>)),
        sliding::<C, Count<4>>(None),
        sliding::<C, Count<8>>(Some(3.07)),
        sliding::<C, Count<16>>(None),
        width_w::<Doubling<Lambda<C>>, Count<2>>("NAF", None),
        width_w::<Doubling<Lambda<C>>, Count<4>>("NAF", Some(2.96)),
        width_w::<Doubling<Lambda<C>>, Count<8>>("NAF", None),
        row("Montgomery's ladder".into(), Some(2.73), 0, regular::<GroupLadder<Lambda<C>>>()),
        comb::<C, Count<8>>(1.43),
        comb::<C, Count<128>>(0.79),
    ]
}

/// The rows of table 3, where `C` is K-163 over its own field or the counting one.
fn koblitz<C: Parameters>() -> Vec<Row<C>> {
    fn fixed<C: Parameters, S: Size>(paper: f64) -> Row<C> {
        let table = Digits::<Frobenius<Lambda<C>>, S>::generator_table();
        let multiply = method::<Lambda<C>>(|k, _| multiply_vartime::<Frobenius<Lambda<C>>, S>(k, table));
        row(format!("Fixed τNAF, w = {}", S::LOG + 2), Some(paper), size_of_val(table), multiply)
    }
    vec![
        width_w::<Frobenius<Lambda<C>>, Count<1>>("τNAF", Some(1.67)),
        width_w::<Frobenius<Lambda<C>>, Count<2>>("τNAF", None),
        width_w::<Frobenius<Lambda<C>>, Count<4>>("τNAF", Some(1.51)),
        width_w::<Frobenius<Lambda<C>>, Count<8>>("τNAF", Some(1.68)),
        width_w::<Frobenius<Lambda<C>>, Count<16>>("τNAF", None),
        fixed::<C, Count<16>>(1.08),
        fixed::<C, Count<256>>(0.87),
    ]
}

fn ranking<C: Parameters>(caption: &str, rows: &[Row<C>], counted: &[Row<Counting<C>>]) {
    let seconds = method_times(rows.iter().map(|row| &row.method));
    let costs: Vec<Cost> = counted.iter().map(|row| mean_cost(&row.method, 100)).collect();
    let priced: Vec<f64> = costs.iter().map(|cost| cost.priced(PALM)).collect();
    let paper: Vec<f64> = rows.iter().map(|row| row.paper.unwrap_or(f64::NAN)).collect();
    // A figure over the first row's, and its rank among the rows that the paper has.
    let cell = |figures: &[f64], i: usize| {
        let rank = 1 + (0..rows.len()).filter(|&j| rows[j].paper.is_some() && figures[j] < figures[i]).count();
        match (figures[i] / figures[0], rows[i].paper) {
            (ratio, Some(_)) => format!("{ratio:.2} ({rank})"),
            (ratio, None) if ratio.is_nan() => String::new(),
            (ratio, None) => format!("{ratio:.2}"),
        }
    };
    let lines = rows.iter().enumerate().map(|(i, Row { name, table_bytes, .. })| {
        let [paper, ours, priced] = [&paper, &seconds, &priced].map(|figures| cell(figures, i));
        format!("{name} | {table_bytes} | {} | {paper} | {ours} | {priced}", costs[i])
    });
    table(caption, "Method | Table's bytes | Our counts | Time, paper | Time, ours | Our counts, priced", lines);
}

pub fn report() {
    println!("\n## Palm OS");
    let pair: (Element<B163>, Element<B163>) = (element(0), element(1));
    let seconds = times([
        chain(pair, |(a, b)| _ = Arithmetic::op_mul(Op::left(a, b))),
        chain(pair, |(a, _)| _ = Arithmetic::op_square(Op::both(a))),
        // Each quotient changes the next divisor, so that the processor cannot learn the branches.
        chain(pair, |(a, b)| *b += divide_vartime(a, b).unwrap_or(*a)),
        chain(pair, |(a, b)| {
            b.invert_in_place();
            *b *= *a;
        }),
    ]);
    table(
        "Table 1: times over that of a product in GF(2^163).",
        "Operation | Paper | Ours",
        [
            format!("Squaring | {:.2} | {:.2}", PALM.s / PALM.m, seconds[1] / seconds[0]),
            format!("Direct division | {:.0} | {:.0}", PALM.i / PALM.m, seconds[2] / seconds[0]),
            format!("Inversion and a product (our default) | | {:.0}", seconds[3] / seconds[0]),
        ],
    );
    let caption = "Table 2, on B-163: times over the first row's, with ranks. The prices of M, S and I are table 1's.";
    ranking::<B163>(caption, &random(), &random());
    ranking::<K163>("Table 3, on K-163, likewise.", &koblitz(), &koblitz());
    notes(&[
        "Direct division takes variable time, and gains little or nothing on Itoh and Tsujii's constant-time \
         inversion.",
        "λ-coordinates save the NAF 1M + 2S per addition and 1S per doubling, and save the ladder nothing.",
        "Our τNAF with w = 5 beats the plain one, and theirs does not. Our table takes one inversion in all, where \
         their affine precomputation takes a division for each point.",
        "Our comb has signed digits, so it needs half the points. Their tables have 704 and 11,264 bytes.",
        "The second inversion takes the point, and its table, from x and y to affine λ-coordinates.",
    ]);
}
