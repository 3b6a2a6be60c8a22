//! The smallest kernels: loops that take the modulus by pointer, so that the two fields of a curve share them.

use crate::arch::Word;
use crate::arch::common::division::{RECORD, STEPS, batches};

/// One pass over `N` words: those at a0 ← those at a1 + (those at a2 & a6 ^ a7) + (a7 & 1). Returns through t0.
///
/// It leaves a6 all ones if nothing carried out and zero otherwise, and t1 at the end of the result. For the next pass,
/// a0 and a1 point to the result, a2 is a3, and a7 is zero. Spoils a4, a5 and t2.
#[unsafe(naked)]
unsafe extern "C" fn pass<const N: usize>() {
    kernel!("part" =>
        r"
        addi t1, a0, 4 * {n}
        andi t2, a7, 1
    1:  lw a4, 0(a1); lw a5, 0(a2)
        and a5, a5, a6; xor a5, a5, a7
        add a4, a4, a5; sltu a5, a4, a5
        add a4, a4, t2; sltu t2, a4, t2; add t2, t2, a5
        sw a4, 0(a0)
        addi a0, a0, 4; addi a1, a1, 4; addi a2, a2, 4
        bne a0, t1, 1b
        addi a6, t2, -1
        addi a0, a0, -4 * {n}; mv a1, a0; mv a2, a3; li a7, 0
        jr t0
        ";
        n = const N,
    )
}

/// a + b mod p, where a + b < 2p. It leaves t4 alone, on which [`mul`] relies.
///
/// # Safety
///
/// Each pointer is to `N` words, and any two are equal or do not overlap.
#[unsafe(naked)]
pub unsafe extern "C" fn add<const N: usize>(out: *mut Word, a: *const Word, b: *const Word, p: *const Word) {
    kernel!(N: "add(out, a, b, p)" =>
        r"
        li a6, -1; li a7, 0
        call t0, {pass}
        tail {subtract_once}
        ";
        pass = sym pass::<N>,
        subtract_once = sym subtract_once::<N>,
    )
}

/// Reduces a number below 2p to below p, given the registers as [`pass`] leaves them.
///
/// # Safety
///
/// It is for assembly to jump to, with the number at a0 and a1, p at a2 and a3, and the bit above it, less one, in a6.
#[unsafe(naked)]
pub unsafe extern "C" fn subtract_once<const N: usize>() {
    kernel!("part" =>
        r"
        mv t3, a6
        li a6, -1; li a7, -1
        call t0, {pass}
        and a6, a6, t3
        mv t0, ra
        tail {pass}
        ";
        pass = sym pass::<N>,
    )
}

/// a − b mod p.
///
/// # Safety
///
/// As for [`add`].
#[unsafe(naked)]
pub unsafe extern "C" fn sub<const N: usize>(out: *mut Word, a: *const Word, b: *const Word, p: *const Word) {
    kernel!(N: "sub(out, a, b, p)" =>
        r"
        li a6, -1; li a7, -1
        call t0, {pass}
        mv t0, ra
        tail {pass}
        ";
        pass = sym pass::<N>,
    )
}

/// a / 2 mod p.
///
/// # Safety
///
/// As for [`add`].
#[unsafe(naked)]
pub unsafe extern "C" fn half<const N: usize>(out: *mut Word, a: *const Word, p: *const Word) {
    kernel!(N: "half(out, a, p)" =>
        r"
        lw a4, 0(a1); andi a4, a4, 1; neg a6, a4
        li a7, 0
        call t0, {pass}
        addi a4, a6, 1; mv a1, t1
    1:  slli a5, a4, 31
        addi a1, a1, -4; lw a4, 0(a1)
        srli a3, a4, 1; or a3, a3, a5
        sw a3, 0(a1)
        bne a1, a0, 1b
        ret
        ";
        pass = sym pass::<N>,
    )
}

/// a·b / R mod p.
///
/// Each row of the product is followed by the row of the reduction that clears its low word. That word then keeps the
/// row's carry, which belongs `N` places up, so the result is the sum of the two halves.
/// t3 points to the row, and t4 keeps the return address. The routine at 3 adds t5 times the words at t6 to the row,
/// and carries into a7.
///
/// # Safety
///
/// As for [`add`].
#[unsafe(naked)]
pub unsafe extern "C" fn mul<const N: usize>(
    out: *mut Word,
    a: *const Word,
    b: *const Word,
    p: *const Word,
    neg_inverse: Word,
) {
    kernel!(N: "mul(out, a, b, p, inverse)" =>
        r"
        addi sp, sp, -{frame}
        mv t4, ra
        addi t3, sp, 4 * {n}
    1:  addi t3, t3, -4; sw zero, 0(t3)
        bne t3, sp, 1b
    2:  lw t5, 0(a2); addi a2, a2, 4; mv t6, a1
        jal 3f
        sw a7, 0(t1)
        lw t5, 0(t3); mul t5, t5, a4; mv t6, a3
        jal 3f
        sw a7, 0(t3); addi t3, t3, 4
        addi a5, sp, 4 * {n}
        bne t3, a5, 2b
        mv a1, sp; mv a2, t3
        call {add}
        addi sp, sp, {frame}
        jr t4

    3:  mv t1, t3; addi t0, t3, 4 * {n}; li a7, 0
    4:  lw a5, 0(t1); lw a6, 0(t6)
        add a5, a5, a7; sltu a7, a5, a7
        mulhu t2, a6, t5; add a7, a7, t2
        mul a6, a6, t5; add a5, a5, a6; sltu a6, a5, a6; add a7, a7, a6
        sw a5, 0(t1)
        addi t1, t1, 4; addi t6, t6, 4
        bne t1, t0, 4b
        ret
        ";
        n = const N,
        frame = const (8 * N).next_multiple_of(16),
        add = sym add::<N>,
    )
}

/// The whole division of a compact build. See [`division`](crate::arch::common::division).
///
/// # Safety
///
/// `a` points to `N` words.
#[unsafe(naked)]
pub unsafe extern "C" fn divide<const N: usize>(a: *mut Word, numerator: &[Word; N], p: &[Word; N], neg_inverse: Word) {
    kernel!("divide" =>
        include_str!("division.s");
        steps = const STEPS, batches = const batches(N), record = const RECORD, limbs = const 2 * N,
    )
}
