//! ristretto255, by the steps and the constants of RFC 9496, section 4.

use super::edwards::{CURVE25519, Point, to_bytes};
use super::{BigUint, power_of_two};
use curvesmith::Error;
use std::sync::LazyLock;

fn decimal(digits: &str) -> BigUint {
    digits.parse().expect("it is a number")
}

static P: LazyLock<BigUint> = LazyLock::new(|| CURVE25519.p.clone());
static D: LazyLock<BigUint> = LazyLock::new(|| CURVE25519.d.clone());
static SQRT_M1: LazyLock<BigUint> =
    LazyLock::new(|| decimal("19681161376707505956807079304988542015446066515923890162744021073123829784752"));
static SQRT_AD_MINUS_ONE: LazyLock<BigUint> =
    LazyLock::new(|| decimal("25063068953384623474111414158702152701244531502492656460079210482610430750235"));

fn minus(a: &BigUint, b: &BigUint) -> BigUint {
    CURVE25519.minus(a, b)
}

fn is_negative(a: &BigUint) -> bool {
    (a % &*P).bit(0)
}

fn negative(a: &BigUint) -> BigUint {
    minus(&BigUint::ZERO, a)
}

fn abs(a: &BigUint) -> BigUint {
    if is_negative(a) { negative(a) } else { a % &*P }
}

fn sqrt_ratio_m1(u: &BigUint, v: &BigUint) -> (bool, BigUint) {
    let r = u * v.pow(3) * (u * v.pow(7)).modpow(&(&*P >> 3u8), &P);
    let check = v * &r * &r % &*P;
    let (flipped, flipped_i) = (check == negative(u), check == negative(&(u * &*SQRT_M1)));
    (check == u % &*P || flipped, abs(&if flipped || flipped_i { r * &*SQRT_M1 } else { r }))
}

/// A point that stands for the element, or the cause that the crate must give.
pub fn decode(bytes: &[u8]) -> Result<Point, Error> {
    let (s, one) = (BigUint::from_bytes_le(bytes), &BigUint::from(1u8));
    if s >= *P || is_negative(&s) {
        return Err(Error::NonCanonicalPoint);
    }
    let (u1, u2) = (minus(one, &s.pow(2)), one + s.pow(2));
    let v = negative(&(&*D * u1.pow(2) + u2.pow(2)));
    let (was_square, inverse_root) = sqrt_ratio_m1(one, &(&v * u2.pow(2)));
    let (x, y) = (abs(&(s * 2u8 * &inverse_root * &u2)), u1 * inverse_root.pow(2) * u2 * v % &*P);
    if was_square && !is_negative(&(&x * &y)) && y != BigUint::ZERO { Ok((x, y)) } else { Err(Error::NotOnCurve) }
}

/// The bytes of the element that a point stands for.
pub fn encode((x, y): &Point) -> Vec<u8> {
    let one = &BigUint::from(1u8);
    let (u1, u2) = (minus(one, &y.pow(2)), x * y);
    let (_, inverse_root) = sqrt_ratio_m1(one, &(&u1 * u2.pow(2)));
    let (first, second) = (&inverse_root * u1, inverse_root * &u2);
    let z_inverse = &first * &second * &u2;
    let (x, y, inverse) = if is_negative(&(u2 * &z_inverse)) {
        (y * &*SQRT_M1, x * &*SQRT_M1, first * sqrt_ratio_m1(one, &negative(&(one + &*D))).1)
    } else {
        (x.clone(), y.clone(), second)
    };
    let y = if is_negative(&(x * z_inverse)) { negative(&y) } else { y };
    to_bytes(&abs(&(inverse * minus(one, &y))), 32)
}

fn map(bytes: &[u8]) -> Point {
    let (t, one) = (BigUint::from_bytes_le(bytes) % power_of_two(255), &BigUint::from(1u8));
    let r = &*SQRT_M1 * t.pow(2) % &*P;
    let (u, v) = ((&r + one) * minus(one, &D.pow(2)), negative(&(one + &r * &*D)) * (&r + &*D) % &*P);
    let (was_square, s) = sqrt_ratio_m1(&u, &v);
    let (s, c) = if was_square { (s, negative(one)) } else { (negative(&abs(&(s * t))), r.clone()) };
    let n = minus(&(c * minus(&r, one) * (&*D - one).pow(2)), &v);
    (
        CURVE25519.divide(&(&s * v * 2u8), &(n * &*SQRT_AD_MINUS_ONE)),
        CURVE25519.divide(&minus(one, &s.pow(2)), &(one + s.pow(2))),
    )
}

/// The point for 64 uniform bytes.
pub fn from_uniform_bytes(bytes: &[u8]) -> Point {
    CURVE25519.add(&map(&bytes[..32]), &map(&bytes[32..]))
}
