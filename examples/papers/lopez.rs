//! López's thesis: the comb (chapter 3), his coordinates (4), his ladder (5), and Koblitz against random curves (6).

use crate::counting::{Cost, Counting, Trace};
use crate::methods::{mean_cost, of_lopez, regular};
use crate::report::{beside, ecdsa, element, key, notes, table};
use crate::timing::{INPUTS, Job, chain, job, method_times, times};
use curvesmith::__private::arch::{Polynomial, portable, words_mut, xor_bits_at, zeroed};
use curvesmith::__private::group::binary::Lambda;
use curvesmith::__private::group::law::Coordinates;
use curvesmith::__private::mul::ladder::GroupLadder;
use curvesmith::__private::{Parameters, Uint};
use curvesmith::Curve;
use curvesmith::curves::legacy::{B163, K163, Smart191};
use curvesmith::curves::{B233, B283, K233, K283};
use curvesmith::ecies::Ecies;
use curvesmith::field::{Element, Field};
use sha2::Sha256;
use study::polynomial::{comb_vartime, plain_comb_vartime, shift_and_add_vartime};
use study::{affine::AffineLaw, lopez_affine, lopez_dahab::LopezDahab};

/// Tables 6.3 to 6.5, in milliseconds on a Pentium II: Koblitz and random, at 163, 233 and 283 bits.
const PROTOCOLS: [(&str, [[f64; 2]; 3]); 5] = [
    ("Key generation", [[1.47, 2.12], [3.11, 4.58], [4.50, 6.88]]),
    ("ECAES encryption", [[4.37, 6.67], [7.83, 13.99], [11.02, 20.86]]),
    ("ECAES decryption", [[2.85, 4.69], [4.85, 9.55], [6.78, 13.88]]),
    ("ECDSA signing", [[2.11, 2.64], [4.03, 5.52], [5.64, 8.08]]),
    ("ECDSA verification", [[4.09, 6.46], [7.87, 14.08], [11.46, 21.15]]),
];

fn products<F: Field + Polynomial<N>, const N: usize>([paper_plain, paper]: [&str; 2]) -> String {
    // Each product is the next one's scanned operand, so that the processor cannot learn the branches.
    let pair: (F, F) = (element(0), element(1));
    let seconds = times([
        chain(pair, |(a, b)| *a = shift_and_add_vartime(a, b)),
        chain(pair, |(a, b)| *a = plain_comb_vartime(a, b)),
        chain(pair, |(a, b)| *a = comb_vartime(a, b)),
        chain(pair, |(a, b)| *a = portable::binary::mul(a, b)),
        chain(pair, |(a, b)| *a *= *b),
    ]);
    let [plain, comb, holes, default] = [1, 2, 3, 4].map(|method| seconds[0] / seconds[method]);
    format!("{} | {paper_plain} | {plain:.1} | {paper} | {comb:.1} | {holes:.1} | {default:.1}", F::DEGREE)
}

/// The least scalar of full length.
fn top_bit<C: Parameters>() -> Uint<C> {
    let mut k = zeroed();
    xor_bits_at(words_mut(&mut k), C::N_BITS - 1, 1);
    k
}

fn formulas() -> Vec<String> {
    type C = Counting<B163>;
    let (g, k) = (Coordinates::<C>::GENERATOR, top_bit::<C>());
    let affine_ladder = Trace::of(g, |g| _ = lopez_affine::ladder_vartime(&k, g)).cost();
    let whole_ladder = mean_cost(&regular::<GroupLadder<Lambda<C>>>(), 1);
    let rows = [
        ("López–Dahab doubling", "4M + 5S", Trace::of_doubling::<LopezDahab<C>>(1).cost()),
        ("López–Dahab mixed addition", "9M + 4S", Trace::of_mixed_addition::<LopezDahab<C>>().cost()),
        ("López–Dahab addition", "13M + 6S", Trace::of_addition::<LopezDahab<C>>().cost()),
        ("λ doubling (our default)", "", Trace::of_doubling::<Lambda<C>>(1).cost()),
        ("λ mixed addition", "", Trace::of_mixed_addition::<Lambda<C>>().cost()),
        ("λ addition", "", Trace::of_addition::<Lambda<C>>().cost()),
        ("Affine doubling by equation 4.4", "1I + 3M", Trace::of(g, lopez_affine::double).cost()),
        ("2⁵P, by affine doublings", "5I + 10M", Trace::of_doubling::<AffineLaw<C>>(5).cost()),
        ("2⁵P, by repeated doubling", "1I + 18M + 21S", Trace::of_doubling::<AffineLaw<C, true>>(5).cost()),
        ("The ladder, per bit", "6M + 5S", Trace::of_ladder_step::<Lambda<C>>().cost()),
        ("The ladder, for 163 bits", "1I + 982M + 813S", whole_ladder),
        ("The affine ladder, for 163 bits", "325I + 328M + 326S", affine_ladder),
    ];
    rows.map(|(name, paper, ours)| format!("{name} | {paper} | {ours}")).into()
}

