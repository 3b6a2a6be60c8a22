//! A public key by way of the Edwards form of the curve, whose generator has a comb (RFC 7748, section 4.1).

use crate::arch::{Stored, Wiped};
use crate::curves::curve25519::{Edwards25519, Element25519};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::mul::entry::BaseProduct;
use crate::protocols::little_endian;

/// X25519(k, 9). The product is not the identity, so its y is not 1.
#[inline]
pub fn public_key(k: &[u8; 32]) -> [u8; 32] {
    let scalar = &mut Wiped::zeroed().0;
    little_endian::read_scalar(scalar, k);
    let product = &mut Wiped::<BaseProduct<Edwards25519>>::zeroed().0;
    product.start_base(scalar);

    let (y, one, mut bytes) = (&product.finish().coordinates().y, &Element25519::ONE, [0; 32]);
    formula! {
        let u = one + y;
        let denominator = one - y;
    }
    denominator.invert_in_place();
    formula!(u *= denominator;); // u = (1 + y)/(1 − y)
    u.convert_to_integer();
    little_endian::write(u.stored(), &mut bytes);
    bytes
}
