//! López and Dahab's comb with four-bit windows, for public polynomials: it indexes a table by an operand.

use super::carryless::top_bits;
use crate::arch::{Polynomial, WORD_BITS, Wide, Word};

/// Writes a·b to `t`.
///
/// The stack holds the sum, a copy of a, and the 16 multiples of b, to which r12 points. lr holds the window's shift.
/// A window is added a column at a time from up to five multiples at once, to which r0–r4 point.
///
/// # Safety
///
/// `a` and `b` point to `N` words, and `t` may be written.
#[unsafe(naked)]
pub unsafe extern "C" fn product_vartime<P: Polynomial<N>, const N: usize>(
    t: *mut Wide<N>,
    a: *const Word,
    b: *const Word,
) {
    kernel!(P: "wide_mul_vartime" =>
        include_str!("constant.s"),
        r"
        .macro cs.move_sp op
            .rept {table} / 256; \op sp, #256; .endr
            \op sp, #{table} % 256 + 12 * {n}
        .endm
        // Stores a word of the next multiple, which differs from the last one by `change`.
        .macro cs.multiple change
            eors r1, \change
            .set .Lcs.at, .Lcs.at + 4 * {width}
            .if .Lcs.at > 124; adds r0, #.Lcs.at; .set .Lcs.at, 0; .endif
            str r1, [r0, #.Lcs.at]
        .endm
        // Adds the window of the words of a from `first` up to `end`, having shifted the sum if `shift`.
        .macro cs.words first, end, shift
            mov r5, lr; movs r6, #15; movs r7, #4 * {width}
            .irp i, 0, 1, 2, 3, 4
                .if \first + \i < \end
                    ldr r\i, [sp, #4 * (2 * {n} + \first + \i)]
                    lsrs r\i, r5; ands r\i, r6; muls r\i, r7, r\i; add r\i, r12
                .endif
            .endr
            .set .Lcs.column, \first
            .rept {columns} - \first
                .if \shift && .Lcs.column == 0
                    ldr r6, [sp]; lsls r5, r6, #4
                .elseif \shift
                    lsrs r5, r6, #28; ldr r6, [sp, #4 * .Lcs.column]; lsls r7, r6, #4; orrs r5, r7
                .elseif .Lcs.column < \end + {width} - 1
                    ldr r5, [sp, #4 * .Lcs.column]
                .endif
                .irp i, 0, 1, 2, 3, 4
                    .set .Lcs.word, .Lcs.column - \first - \i
                    .if \first + \i < \end && .Lcs.word >= 0 && .Lcs.word < {width}
                        ldr r7, [r\i, #4 * .Lcs.word]; eors r5, r7
                    .endif
                .endr
                .if \shift || .Lcs.column < \end + {width} - 1; str r5, [sp, #4 * .Lcs.column]; .endif
                .set .Lcs.column, .Lcs.column + 1
            .endr
        .endm

        push {{r0, r4-r7, lr}}
        cs.move_sp sub
        mov r0, sp; movs r3, #0; movs r4, #0
        .rept {n}; stm r0!, {{r3, r4}}; .endr
        .rept {n} / 2; ldm r1!, {{r5, r6}}; stm r0!, {{r5, r6}}; .endr
        .if {n} & 1; ldm r1!, {{r5}}; stm r0!, {{r5}}; .endif
        mov r12, r0

        // One word of every multiple per round. r4-r7 are the words of b times 1, 3, 7 and 15, and r3 the word below.
        movs r1, #4 * {n}; adds r1, r2; mov lr, r1
    1:  movs r4, #0
        .if {width} > {n}; cmp r2, lr; beq 2f; .endif
        ldr r4, [r2]
    2:  lsls r5, r4, #1; lsrs r1, r3, #31; orrs r5, r1; eors r5, r4
        lsls r6, r4, #2; lsrs r1, r3, #30; orrs r6, r1; eors r6, r5
        lsls r7, r4, #3; lsrs r1, r3, #29; orrs r7, r1; eors r7, r6
        adds r3, r0, #4
        movs r1, #0; str r1, [r0]
        .set .Lcs.at, 0
        .irp change, r4, r5, r4, r6, r4, r5, r4, r7, r4, r5, r4, r6, r4, r5, r4
            cs.multiple \change
        .endr
        movs r0, r3; movs r3, r4
        adds r2, #4
        cmp r2, lr
        .if {width} > {n}; bls 1b; .else; bne 1b; .endif

        movs r5, #28
    3:  mov lr, r5
        .set .Lcs.first, 0
        .rept ({whole} + 4) / 5
            .set .Lcs.end, .Lcs.first + 5
            .if .Lcs.end > {whole}; .set .Lcs.end, {whole}; .endif
            cs.words .Lcs.first, .Lcs.end, (.Lcs.first == 0)
            .set .Lcs.first, .Lcs.end
        .endr
        .if {whole} < {n}
            mov r5, lr
            cmp r5, #{top}
            bhs 4f                                          // the window lies above a short top word
            cs.words {whole}, {n}, 0
        .endif
    4:  mov r5, lr
        subs r5, #4
        blo 5f
        bl 3b                                               // a long branch

    5:  mov r0, r12; cs.constant r1, {table}; ldr r0, [r0, r1]
        mov r1, sp
        .rept {n} / 2; ldm r1!, {{r4-r7}}; stm r0!, {{r4-r7}}; .endr
        .if {n} & 1; ldm r1!, {{r4, r5}}; stm r0!, {{r4, r5}}; .endif
        cs.move_sp add
        pop {{r0, r4-r7, pc}}
        .purgem cs.constant; .purgem cs.move_sp; .purgem cs.multiple; .purgem cs.words
        ";
        n = const N,
        top = const top_bits::<P, N>(),
        whole = const N - (N > 1 && top_bits::<P, N>() <= 16) as usize,
        columns = const (2 * P::DEGREE - 1).div_ceil(WORD_BITS),
        width = const width::<P, N>(),
        table = const 16 * width::<P, N>() * size_of::<Word>(),
    )
}

/// The words in a multiple of b by a polynomial of four bits.
const fn width<P: Polynomial<N>, const N: usize>() -> usize {
    (P::DEGREE + 3).div_ceil(WORD_BITS)
}
