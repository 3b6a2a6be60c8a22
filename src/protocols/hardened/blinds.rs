//! Blinds from a generator's bytes. Any bytes at all make blinds that are in range and not 0, so nothing is drawn again,
//! and a poor generator costs only the blinding.

use crate::arch::{Stored, Wiped, wipe_bytes};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::law::Coordinates;
use crate::group::parameters::{Parameters, Uint};
use crate::mul::entry::{Blinds, HasFamily, blinded_base_product, blinded_product};
use crate::{ByteArray, Error, FillResult};

/// Fills bytes. It is a trait object so that a program has one copy of each operation, whatever its generators.
pub type Generator<'a> = dyn FnMut(&mut [u8]) -> Result<(), Error> + 'a;

/// A caller's closure as a [`Generator`].
#[inline(always)]
pub fn generator<R: FillResult>(mut fill: impl FnMut(&mut [u8]) -> R) -> impl FnMut(&mut [u8]) -> Result<(), Error> {
    move |bytes| fill(bytes).check()
}

/// Draws an element whose number is odd, and a bit shorter than the field's.
#[inline(never)]
pub fn draw_factor<F: Arithmetic>(factor: &mut F, fill: &mut Generator<'_>) -> Result<(), Error> {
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
    wipe_bytes(bytes.as_mut());
    filled
}

/// Draws a number from 1 to n − 1, as the product of two factors.
///
/// A factor is uniform on an arithmetic progression that holds at least a quarter of the numbers. By the inequality of
/// Pólya and Vinogradov, the product of two is within about 8·ln(n)/√n of uniform.
#[inline(never)]
pub fn draw_number<C: Parameters>(number: &mut Uint<C>, fill: &mut Generator<'_>) -> Result<(), Error> {
    let (number, other) = (C::Order::from_stored_mut(number), &mut Wiped::<C::Order>::zeroed().0);
    draw_factor(number, fill)?;
    draw_factor(other, fill)?;
    formula!(number *= other;);
    Ok(())
}

#[inline(never)]
fn draw_blinds<C: Parameters>(blinds: &mut Blinds<C>, fill: &mut Generator<'_>) -> Result<(), Error> {
    draw_number::<C>(&mut blinds.share, fill)?;
    blinds.factors.iter_mut().try_for_each(|factor| draw_factor(factor, fill))
}

/// Sets `product` to k·G, under fresh blinds.
#[inline]
pub fn multiply_base<C: HasFamily>(
    product: &mut Coordinates<C>,
    k: &Uint<C>,
    fill: &mut Generator<'_>,
) -> Result<(), Error> {
    let blinds = &mut Wiped::zeroed().0;
    draw_blinds(blinds, fill).map(|()| blinded_base_product(product, k, blinds))
}

/// Sets `product` to k·P, under fresh blinds.
#[inline]
pub fn multiply<C: HasFamily>(
    product: &mut Coordinates<C>,
    k: &Uint<C>,
    p: &Coordinates<C>,
    fill: &mut Generator<'_>,
) -> Result<(), Error> {
    let blinds = &mut Wiped::zeroed().0;
    draw_blinds(blinds, fill).map(|()| blinded_product(product, k, p, blinds))
}

/// Adds `factor`·`secret` to a plain number, one fresh share of the secret at a time.
#[cfg(feature = "digest")]
#[inline(never)]
pub fn add_product<C: Parameters>(
    sum: &mut Uint<C>,
    factor: &C::Order,
    secret: &Uint<C>,
    fill: &mut Generator<'_>,
) -> Result<(), Error> {
    let (sum, b, shares) = (C::Order::from_stored_mut(sum), &mut Wiped::zeroed().0, &mut Wiped::zeroed().0);
    draw_number::<C>(b, fill)?;
    crate::mul::entry::into_shares::<C>(shares, secret, b);
    for share in shares {
        let share = C::Order::from_stored_mut(share);
        formula! {
            share *= factor;
            sum += share;
        }
    }
    Ok(())
}
