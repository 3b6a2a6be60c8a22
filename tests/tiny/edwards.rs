//! Twisted Edwards curves: every addition, every y, and every scalar by every method, against the affine law.

use crate::below;
use curvesmith::__private::arch::{Stored, Word, words, words_mut, zeroed};
use curvesmith::__private::consteval::ConstPoint;
use curvesmith::__private::group::edwards::equation::{has_small_order, lies_on_the_y_axis, solve_for_x};
use curvesmith::__private::group::law::{Coordinates, Group, PointOf};
use curvesmith::__private::group::number::Number;
use curvesmith::__private::mul::comb::Comb;
use curvesmith::__private::mul::entry::{BaseProduct, PublicSum, SecretProduct};
use curvesmith::__private::mul::method::{FixedBase, VariableBase};
use curvesmith::__private::mul::{radix::Doubling, table::Count, window::Window};
use curvesmith::__private::{Arithmetic, GroupOf, HasFamily, Parameters, Uint};
use curvesmith::field::Element;
use curvesmith::{Error, Point, PrimeGroup, Scalar};

type Affine = (u32, u32);

/// ax² + y² = 1 + dx²y² modulo p, with a generator of order n.
struct Model {
    p: u32,
    a: u32,
    d: u32,
    g: Affine,
    n: u32,
}

impl Model {
    const IDENTITY: Affine = (0, 1);

    fn points(&self) -> Vec<Affine> {
        let Self { p, a, d, .. } = *self;
        let all = (0..p).flat_map(|x| (0..p).map(move |y| (x, y)));
        all.filter(|(x, y)| (a * x * x + y * y) % p == (1 + d * (x * x * (y * y % p) % p)) % p).collect()
    }

    fn add(&self, (x1, y1): Affine, (x2, y2): Affine) -> Affine {
        let Self { p, a, d, .. } = *self;
        let divide = |a: u32, b: u32| (0..p).find(|q| q * b % p == a % p).unwrap();
        let product = [x1, x2, y1, y2].iter().fold(d, |product, factor| product * factor % p);
        (divide(x1 * y2 + x2 * y1, 1 + product), divide(y1 * y2 + (p - a) * x1 * x2, 1 + p - product))
    }

    /// 0·P to (`count` − 1)·P.
    fn multiples(&self, p: Affine, count: u32) -> Vec<Affine> {
        std::iter::successors(Some(Self::IDENTITY), |&sum| Some(self.add(sum, p))).take(count as usize).collect()
    }
}

pub fn element<F: Arithmetic>(number: u32) -> F {
    F::from_integer(&[number as Word]).0
}

#[allow(clippy::unnecessary_cast, reason = "a word may have 64 bits")]
pub fn number<F: Arithmetic>(element: &F) -> u32 {
    words(&element.to_integer())[0] as u32
}

pub fn integer<F: Stored>(number: u32) -> F::Integer {
    let mut integer = zeroed();
    words_mut(&mut integer)[0] = number as Word;
    integer
}

fn coordinates<C: HasFamily>((x, y): Affine) -> Coordinates<C> {
    Coordinates { x: element(x), y: element(y) }
}

fn affine<C: HasFamily>(p: &PointOf<GroupOf<C>>) -> Affine {
    let Coordinates { x, y } = GroupOf::<C>::to_coordinates(p);
    (number(&x), number(&y))
}

/// Points of every order. Each operand is itself made by an addition, so that its Z is not 1.
fn additions<C: HasFamily>(model: &Model) {
    let points = model.points();
    let scaled = |p: Affine| {
        let (mut sum, minus_g) =
            (GroupOf::<C>::from_coordinates(&Coordinates::GENERATOR), (model.p - model.g.0, model.g.1));
        GroupOf::<C>::add(&mut sum, &GroupOf::<C>::from_coordinates(&coordinates(model.add(p, minus_g))));
        sum
    };
    let all: Vec<_> = points.iter().map(|&p| (p, scaled(p))).collect();
    for (q, scaled_q) in &all {
        let (mut entry, mut denominator, mut double) = (zeroed(), zeroed::<<C as Parameters>::Field>(), *scaled_q);
        GroupOf::<C>::write_fraction(&mut entry, &mut denominator, scaled_q);
        denominator.invert_in_place();
        GroupOf::<C>::divide(&mut entry, &denominator);
        GroupOf::<C>::double(&mut double);
        assert_eq!(affine::<C>(&double), model.add(*q, *q));
        assert_eq!(GroupOf::<C>::is_identity(scaled_q).declassify(), *q == Model::IDENTITY);

        let count = all.len() as u32;
        for (p, scaled_p) in below(count, 8).into_iter().map(|i| all[i as usize]) {
            let [mut sum, mut mixed, mut difference] = [scaled_p; 3];
            GroupOf::<C>::add(&mut sum, scaled_q);
            GroupOf::<C>::add_mixed(&mut mixed, &mut { entry });
            GroupOf::<C>::add_mixed_vartime(&mut difference, &mut { entry }, true);
            assert_eq!([sum, mixed].map(|sum| affine::<C>(&sum)), [model.add(p, *q); 2], "{p:?} + {q:?}");
            assert_eq!(model.add(affine::<C>(&difference), *q), p, "{p:?} − {q:?}");
        }
    }
}

fn decompression<C: HasFamily>(model: &Model) {
    let points = model.points();
    let h = points.len() as u32 / model.n;
    for (y, parity) in (0..model.p).flat_map(|y| [(y, 0), (y, 1)]) {
        let expected = points.iter().copied().find(|p| p.1 == y && (p.0 % 2 == parity || p.0 == 0));
        let mut p = coordinates::<C>((0, y));
        assert_eq!(solve_for_x(&mut p, parity as Word).map(|()| (number(&p.x), y)), expected.ok_or(Error::NotOnCurve));
        assert_eq!(lies_on_the_y_axis::<C>(&p.y), expected == Some((0, y)));
        if let Some(expected) = expected {
            assert_eq!(has_small_order(&p), model.multiples(expected, h + 1).last() == Some(&Model::IDENTITY));
        }
    }
}

