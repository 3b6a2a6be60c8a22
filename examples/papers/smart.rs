//! Smart's four fields of about 192 bits, against his tables 2, 4 and 6, which are those for the Pentium.

use crate::counting::{point_and_entry, points};
use crate::methods::{Method, method, sparse};
use crate::report::{beside, ecdsa, element, key, notes, table};
use crate::timing::{Job, chain, job, method_times, times};
use curvesmith::__private::arch::{Op, zeroed};
use curvesmith::__private::group::law::Group;
use curvesmith::__private::mul::comb::Comb;
use curvesmith::__private::mul::radix::Doubling;
use curvesmith::__private::mul::table::Count;
use curvesmith::__private::{Arithmetic, GroupOf};
use curvesmith::curves::legacy::{Oef186, P192, Smart191};
use curvesmith::ecmqv::{self, KeyPair};
use curvesmith::field::Element;
use curvesmith::{Curve, ecdh};
use study::MontgomeryP192;
use study::affine::AffineLaw;
use study::entry::StudyEntry;

const HEADER: &str = "Paper / ours | Montgomery | Solinas | Extension | GF(2^191)";

/// Table 2 in microseconds, and then table 6 in milliseconds.
const TIMES: [(&str, [f64; 4]); 8] = [
    ("Addition", [2.25, 2.25, 1.72, 0.40]),
    ("Multiplication", [11.40, 11.40, 9.36, 20.88]),
    ("Squaring", [11.36, 11.24, 8.8, 5.40]),
    ("Inversion", [600.0, 580.0, 80.0, 420.0]),
    ("ECDSA signing", [16.0, 16.0, 9.0, 22.0]),
    ("ECDSA verification", [52.0, 49.0, 35.0, 70.0]),
    ("ECDH, with its key", [53.0, 50.0, 40.0, 72.0]),
    ("ECMQV, with its key", [73.0, 70.0, 50.0, 97.0]),
];

/// Table 2's I/M.
const INVERSIONS: [f64; 4] = [52.63, 50.88, 8.54, 20.11];

/// Table 4: affine, and mixed.
const COORDINATES: [(&str, [f64; 4], [f64; 4]); 4] = [
    ("Addition", [650.0, 635.0, 104.0, 490.0], [234.0, 221.0, 179.0, 414.0]),
    ("Doubling", [700.0, 665.0, 128.0, 488.0], [146.0, 134.0, 108.0, 164.0]),
    ("k·G, by a comb", [44.0, 43.0, 7.0, 33.0], [14.0, 14.0, 11.0, 23.0]),
    ("k·P, by a signed window", [160.0, 151.0, 28.0, 111.0], [37.0, 35.0, 27.0, 46.0]),
];

/// A job for each row of [`TIMES`].
fn operations<C: Curve<__Element: Arithmetic>>() -> [Job<'static>; 8] {
    let pair = (element::<Element<C>>(0), element(1));
    let [sign, verify] = ecdsa::<C>();
    let (own, ephemeral, peer) = (key::<C>(0), key::<C>(1), [2, 3].map(|index| key::<C>(index).public_key()));
    [
        chain(pair, |(a, b)| _ = Arithmetic::op_add(Op::left(a, b))),
        chain(pair, |(a, b)| _ = Arithmetic::op_mul(Op::left(a, b))),
        chain(pair, |(a, _)| _ = Arithmetic::op_square(Op::both(a))),
        chain(pair, |(a, _)| a.invert_in_place()),
        sign,
        verify,
        chain((ephemeral.clone(), peer[0]), |(secret, peer)| {
            std::hint::black_box((secret.public_key(), ecdh::diffie_hellman(secret, peer)));
        }),
        job(move |_| ecmqv::full(&own, &KeyPair::from(ephemeral.clone()), &peer[0], &peer[1]).expect("they agree")),
    ]
}

fn addition_and_doubling<G: Group>() -> [Job<'static>; 2] {
    [chain(point_and_entry::<G>(), |(p, q)| G::add_mixed(p, &mut { *q })), chain(points::<G>(), |[p, _]| G::double(p))]
}

fn multiplications<G: Group>(table: [[G::Entry; 8]; 1]) -> [Method<G::Curve>; 2] {
    [method::<G>(move |k, _| Comb::<G, Count<8>, 1>::multiply_vartime(k, &table)), sparse::<Doubling<G>, Count<8>>()]
}

/// Affine over mixed, for each row of [`COORDINATES`].
fn affine_over_mixed<C: Curve>() -> [f64; 4] {
    let mixed_table = *Comb::<GroupOf<C>, Count<8>, 1>::generator_table();
    let affine_table = [mixed_table[0].map(|entry| {
        let mut point = zeroed();
        GroupOf::<C>::load(&mut point, &entry);
        StudyEntry::new(&GroupOf::<C>::coordinates(&point))
    })];
    let one =
        times([addition_and_doubling::<AffineLaw<C>>(), addition_and_doubling::<GroupOf<C>>()].into_iter().flatten());
    let methods = [multiplications::<AffineLaw<C>>(affine_table), multiplications::<GroupOf<C>>(mixed_table)];
    let whole = method_times(methods.as_flattened());
    [one[0] / one[2], one[1] / one[3], whole[0] / whole[2], whole[1] / whole[3]]
}

pub fn report() {
    println!("\n## Smart");
    let jobs = [operations::<MontgomeryP192>(), operations::<P192>(), operations::<Oef186>(), operations::<Smart191>()];
    let seconds = times(jobs.into_iter().flatten());
    let ours = |row: usize, field: usize| seconds[field * TIMES.len() + row];
    let relative = TIMES.iter().enumerate().map(|(row, (name, paper))| {
        beside(name, (0..4).map(|field| (paper[field] / paper[0], ours(row, field) / ours(row, 0))))
    });
    let ratio = (0..4).map(|field| (INVERSIONS[field], ours(3, field) / ours(1, field)));
    table("Tables 2 and 6: times over Montgomery's, and then I/M.", HEADER, relative.chain([beside("I/M", ratio)]));

    let ours = [
        affine_over_mixed::<MontgomeryP192>(),
        affine_over_mixed::<P192>(),
        affine_over_mixed::<Oef186>(),
        affine_over_mixed::<Smart191>(),
    ];
    let rows = COORDINATES.iter().enumerate().map(|(row, (name, affine, mixed))| {
        beside(name, (0..4).map(|field| (affine[field] / mixed[field], ours[field][row])))
    });
    table("Table 4: the time in affine coordinates over that in mixed ones.", HEADER, rows);
    notes(&[
        "With 64-bit words a product in the extension field takes 36 products of words, where a 192-bit prime takes \
         9.",
        "He multiplies in the binary field by a table of 8-bit products, which is not constant time. Ours is slower \
         than that without a carry-less multiplier, and the fastest field with one.",
        "Affine coordinates come nearest in the extension field, where his won. Our inversions are constant time, \
         and our mixed additions on the binary curve are the cheaper ones of λ-coordinates.",
    ]);
}
