//! Montgomery curves: the ladder on every x, of the curve or of its twist, and every scalar, against chords and tangents.

use crate::below;
use crate::edwards::{element, integer};
use curvesmith::__private::arch::{words, zeroed};
use curvesmith::__private::group::montgomery::MontgomeryCurve;
use curvesmith::__private::mul::entry::{SecretProduct, XProduct};
use curvesmith::field::Element;

/// The x of 0·P, 1·P and so on, where the identity's is 0. P lies on by² = x³ + ax² + x, with a b that suits its x.
fn multiples(p: u32, a: u32, x: u32) -> impl Iterator<Item = u32> {
    let (b, y) = Some((x * x * (x + a) + x) % p).filter(|&b| b != 0).map_or((1, 0), |b| (b, 1));
    let divide = move |a: u32, b: u32| (0..p).find(|q| q * b % p == a % p).unwrap();
    let add = move |sum: Option<(u32, u32)>| {
        let Some((x1, y1)) = sum else { return Some((x, y)) };
        let slope = match x1 == x {
            true if (y1 + y) % p == 0 => return None,
            true => divide(3 * x * x + 2 * a * x + 1, 2 * b * y),
            false => divide(p + y1 - y, p + x1 - x),
        };
        let x3 = (b * slope * slope + 3 * p - a - x - x1) % p;
        Some((x3, (slope * (p + x - x3) + p - y) % p))
    };
    std::iter::successors(Some(None), move |&sum| Some(add(sum))).map(|sum| sum.unwrap_or_default().0)
}

fn check<C: MontgomeryCurve>(p: u32) {
    for x in below(p, 64) {
        for (k, expected) in (0..p.next_power_of_two()).zip(multiples(p, C::A as u32, x)) {
            let mut product = zeroed::<XProduct<C>>();
            product.start(&integer::<C::Field>(k), &element(x));
            while !product.step() {}
            assert_eq!(words(product.x())[0] as u32, expected, "{k} times the point with x = {x}");
        }
    }
}

macro_rules! curves {
    ($($test:ident: $p:literal, $a:literal;)*) => {$(
        #[test]
        fn $test() {
            curvesmith::field!(struct Prime: Montgomery($p));
            struct Tiny;
            impl MontgomeryCurve for Tiny {
                type Field = Element<Prime>;
                const A: u64 = $a;
                const GENERATOR_X: u64 = 9;
            }
            check::<Tiny>(crate::affine::hex($p));
        }
    )*};
}

// A² − 4 is a square modulo 61 for the second A, and none for the first or on Curve25519.
curves! {
    the_ladder_is_right_with_one_point_of_order_2: "3d", 6;
    the_ladder_is_right_with_three_points_of_order_2: "3d", 14;
    the_ladder_is_right_for_p_3_mod_4: "3b", 6;
}
