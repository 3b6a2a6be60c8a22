// The division of common/division.rs, which describes its records. A C function of a, the numerator, p and −1/p.
//
// The records begin at byte 6, which aligns the first and the top one. The count of batches lies below them, and ζ at the
// end of the record below the first. a and −1/p lie above the frame.

.set .Lcs.below, 6; .set .Lcs.zeta, 16; .set .Lcs.first, .Lcs.below + {record}
.set .Lcs.top, .Lcs.first + {record} * {limbs}
.set .Lcs.frame, .Lcs.top + 16
// r0 ← a limb of this row's number times r2, plus that of the other times r3, from the record that is the first if
// `from` is sp plus the row's place.
.macro cs.dot from, save=0
    ldrh r0, [\from, #.Lcs.first]
    ldrh r1, [\from, #.Lcs.first + 2]
    .if \save; strh r0, [r6, #.Lcs.first + 4]; .endif
    muls r0, r2, r0; muls r1, r3, r1; adds r0, r1
.endm
.macro cs.move_sp how
    .if .Lcs.frame > 508; \how sp, #.Lcs.frame - 508; \how sp, #508; .else; \how sp, #.Lcs.frame; .endif
.endm
// Parts a row of the transition, which is packed as low + high·2^16.
.macro cs.unpack low, high
    sxth \low, \high; subs \high, \low; asrs \high, #16
.endm

    push {{r0, r3-r7, lr}}
    cs.move_sp sub
    add r6, sp, #.Lcs.top
    movs r7, #2 * {limbs}; movs r3, #0; movs r4, #0; movs r5, #0
1:  strh r3, [r6]; strh r4, [r6, #2]; strh r5, [r6, #8]; strh r3, [r6, #12]
    movs r3, #0; strh r3, [r6, #6]
    subs r6, #{record}; subs r7, #2
    blo 2f
    ldrh r3, [r2, r7]; ldrh r4, [r0, r7]; ldrh r5, [r1, r7]
    b 1b
2:  subs r1, r3, #1; str r1, [sp, #.Lcs.zeta]
    movs r0, #{batches}

    // A batch of steps on ζ (r1), f and its row (r2, r3), and g and its row (r4, r5).
3:  str r0, [sp]
    ldr r1, [sp, #.Lcs.zeta]; ldr r2, [sp, #.Lcs.first]; lsrs r4, r2, #16
    movs r3, #1; lsls r5, r3, #16
    movs r0, #{steps}
4:  cs.step
    subs r0, #1
    bne 4b
    str r1, [sp, #.Lcs.zeta]
    ldr r1, [sp]
    cmp r1, #2
    bhi 5f
    ldr r1, [sp, #.Lcs.top]; sxth r1, r1; eors r3, r1; subs r3, r1

    // The rows of f, d, g and e, whose place in a record is lr. r7 walks that place, and r6 the place of the pair. r4 is the
    // multiple of p, and r5 the sum.
5:  mov r12, r5; movs r6, #0
    cs.unpack r2, r3
6:  mov lr, r6; mov r7, sp; adds r7, r6
    add r4, sp, #{record} * {limbs}; adds r4, r6
    cs.dot r4; negs r4, r0; sxth r4, r4
    cs.dot r7; ldr r1, [sp, #.Lcs.frame + 4]; muls r0, r1, r0
    subs r0, r4, r0; lsls r0, #32 - {steps}; lsrs r0, #32 - {steps}; subs r4, r0
    adds r0, r6, #2; lsrs r0, #3; muls r4, r0, r4           // f and g take none
    movs r6, #6; muls r6, r0, r6; add r6, sp
    movs r5, #0
7:  cs.dot r7, 1
    ldrh r1, [r6, #.Lcs.first + 6]; muls r1, r4, r1; adds r0, r1
    uxth r1, r5; asrs r5, #16; adds r5, r0
    lsrs r1, #{steps}; lsls r0, r5, #16 - {steps}; orrs r0, r1; strh r0, [r7, #.Lcs.below]
    adds r6, #{record}; adds r7, #{record}; add r0, sp, #{record} * {limbs} + 12
    cmp r7, r0
    blo 7b
    sxth r5, r5; asrs r5, #{steps}; strh r5, [r7, #.Lcs.below] // the top limbs were read unsigned, so only 16 bits are right
    mov r6, lr; adds r6, #6
    cmp r6, #12
    blo 6b
    mov r2, r12; cs.unpack r3, r2
    subs r6, #10
    cmp r6, #2
    beq 6b
    ldr r0, [sp]
    subs r0, #1
    bne 3b

    // Of all the numbers, only ζ and d are still secret.
    ldr r1, [sp, #.Lcs.frame]; movs r2, #{limbs}; add r6, sp, #.Lcs.first
    str r0, [sp, #.Lcs.zeta]
8:  ldrh r3, [r6, #6]; strh r3, [r1]; strh r0, [r6, #6]
    adds r1, #2; adds r6, #{record}
    subs r2, #1
    bne 8b
    cs.move_sp add
    pop {{r0, r3-r7, pc}}
.purgem cs.dot; .purgem cs.move_sp; .purgem cs.unpack; .purgem cs.step
