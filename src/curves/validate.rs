//! The checks of domain parameters that are too slow for every build (López's thesis, chapter 2; SEC 1, section 3.1).

use crate::consteval::{Big, Domain, FieldKind, FieldSpec};
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;
use crate::mul::family::GroupOf;
use crate::mul::subgroup::order_divides_n;
use crate::{Curve, Error};

/// Checks what declaring a curve does not: call it once, in a test. It is slow, and large for firmware.
///
/// **It accepts a binary field whose degree m is composite.** Weil descent attacks curves over many such fields, so
/// choose a prime m, as every built-in binary curve has.
///
/// ```
/// assert_eq!(curvesmith::curves::validate::<curvesmith::curves::K233>(), Ok(()));
/// ```
///
/// # Errors
///
/// The first that applies of [`Error::ModulusNotPrime`], [`Error::ReduciblePolynomial`], [`Error::OrderNotPrime`],
/// [`Error::WrongOrder`], [`Error::OutsideHasseBound`], [`Error::Anomalous`] and [`Error::SmallEmbeddingDegree`].
pub fn validate<C: Curve>() -> Result<(), Error> {
    check(C::DOMAIN, || order_divides_n::<GroupOf<C>>(&Coordinates::GENERATOR))
}

fn check(curve: &Domain, n_annihilates_generator: fn() -> bool) -> Result<(), Error> {
    let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
    let (field, order) = (curve.field, &curve.order);
    require(field.is_binary() || is_prime(&FieldSpec::montgomery(field.p)), Error::ModulusNotPrime)?;
    require(matches!(field.kind, FieldKind::Prime(_)) || is_irreducible(field), Error::ReduciblePolynomial)?;
    require(is_prime(order), Error::OrderNotPrime)?;
    require(n_annihilates_generator(), Error::WrongOrder)?;
    require(curve.within_hasse_bound(), Error::OutsideHasseBound)?;
    require(!order.p.equals(&field.p), Error::Anomalous)?;
    let q = order.element(&field.size.div_rem(&order.p).1);
    let mut powers = core::iter::successors(Some(q), |power| Some(order.mul(power, &q)));
    require(!powers.by_ref().take(100).any(|power| power.equals(&order.one)), Error::SmallEmbeddingDegree)
}

/// Miller and Rabin's test. Its 48 bases grow from the candidate itself, so that none can be built to fool a fixed list.
fn is_prime(ring: &FieldSpec) -> bool {
    let (even, minus_one) = (ring.p.sub(&Big::ONE), ring.small(-1));
    let twos = (0..ring.bits).take_while(|&position| !even.bit(position)).count();
    let mut seed =
        ring.p.0.iter().fold(0u64, |seed, word| (seed ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29));
    (0..48).all(|_| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let base = ring.small((seed >> 8).into());
        let power = ring.pow(&base, &even.shr(twos));
        let mut squares = core::iter::successors(Some(power), |power| Some(ring.square(power))).take(twos);
        base.is_zero() || power.equals(&ring.one) || squares.any(|square| square.equals(&minus_one))
    })
}

/// Rabin's test: z^(p^m) = z, and z^(p^d) − z is invertible for each proper divisor d of m.
fn is_irreducible(ring: &FieldSpec) -> bool {
    let z = ring.element(&ring.p);
    let mut conjugate = z;
    (1..=ring.degree).all(|d| {
        conjugate = ring.pow(&conjugate, &ring.p);
        let difference = ring.sub(&conjugate, &z);
        if d == ring.degree {
            difference.is_zero()
        } else {
            !ring.degree.is_multiple_of(d) || ring.mul(&difference, &ring.invert(&difference)).equals(&ring.one)
        }
    })
}
