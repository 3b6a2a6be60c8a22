//! The whole product and square of eight words, by one level of Karatsuba's method over blocks of four.
//!
//! The `push_` routines have a convention of their own: they leave their result on the stack and spoil every register.

use super::block;
use crate::arch::Word;
use crate::arch::choices::SMALL_PRIME_KERNELS;

/// The words in an operand.
pub const WORDS: usize = 2 * block::WORDS;

/// The body of a C function of out, a and b that pushes a·b, or a² if `$square`, and goes on to `$finish`.
///
/// That takes the product off the stack, where the address `out` lies just above it, and ends in [`leave`].
macro_rules! with_product {
    ($($type:ident:)? $claim:literal => $square:expr, $finish:expr $(, $($operands:tt)*)?) => {
        kernel!($($type:)? $claim =>
            r"
            push {{r4-r7, lr}}
            mov r4, r8; mov r5, r9; mov r6, r10; mov r7, r11
            push {{r4-r7}}
            .if {square}
                bl {push_square}
            .else
                bl {push_product}
            .endif
            ",
            $finish;
            square = const $square as u8,
            push_square = sym super::karatsuba::push_square,
            push_product = sym super::karatsuba::push_product,
            $($($operands)*)?
        )
    };
}
pub(super) use with_product;

/// Returns from the function that [`with_product`] began.
macro_rules! leave {
    () => {
        r"
        add sp, #16
        pop {{r4-r7}}
        mov r8, r4; mov r9, r5; mov r10, r6; mov r11, r7
        pop {{r4-r7, pc}}
        "
    };
}
pub(super) use leave;

/// Writes the 16 words of a·b, or of a² if `SQUARE`.
///
/// # Safety
///
/// `a` and `b` point to 8 words, and `out` to 16. They may overlap.
#[unsafe(naked)]
pub unsafe extern "C" fn product<const SQUARE: bool>(out: *mut Word, a: *const Word, b: *const Word) {
    with_product!("wide_mul|wide_square[{square}](out, a, b) n=8" =>
        SQUARE, concat!("ldr r0, [sp, #64]; .rept 4; pop {{r4-r7}}; stm r0!, {{r4-r7}}; .endr", leave!()))
}

/// r0–r3 ← the distance between the halves of the number at r7, and r4 ← all ones if the high half is the greater.
macro_rules! distance {
    () => {
        r"
        ldm r7, {{r0-r7}}
        subs r0, r4; sbcs r1, r5; sbcs r2, r6; sbcs r3, r7
        sbcs r4, r4
        eors r0, r4; eors r1, r4; eors r2, r4; eors r3, r4
        subs r0, r4; sbcs r1, r4; sbcs r2, r4; sbcs r3, r4
        "
    };
}

/// Pops M and `gap` bytes, adds (L + H ± M)·2^128 to the L + H·2^256 above them, and returns.
///
/// In blocks, and with T = L₁ + H₀, the result is L₀, T + L₀ ± M₀, T + H₁ ± M₁, H₁. If `signed`, the slot of `a` holds
/// all ones to subtract M and zero to add it; otherwise M is subtracted.
macro_rules! recombine {
    () => {
        r"
        .macro cs.pop_middle low, high
            pop {{r4, r5}}
            .if {signed}
                eors r4, r6; eors r5, r6; adcs \low, r4; adcs \high, r5
            .else
                sbcs \low, r4; sbcs \high, r5
            .endif
        .endm

        add r7, sp, #{gap} + 48
        ldm r7, {{r0-r7}}
        adds r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7
        mov r8, r0; mov r9, r1; mov r10, r2; mov r11, r3    // T
        movs r4, #0; adcs r4, r4; mov r12, r4               // its carry, which both upper blocks take

        add r7, sp, #{gap} + 32
        ldm r7, {{r4-r7}}
        adds r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7
        movs r7, #0; adcs r7, r7
        .if {signed}
            ldr r6, [sp, #{gap} + 100]
        .else
            movs r6, #0; mvns r6, r6
        .endif
        lsrs r4, r6, #1                                     // the 1 that completes a negation
        cs.pop_middle r0, r1
        cs.pop_middle r2, r3
        add r4, sp, #{gap} + 32
        stm r4!, {{r0-r3}}

        mov r0, r8; mov r1, r9; mov r2, r10; mov r3, r11
        cs.pop_middle r0, r1
        cs.pop_middle r2, r3
        mov r4, r12; adcs r6, r4                            // r6 gathers the carries into the top block
        movs r5, #0
        adds r4, r7
        adds r0, r4; adcs r1, r5; adcs r2, r5; adcs r3, r5; adcs r6, r5
        mov r12, r6
        .if {gap}
            add sp, #{gap}
        .endif
        add r7, sp, #48
        ldm r7, {{r4-r7}}
        adds r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7
        str r0, [sp, #32]; str r1, [sp, #36]

        movs r0, #0; mov r1, r12
        adcs r1, r0                                         // not negative, because L + H ± M is not
        adds r4, r1; adcs r5, r0; adcs r6, r0; adcs r7, r0
        add r0, sp, #40
        stm r0!, {{r2-r7}}
        ldr r0, [sp, #76]
        bx r0
        .purgem cs.pop_middle
        "
    };
}

/// [`recombine`], or in a compact build a jump to the one copy that the product and the square share.
macro_rules! finish {
    () => {
        concat!(".if {shared}; bl {recombine}; .else", recombine!(), ".endif")
    };
}

#[unsafe(naked)]
unsafe extern "C" fn shared_recombine() {
    kernel!("part" => recombine!(); gap = const 16, signed = const 1)
}

/// Pushes r0, r1, r2 and the return address, and then the product of the numbers at r1 and r2.
#[unsafe(naked)]
pub unsafe extern "C" fn push_product() {
    kernel!("part" =>
        r"
        push {{r0-r2, lr}}
        adds r1, #16; movs r7, #16; adds r7, r2
        ldm r1, {{r0-r3}}
        bl {block}                                          // H
        ldr r0, [sp, #36]; ldr r7, [sp, #40]
        ldm r0, {{r0-r3}}
        bl {block}                                          // L
        ldr r7, [sp, #72]
        ",
        distance!(),
        r"
        push {{r0-r3}}
        mov r8, r4
        ldr r7, [sp, #84]
        ",
        distance!(),
        r"
        mov r5, r8; eors r4, r5; mvns r4, r4
        str r4, [sp, #84]
        mov r7, sp
        bl {block}                                          // M
        ",
        finish!();
        shared = const SMALL_PRIME_KERNELS as u8,
        recombine = sym shared_recombine,
        block = sym block::push_product::<false>,
        gap = const 16,
        signed = const 1,
    )
}

/// Pushes r0, r1, r2 and the return address, and then the square of the number at r1.
#[unsafe(naked)]
pub unsafe extern "C" fn push_square() {
    kernel!("part" =>
        r"
        push {{r0-r2, lr}}
        adds r1, #16
        ldm r1, {{r0-r3}}
        bl {block}                                          // H
        ldr r0, [sp, #36]
        ldm r0, {{r0-r3}}
        bl {block}                                          // L
        ldr r7, [sp, #68]
        ",
        distance!(),
        r"
        .if {shared}                                        // the frame of a product, whose M is subtracted
            sub sp, #16
            movs r4, #0; mvns r4, r4; str r4, [sp, #84]
        .endif
        bl {block}                                          // M
        ",
        finish!();
        shared = const SMALL_PRIME_KERNELS as u8,
        recombine = sym shared_recombine,
        block = sym block::push_product::<true>,
        gap = const 0,
        signed = const 0,
    )
}
