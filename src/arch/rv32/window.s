// The products of a compact build. A window of N words stays in registers, and one routine adds a row to it.
//
// The row is t3 times the words at a1, and carries into t2. It spoils a0 and t1. t4 walks b. t0 is the bit above the
// window under Montgomery's reduction, and otherwise walks the product. The frame holds ra, out, the end of b, a, p,
// −1/p, one spare word, the saved registers, and then a product that is to be folded.

// Assembles `action i, word, above` for each word of the window.
.macro cs.window action
    cs.word \action, 0, t5, t6; cs.word \action, 1, t6, a3; cs.word \action, 2, a3, a4; cs.word \action, 3, a4, a5
    cs.word \action, 4, a5, a6; cs.word \action, 5, a6, a7; cs.word \action, 6, a7, a2; cs.word \action, 7, a2, s0
    cs.word \action, 8, s0, s1; cs.word \action, 9, s1, s2; cs.word \action, 10, s2, s3; cs.word \action, 11, s3, s4
    cs.word \action, 12, s4, s5; cs.word \action, 13, s5, s6; cs.word \action, 14, s6, s7; cs.word \action, 15, s7, s8
    cs.word \action, 16, s8, s9; cs.word \action, 17, s9, t2
.endm
.macro cs.word action, i, word, above
    .if \i + 1 < {n}; \action \i, \word, \above; .endif
    .if \i + 1 == {n}; \action \i, \word, t2; .endif
.endm

.macro cs.accumulate i, word, above
    lw a0, 4 * \i(a1)
    mul t1, a0, t3; add \word, \word, t1
    .if \i == 0
        sltu t2, \word, t1
    .else
        sltu t1, \word, t1; add \word, \word, t2; sltu t2, \word, t2; add t2, t2, t1
    .endif
    mulhu a0, a0, t3; add t2, t2, a0
.endm
.macro cs.clear i, word, above
    .if \i >= 8; sw \word, 4 * \i - 4(sp); .endif
    li \word, 0
.endm
.macro cs.slide i, word, above
    mv \word, \above
.endm
.macro cs.store i, word, above
    sw \word, 4 * \i(a0)
    .if \i >= 8; lw \word, 4 * \i - 4(sp); .endif
.endm

.macro cs.take_low_half i, word, above
    sw \word, 4 * \i(t0); lw \word, 4 * (\i - {n})(t0)
.endm
// Adds the three words t3, t4 and t0, of which the last is small, and carries into t1.
.macro cs.add_rest i, word, above
    .if \i == 0
        add \word, \word, t3; sltu t1, \word, t3
    .else
        add \word, \word, t1; sltu t1, \word, t1
    .endif
    .if \i == 1
        add \word, \word, t4; sltu a0, \word, t4; add t1, t1, a0
        .if {c1}; add t1, t1, t0; .endif
    .endif
.endm
// Subtracts c under the mask in t1, given its low word in t3. The borrows take turns in t2 and t3.
.macro cs.subtract_gap i, word, above
    .if \i & 1
        sltu t3, \word, t2; sub \word, \word, t2
    .else
        sltu t2, \word, t3; sub \word, \word, t3
    .endif
    .if \i == 0 && {c1}; sub t2, t2, t1; .endif
.endm

// Reduces the product modulo p = R − c, where c = c0 + c1·2^32. Its high half is in the window, and goes to t0.
//
// The low half plus c times the high half overflows by some k ≤ c. The rest plus k·c is an x below 2p, and x + c carries
// just if x ≥ p. So (k + 1)·c is added, and c is taken back unless that carried.
.macro cs.fold
    cs.window cs.take_low_half
    mv a1, t0; li t3, {c0}
    call {row}
    addi t4, t2, 1
    .if {c1}
        lw t0, 4 * {n} - 4(a1); addi a1, a1, -4; sw zero, 0(a1); li t3, 1
        call {row}
        add t2, t2, t4; add t2, t2, t0; sltu t0, t2, t0     // k + 1 is t0:t2
        li a1, {c0}; mul t3, t2, a1; mulhu t4, t2, a1
        mul a0, t0, a1; add t4, t4, a0
        add t4, t4, t2; sltu a0, t4, t2; add t0, t0, a0
    .else
        mv a1, t3; mul t3, t4, a1; mulhu t4, t4, a1
    .endif
    cs.window cs.add_rest
    addi t1, t1, -1; and t3, a1, t1
    cs.window cs.subtract_gap
.endm

.if {operation} == {ROW}
    cs.window cs.accumulate
    ret
.else
    addi sp, sp, -{frame}
    sw ra, 0(sp); sw a0, 4(sp)
    mv t4, a2; addi a2, a2, 4 * {n}; sw a2, 8(sp)
    .if {operation} == {MONTGOMERY}
        sw a1, 12(sp); sw a3, 16(sp); sw a4, 20(sp)
        li t0, 0
    .elseif {operation} == {FOLD}
        addi t0, sp, {saved}
    .else
        mv t0, a0
    .endif
    cs.window cs.clear

1:  lw t3, 0(t4); addi t4, t4, 4
    call {row}
    .if {operation} == {MONTGOMERY}
        // The multiple of p that clears the lowest word.
        add t2, t2, t0; sltu t0, t2, t0; sw t2, 24(sp)
        lw a1, 16(sp); lw t3, 20(sp); mul t3, t3, t5
        call {row}
        lw a0, 24(sp); add t2, t2, a0; sltu a0, t2, a0; add t0, t0, a0
        lw a1, 12(sp)
    .else
        sw t5, 0(t0); addi t0, t0, 4
    .endif
    cs.window cs.slide
    lw a0, 8(sp)
    bne t4, a0, 1b

    .if {operation} == {FOLD}; cs.fold; .endif
    .if {operation} == {WHOLE}; mv a0, t0; .else; lw a0, 4(sp); .endif
    cs.window cs.store
    lw ra, 0(sp)
    .if {operation} == {MONTGOMERY}
        mv a1, a0; lw a2, 16(sp); mv a3, a2; addi a6, t0, -1
        addi sp, sp, {frame}
        tail {subtract_once}
    .else
        addi sp, sp, {frame}
        ret
    .endif
.endif
.purgem cs.window; .purgem cs.word; .purgem cs.accumulate; .purgem cs.clear; .purgem cs.slide; .purgem cs.store
.purgem cs.take_low_half; .purgem cs.add_rest; .purgem cs.subtract_gap; .purgem cs.fold
