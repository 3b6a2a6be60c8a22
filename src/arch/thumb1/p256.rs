//! The kernels tuned to p = 2^256 − 2^224 + 2^192 + 2^96 − 1, whose words are −1, −1, −1, 0, 0, 0, 1, −1.
//!
//! `mov`, `movs`, `mvns`, `ands` and the loads and stores leave the carry flag alone, so they sit inside carry chains.

use super::karatsuba::{leave, with_product};
use crate::arch::Word;

/// Whether a compact build takes the difference from here too. That saves 9% of its time, for 42 bytes.
pub const COMPACT_DIFFERENCE: bool = true;

/// a·b / 2^256 mod p, or the same of a² if `SQUARE`.
///
/// # Safety
///
/// Each pointer is to 8 words.
#[unsafe(naked)]
pub unsafe extern "C" fn mul<const SQUARE: bool>(out: *mut Word, a: *const Word, b: *const Word) {
    with_product!("mul|square[{square}](out, a, b) n=8 p=p256 montgomery=1" =>
        SQUARE, "bl {reduce}", reduce = sym reduce_and_leave)
}

/// The end of [`mul`]: pops a product t, and writes t / 2^256 mod p to the address that lies above it.
///
/// Since p ≡ −1 mod 2^96, quotient word qᵢ is what column i holds once the earlier ones have been added, and column i
/// takes qᵢ₋₃ + qᵢ₋₆ − qᵢ₋₇ + qᵢ₋₈. The high columns, less p, lie in [−p, p), and p is added back if they are negative.
#[unsafe(naked)]
unsafe extern "C" fn reduce_and_leave() {
    kernel!("part" =>
        r"
        // Columns 0 to 7 become q. The top four go to r8-r11, and r4 keeps two carries, one bit each.
        pop {{r0-r7}}
        adds r3, r0; adcs r4, r1; adcs r5, r2; adcs r6, r3; adcs r7, r4
        mov r8, r4; mov r9, r5
        adcs r4, r4
        adds r6, r0; adcs r7, r1; adcs r4, r4
        subs r7, r0
        mov r10, r6; mov r11, r7

        // Columns 8 to 11 in r0-r3, with a signed carry in r5.
        mov r6, r2; mov r7, r3; mov r5, r8
        sbcs r0, r1; sbcs r1, r2; sbcs r2, r3; sbcs r3, r5; sbcs r5, r5
        lsrs r4, #1
        adcs r0, r6; adcs r1, r7; mov r6, r8; adcs r2, r6; mov r6, r9; adcs r3, r6
        movs r7, #0; adcs r5, r7
        lsrs r4, #1
        adcs r0, r6; mov r6, r10; adcs r1, r6; mov r6, r11; adcs r2, r6; adcs r3, r7; adcs r5, r7
        mvns r6, r7
        subs r0, r6; sbcs r1, r6; sbcs r2, r6; sbcs r3, r7; sbcs r5, r7     // the low half of p
        mov r12, r5
        pop {{r4-r7}}
        adds r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7

        // They move to r8-r11. Columns 12 to 15 in r0-r3, with a signed carry in r4.
        mov r4, r8; mov r5, r9; mov r6, r10; mov r7, r11
        mov r8, r0; mov r9, r1; mov r10, r2; mov r11, r3
        pop {{r0-r3}}
        adcs r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7
        movs r4, #0; adcs r4, r4
        subs r0, r5; sbcs r1, r6; sbcs r2, r7; movs r5, #0; sbcs r3, r5; sbcs r4, r5
        adds r0, r6; adcs r1, r7; adcs r2, r5; adcs r3, r5; adcs r4, r5
        // The carry k from column 11, of sign s, less the high half of p, is (k, s, s - 1, 0, -1).
        mov r6, r12; asrs r7, r6, #31; subs r5, r7, #1
        adds r0, r6; adcs r1, r7; adcs r2, r5; movs r5, #0; adcs r3, r5; sbcs r4, r5

        ldr r7, [sp]
        mov r5, r8; mov r6, r9; adds r5, r4; adcs r6, r4
        stm r7!, {{r5, r6}}
        mov r5, r10; adcs r5, r4
        stm r7!, {{r5}}
        movs r5, #0; mov r6, r11; adcs r6, r5
        stm r7!, {{r6}}
        adcs r0, r5; adcs r1, r5; movs r5, #1; ands r5, r4; adcs r2, r5; adcs r3, r4
        stm r7!, {{r0-r3}}
        ",
        leave!(),
    )
}

