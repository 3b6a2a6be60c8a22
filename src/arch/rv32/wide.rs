//! The pieces of a whole product of any length.

use super::{linear, registers, window};
use crate::arch::Word;
use crate::arch::choices::SMALL_PRIME_KERNELS;
use crate::arch::common::rows::{Product, Rows, impl_rows};
use crate::arch::kernels::Backend;

// SAFETY: the kernels keep the contracts of `Rows`, and each product takes the lengths for which it is named.
impl_rows!(unsafe for Backend);

const fn whole<const N: usize, const SQUARE: bool>() -> Option<Product> {
    match N {
        _ if SMALL_PRIME_KERNELS => Some(window::product::<N>),
        ..=registers::WORDS => Some(registers::product::<N, SQUARE>),
        _ => None,
    }
}

/// Adds a2 times the word at a1 + `.Lcs.at`, and the carry in t0, to the word at a0 + `.Lcs.at`. Spoils a4, a5 and t1.
macro_rules! step {
    () => {
        r"
        lw a4, .Lcs.at(a0); lw a5, .Lcs.at(a1)
        add a4, a4, t0; sltu t0, a4, t0
        mulhu t1, a5, a2; add t0, t0, t1
        mul a5, a5, a2; add a4, a4, a5; sltu a5, a4, a5; add t0, t0, a5
        sw a4, .Lcs.at(a0)
        "
    };
}

/// [`Rows::ADD_MULTIPLE`].
#[unsafe(naked)]
unsafe extern "C" fn add_multiple(t: *mut Word, a: *const Word, factor: Word, words: usize) -> Word {
    kernel!("add_row(t, a, factor, words)" =>
        r"
        slli a3, a3, 2; add a3, a3, a0
        li t0, 0
        .set .Lcs.at, 0
    1:  ",
        step!(),
        r"
        addi a0, a0, 4; addi a1, a1, 4
        bne a0, a3, 1b
        mv a0, t0
        ret
        ",
    )
}

/// [`add_multiple`], unrolled.
// SAFETY: it keeps the C convention, and reads and writes within the two arrays.
#[unsafe(naked)]
extern "C" fn add_row<const N: usize>(t: &mut [Word; N], a: &[Word; N], factor: Word) -> Word {
    kernel!(N: "add_row(t, a, factor)" =>
        "li t0, 0; .set .Lcs.at, 0; .rept {n}", step!(), ".set .Lcs.at, .Lcs.at + 4; .endr; mv a0, t0; ret";
        n = const N,
    )
}

/// [`Rows::DOUBLE_AND_ADD_SQUARES`]. It is the loop of `diagonal` in [`registers`].
#[unsafe(naked)]
unsafe extern "C" fn double_and_add_squares(t: *mut Word, a: *const Word, end: *const Word) {
    kernel!("add_squares(t, a, end)" =>
        r"
        li t0, 0
    1:  lw a3, 0(a1); lw a4, 0(a0); lw a5, 4(a0)
        mul t1, a3, a3; mulhu a3, a3, a3; add t1, t1, t0
        srli t0, a4, 31; slli a4, a4, 1
        add a4, a4, t1; sltu t1, a4, t1; add a3, a3, t1
        srli t1, a5, 31; slli a5, a5, 1; add a5, a5, t0
        add a5, a5, a3; sltu t0, a5, a3; add t0, t0, t1
        sw a4, 0(a0); sw a5, 4(a0)
        addi a0, a0, 8; addi a1, a1, 4
        bne a1, a2, 1b
        ret
    "
    )
}
