// Sums, differences and the reduction of products modulo 2^256 − fold.
//
// What overflows the eight words comes back in times the fold. If that overflows too, what is left is so near the end
// of the range that the lowest word has room for one more fold.

// word ← word ± small, and `overflow` ← whether that carried or borrowed.
.macro cs.ripple word, small, overflow
    .if {subtract}
        sltu \overflow, \word, \small; sub \word, \word, \small
    .else
        add \word, \word, \small; sltu \overflow, \word, \small
    .endif
.endm
// Takes in the overflow in a1, and stores the words at a0. It spoils a2 and a3.
.macro cs.fold_carry w0, w1, w2, w3, w4, w5, w6, w7
    li a3, {fold}; mul a1, a1, a3
    cs.ripple \w0, a1, a2; cs.ripple \w1, a2, a1; cs.ripple \w2, a1, a2; cs.ripple \w3, a2, a1
    cs.ripple \w4, a1, a2; cs.ripple \w5, a2, a1; cs.ripple \w6, a1, a2; cs.ripple \w7, a2, a1
    mul a1, a1, a3
    .if {subtract}; sub \w0, \w0, a1; .else; add \w0, \w0, a1; .endif
    sw \w0, 0(a0); sw \w1, 4(a0); sw \w2, 8(a0); sw \w3, 12(a0)
    sw \w4, 16(a0); sw \w5, 20(a0); sw \w6, 24(a0); sw \w7, 28(a0)
.endm
.macro cs.column low, high
    mul a0, \high, s0; mulhu \high, \high, s0
    add \low, \low, a0; sltu a0, \low, a0
    .ifc \low, s8
        add a1, \high, a0
    .else
        add \low, \low, a1; sltu a1, \low, a1
        add a1, a1, a0; add a1, a1, \high
    .endif
.endm

.if {reduce}
    // The product is where `registers` leaves it.
    li s0, {fold}
    cs.column s8, t5; cs.column s9, t6; cs.column s10, a3; cs.column t0, a4
    cs.column t1, a5; cs.column t2, a6; cs.column t3, a7; cs.column t4, a2
    lw a0, 44(sp)
    cs.fold_carry s8, s9, s10, t0, t1, t2, t3, t4
.else
    // A C function of out, a and b. The carry is in t4.
    .set .Lcs.at, 0
    .irp word, a4, a5, a6, a7, t0, t1, t2, t3
        lw \word, .Lcs.at(a1); lw a3, .Lcs.at(a2)
        .if .Lcs.at == 0
            cs.ripple \word, a3, t4
        .else
            cs.ripple \word, a3, t5; cs.ripple \word, t4, t6
            .if .Lcs.at < 28; add t4, t5, t6; .else; add a1, t5, t6; .endif
        .endif
        .set .Lcs.at, .Lcs.at + 4
    .endr
    cs.fold_carry a4, a5, a6, a7, t0, t1, t2, t3
    ret
.endif
.purgem cs.ripple; .purgem cs.fold_carry; .purgem cs.column
