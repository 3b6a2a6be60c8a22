//! The fast kernels of prime fields: unrolled, generic in the length, and with the modulus as a constant.
//!
//! Each is for `call!`, with out, a and b. It touches N words of each, and reads a word before it writes over it.

use super::DSP;
use super::operation::*;
use crate::arch::choices::SMALL_PRIME_KERNELS;
use crate::arch::{MAX_BITS, Modulus, Named, SMALL_FACTOR_BITS, Shape, Word, limbs};

/// Assembles files after the macros of `modular.s`.
macro_rules! modular_asm {
    ($claim:expr => $($file:literal)+, $($operands:tt)*) => {
        kernel!(M: $claim =>
            include_str!("registers.s"), include_str!("modular.s"), $(include_str!($file)),+; n = const N, $($operands)*
        )
    };
}

const _: () = assert!(limbs(MAX_BITS) <= 18, "`modular.s` knows 18 words of a modulus");

// The ways to reduce a product: those of `reduce.s`, of `p256.s`, of `p384.s` and of `p448.s`, and none.
const MONTGOMERY: u8 = 0;
const MONTGOMERY_NEAR_POWER: u8 = 1;
const FOLD: u8 = 2;
pub const P256: u8 = 3;
const P384: u8 = 4;
pub const P448: u8 = 5;
pub const UNCOVERED: u8 = 6;

/// The fastest way that is right for this modulus.
pub const fn method<M: Modulus<N>, const N: usize>() -> u8 {
    let Shape { named, montgomery, gap_words: gap, spare_bits: shift, .. } = Shape::of::<M, N>();
    if matches!(named, Named::P256) {
        P256
    } else if matches!(named, Named::P384) && DSP {
        P384
    } else if matches!(named, Named::P448) {
        P448
    } else if montgomery {
        if shift == 0 && gap <= 5 { MONTGOMERY_NEAR_POWER } else { MONTGOMERY }
    } else {
        // In the terms of `fold`: with no shift y ≤ c, and otherwise y < 2^shift + 4c, which must fit a word, as must
        // c·2^shift. In both cases (y + 2)·c ≤ 2^BITS keeps x + y·c below 2p.
        let c = M::P[0].wrapping_neg() as u128;
        let y = (1 << shift) + 4 * c;
        let unaligned_fits = gap == 1 && c << shift <= Word::MAX as u128 && y <= Word::MAX as u128;
        let is_short = gap <= 3 && 2 * gap <= N;
        if is_short && (shift == 0 || unaligned_fits && ((y + 2) * c).ilog2() < M::BITS as u32) {
            FOLD
        } else {
            UNCOVERED
        }
    }
}

/// Whether the reduction is so short that a compact build has room for it.
pub const fn reduces_briefly<M: Modulus<N>, const N: usize>() -> bool {
    matches!(method::<M, N>(), P256 | P384 | P448 | FOLD)
}

/// The bytes that `product` reserves on the stack, and `reduce` frees.
const fn frame(n: usize) -> usize {
    4 * (2 * n + 6)
}

#[unsafe(naked)]
pub unsafe extern "C" fn linear<M: Modulus<N>, const N: usize, const OPERATION: u8>() {
    modular_asm!(operation!("(out, a, b) keeps=r0,r6,r7") =>
        "linear.s",
        compact = const SMALL_PRIME_KERNELS as u8,
        p448 = const (method::<M, N>() == P448) as u8,
        operation = const OPERATION,
        ADD = const ADD,
        ADD_LAZY = const ADD_LAZY,
        SUB = const SUB,
        SUB_TWICE = const SUB_TWICE,
        NEGATE_IF = const NEGATE_IF,
        THREE_HALVES = const THREE_HALVES,
    )
}

#[unsafe(naked)]
pub unsafe extern "C" fn product<M: Modulus<N>, const N: usize, const SQUARE: bool>() {
    kernel!(M: "mul|square[{square}](out, a, b) keeps=r0,r6,r7" =>
        include_str!("registers.s"),
        include_str!("product.s");
        n = const N,
        square = const SQUARE as u8,
        looped = const SMALL_PRIME_KERNELS as u8,
        frame = const frame(N),
        reduce = sym reduce::<M, N>,
    )
}

/// The second half of `product`, which its two forms share.
#[unsafe(naked)]
unsafe extern "C" fn reduce<M: Modulus<N>, const N: usize>() {
    modular_asm!("part" =>
        "p384.s" "p448.s" "reduce.s",
        P384 = const P384,
        P448 = const P448,
        method = const method::<M, N>(),
        MONTGOMERY = const MONTGOMERY,
        MONTGOMERY_NEAR_POWER = const MONTGOMERY_NEAR_POWER,
        gap_words = const Shape::of::<M, N>().gap_words,
        spare_bits = const Shape::of::<M, N>().spare_bits,
        execute_only = const cfg!(execute_only) as u8,
        neg_inverse = const M::NEG_INVERSE,
        frame = const frame(N),
        add = sym linear::<M, N, ADD>,
    )
}

#[unsafe(naked)]
pub unsafe extern "C" fn p256<const SQUARE: bool>() {
    kernel!("mul|square[{square}](out, a, b) n=8 p=p256 montgomery=1 keeps=r0,r6,r7" =>
        include_str!("registers.s"),
        include_str!("eight.s"),
        include_str!("p256.s");
        montgomery = const 1,
        compact = const SMALL_PRIME_KERNELS as u8,
        square = const SQUARE as u8,
    )
}

/// It takes the factor too, and is for the method `P448` alone.
#[unsafe(naked)]
pub unsafe extern "C" fn p448_multiple<M: Modulus<N>, const N: usize>() {
    modular_asm!("add_multiple(out, a, b, factor) keeps=r0,r6,r7" =>
        "p448_multiple.s", factor_bits = const SMALL_FACTOR_BITS)
}
