//! Binary fields: the reduction and the square, and the kernels put together from those and a whole product.

use super::run::run;
use super::{carryless, comb, linear};
use crate::arch::{Kernels, Op, Polynomial, Portable, WORD_BITS, Wide, Word};
use core::arch::naked_asm;
use core::mem::MaybeUninit;

/// From m = 163 up the comb takes 70% of the time of the product with holes or less.
pub const COMB_IS_FASTER: bool = true;

/// Whether [`reduce`] serves the field: folding a word must move all of it to lower words.
const fn has_wide_gap<P: Polynomial<N>, const N: usize>() -> bool {
    P::DEGREE - P::TERMS[0] >= WORD_BITS
}

/// a + b.
#[inline(always)]
pub fn add<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
    run!(op, |out, a, b| linear::xor::<N>(out, a, b))
}

/// a·b, by the comb if `VARTIME`.
#[inline(always)]
pub fn mul<'o, P: Polynomial<N>, const N: usize, const VARTIME: bool>(op: Op<'o, '_, P>) -> &'o mut P {
    #[inline(never)]
    unsafe fn shared<P: Polynomial<N>, const N: usize, const VARTIME: bool>(
        out: *mut Word,
        a: *const Word,
        b: *const Word,
    ) {
        let mut t = MaybeUninit::uninit();
        // SAFETY: the pointers are those of an `Op`. Both products write all of `t`, before `out` is touched.
        unsafe {
            if VARTIME {
                comb::product_vartime::<P, N>(t.as_mut_ptr(), a, b);
            } else {
                carryless::product::<P, N>(t.as_mut_ptr(), a, b);
            }
            finish::<P, N>(out, t.as_mut_ptr());
        }
    }
    run!(op, |out, a, b| shared::<P, N, VARTIME>(out, a, b))
}

/// a².
#[inline(always)]
pub fn square<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P {
    if const { has_wide_gap::<P, N>() } {
        run!(op, |out, a, _| reduce::<P, N, true>(out, a.cast_mut()))
    } else {
        Portable::poly_square(op)
    }
}

/// Writes the reduction of `t`, all of which has been written, to the `N` words at `out`.
#[inline(always)]
unsafe fn finish<P: Polynomial<N>, const N: usize>(out: *mut Word, t: *mut Wide<N>) {
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        if const { has_wide_gap::<P, N>() } {
            reduce::<P, N, false>(out, t.cast());
        } else {
            out.cast::<P>().write(crate::arch::portable::binary::reduce(&mut *t));
        }
    }
}

/// How far term `index` of the polynomial lies below its degree, or 0 if there is no such term.
const fn distance<P: Polynomial<N>, const N: usize>(index: usize) -> usize {
    if index < P::TERMS.len() { P::DEGREE - P::TERMS[index] } else { 0 }
}

/// Reduces the whole product at `t` and spoils it; or if `SQUARE`, squares the element at `t` and leaves it alone.
///
/// The field has a wide gap. A square is first written to the stack, with a zero between every two bits.
/// From the top down, each word gathers in r3 what folds into it from the finished words above. r1 and r2 point to the
/// halves of the product, and r6 keeps the bits of word `N` − 1 from the degree up.
#[unsafe(naked)]
unsafe extern "C" fn reduce<P: Polynomial<N>, const N: usize, const SQUARE: bool>(out: *mut Word, t: *mut Word) {
    naked_asm!(
        r"
        .macro word op, register, index
            .if \index < {n}; \op \register, [r1, #4 * \index]; .else; \op \register, [r2, #4 * (\index - {n})]; .endif
        .endm
        // Adds a word under a shift, having loaded it and the sum unless they are in their registers.
        .macro gather from, shift, count
            .if \from >= {n} - 1 && \from < {words}
                .if .Lsum != .Lto; word ldr, r3, .Lto; .set .Lsum, .Lto; .endif
                .if \from == {n} - 1
                    \shift r5, r6, #\count
                .else
                    .if .Lsource != \from; word ldr, r4, \from; .set .Lsource, \from; .endif
                    \shift r5, r4, #\count
                .endif
                eors r3, r5
            .endif
        .endm

        .macro spread count, mask
            .if {degree} - 16 * .Lhalf > \count; lsls r3, r2, #\count; orrs r2, r3; ands r2, \mask; .endif
        .endm

        push {{r4-r7, lr}}
        .if {square}
            sub sp, #4 * {words}
            adr r7, 1f
            ldm r7, {{r4-r7}}
            b 2f
            .p2align 2
        1:  .word 0x00ff00ff, 0x0f0f0f0f, 0x33333333, 0x55555555
        2:  .set .Lhalf, 0
            .rept {words}
                .if .Lhalf == 32; adds r1, #64; .endif      // the reach of ldrh
                ldrh r2, [r1, #2 * (.Lhalf & 31)]
                spread 8, r4; spread 4, r5; spread 2, r6; spread 1, r7
                str r2, [sp, #4 * .Lhalf]
                .set .Lhalf, .Lhalf + 1
            .endr
            mov r1, sp
        .endif
        movs r2, #4 * {n}; adds r2, r1
        .set .Lsum, -1; .set .Lsource, -1; .set .Lto, {words}
        .rept {words}
            .set .Lto, .Lto - 1
            // The words above, falling, so that the last one loaded is the first that the next word needs.
            .set .Lapart, {n}
            .rept {n}
                .irp distance, {d0}, {d1}, {d2}, {d3}
                    .if \distance && (\distance + 31) / 32 == .Lapart
                        gather (.Lto + .Lapart), lsls, (-\distance & 31)
                    .elseif \distance && \distance / 32 == .Lapart
                        gather (.Lto + .Lapart), lsrs, (\distance & 31)
                    .endif
                .endr
                .set .Lapart, .Lapart - 1
            .endr
            .if .Lto < {n}
                .if .Lsum != .Lto; word ldr, r3, .Lto; .endif
                .if .Lto == {n} - 1; lsrs r6, r3, #{top}; lsls r6, #{top}; eors r3, r6; .endif
                str r3, [r0, #4 * .Lto]
            .elseif .Lsum == .Lto
                word str, r3, .Lto
            .endif
        .endr
        .if {square}; add sp, #4 * {words}; .endif
        pop {{r4-r7, pc}}
        .purgem word; .purgem gather; .purgem spread
        ",
        n = const N,
        square = const SQUARE as u8,
        degree = const P::DEGREE,
        words = const (2 * P::DEGREE - 1).div_ceil(WORD_BITS),
        top = const carryless::top_bits::<P, N>(),
        d0 = const distance::<P, N>(0),
        d1 = const distance::<P, N>(1),
        d2 = const distance::<P, N>(2),
        d3 = const distance::<P, N>(3),
    )
}
