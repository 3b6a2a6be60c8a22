//! The whole product and square of up to eight words, held in registers.
//!
//! | Words of a | Low half of the product | High half | Word of b | Spare |
//! |---|---|---|---|---|
//! | s0–s7 | s8–s10, t0–t4 | t5, t6, a3–a7, a2 | a1 | a0 |
//!
//! A shorter number takes the top places, and the code for the places below is left out.

use crate::arch::Word;

/// The most words in an operand.
pub const WORDS: usize = 8;

/// Restores the registers that `multiply!` saved.
macro_rules! restore {
    () => {
        r"
        .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
            lw s\i, 4 * \i(sp)
        .endr
        addi sp, sp, 48
        "
    };
}
pub(super) use restore;

/// Saves s0–s10, and a0 at 44(sp). Then leaves the product of the numbers at a1 and a2 in the registers, or the square of
/// the first if `{square}`. They have `{skip}` words fewer than [`WORDS`].
macro_rules! multiply {
    () => {
        r"
        // Adds word j of a times x to `sum`, in a row that starts at word `from`. The first row finds no sum.
        .macro cs.step first, from, j, x, sum, carry
            .if \j >= \from
                .if \first
                    mul \sum, s\j, \x
                .else
                    mul a0, s\j, \x; add \sum, \sum, a0; sltu a0, \sum, a0
                .endif
                .if \j == \from
                    mulhu \carry, s\j, \x
                .else
                    add \sum, \sum, \carry; sltu \carry, \sum, \carry
                    .if \first == 0; add \carry, \carry, a0; .endif
                    mulhu a0, s\j, \x
                .endif
                .if \first == 0 || \j > \from; add \carry, \carry, a0; .endif
            .endif
        .endm
        // The row of word i, over the places w0 to w8. A square takes only the words of a above i.
        .macro cs.row i, w0, w1, w2, w3, w4, w5, w6, w7, w8
            .if \i >= {skip}
                .if {square}
                    cs.steps (\i == {skip}), (\i + 1), s\i, \w8, \w0, \w1, \w2, \w3, \w4, \w5, \w6, \w7
                .else
                    lw a1, 4 * (\i - {skip})(a2)
                    cs.steps (\i == {skip}), {skip}, a1, \w8, \w0, \w1, \w2, \w3, \w4, \w5, \w6, \w7
                .endif
            .endif
        .endm
        .macro cs.steps first, from, x, carry, w0, w1, w2, w3, w4, w5, w6, w7
            cs.step \first, \from, 0, \x, \w0, \carry; cs.step \first, \from, 1, \x, \w1, \carry
            cs.step \first, \from, 2, \x, \w2, \carry; cs.step \first, \from, 3, \x, \w3, \carry
            cs.step \first, \from, 4, \x, \w4, \carry; cs.step \first, \from, 5, \x, \w5, \carry
            cs.step \first, \from, 6, \x, \w6, \carry; cs.step \first, \from, 7, \x, \w7, \carry
        .endm
        // Doubles two places and adds the square of word i. The carry in a1 is at most 2, and the low word of a
        // square takes it without overflowing, since no square is 5, 6 or 7 modulo 8.
        .macro cs.diagonal i, low, high
            .if {skip} == 7 && \i == 7
                mul \low, s7, s7; mulhu \high, s7, s7
            .elseif \i == {skip}
                mul \low, s\i, s\i; mulhu s\i, s\i, s\i
                srli a1, \high, 31; slli \high, \high, 1
                add \high, \high, s\i; sltu a0, \high, s\i; add a1, a1, a0
            .elseif \i > {skip}
                mul a0, s\i, s\i; mulhu s\i, s\i, s\i; add a0, a0, a1
                srli a1, \low, 31; slli \low, \low, 1
                add \low, \low, a0; sltu a0, \low, a0; add s\i, s\i, a0
                .if \i == 7
                    add \high, s7, a1
                .else
                    srli a0, \high, 31; slli \high, \high, 1; add \high, \high, a1
                    add \high, \high, s\i; sltu a1, \high, s\i; add a1, a1, a0
                .endif
            .endif
        .endm

        addi sp, sp, -48
        .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
            sw s\i, 4 * \i(sp)
        .endr
        sw a0, 44(sp)
        .irp i, 0, 1, 2, 3, 4, 5, 6, 7
            .if \i >= {skip}; lw s\i, 4 * (\i - {skip})(a1); .endif
        .endr

        cs.row 0, s8, s9, s10, t0, t1, t2, t3, t4, t5
        cs.row 1, s9, s10, t0, t1, t2, t3, t4, t5, t6
        cs.row 2, s10, t0, t1, t2, t3, t4, t5, t6, a3
        cs.row 3, t0, t1, t2, t3, t4, t5, t6, a3, a4
        cs.row 4, t1, t2, t3, t4, t5, t6, a3, a4, a5
        cs.row 5, t2, t3, t4, t5, t6, a3, a4, a5, a6
        cs.row 6, t3, t4, t5, t6, a3, a4, a5, a6, a7
        cs.row 7, t4, t5, t6, a3, a4, a5, a6, a7, a2
        .if {square}
            cs.diagonal 0, s8, s9; cs.diagonal 1, s10, t0; cs.diagonal 2, t1, t2; cs.diagonal 3, t3, t4
            cs.diagonal 4, t5, t6; cs.diagonal 5, a3, a4; cs.diagonal 6, a5, a6; cs.diagonal 7, a7, a2
        .endif
        .purgem cs.step; .purgem cs.steps; .purgem cs.row; .purgem cs.diagonal
        "
    };
}
pub(super) use multiply;

/// Writes the 2`N` words of a·b, or of a² if `SQUARE`.
///
/// # Safety
///
/// `a` and `b` point to `N` ≤ [`WORDS`] words, and `out` to twice as many. They may overlap.
#[unsafe(naked)]
pub unsafe extern "C" fn product<const N: usize, const SQUARE: bool>(out: *mut Word, a: *const Word, b: *const Word) {
    kernel!(N: "wide_mul|wide_square[{square}](out, a, b)" =>
        multiply!(),
        r"
        lw a0, 44(sp)
        .set .Lcs.at, -8 * {skip}
        .irp word, s8, s9, s10, t0, t1, t2, t3, t4, t5, t6, a3, a4, a5, a6, a7, a2
            .if .Lcs.at >= 0; sw \word, .Lcs.at(a0); .endif
            .set .Lcs.at, .Lcs.at + 4
        .endr
        ",
        restore!(),
        "ret";
        skip = const WORDS.saturating_sub(N),
        square = const SQUARE as u8,
    )
}
