//! The product modulo secp256k1's p = 2^256 − 2^32 − 977, or any other with a small number in place of 977.

use super::karatsuba::{leave, with_product};
use crate::arch::{Modulus, Word};

/// a·b mod p, or a² mod p if `SQUARE`.
///
/// # Safety
///
/// `M` is `Named::Secp256k1`, and each pointer is to 8 words.
#[unsafe(naked)]
pub unsafe extern "C" fn mul<M: Modulus<N>, const N: usize, const SQUARE: bool>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
) {
    with_product!(M: "mul|square[{square}](out, a, b)" => SQUARE, "bl {reduce}", reduce = sym reduce_and_leave::<M, N>)
}

/// The end of [`mul`].
#[unsafe(naked)]
unsafe extern "C" fn reduce_and_leave<M: Modulus<N>, const N: usize>() {
    kernel!("part" =>
        include_str!("constant.s"), include_str!("fold.s"), leave!();
        c0 = const M::REDUCTION.offset() as u16, c1 = const 1,
    )
}
