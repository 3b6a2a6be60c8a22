//! The kernels tuned to p = 2^256 − 2^224 + 2^192 + 2^96 − 1.
//!
//! Each keeps its result in t5, t6, a3–a7 and a2, which is where `registers` leaves the high half of a product.

use super::registers::{multiply, restore};
use super::window;
use crate::arch::Word;

/// Whether a compact build takes the difference from here too. It has no room for that.
pub const COMPACT_DIFFERENCE: bool = false;

/// Adds t0·p to the result if `{up}`, and otherwise subtracts it, for a t0 of 0 or 1. Spoils t1 and t2.
///
/// That is ∓t0 in word 0, ±t0 in words 3 and 6, and ∓t0 in word 7. t2 is left with the carry from word 6.
macro_rules! correct {
    () => {
        r"
        // Adds or subtracts a small number, and says whether that carried.
        .macro cs.ripple up, word, small, carry
            .if \up
                add \word, \word, \small; sltu \carry, \word, \small
            .else
                sltu \carry, \word, \small; sub \word, \word, \small
            .endif
        .endm
        cs.ripple (1 - {up}), t5, t0, t1; cs.ripple (1 - {up}), t6, t1, t2; cs.ripple (1 - {up}), a3, t2, t1
        sub t1, t0, t1
        cs.ripple {up}, a4, t1, t2; cs.ripple {up}, a5, t2, t1; cs.ripple {up}, a6, t1, t2
        add t1, t0, t2
        cs.ripple {up}, a7, t1, t2
        .if {up}; sub t1, t2, t0; .else; sub t1, t0, t2; .endif
        add a2, a2, t1
        .purgem cs.ripple
        "
    };
}

/// Stores the result at a0.
macro_rules! store {
    () => {
        r"
        sw t5, 0(a0); sw t6, 4(a0); sw a3, 8(a0); sw a4, 12(a0)
        sw a5, 16(a0); sw a6, 20(a0); sw a7, 24(a0); sw a2, 28(a0)
        "
    };
}

/// a·b / 2^256 mod p, or the same of a² if `SQUARE`.
///
/// # Safety
///
/// Each pointer is to 8 words.
#[unsafe(naked)]
pub unsafe extern "C" fn mul<const SQUARE: bool>(out: *mut Word, a: *const Word, b: *const Word) {
    kernel!("mul|square[{square}](out, a, b) n=8 p=p256 montgomery=1" =>
        multiply!(), "jump {reduce}, a0";
        skip = const 0, square = const SQUARE as u8, reduce = sym reduce_and_leave,
    )
}

/// The end of [`mul`], which jumps here: Montgomery's reduction of the product in its registers.
///
/// Since p ≡ −1 mod 2^96, quotient word qᵢ is what column i holds once the earlier ones have been added, and column i
/// takes qᵢ₋₃ + qᵢ₋₆ − qᵢ₋₇ + qᵢ₋₈. The borrow of −q comes out of the +q one column up, so no carry is negative.
#[unsafe(naked)]
unsafe extern "C" fn reduce_and_leave() {
    kernel!("part" =>
        r"
        // Adds the carry in s0 and the addends to a column, and leaves their carries in s0.
        .macro cs.column sum, minus, addends:vararg
            add \sum, \sum, s0; sltu s0, \sum, s0
            .irp addend, \addends
                add \sum, \sum, \addend; sltu s1, \sum, \addend; add s0, s0, s1
            .endr
            .ifnb \minus
                sltu s1, \sum, \minus; sub \sum, \sum, \minus; sub \minus, \minus, s1
            .endif
        .endm
        add t0, t0, s8; sltu s0, t0, s8
        cs.column t1, , s9
        cs.column t2, , s10
        cs.column t3, , t0, s8
        cs.column t4, s8, t1, s9
        cs.column t5, s9, t2, s10, s8
        cs.column t6, s10, t3, t0, s9
        cs.column a3, t0, t4, t1, s10
        cs.column a4, t1, t2, t0
        cs.column a5, t2, t3, t1
        cs.column a6, t3, t4, t2
        cs.column a7, t4, t3
        add a2, a2, s0; sltu s0, a2, s0; add a2, a2, t4; sltu t0, a2, t4; add t0, t0, s0
        .purgem cs.column
        lw a0, 44(sp)
        ",
        restore!(),
        "jump {subtract_once}, t1";
        subtract_once = sym subtract_once,
    )
}

