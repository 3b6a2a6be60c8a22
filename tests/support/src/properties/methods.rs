//! The group law and every multiplication method, against affine arithmetic.

use super::group::Group;
use super::input::{Input, cases};
use crate::curves::{Binary65, Glv64, Koblitz41, Prime61, Prime64};
use crate::model::{self, BigUint, number};
use curvesmith::curves::legacy::{B163, Glv174, K163, Oef186, Secp160r1};
use curvesmith::{Curve, GlvCurve, KoblitzCurve, Point, Scalar};

cases! {
    group_law: Prime61, Prime64, Glv64, Binary65, Koblitz41, Secp160r1, K163, Oef186;
    usual_methods: Prime61, Prime64, Binary65, Secp160r1, B163, Oef186;
    extreme_widths: Prime64, Binary65;
    glv_methods: Glv64, Glv174;
    koblitz_methods: Koblitz41, K163;
}

/// Asserts that each expression gives the model's point.
macro_rules! agree {
    ($expected:expr; $($found:expr),+ $(,)?) => {{
        let expected = &$expected;
        $(assert_eq!(&model::Curve::coordinates($found), expected, stringify!($found));)+
    }};
}

/// A scalar and a point for the crate, and the model's k·P and k·G.
pub struct Problem<C: Curve> {
    pub k: Scalar<C>,
    pub p: Point<C>,
    pub product: model::Point,
    pub base_product: model::Point,
}

impl<C: Curve> Problem<C> {
    pub fn new(input: &mut Input) -> Self {
        let group = Group::of::<C>();
        let k = group.scalar(input);
        let (p, product) = if input.below(8) == 7 {
            let p = group.public(input);
            (p.clone(), group.mul(&k, &p))
        } else {
            let logarithm = group.scalar(input);
            (group.multiple(&logarithm), group.multiple(&(&k * logarithm)))
        };
        Self { k: group.to_scalar(&k), p: point(input, &group, &p), product, base_product: group.multiple(&k) }
    }
}

/// The crate's point, either fresh or as a sum leaves it, with any z.
fn point<C: Curve>(input: &mut Input, group: &Group, p: &model::Point) -> Point<C> {
    let p = group.to_point(p);
    if input.flag() { p + Point::GENERATOR - Point::GENERATOR } else { p }
}

/// Sums of any two points, with the second often a small multiple of the first or of its image.
fn group_law<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let p = if input.below(8) == 0 { None } else { group.public(input) };
    let q = match input.below(4) {
        0 => group.public(input),
        1 if group.n.bits() < 80 => group.mul(&group.theta, &p),
        _ => group.mul(&input.below(3).into(), &p),
    };
    let (x, y) = (point::<C>(input, &group, &p), point::<C>(input, &group, &q));
    agree!(group.add(&p, &q); x + y, y + x, x - -y);
    agree!(group.add(&p, &group.neg(&q)); x - y, -y + x);
    agree!(group.add(&p, &p); x.double(), x + x);
    assert_eq!((x == y, x.is_identity().into()), (p == q, p.is_none()));

    let length = input.below(80);
    let long = model::bytes(&input.limbs(8 * length as u64, &group.n), length);
    assert_eq!(number(Scalar::<C>::reduce(&long).to_bytes()), number(long) % &group.n);
}

/// The defaults, and one width of each method.
fn usual_methods<C: Curve>(input: &mut Input) {
    usual(&Problem::<C>::new(input));
    interleaved::<C>(input);
}

fn usual<C: Curve>(Problem { k, p, product, base_product }: &Problem<C>) {
    agree!(*product; p * k, p.mul_ladder(k), p.mul_window::<4>(k), p.mul_wnaf_vartime::<5>(k));
    agree!(*base_product; Point::mul_base(k), Point::mul_base_comb::<3>(k));
}

/// u·G + v·Q, where the two terms may be made to meet or to cancel.
fn interleaved<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let ([offset, v, logarithm], n) = ([(); 3].map(|()| group.scalar(input)), &group.n);
    let second = &v * &logarithm % n;
    let u = offset + input.pick(&[BigUint::ZERO, second.clone(), n - &second]);
    let q = point::<C>(input, &group, &group.multiple(&logarithm));
    let (expected, [u, v]) = (group.multiple(&(&u + second)), [u, v].map(|k| group.to_scalar(&k)));
    agree!(expected; Point::mul_base_add_vartime(&u, &v, &q));
}

fn extreme_widths<C: Curve>(input: &mut Input) {
    let Problem { k, p, product, base_product } = &Problem::<C>::new(input);
    agree!(*product; p.mul_window::<2>(k), p.mul_window::<3>(k), p.mul_window::<8>(k));
    agree!(*product; p.mul_wnaf_vartime::<2>(k), p.mul_wnaf_vartime::<10>(k));
    agree!(*base_product; Point::mul_base_comb::<2>(k), Point::mul_base_comb::<7>(k));
}

fn glv_methods<C: GlvCurve>(input: &mut Input) {
    let problem @ Problem { k, p, product, .. } = &Problem::<C>::new(input);
    usual(problem);
    agree!(*product; p.mul_glv_window::<2>(k), p.mul_glv_window::<8>(k), p.mul_glv_vartime(k), p.mul_glv_jsf_vartime(k));
    interleaved::<C>(input);
}

fn koblitz_methods<C: KoblitzCurve>(input: &mut Input) {
    let problem @ Problem { k, p, product, base_product } = &Problem::<C>::new(input);
    usual(problem);
    agree!(*product; p.mul_tau_window::<3>(k), p.mul_tau_window::<8>(k));
    agree!(*product; p.mul_wtnaf_vartime::<2>(k), p.mul_wtnaf_vartime::<10>(k));
    agree!(*base_product; Point::mul_base_wtnaf_vartime::<4>(k));
    let f = &Group::of::<C>().field;
    agree!(model::Curve::coordinates(*p).map(|(x, y)| (f.square(&x), f.square(&y))); p.frobenius());
    interleaved::<C>(input);
}
