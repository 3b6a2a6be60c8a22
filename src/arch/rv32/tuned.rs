//! The fields for which this core has a better product than that of any modulus.

use super::{p256, window};
use crate::arch::choices::SMALL_PRIME_KERNELS;
use crate::arch::{Modulus, Named, Shape, Word};

/// Whether [`mul`] has the field's product, and its square unless the field is `small`.
pub const fn has_products<M: Modulus<N>, const N: usize>() -> bool {
    let shape = Shape::of::<M, N>();
    if SMALL_PRIME_KERNELS {
        shape.montgomery || window::folds(shape)
    } else {
        matches!(shape.named, Named::P256) && !shape.small
    }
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
        match Shape::of::<M, N>() {
            Shape { named: Named::P256, small: false, .. } => p256::mul::<SQUARE>,
            Shape { named: Named::P256, .. } => p256::looped_mul,
            Shape { montgomery: true, .. } => montgomery::<M, N>,
            _ => window::pseudo_mersenne_mul::<M, N>,
        }
    };
    // SAFETY: the kernel is the one for this field.
    unsafe { kernel(out, a, b) }
}

/// One function per field, so that no call site has to load the modulus.
#[inline(never)]
unsafe extern "C" fn montgomery<M: Modulus<N>, const N: usize>(out: *mut Word, a: *const Word, b: *const Word) {
    // SAFETY: the pointers are an `Op`'s, and p has `N` words.
    unsafe { window::mul::<N>(out, a, b, const { &M::P }.as_ptr(), M::NEG_INVERSE) }
}
