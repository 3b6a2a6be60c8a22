//! Binary fields: the reduction and the square, and the kernels put together from those and a whole product.

use super::{carryless, comb};
use crate::arch::shape::gap;
use crate::arch::{Polynomial, WORD_BITS, Word, portable};
use core::mem::MaybeUninit;

/// a·b, by the comb if `VARTIME`.
///
/// # Safety
///
/// The pointers are an `Op`'s.
#[inline(never)]
pub unsafe fn mul<P: Polynomial<N>, const N: usize, const VARTIME: bool>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
) {
    let mut t = MaybeUninit::uninit();
    // SAFETY: the pointers are valid. Both products write all of `t`, before `out` is touched.
    unsafe {
        if VARTIME {
            comb::product_vartime::<P, N>(t.as_mut_ptr(), a, b);
        } else {
            carryless::product::<P, N>(t.as_mut_ptr(), a, b);
        }
        if const { gap::<P, N>(0) >= WORD_BITS } {
            reduce::<P, N, false>(out, t.as_mut_ptr().cast());
        } else {
            out.cast::<P>().write(portable::binary::reduce(t.assume_init_mut()));
        }
    }
}

/// Reduces the whole product at `t` and spoils it; or if `SQUARE`, squares the element at `t` and leaves it alone.
///
/// A square is first written to the stack, with a zero between every two bits.
/// From the top down, each word gathers in r3 what folds into it from the finished words above. r1 and r2 point to the
/// halves of the product, and r6 keeps the bits of word `N` − 1 from the degree up.
///
/// # Safety
///
/// The polynomial's first gap is at least a word, so that a fold moves a word to lower ones. `out` points to `N` words.
#[unsafe(naked)]
pub unsafe extern "C" fn reduce<P: Polynomial<N>, const N: usize, const SQUARE: bool>(out: *mut Word, t: *mut Word) {
    kernel!(P: "reduce|square[{square}](out, a)" =>
        r"
        .macro cs.word op, register, index
            .if \index < {n}; \op \register, [r1, #4 * \index]; .else; \op \register, [r2, #4 * (\index - {n})]; .endif
        .endm
        // Adds a word under a shift, having loaded it and the sum unless they are in their registers.
        .macro cs.gather from, shift, count
            .if \from >= {n} - 1 && \from < {words}
                .if .Lcs.sum != .Lcs.to; cs.word ldr, r3, .Lcs.to; .set .Lcs.sum, .Lcs.to; .endif
                .if \from == {n} - 1
                    \shift r5, r6, #\count
                .else
                    .if .Lcs.source != \from; cs.word ldr, r4, \from; .set .Lcs.source, \from; .endif
                    \shift r5, r4, #\count
                .endif
                eors r3, r5
            .endif
        .endm

        .macro cs.spread count, mask
            .if {degree} - 16 * .Lcs.half > \count; lsls r3, r2, #\count; orrs r2, r3; ands r2, \mask; .endif
        .endm

        push {{r4-r7, lr}}
        .if {square}
            sub sp, #4 * {words}
            movs r4, #0xff; lsls r3, r4, #16; orrs r4, r3   // 0x00ff00ff, and then 0x0f0f0f0f, 0x33333333 and 0x55555555
            lsls r5, r4, #4; eors r5, r4; lsls r6, r5, #2; eors r6, r5; lsls r7, r6, #1; eors r7, r6
            .set .Lcs.half, 0
            .rept {words}
                .if .Lcs.half == 32; adds r1, #64; .endif   // the reach of ldrh
                ldrh r2, [r1, #2 * (.Lcs.half & 31)]
                cs.spread 8, r4; cs.spread 4, r5; cs.spread 2, r6; cs.spread 1, r7
                str r2, [sp, #4 * .Lcs.half]
                .set .Lcs.half, .Lcs.half + 1
            .endr
            mov r1, sp
        .endif
        movs r2, #4 * {n}; adds r2, r1
        .set .Lcs.sum, -1; .set .Lcs.source, -1; .set .Lcs.to, {words}
        .rept {words}
            .set .Lcs.to, .Lcs.to - 1
            // The words above, falling, so that the last one loaded is the first that the next word needs.
            .set .Lcs.apart, {n}
            .rept {n}
                .irp distance, {d0}, {d1}, {d2}, {d3}
                    .if \distance && (\distance + 31) / 32 == .Lcs.apart
                        cs.gather (.Lcs.to + .Lcs.apart), lsls, (-\distance & 31)
                    .elseif \distance && \distance / 32 == .Lcs.apart
                        cs.gather (.Lcs.to + .Lcs.apart), lsrs, (\distance & 31)
                    .endif
                .endr
                .set .Lcs.apart, .Lcs.apart - 1
            .endr
            .if .Lcs.to < {n}
                .if .Lcs.sum != .Lcs.to; cs.word ldr, r3, .Lcs.to; .endif
                .if .Lcs.to == {n} - 1; lsrs r6, r3, #{top}; lsls r6, #{top}; eors r3, r6; .endif
                str r3, [r0, #4 * .Lcs.to]
            .elseif .Lcs.sum == .Lcs.to
                cs.word str, r3, .Lcs.to
            .endif
        .endr
        .if {square}; add sp, #4 * {words}; .endif
        pop {{r4-r7, pc}}
        .purgem cs.word; .purgem cs.gather; .purgem cs.spread
        ";
        n = const N,
        square = const SQUARE as u8,
        degree = const P::DEGREE,
        words = const (2 * P::DEGREE - 1).div_ceil(WORD_BITS),
        top = const carryless::top_bits::<P, N>(),
        d0 = const gap::<P, N>(0),
        d1 = const gap::<P, N>(1),
        d2 = const gap::<P, N>(2),
        d3 = const gap::<P, N>(3),
    )
}
