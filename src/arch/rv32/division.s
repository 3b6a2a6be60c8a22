// The division of common/division.rs, which describes its records. A C function of a, the numerator, p and −1/p.
//
// t0 keeps a, t1 points to the top record, t2 counts batches, t3 is ζ and t4 is −1/p.

// The records begin at byte 2, which aligns the first.
.set .Lcs.below, 2; .set .Lcs.first, .Lcs.below + {record}; .set .Lcs.top, .Lcs.first + {record} * {limbs}
.set .Lcs.frame, (.Lcs.top + {record} + 15) / 16 * 16
// a0 ← a limb of this row's number times a2, plus that of the other times a3, from the record at `at` + a4.
.macro cs.dot load, at, save=0
    \load a0, \at(a4)
    \load a1, \at + 2(a4)
    .if \save; sh a0, .Lcs.first + 4(t6); .endif
    mul a0, a0, a2; mul a1, a1, a3; add a0, a0, a1
.endm
// Parts a row of the transition, which is packed as low + high·2^16.
.macro cs.unpack low, high
    slli \low, \high, 16; srai \low, \low, 16; sub \high, \high, \low; srai \high, \high, 16
.endm

    addi sp, sp, -.Lcs.frame
    mv t0, a0; addi t1, sp, .Lcs.top; li t2, {batches}; li t3, -1; mv t4, a3
    addi a4, sp, .Lcs.first
1:  lhu a3, 0(a2); sh a3, 0(a4); sh a3, 12(a4)
    lhu a3, 0(a0); sh a3, 2(a4)
    lhu a3, 0(a1); sh a3, 8(a4); sh zero, 6(a4)
    addi a0, a0, 2; addi a1, a1, 2; addi a2, a2, 2; addi a4, a4, {record}
    bne a4, t1, 1b
    li a3, 0; sw a3, 0(a4); sw a3, 4(a4); sw a3, 8(a4); sw a3, 12(a4)

    // A batch of steps on f and its row (a2, a3), and g and its row (a4, a5).
2:  lw a2, .Lcs.first(sp); srli a4, a2, 16
    li a3, 1; lui a5, 16
    li a6, {steps}
3:  srai a0, t3, 31; ori a0, a0, 1; andi a1, a4, 1; mul a0, a0, a1      // the multiple of f that g takes: −1, 0 or 1
    mul a1, a0, a2; add a4, a4, a1
    mul a1, a0, a3; add a5, a5, a1
    srai a0, a0, 31                                                     // whether the rows change places
    xor t3, t3, a0; addi t3, t3, -1
    and a1, a0, a4; add a2, a2, a1
    and a0, a0, a5; add a3, a3, a0
    srli a4, a4, 1; slli a3, a3, 1
    addi a6, a6, -1
    bnez a6, 3b
    addi t2, t2, -1; srli a0, t2, 1
    bnez a0, 4f
    lh a0, 0(t1); xor a3, a3, a0; sub a3, a3, a0

    // The rows of f, d, g and e, whose place in a record is a6. a4 walks that place, and t6 the place of the pair. a7 is the
    // multiple of p, and a5 the sum.
4:  mv t5, a5
    cs.unpack a2, a3
5:  add a4, sp, a6; addi t6, sp, 6
    cs.dot lh, .Lcs.top; neg a7, a0
    cs.dot lhu, .Lcs.first; mul a0, a0, t4
    sub a0, a7, a0; slli a0, a0, 32 - {steps}; srli a0, a0, 32 - {steps}; sub a7, a7, a0
    srli a0, a6, 2
    bnez a0, 6f
    li a7, 0; mv t6, sp                                                 // f and g take none
6:  li a5, 0; addi a4, a4, .Lcs.below
7:  cs.dot lhu, {record}, 1
    lhu a1, .Lcs.first + 6(t6); mul a1, a1, a7; add a0, a0, a1
    slli a1, a5, 16; srai a5, a5, 16; add a5, a5, a0
    srli a1, a1, 16 + {steps}; slli a0, a5, 16 - {steps}; or a0, a0, a1; sh a0, 0(a4)
    addi a4, a4, {record}; addi t6, t6, {record}
    bltu a4, t1, 7b
    slli a5, a5, 16; srai a5, a5, 16 + {steps}; sh a5, 0(a4)            // the top limbs were read unsigned
    srli a0, a6, 2; addi a6, a6, 6
    beqz a0, 5b
    mv a2, t5; cs.unpack a3, a2
    addi a6, a6, -10; andi a0, a6, 2
    bnez a0, 5b
    bnez t2, 2b

    // Of all the numbers, only d is still secret.
    addi a4, sp, .Lcs.first
8:  lhu a3, 6(a4); sh a3, 0(t0); sh zero, 6(a4); addi t0, t0, 2
    addi a4, a4, {record}
    bne a4, t1, 8b
    addi sp, sp, .Lcs.frame
    ret
.purgem cs.dot; .purgem cs.unpack
