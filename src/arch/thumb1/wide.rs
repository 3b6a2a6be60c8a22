//! The pieces of a whole product of any length.

use super::{block, karatsuba, linear};
use crate::arch::Word;
use crate::arch::choices::SMALL_PRIME_KERNELS;
use crate::arch::common::rows::{Product, Rows, impl_rows};
use crate::arch::kernels::Backend;

// SAFETY: the kernels keep the contracts of `Rows`, and each product takes the lengths for which it is named.
impl_rows!(unsafe for Backend);

const fn whole<const N: usize, const SQUARE: bool>() -> Option<Product> {
    match N {
        karatsuba::WORDS => Some(karatsuba::product::<SQUARE>),
        12 | 16 if !SMALL_PRIME_KERNELS => Some(pairwise::<N, SQUARE>),
        _ => None,
    }
}

/// The whole product of three or four blocks.
#[unsafe(naked)]
unsafe extern "C" fn pairwise<const N: usize, const SQUARE: bool>(out: *mut Word, a: *const Word, b: *const Word) {
    kernel!(N: "wide_mul|wide_square[{square}](out, a, b)" =>
        include_str!("pairwise.s");
        blocks = const N / block::WORDS,
        square = const SQUARE as u8,
        block = sym block::push_product::<SQUARE>,
    )
}

/// Adds the product of the word at r1 + `.Lcs.at` to the word at r0, which advances.
///
/// r2 and r3 hold the halves of the factor, r4 the carry and r7 the sum. Spoils r5 and r6.
macro_rules! step {
    () => {
        r"
        ldrh r5, [r1, #.Lcs.at]
        movs r7, r5; muls r7, r2, r7; muls r5, r3, r5
        lsls r6, r5, #16; lsrs r5, #16
        adds r7, r4; movs r4, #0; adcs r4, r5
        adds r7, r6
        ldrh r5, [r1, #.Lcs.at + 2]
        movs r6, r5; muls r6, r3, r6; adcs r4, r6; muls r5, r2, r5
        lsls r6, r5, #16; lsrs r5, #16
        adds r7, r6; adcs r4, r5
        ldr r5, [r0]
        adds r7, r5; movs r5, #0; adcs r4, r5
        stm r0!, {{r7}}
        "
    };
}

/// [`Rows::ADD_MULTIPLE`].
#[unsafe(naked)]
pub unsafe extern "C" fn add_multiple(t: *mut Word, a: *const Word, factor: Word, words: usize) -> Word {
    kernel!("add_row(t, a, factor, words)" =>
        r"
        push {{r4-r7, lr}}
        lsls r3, #2; adds r3, r0; mov r12, r3
        lsrs r3, r2, #16; uxth r2, r2
        movs r4, #0
        .set .Lcs.at, 0
    1:  ",
        step!(),
        r"
        adds r1, #4
        cmp r0, r12
        bne 1b
        movs r0, r4
        pop {{r4-r7, pc}}
        ",
    )
}

/// [`add_multiple`], unrolled.
// SAFETY: it keeps the C convention, and reads and writes within the two arrays.
#[unsafe(naked)]
extern "C" fn add_row<const N: usize>(t: &mut [Word; N], a: &[Word; N], factor: Word) -> Word {
    kernel!(N: "add_row(t, a, factor)" =>
        r"
        push {{r4-r7, lr}}
        lsrs r3, r2, #16; uxth r2, r2
        movs r4, #0
        .set .Lcs.at, 0
        .rept {n}
            .if .Lcs.at == 64; adds r1, #64; .set .Lcs.at, 0; .endif // the reach of ldrh
        ",
        step!(),
        r"
            .set .Lcs.at, .Lcs.at + 4
        .endr
        movs r0, r4
        pop {{r4-r7, pc}}
        ";
        n = const N,
    )
}

/// [`Rows::DOUBLE_AND_ADD_SQUARES`].
///
/// r2 and r3 hold a word's square. The carry in r7 is at most 2, and the square's low word takes it without
/// overflowing, since no square is 5, 6 or 7 modulo 8.
#[unsafe(naked)]
unsafe extern "C" fn double_and_add_squares(t: *mut Word, a: *const Word, end: *const Word) {
    kernel!("add_squares(t, a, end)" =>
        r"
        push {{r4-r7, lr}}
        mov r12, r2
        movs r7, #0
    1:  ldm r1!, {{r2}}
        lsrs r3, r2, #16; uxth r2, r2
        movs r4, r2; muls r4, r3, r4; muls r2, r2, r2; muls r3, r3, r3
        lsls r5, r4, #17; lsrs r4, #15
        adds r2, r5; adcs r3, r4
        adds r2, r7
        ldr r4, [r0]; ldr r5, [r0, #4]
        movs r6, #0; movs r7, #0
        adds r2, r4; adcs r3, r5; adcs r7, r6
        adds r2, r4; adcs r3, r5; adcs r7, r6
        stm r0!, {{r2, r3}}
        cmp r1, r12
        bne 1b
        pop {{r4-r7, pc}}
        ",
    )
}
