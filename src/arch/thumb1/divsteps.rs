//! The inner loops of the inversion. See [`portable::divsteps`](crate::arch::portable::divsteps).

use crate::arch::portable::divsteps::in_halves;
use crate::arch::{SignedWord, Transition, Word};

/// Runs [`Transition::STEPS`] division steps.
#[inline]
pub fn run(zeta: &mut SignedWord, f: Word, g: Word) -> Transition {
    in_halves(zeta, f, g, |zeta, f, g| {
        let mut state = [*zeta as Word, f.number, f.coefficients, g.number, g.coefficients];
        half_of_the_steps(&mut state);
        *zeta = state[0] as SignedWord;
        [_, f.number, f.coefficients, g.number, g.coefficients] = state;
    })
}

/// Steps ζ, the row of f and the row of g.
// SAFETY: it keeps the C convention and touches the five words alone.
#[unsafe(naked)]
extern "C" fn half_of_the_steps(state: &mut [Word; 5]) {
    kernel!("divsteps" =>
        include_str!("step.s"),
        r"
        push {{r0, r4-r7, lr}}
        ldm r0!, {{r1-r5}}
        movs r0, #{steps}
    1:  cs.step
        subs r0, #1
        bne 1b
        pop {{r0}}
        stm r0!, {{r1-r5}}
        pop {{r4-r7, pc}}
        .purgem cs.step
        ";
        steps = const Transition::STEPS / 2,
    )
}

/// Applies a transition to the numbers in `pairs`, and adds `multiples` of `modulus` unless that is empty.
#[inline]
pub fn apply(t: &Transition, pairs: &mut [[SignedWord; 2]], modulus: &[SignedWord], multiples: [SignedWord; 2]) {
    let factors = [t.f[0], t.g[0], t.f[1], t.g[1], multiples[0], multiples[1]];
    let modulus = if modulus.len() < pairs.len() { core::ptr::null() } else { modulus.as_ptr() };
    if !pairs.is_empty() {
        let pairs = pairs.as_mut_ptr_range();
        // SAFETY: there is a pair, and the modulus is null or has a limb for each.
        unsafe { combine(&factors, pairs.start, pairs.end, modulus) };
    }
}

/// The sums for x and y are in r4:r5 and r6:r7, and the halves of a limb in r2 (unsigned) and r3 (signed).
/// The halves of the factors are on the stack. r8 and lr walk the pairs and the modulus, and r12 is the end.
#[unsafe(naked)]
unsafe extern "C" fn combine(
    factors: &[SignedWord; 6],
    first: *mut [SignedWord; 2],
    end: *mut [SignedWord; 2],
    modulus: *const SignedWord,
) {
    kernel!("apply_transition" =>
        r"
        .macro cs.add_middle low, high
            lsls r0, r1, #16; asrs r1, #16; adds \low, r0; adcs \high, r1
        .endm
        .macro cs.add_product low, high, factor
            ldr r0, [sp, #8 * \factor]
            movs r1, r0; muls r0, r2, r0; muls r1, r3, r1
            adds \low, r0
            ldr r0, [sp, #8 * \factor + 4]
            muls r0, r3, r0; adcs \high, r0
            cs.add_middle \low, \high
            ldr r1, [sp, #8 * \factor + 4]
            muls r1, r2, r1
            cs.add_middle \low, \high
        .endm
        // Adds the limb in r2 to both sums, times two factors.
        .macro cs.add_limb factor
            asrs r3, r2, #16; uxth r2, r2
            cs.add_product r4, r5, \factor
            cs.add_product r6, r7, (\factor + 1)
        .endm
        .macro cs.take_limb limb, low, high
            lsls \limb, \low, #32 - {steps}; lsrs \limb, #32 - {steps}
            lsrs \low, #{steps}; lsls r0, \high, #32 - {steps}; orrs \low, r0
            asrs \high, #{steps}
        .endm

        push {{r4-r7, lr}}
        mov r4, r8
        push {{r1, r4}}
        mov r8, r1; mov r12, r2; mov lr, r3
        movs r4, #24
    1:  subs r4, #4
        ldr r2, [r0, r4]; asrs r3, r2, #16; uxth r2, r2
        push {{r2, r3}}
        cmp r4, #0
        bne 1b
        movs r5, #0; movs r6, #0; movs r7, #0

    2:  mov r0, r8; ldr r2, [r0]
        cs.add_limb 0
        mov r0, r8; ldr r2, [r0, #4]
        cs.add_limb 2
        mov r0, lr
        cmp r0, #0
        beq 3f
        ldm r0!, {{r2}}; mov lr, r0
        cs.add_limb 4
    3:  cs.take_limb r2, r4, r5
        cs.take_limb r3, r6, r7
        mov r0, r8; ldr r1, [sp, #48]
        cmp r0, r1
        beq 4f                                              // the lowest limbs are zero, and are dropped
        subs r0, #8
        stm r0!, {{r2, r3}}
    4:  adds r0, #8; mov r8, r0
        cmp r0, r12
        beq 5f
        b 2b

    5:  subs r0, #8
        stm r0!, {{r4, r6}}
        add sp, #52
        pop {{r4}}; mov r8, r4
        pop {{r4-r7, pc}}
        .purgem cs.add_middle; .purgem cs.add_product; .purgem cs.add_limb; .purgem cs.take_limb
        ";
        steps = const Transition::STEPS,
    )
}