/// a + b mod p, or a − b mod p if `SUBTRACT`.
///
/// Until the correction, the words stay where `combine.s` leaves them.
///
/// # Safety
///
/// Each pointer is to 8 words, and any two are equal or do not overlap.
#[unsafe(naked)]
pub unsafe extern "C" fn add<const SUBTRACT: bool>(out: *mut Word, a: *const Word, b: *const Word) {
    kernel!("add|sub[{subtract}](out, a, b) n=8 p=p256" =>
        include_str!("combine.s"),
        r"
        // Adds or subtracts p under the mask in r2, and stores.
        .macro cs.correct first, next
            pop {{r7}}
            mov r5, r12; mov r6, lr; \first r5, r2; \next r6, r2
            stm r7!, {{r5, r6}}
            pop {{r5, r6}}
            \next r5, r2
            stm r7!, {{r5}}
            movs r5, #0; \next r6, r5
            stm r7!, {{r6}}
            \next r0, r5; \next r1, r5; movs r5, #1; ands r5, r2; \next r3, r5; \next r4, r2
            stm r7!, {{r0, r1, r3, r4}}
        .endm

        push {{r4-r7, lr}}
        .if {subtract}
            cs.combine subs, sbcs; sbcs r2, r2
            cs.correct adds, adcs
        .else
            cs.combine adds, adcs; sbcs r2, r2
            // The low 192 bits reach those of p if words 0 to 2 are all ones, or words 3 to 5 are not all zero.
            ldr r5, [sp, #4]; mov r6, r12; ands r5, r6; mov r6, lr; ands r5, r6
            ldr r6, [sp, #8]; orrs r6, r0; orrs r6, r1
            movs r7, #0
            adds r5, #1; sbcs r6, r7
            movs r5, #1; movs r6, r3; sbcs r6, r5
            adcs r7, r4
            sbcs r7, r7
            ands r2, r7; mvns r2, r2                        // whether the sum carried or reaches p
            cs.correct subs, sbcs
        .endif
        pop {{r4-r7, pc}}
        .purgem cs.combine; .purgem cs.correct
        ";
        subtract = const SUBTRACT as u8,
    )
}

/// a / 2 mod p: a shifted right, plus (p + 1)/2 = 2^255 − 2^223 + 2^191 + 2^95 if a is odd.
///
/// # Safety
///
/// Each pointer is to 8 words, and they are equal or do not overlap.
#[unsafe(naked)]
pub unsafe extern "C" fn half(out: *mut Word, a: *const Word) {
    kernel!("half(out, a) n=8 p=p256" =>
        r"
        .macro cs.funnel word, above, spare
            lsrs \word, #1; lsls \spare, \above, #31; orrs \word, \spare
        .endm

        push {{r4-r7, lr}}
        ldm r1!, {{r2-r5}}
        lsls r7, r2, #31; mov r12, r7
        cs.funnel r2, r3, r7; cs.funnel r3, r4, r7
        stm r0!, {{r2, r3}}
        mov lr, r0
        movs r0, r4; movs r2, r5
        ldm r1!, {{r3-r6}}
        cs.funnel r0, r2, r7; cs.funnel r2, r3, r7; cs.funnel r3, r4, r7
        cs.funnel r4, r5, r7; cs.funnel r5, r6, r7; lsrs r6, #1
        mov r7, r12; movs r1, #0
        adds r0, r7; adcs r2, r1; adcs r3, r1; adcs r4, r7; adcs r5, r1; adcs r6, r7
        subs r5, r7; sbcs r6, r1
        mov r7, lr
        stm r7!, {{r0, r2-r6}}
        pop {{r4-r7, pc}}
        .purgem cs.funnel
        ",
    )
}