fn methods<C: PrimeGroup>(model: &Model) {
    let (n, scalar) = (model.n, |k| -> Uint<C> { integer::<<C as Parameters>::Order>(k) });
    let multiples = model.multiples(model.g, n);
    for k in 0..n {
        let (mut product, i) = (zeroed::<BaseProduct<C>>(), 1 + k * 7 % (n - 1));
        product.start_base(&Number { uint: scalar(k) });
        let (k_times_g, p) = (product.finish().coordinates(), coordinates(multiples[i as usize]));
        assert_eq!((number(&k_times_g.x), number(&k_times_g.y)), multiples[k as usize], "{k}·G");
        let combs = [Comb::<GroupOf<C>, Count<2>, 1>::multiply_base, Comb::<GroupOf<C>, Count<4>, 2>::multiply_base];
        assert_eq!(combs.map(|comb| affine::<C>(&comb(&scalar(k)))), [multiples[k as usize]; 2], "{k}·G");
        let windows =
            [Window::<Doubling<GroupOf<C>>, Count<2>>::multiply, Window::<Doubling<GroupOf<C>>, Count<8>>::multiply];
        let products = windows.map(|window| affine::<C>(&window(&scalar(k), &p)));
        assert_eq!(products, [multiples[(k * i % n) as usize]; 2], "{k}·({i}·G)");
    }

    // The public types take the identity from the group, where it is not all zeros.
    let (g, zero) = (Point::<C>::GENERATOR, Point::<C>::IDENTITY);
    assert_eq!([g + zero, zero + g, Point::default() + g], [g; 3]);
    assert_ne!(g, zero);
    let mut sum = zero;
    for k in (0..=u64::from(n)).map(Scalar::from) {
        assert_eq!([Point::mul_base(&k), g * k, g.mul_window::<2>(&k), g.mul_wnaf_vartime::<3>(&k)], [sum; 4]);
        assert_eq!(Point::sum_of_products_vartime([(k, g), (k, zero), (Scalar::ONE, g)]), sum + g);
        assert_eq!([Point::mul_base_add_vartime(&k, &k, &g), Point::mul_add(&k, &g, &k, &g)], [sum.double(); 2]);
        assert_eq!(zero * k, zero);
        sum += g;
    }

    // Q may lie outside the subgroup, as an Ed25519 key may, and then v must not be changed by a multiple of n.
    let mut points = model.points();
    points.retain(|&q| !has_small_order(&coordinates::<C>(q)));
    for q in below(points.len() as u32, 24).into_iter().map(|i| points[i as usize]) {
        for (v, product) in (0..).zip(model.multiples(q, n)) {
            let (u, mut sum) = ((v * 5 + q.0) % n, zeroed::<PublicSum<C>>());
            sum.start_vartime(&Number { uint: scalar(u) }, &Number { uint: scalar(v) }, &coordinates(q));
            while !sum.step_vartime() {}
            assert_eq!(affine::<C>(sum.point()), model.add(multiples[u as usize], product), "{u}·G + {v}·{q:?}");
        }
    }
}

macro_rules! curves {
    ($($name:ident: $p:literal, $a:literal, $d:literal, $gx:literal, $gy:literal, $n:literal, $h:literal;)*) => {$(
        mod $name {
            use super::*;
            use crate::affine::hex;

            curvesmith::field!(pub struct Prime: Montgomery($p));
            curvesmith::__private::edwards_curve! {
                pub struct Tiny { field: Element<Prime>, a: $a, d: $d, gx: $gx, gy: $gy, n: $n, h: $h }
            }

            fn model() -> Model {
                Model { p: hex($p), a: hex($a), d: hex($d), g: (hex($gx), hex($gy)), n: hex($n) }
            }

            #[test]
            fn additions_follow_the_affine_law() {
                assert_eq!(model().points().len() as u32, $h * hex($n));
                additions::<Tiny>(&model());
            }

            #[test]
            fn compile_time_points_follow_the_affine_law() {
                let g = ConstPoint::generator(Tiny::DOMAIN);
                let sum = g.add(Tiny::DOMAIN, &g.neg(Tiny::DOMAIN));
                assert!(sum.is_identity() && sum.double(Tiny::DOMAIN, 1).is_identity());
                assert_eq!(affine::<Tiny>(&sum.constant(Tiny::DOMAIN)), Model::IDENTITY);
                let mut thrice = g.double(Tiny::DOMAIN, 1).constant(Tiny::DOMAIN);
                GroupOf::<Tiny>::add(&mut thrice, &g.constant(Tiny::DOMAIN));
                assert_eq!(affine::<Tiny>(&thrice), model().multiples(model().g, 4)[3]);
            }

            #[test]
            fn every_y_gives_its_point_and_small_order_is_found() {
                decompression::<Tiny>(&model());
            }

            #[test]
            fn every_method_gives_every_multiple() {
                methods::<Tiny>(&model());
            }
        }
    )*};
}

// Each row is p, a, d, gx, gy, n and h, and its name says what a and p are.
curves! {
    a_minus_1_p_5_mod_8: "e5", "e4", "6", "9", "4a", "35", 4;
    a_minus_1_p_5_mod_8_cofactor_8: "1fd", "1fc", "58", "a7", "17b", "43", 8;
    a_1_p_3_mod_4: "97", "1", "3", "73", "19", "29", 4;
    a_9_p_1_mod_64: "c1", "9", "13", "97", "3d", "2b", 4;
}