/// The end of a product or a sum, which jumps here: reduces the result, with t0 above it, from below 2p to below p.
#[unsafe(naked)]
unsafe extern "C" fn subtract_once() {
    kernel!("part" =>
        r"
        and t1, t5, t6; and t1, t1, a3; sltiu t1, t1, -1
        or t2, a4, a5; or t2, t2, a6
        sltu t1, t2, t1                                 // whether the low 192 bits are below those of p
        sltu t1, t1, a7                                 // whether the low 224 bits reach those of p
        add t2, a2, t1; sltu t1, t2, t1
        or t0, t0, t1
        ",
        correct!(),
        store!(),
        "ret";
        up = const 0,
    )
}

/// a + b mod p, or a − b mod p if `SUBTRACT`.
///
/// # Safety
///
/// Each pointer is to 8 words.
#[unsafe(naked)]
pub unsafe extern "C" fn add<const SUBTRACT: bool>(out: *mut Word, a: *const Word, b: *const Word) {
    kernel!("add|sub[{subtract}](out, a, b) n=8 p=p256" =>
        r"
        .set .Lcs.at, 0
        .irp word, t5, t6, a3, a4, a5, a6, a7, a2
            lw t1, .Lcs.at(a2); lw \word, .Lcs.at(a1)
            .if {subtract} && .Lcs.at == 0
                sltu t0, \word, t1; sub \word, \word, t1
            .elseif {subtract}
                sltu t2, \word, t1; sub t1, \word, t1
                sub \word, t1, t0; sltu t0, t1, t0; add t0, t0, t2
            .elseif .Lcs.at == 0
                add \word, \word, t1; sltu t0, \word, t1
            .else
                add \word, \word, t1; sltu t2, \word, t1
                add \word, \word, t0; sltu t0, \word, t0; add t0, t0, t2
            .endif
            .set .Lcs.at, .Lcs.at + 4
        .endr
        .if {subtract}
        ",
        correct!(),
        store!(),
        "ret; .else; jump {subtract_once}, t1; .endif";
        subtract_once = sym subtract_once,
        subtract = const SUBTRACT as u8,
        up = const 1,
    )
}

/// a / 2 mod p: half of a or of a + p, whichever is even.
///
/// # Safety
///
/// Each pointer is to 8 words.
#[unsafe(naked)]
pub unsafe extern "C" fn half(out: *mut Word, a: *const Word) {
    kernel!("half(out, a) n=8 p=p256" =>
        r"
        lw t5, 0(a1); lw t6, 4(a1); lw a3, 8(a1); lw a4, 12(a1)
        lw a5, 16(a1); lw a6, 20(a1); lw a7, 24(a1); lw a2, 28(a1)
        andi t0, t5, 1
        ",
        correct!(),
        r"
        // Word 7 took -t0 + t2, and a + p has 257 bits unless that wrapped it from 0 to all ones.
        sub a1, a2, t1; or a1, a1, t2; snez a1, a1; and a1, a1, t0
        .macro cs.funnel word, above
            srli \word, \word, 1; slli t1, \above, 31; add \word, \word, t1
        .endm
        cs.funnel t5, t6; cs.funnel t6, a3; cs.funnel a3, a4; cs.funnel a4, a5
        cs.funnel a5, a6; cs.funnel a6, a7; cs.funnel a7, a2; cs.funnel a2, a1
        .purgem cs.funnel
        ",
        store!(),
        "ret";
        up = const 1,
    )
}

/// a·b / 2^256 mod p, in little code.
///
/// # Safety
///
/// Each pointer is to 8 words.
#[unsafe(naked)]
pub unsafe extern "C" fn looped_mul(out: *mut Word, a: *const Word, b: *const Word) {
    kernel!("mul(out, a, b) n=8 p=p256 montgomery=1" =>
        include_str!("p256_looped.s"), "jump {subtract_once}, t1";
        row = sym window::add_row::<8>, subtract_once = sym subtract_once,
    )
}
