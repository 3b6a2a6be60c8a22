// Applies a transition of division steps to two numbers. A C function of the transition, the first pair of limbs, the
// end of the pairs, the modulus or null, and on the stack the two multiples of the modulus.
//
//   r8..r11: u, v, q, r      r12, lr: the multiples      r4, r5 and r6, r7: the two sums      r0, r2: a pair

.macro cs.add_pair
    ldm.w r1!, {{r0, r2}}
    smlal r4, r5, r8, r0
    smlal r4, r5, r9, r2
    smlal r6, r7, r10, r0
    smlal r6, r7, r11, r2
.endm

// It also fetches the end, to r2.
.macro cs.add_modulus
    ldm r3!, {{r0}}
    ldr r2, [sp]
    smlal r4, r5, r12, r0
    smlal r6, r7, lr, r0
.endm

// Drops a limb from both sums.
.macro cs.shift
    lsrs r4, #30
    lsrs r6, #30
    orr r4, r4, r5, lsl #2
    orr r6, r6, r7, lsl #2
    asrs r5, #30
    asrs r7, #30
.endm

.macro cs.store_limbs
    bic r0, r4, #0xc0000000
    str r0, [r1, #-16]
    bic r0, r6, #0xc0000000
    str r0, [r1, #-12]
.endm

    push {{r2, r4-r11, lr}}
    ldm r0, {{r8-r11}}
    ldm r1!, {{r0, r2}}
    smull r4, r5, r8, r0
    smlal r4, r5, r9, r2
    smull r6, r7, r10, r0
    smlal r6, r7, r11, r2
    cbz r3, 3f
    ldrd r12, lr, [sp, #40]
    cs.add_modulus
    b 2f
    .p2align 2
1:  cs.add_pair
    cs.add_modulus
    cs.store_limbs
2:  cs.shift
    cmp r1, r2
    bne 1b
    b 6f

3:  ldr r3, [sp]
    b 5f
    .p2align 2
4:  cs.add_pair
    cs.store_limbs
5:  cs.shift
    cmp r1, r3
    bne 4b
6:  strd r4, r6, [r1, #-8]
    pop {{r2, r4-r11, pc}}

.purgem cs.add_pair; .purgem cs.add_modulus; .purgem cs.shift; .purgem cs.store_limbs
