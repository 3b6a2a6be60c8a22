//! The smallest kernels: loops that take the modulus by pointer, so that the two fields of a curve share them.

use super::wide::add_multiple;
use crate::arch::Word;
use crate::arch::common::division::{RECORD, STEPS, batches};

/// One pass over `N` words: those at r0 ← those at r1 + (those at r2 & r4 ^ r5) + (r5 & 1).
///
/// It leaves r4 all ones if nothing carried out and zero otherwise, and r3 at the end of the result. For the next pass,
/// r0 and r1 point to the result, and r5 is zero. Spoils r6 and r7.
#[unsafe(naked)]
unsafe extern "C" fn pass<const N: usize>() {
    kernel!("part" =>
        r"
        movs r3, #4 * {n}; adds r3, r0
        lsrs r6, r5, #1
    1:  ldm r1!, {{r7}}; ldm r2!, {{r6}}
        ands r6, r4; eors r6, r5; adcs r7, r6
        stm r0!, {{r7}}
        movs r6, r3; eors r6, r0                            // a comparison would spoil the carry
        bne 1b
        sbcs r4, r4
        subs r0, #4 * {n}; movs r1, r0; movs r5, #0
        bx lr
        ";
        n = const N,
    )
}

/// a + b mod p, where a + b < 2p.
///
/// # Safety
///
/// Each pointer is to `N` words, and any two are equal or do not overlap.
#[unsafe(naked)]
pub unsafe extern "C" fn add<const N: usize>(out: *mut Word, a: *const Word, b: *const Word, p: *const Word) {
    kernel!(N: "add(out, a, b, p)" =>
        r"
        push {{r3-r7, lr}}
        movs r5, #0; mvns r4, r5
        bl {pass}
        ldr r2, [sp]; push {{r4}}
        mvns r4, r5; movs r5, r4
        bl {pass}
        pop {{r6}}; ands r4, r6; pop {{r2}}
        bl {pass}
        pop {{r4-r7, pc}}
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
        push {{r3-r7, lr}}
        movs r4, #0; mvns r4, r4; movs r5, r4
        bl {pass}
        pop {{r2}}
        bl {pass}
        pop {{r4-r7, pc}}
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
        push {{r4-r7, lr}}
        ldr r4, [r1]; lsls r4, #31; asrs r4, #31
        movs r5, #0
        bl {pass}
        mvns r4, r4
    1:  lsls r6, r4, #31
        subs r3, #4; ldr r4, [r3]
        lsrs r5, r4, #1; orrs r5, r6
        str r5, [r3]
        cmp r3, r0
        bne 1b
        pop {{r4-r7, pc}}
        ";
        pass = sym pass::<N>,
    )
}

/// a·b / R mod p.
///
/// Each row of the product is followed by the row of the reduction that clears its low word. That word then keeps the
/// row's carry, which belongs `N` places up, so the result is the sum of the two halves.
/// r4 points to the row, r5 counts, and r6 and r7 point into b and to p.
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
        push {{r0, r1, r4-r7, lr}}
        movs r6, r2; movs r7, r3
        movs r0, #0; movs r5, #0
    1:  push {{r0}}
        adds r5, #1
        cmp r5, #2 * {n}
        bne 1b
        mov r4, sp
    2:  movs r0, r4; ldr r1, [sp, #8 * {n} + 4]; ldm r6!, {{r2}}; movs r3, #{n}
        bl {add_multiple}
        str r0, [r4, #4 * {n}]
        ldr r2, [r4]; ldr r1, [sp, #8 * {n} + 28]; muls r2, r1, r2
        movs r0, r4; movs r1, r7; movs r3, #{n}
        bl {add_multiple}
        stm r4!, {{r0}}
        subs r5, #2
        bne 2b
        ldr r0, [sp, #8 * {n}]; mov r1, sp; movs r2, r4; movs r3, r7
        bl {add}
        add sp, #8 * {n} + 8
        pop {{r4-r7, pc}}
        ";
        n = const N,
        add_multiple = sym add_multiple,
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
        include_str!("step.s"), include_str!("division.s");
        steps = const STEPS, batches = const batches(N), record = const RECORD, limbs = const 2 * N,
    )
}
