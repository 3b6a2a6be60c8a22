// The division of common/division.rs, which describes its records. A C function of a, the numerator, p and −1/p.
//
// The record below the first also holds ζ and the count of batches. a and −1/p lie above the top record.

.set .Lcs.limbs, {top} / {record} - 1
// r0 ← a limb of this row's number times r2, plus that of the other times r3, from the record above `below`.
.macro cs.dot below, save=0
    ldrh r0, [\below, #{record}]
    .if \save; strh r0, [\below, #{record} + 4]; .endif
    ldrh r1, [\below, #{record} + 2]
    muls r0, r2, r0; muls r1, r3, r1; adds r0, r1
.endm
// Parts a row of the transition, which is packed as low + high·2^16.
.macro cs.unpack low, high
    sxth \low, \high; subs \high, \low; asrs \high, #16
.endm

    push {{r0, r3-r7, lr}}
    movs r7, #2 * .Lcs.limbs; movs r3, #0; movs r4, #0; movs r5, #0
1:  sub sp, #{record}; mov r6, sp
    strh r3, [r6]; strh r4, [r6, #2]; strh r5, [r6, #10]; strh r3, [r6, #16]; strh r3, [r6, #18]
    movs r3, #0; strh r3, [r6, #8]
    subs r7, #2
    blo 2f
    ldrh r3, [r2, r7]; ldrh r4, [r0, r7]; ldrh r5, [r1, r7]
    b 1b
2:  sub sp, #{record}
    subs r1, r3, #1; str r1, [sp, #12]
    movs r0, #{batches}

    // A batch of steps on ζ (r1), f and its row (r2, r3), and g and its row (r4, r5).
3:  str r0, [sp, #16]
    ldr r1, [sp, #12]; ldr r2, [sp, #{record}]; lsrs r4, r2, #16
    movs r3, #1; lsls r5, r3, #16
    movs r0, #{steps}
4:  cs.step
    subs r0, #1
    bne 4b
    str r1, [sp, #12]
    ldr r1, [sp, #16]
    cmp r1, #2
    bhi 5f
    ldr r1, [sp, #{top}]; sxth r1, r1; eors r3, r1; subs r3, r1

    // The rows of f, d, g and e, whose place in a record is r6. r4 is the multiple of p, and r5 the sum.
5:  mov r12, r5; movs r6, #0
    cs.unpack r2, r3
6:  mov r7, sp; adds r7, r6
    add r4, sp, #{top} - {record}; adds r4, r6
    cs.dot r4; negs r4, r0; sxth r4, r4
    cs.dot r7; ldr r1, [sp, #{top} + {record} + 4]; muls r0, r1, r0
    subs r0, r4, r0; lsls r0, #32 - {steps}; lsrs r0, #32 - {steps}; subs r4, r0
    lsrs r0, r6, #3; muls r4, r0, r4                        // f and g take none
    movs r5, #0
7:  cs.dot r7, 1
    ldrh r1, [r7, #{record} + 8]; muls r1, r4, r1; adds r0, r1
    uxth r1, r5; asrs r5, #16; adds r5, r0
    lsrs r1, #{steps}; lsls r0, r5, #16 - {steps}; orrs r0, r1; strh r0, [r7]
    adds r7, #{record}; add r0, sp, #{top}
    cmp r7, r0
    blo 7b
    sxth r5, r5; asrs r5, #{steps}; strh r5, [r7]           // the top limbs were read unsigned, so only 16 bits are right
    adds r6, #8
    cmp r6, #16
    blo 6b
    mov r2, r12; cs.unpack r3, r2
    subs r6, #14
    cmp r6, #2
    beq 6b
    ldr r0, [sp, #16]
    subs r0, #1
    bne 3b

    // Of all the numbers, only ζ, d and its old limbs are still secret.
    ldr r1, [sp, #{top} + {record}]; movs r2, #.Lcs.limbs
    str r0, [sp, #12]
8:  add sp, #{record}
    ldr r3, [sp, #8]; strh r3, [r1]; adds r1, #2
    str r0, [sp, #8]; str r0, [sp, #12]
    subs r2, #1
    bne 8b
    add sp, #2 * {record}
    pop {{r0, r3-r7, pc}}
.purgem cs.dot; .purgem cs.unpack; .purgem cs.step
