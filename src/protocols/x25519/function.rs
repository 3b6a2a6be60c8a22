//! The function X25519(k, u) of RFC 7748, section 5, from bytes to bytes.

use crate::arch::{Mask, Stored, Wiped, plain_struct, uint, zeroed};
use crate::curves::curve25519::{Curve25519, Element25519};
use crate::field::arithmetic::Arithmetic;
use crate::group::montgomery::MontgomeryCurve;
use crate::mul::entry::XProduct;
use crate::protocols::little_endian::{self, Number};

/// The u of the generator.
pub const GENERATOR: [u8; 32] = {
    let mut u = [0; 32];
    u[0] = Curve25519::GENERATOR_X as u8;
    u
};

plain_struct! {
    /// The function under way. It starts from all zeros, and its owner wipes it.
    pub struct Function[] for [] {
        /// The multiplication.
        pub product: XProduct<Curve25519>,
    }
}

impl Function {
    /// Decodes k and u, and begins. The top bit of u is ignored, and the rest may be p or more.
    #[inline]
    pub fn start(&mut self, k: &[u8; 32], u: &[u8; 32]) {
        let (mut scalar, mut x) = (Wiped::<Number>::zeroed(), zeroed());
        little_endian::read_clamped(&mut scalar.0, k);
        little_endian::read(&mut x, u);
        little_endian::take_top_bit(&mut x);
        self.product.start(&scalar.0, Element25519::from_stored(&x));
    }

    /// Takes a step, and returns whether the result is there.
    #[inline(always)]
    pub fn step(&mut self) -> bool {
        self.product.step()
    }

    /// Encodes the result after the last step, and returns whether it is all zeros.
    #[inline]
    pub fn write(&mut self, bytes: &mut [u8; 32]) -> Mask {
        // This field stores plain numbers, so exporting twice does no harm.
        let u = self.product.x();
        u.convert_to_integer();
        little_endian::write(u.stored(), bytes);
        uint::is_zero(u)
    }
}
