//! Bernstein and Yang's inversion: its two inner loops, and for a compact build all of it in a third of the flash.
//!
//! Their twins, in `portable::divsteps` and `portable::division`, say what they compute.

use crate::arch::choices::UNROLLED_DIVISION_STEPS;
use crate::arch::portable::division::most_steps;
use crate::arch::{Modulus, SignedWord, Transition, WORD_BITS, Word, words_mut};
use core::mem::MaybeUninit;
use core::ptr::null;

/// [`Kernels::divide`](crate::arch::Kernels::divide).
#[inline]
pub fn divide<M: Modulus<N>, const N: usize>(a: &mut M, numerator: &[Word; N]) {
    // SAFETY: the kernel touches N words at each pointer, and writes those of a alone.
    unsafe { whole_division::<N>(words_mut(a).as_mut_ptr(), numerator, &M::P, M::NEG_INVERSE) }
}

#[unsafe(naked)]
unsafe extern "C" fn whole_division<const N: usize>(
    a: *mut Word,
    numerator: &[Word; N],
    p: &[Word; N],
    neg_inverse: Word,
) {
    /// With whole words for limbs, as many steps as keep a row's sums within 64 bits.
    const STEPS: usize = 29;
    kernel!("divide" =>
        include_str!("division.s");
        n = const N,
        steps = const STEPS,
        batches = const most_steps(N * WORD_BITS).div_ceil(STEPS),
    )
}

/// [`Kernels::divsteps`](crate::arch::Kernels::divsteps).
#[inline]
pub fn divsteps(zeta: &mut SignedWord, f: Word, g: Word) -> Transition {
    let mut transition = MaybeUninit::uninit();
    // SAFETY: the kernel touches `zeta` and the transition alone, and writes all of the latter.
    unsafe {
        thirty_steps(&mut transition, zeta, f, g);
        transition.assume_init()
    }
}

/// [`Kernels::apply_transition`](crate::arch::Kernels::apply_transition).
#[inline]
pub fn apply(t: &Transition, pairs: &mut [[SignedWord; 2]], modulus: &[SignedWord], multiples: [SignedWord; 2]) {
    let modulus = if modulus.len() < pairs.len() { null() } else { modulus.as_ptr() };
    if !pairs.is_empty() {
        let pairs = pairs.as_mut_ptr_range();
        // SAFETY: the range is not empty, and the modulus is null or has a limb for each pair.
        unsafe { apply_to_range(t, pairs.start, pairs.end, modulus, multiples[0], multiples[1]) }
    }
}

/// Two runs of 15 steps, in which a row of the transition fits the halves of one register, and then their product.
///
/// The entries of a run lie in (−2^15, 2^15], so they are kept negated. The two signs cancel in the product.
#[unsafe(naked)]
unsafe extern "C" fn thirty_steps(out: &mut MaybeUninit<Transition>, zeta: &mut SignedWord, f: Word, g: Word) {
    kernel!("divsteps" =>
        // r1: ζ      r2, r3: f and g      r4, r5: their rows      r8, r9: the first run's rows      r0: the count
        "   push {{r0, r1, r4-r9, lr}}",
        "   ldr r1, [r1]",
        "   mov lr, #2",
        "1: mov r8, r4",
        "   mov r9, r5",
        "   mov r4, #-1",
        "   lsls r5, r4, #16",
        "   movs r0, #15 / {unrolled}",
        ".p2align 2",
        "2:",
        ".rept {unrolled}",
        "   sbfx r6, r3, #0, #1",
        "   and r7, r6, r1, asr #31", // −1 to swap, and otherwise 0.
        "   sub r6, r6, r7, lsl #1",  // 1 to swap, −1 if g is odd otherwise, and else 0.
        "   mls r3, r2, r6, r3",
        "   mls r5, r4, r6, r5",
        "   mls r2, r3, r7, r2",
        "   mls r4, r5, r7, r4",
        "   lsrs r3, #1",
        "   lsls r4, #1",
        "   eors r1, r7",
        "   subs r1, #1",
        ".endr",
        "   subs r0, #1",
        "   bne 2b",
        // A negative low half has borrowed from the high one.
        ".irp row, r4, r5",
        r"  and r6, \row, #0x8000",
        r"  add \row, \row, r6, lsl #1",
        ".endr",
        "   subs lr, #1",
        "   bne 1b",
        "   pop {{r0, r2}}",
        "   str r1, [r2]",
        ".if .Lcs.dsp",
        "   pkhbt r6, r8, r9, lsl #16", // The first run's columns.
        "   pkhtb r7, r9, r8, asr #16",
        "   smuad r1, r4, r6",
        "   smuad r2, r4, r7",
        "   smuad r3, r5, r6",
        "   smuad r4, r5, r7",
        "   stm r0!, {{r1-r4}}",
        ".else",
        "   sxth r6, r8",
        "   sxth r7, r9",
        "   asr r8, #16",
        "   asr r9, #16",
        ".irp row, r4, r5",
        r"  sxth r2, \row",
        r"  asrs r3, \row, #16",
        "   mul r1, r2, r6",
        "   mla r1, r3, r7, r1",
        "   mul r2, r2, r8",
        "   mla r2, r3, r9, r2",
        "   stm r0!, {{r1, r2}}",
        ".endr",
        ".endif",
        "   pop {{r4-r9, pc}}";
        unrolled = const UNROLLED_DIVISION_STEPS,
    )
}

#[unsafe(naked)]
unsafe extern "C" fn apply_to_range(
    t: &Transition,
    pairs: *mut [SignedWord; 2],
    end: *mut [SignedWord; 2],
    modulus: *const SignedWord,
    x_multiple: SignedWord,
    y_multiple: SignedWord,
) {
    kernel!("apply_transition" => include_str!("transition.s"))
}
