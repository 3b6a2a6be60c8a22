//! Binary fields: the whole product in assembly, and the rest portable.

use crate::arch::portable::binary::reduce;
use crate::arch::{Polynomial, Wide, Word};
use core::mem::MaybeUninit;

/// a·b. It is forced into the one function that `Op::call` makes of it.
#[inline(always)]
pub fn mul<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    let mut t = MaybeUninit::uninit();
    product(&mut t, a.limbs(), b.limbs());
    // SAFETY: the product writes all of `t`.
    reduce(unsafe { t.assume_init_mut() })
}

/// Writes a·b to `t`, from N(N + 1)/2 word products. See `portable::binary::karatsuba`.
///
/// s0–s3 hold the four masks, and s4 and s5 the offsets of a pair of words. The routine at 9 adds the product of a3 and
/// a4 to the two words at s6. It keeps their classes of bits in t0–t3 and t4–t6, a7, and the sums in a3 and a4.
// SAFETY: it keeps the C convention, and reads and writes within the three arrays.
#[unsafe(naked)]
extern "C" fn product<const N: usize>(t: &mut MaybeUninit<Wide<N>>, a: &[Word; N], b: &[Word; N]) {
    kernel!(N: "poly_wide_mul(out, a, b)" =>
        r"
        .macro cs.class op, sum, mask, b0, b1, b2, b3
            \op a5, t0, \b0
            \op a6, t1, \b1; xor a5, a5, a6
            \op a6, t2, \b2; xor a5, a5, a6
            \op a6, t3, \b3; xor a5, a5, a6
            and a5, a5, \mask; xor \sum, \sum, a5
        .endm
        .macro cs.saved op
            .irp i, 0, 1, 2, 3, 4, 5, 6; \op s\i, 4 * \i(sp); .endr
            \op ra, 28(sp)
        .endm

        addi sp, sp, -32
        cs.saved sw
        li s0, 0x11111111; slli s1, s0, 1; slli s2, s0, 2; slli s3, s0, 3
        li s4, 4 * {n}
        sw zero, 4 * {n}(a0)
    1:  addi s4, s4, -4
        add a3, a1, s4; lw a3, 0(a3); add a4, a2, s4; lw a4, 0(a4)
        add s6, a0, s4; sw zero, 0(s6)
        jal 9f
        bnez s4, 1b

        // Each of those belongs to the N places from its own up: a running sum, less itself N places later.
        mv a3, a0; addi a6, a0, 4 * {n}; li a4, 0
    2:  lw a5, 0(a3); xor a4, a4, a5; sw a4, 0(a3); addi a3, a3, 4
        bne a3, a6, 2b
        lw a5, 0(a3); xor a4, a4, a5
    3:  addi a3, a3, -4; lw a5, 0(a3); xor a5, a5, a4; sw a5, 4 * {n}(a3)
        bne a3, a0, 3b

        .if {n} > 1
            li s4, 4 * {n} - 4
        4:  mv s5, s4
        5:  addi s5, s5, -4
            add a3, a1, s4; lw a3, 0(a3); add a5, a1, s5; lw a5, 0(a5); xor a3, a3, a5
            add a4, a2, s4; lw a4, 0(a4); add a5, a2, s5; lw a5, 0(a5); xor a4, a4, a5
            add s6, a0, s4; add s6, s6, s5
            jal 9f
            bnez s5, 5b
            addi s4, s4, -4
            bnez s4, 4b
        .endif
        cs.saved lw
        addi sp, sp, 32
        ret

    9:  and t0, a3, s0; and t1, a3, s1; and t2, a3, s2; and t3, a3, s3
        and t4, a4, s0; and t5, a4, s1; and t6, a4, s2; and a7, a4, s3
        lw a3, 0(s6); lw a4, 4(s6)
        cs.class mul, a3, s0, t4, a7, t6, t5; cs.class mulhu, a4, s0, t4, a7, t6, t5
        cs.class mul, a3, s1, t5, t4, a7, t6; cs.class mulhu, a4, s1, t5, t4, a7, t6
        cs.class mul, a3, s2, t6, t5, t4, a7; cs.class mulhu, a4, s2, t6, t5, t4, a7
        cs.class mul, a3, s3, a7, t6, t5, t4; cs.class mulhu, a4, s3, a7, t6, t5, t4
        sw a3, 0(s6); sw a4, 4(s6)
        ret
        .purgem cs.class; .purgem cs.saved
        ";
        n = const N,
    )
}
