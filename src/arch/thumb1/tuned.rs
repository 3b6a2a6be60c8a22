//! The fields for which this core has a better product than that of any modulus.

use super::{p256, p384, secp256k1};
use crate::arch::{Modulus, Named, Shape, Word};

/// Whether [`mul`] has the field's product, and its square unless the field is `small`.
pub const fn has_products<M: Modulus<N>, const N: usize>() -> bool {
    let shape = Shape::of::<M, N>();
    (matches!(shape.named, Named::P256 | Named::P384) || secp256k1::serves(shape, N)) && !shape.rare
}

/// Writes a·b, or a² if `SQUARE`.
///
/// # Safety
///
/// The pointers are those of an `Op` on a field that [`has_products`] accepts.
#[inline(always)]
pub unsafe fn mul<M: Modulus<N>, const N: usize, const SQUARE: bool>(out: *mut Word, a: *const Word, b: *const Word) {
    debug_assert!(const { has_products::<M, N>() });
    let kernel = const {
        match Shape::of::<M, N>().named {
            Named::P256 => p256::mul::<SQUARE>,
            Named::P384 => p384::mul::<M, N, SQUARE>,
            _ => secp256k1::mul::<M, N, SQUARE>,
        }
    };
    // SAFETY: the kernel is the one for this field.
    unsafe { kernel(out, a, b) }
}
