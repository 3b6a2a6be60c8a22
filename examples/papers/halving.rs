//! Point halving, which none of the papers times, against the methods that it would replace.

use crate::methods::{Method, method, regular, sparse};
use crate::report::{notes, table};
use crate::timing::{chain, method_times, times};
use curvesmith::__private::VariableBaseOf;
use curvesmith::__private::group::binary::Lambda;
use curvesmith::__private::mul::radix::Doubling;
use curvesmith::__private::mul::radix::Frobenius;
use curvesmith::__private::mul::table::Count;
use curvesmith::Curve;
use curvesmith::curves::legacy::{B163, K163};
use curvesmith::curves::{B233, B283};
use study::halving::Halving;

fn row<C: Curve>(name: &str, fastest_public: Method<C>) -> String {
    let halving = Halving::<C>::new().expect("Tr(a) = 1");
    let halve_and_add = method::<Lambda<C>>(move |k, p| halving.multiply_vartime::<Count<4>>(k, p));
    let seconds = method_times(&[halve_and_add, fastest_public, regular::<VariableBaseOf<C>>()]);
    let building = times([chain((), |()| _ = std::hint::black_box(&Halving::<C>::new()))])[0];
    let [public, secret, building] = [seconds[0] / seconds[1], seconds[0] / seconds[2], building / seconds[0]];
    format!("{name} | {public:.2} | {secret:.2} | {} | {building:.1}", Halving::<C>::TABLE_BYTES)
}

pub fn report() {
    println!("\n## Point halving");
    table(
        "The time of halve-and-add with w = 4, once its table of half-traces is built.",
        "Curve | Over NAF or τNAF, w = 5 | Over the constant-time default | Table's bytes | Building it, in k·P's",
        [
            row::<B163>("B-163", sparse::<Doubling<Lambda<B163>>, Count<8>>()),
            row::<B233>("B-233", sparse::<Doubling<Lambda<B233>>, Count<8>>()),
            row::<B283>("B-283", sparse::<Doubling<Lambda<B283>>, Count<8>>()),
            row::<K163>("K-163", sparse::<Frobenius<Lambda<K163>>, Count<8>>()),
        ],
    );
    notes(&[
        "The thesis surveys Knudsen's method, and none of the papers times it. It needs Tr(a) = 1, which of the built-in \
         binary curves only K-233, K-283, K-409 and K-571 lack.",
        "It can win only on random curves, and only with no carry-less multiplier.",
    ]);
}
