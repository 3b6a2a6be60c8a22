//! Blinds from a generator's bytes. Any bytes at all make blinds that are in range and not 0, so nothing is drawn again,
//! and a poor generator costs only the blinding.

use crate::arch::zeroed;
use crate::field::arithmetic::Arithmetic;
use crate::group::law::Coordinates;
use crate::group::number::Number;
use crate::group::parameters::{Coordinate, Parameters};
use crate::mul::entry::{BlindedLadder, Blinds, GroupOf, HasFamily, blinded_base_product, blinded_product};
use crate::types::random::Source;
use crate::{ByteArray, Curve, Error};

/// Draws an element whose number is odd, and a bit shorter than the field's.
#[inline(never)]
pub fn draw_factor<F: Arithmetic>(factor: &mut F, fill: &mut Source<'_>) -> Result<(), Error> {
    let mut bytes = F::Bytes::ZERO;
    let filled = fill(bytes.as_mut());
    if let [first, ..] = bytes.as_mut() {
        *first &= const { 0x7f >> (8 * F::Bytes::LEN - F::SPEC.bits) };
    }
    if let [.., last] = bytes.as_mut() {
        *last |= 1;
    }
    let in_range = factor.read(bytes.as_ref());
    debug_assert!(in_range, "a blind is out of range");
    filled
}

/// Draws a number from 1 to n − 1, as the product of two factors.
///
/// A factor is uniform on an arithmetic progression that holds at least a quarter of the numbers. By the inequality of
/// Pólya and Vinogradov, the product of two is within about 8·ln(n)/√n of uniform.
#[inline(never)]
pub fn draw_number<C: Parameters>(number: &mut Number<C>, fill: &mut Source<'_>) -> Result<(), Error> {
    let [factor, other] = &mut zeroed::<[C::Order; 2]>();
    draw_factor(factor, fill)?;
    draw_factor(other, fill)?;
    number.set_product(&Number::from_residue(other), factor);
    Ok(())
}

#[inline(never)]
fn draw_blinds<C: Parameters>(blinds: &mut Blinds<C>, fill: &mut Source<'_>) -> Result<(), Error> {
    draw_number::<C>(&mut blinds.share, fill)?;
    blinds.factors.iter_mut().try_for_each(|factor| draw_factor(factor, fill))
}

/// Sets `product` to k·G, under fresh blinds.
#[inline]
pub fn multiply_base<C: HasFamily>(
    product: &mut Coordinates<C>,
    k: &Number<C>,
    fill: &mut Source<'_>,
) -> Result<(), Error> {
    let blinds = &mut zeroed();
    draw_blinds(blinds, fill).map(|()| blinded_base_product(product, k, blinds))
}

/// Sets `product` to k·P, under fresh blinds.
#[inline]
pub fn multiply<C: HasFamily>(
    product: &mut Coordinates<C>,
    k: &Number<C>,
    p: &Coordinates<C>,
    fill: &mut Source<'_>,
) -> Result<(), Error> {
    let blinds = &mut zeroed();
    draw_blinds(blinds, fill).map(|()| blinded_product(product, k, p, blinds))
}

/// Runs one ladder for k·P, given the x of P, on fresh random coordinates. It gives `None` if the generator fails, since
/// passing an [`Error`] up takes 30 bytes of flash at each level.
#[inline(never)]
pub fn multiply_once<C: Curve>(
    ladder: &mut BlindedLadder<GroupOf<C>>,
    k: &Number<C>,
    x: &Coordinate<C>,
    fill: &mut Source<'_>,
) -> Option<()> {
    let factor = &mut zeroed();
    draw_factor(factor, fill).ok().map(|()| ladder.run(k, x, factor))
}

/// Adds `factor`·`secret` to `sum`, one fresh share of the secret at a time.
#[cfg(feature = "digest")]
#[inline(never)]
pub fn add_product<C: Parameters>(
    sum: &mut Number<C>,
    factor: &C::Order,
    secret: &Number<C>,
    fill: &mut Source<'_>,
) -> Result<(), Error> {
    let (b, shares) = (&mut zeroed(), &mut zeroed());
    draw_number(b, fill)?;
    crate::mul::entry::into_shares(shares, secret, b);
    for share in shares {
        share.multiply(factor);
        sum.add(share);
    }
    Ok(())
}