/// Tables 5.1 and 5.3. The thesis's third field has 239 bits, and our nearest has 233.
fn without_precomputation() -> impl Iterator<Item = String> {
    const PAPER: [(&str, &str, [f64; 3]); 5] = [
        ("Binary, homogeneous", "13", [27.5, 33.1, 52.3]),
        ("Addition-subtraction, Jacobian", "8.3", [19.1, 22.4, 35.1]),
        ("The projective ladder (2P)", "6", [13.5, 16.0, 25.6]),
        ("Addition-subtraction, López–Dahab", "7", [f64::NAN; 3]),
        ("The affine ladder (2A)", "2", [f64::NAN; 3]),
    ];
    let costs = of_lopez::<Counting<B163>>().map(|method| mean_cost(&method, 50).per(163));
    let seconds =
        [method_times(&of_lopez::<B163>()), method_times(&of_lopez::<Smart191>()), method_times(&of_lopez::<B233>())];
    PAPER.into_iter().zip(costs).enumerate().map(move |(row, ((name, products, paper), Cost { m, i, .. }))| {
        let ratios = (0..3).map(|field| (paper[field] / PAPER[2].2[field], seconds[field][row] / seconds[field][2]));
        beside(&format!("{name} | {products} / {m:.1} | {i:.1}"), ratios)
    })
}

/// A job for each row of [`PROTOCOLS`].
fn protocols<C: Curve>() -> [Job<'static>; 5] {
    const ECIES: Ecies<Sha256> = Ecies::new();
    let (secret, public) = (key::<C>(INPUTS), key::<C>(INPUTS).public_key());
    let ephemerals: Vec<_> = (0..INPUTS).map(|index| key::<C>(index).to_bytes()).collect();
    let encrypt = move |input: usize| {
        let (mut buffer, draw) = ([0; 160], |bytes: &mut [u8]| bytes.copy_from_slice(ephemerals[input].as_ref()));
        let message = ECIES.encrypt_with(draw, &public, b"a session key...", &mut buffer);
        message.expect("the key is in range and the buffer has room").to_vec()
    };
    let (message, [sign, verify]) = (encrypt(0), ecdsa::<C>());
    [
        chain(secret.clone(), |secret| _ = std::hint::black_box(secret.public_key())),
        job(encrypt),
        job(move |_| ECIES.decrypt(&secret, &message, &mut [0; 16]).expect("the tag is good").len()),
        sign,
        verify,
    ]
}

pub fn report() {
    println!("\n## López");
    table(
        "Tables 3.2 and 3.3: how many times faster than shift-and-add a product is.",
        "m | No window, paper | No window, ours | Comb, paper | Comb, ours | Constant time, portable | Constant time, this back end",
        [
            products::<Element<B163>, _>(["1.8 to 2.0", "3.1 to 5.5"]),
            products::<Element<B233>, _>([""; 2]),
            products::<Element<B283>, _>([""; 2]),
        ],
    );
    notes(&[
        "Shift-and-add and the comb with no window branch on each bit, which a deeply pipelined processor cannot \
         predict. The comb with a window indexes memory by an operand, so secrets use integer products with holes, \
         or PCLMULQDQ.",
    ]);
    table("Chapters 4 and 5, on B-163.", "Operation | Paper | Ours", formulas());
    table(
        "Tables 5.1 and 5.3: costs per bit on B-163, and times over the projective ladder's.",
        "Paper / ours | Products | Inversions | 163 | 191 | 239 / 233",
        without_precomputation(),
    );

    let seconds = [
        [protocols::<K163>(), protocols::<B163>()],
        [protocols::<K233>(), protocols::<B233>()],
        [protocols::<K283>(), protocols::<B283>()],
    ]
    .map(|pair| times(pair.into_iter().flatten()));
    let rows = PROTOCOLS.iter().enumerate().map(|(row, (name, paper))| {
        let ours = seconds.iter().map(|seconds| seconds[PROTOCOLS.len() + row] / seconds[row]);
        beside(name, paper.iter().map(|[koblitz, random]| random / koblitz).zip(ours))
    });
    table(
        "Tables 6.3 to 6.5: the random curve's time over the Koblitz curve's. Our ECAES has SHA-256 and no 3DES.",
        "Paper / ours | 163 | 233 | 283",
        rows,
    );
    notes(&[
        "Products by b count as M. λ-coordinates are later than the thesis, and cost less in every formula.",
        "Our projective ladder starts from the identity and takes a step for every bit of n, which is one more than \
         lemma 5 counts. It recovers y by way of λ-coordinates.",
        "Key generation and signing use the same constant-time comb on both kinds of curve, so τ gains nothing \
         there. Elsewhere it gains less with a carry-less multiplier, beside which a square is not cheap.",
    ]);
}
