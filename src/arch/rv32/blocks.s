// Copies the words at a1 to a0, or exchanges the two, if the mask in a2 is true: four at a time, and then the rest.

.macro cs.choose count
    .set .Lcs.at, 0
    .rept \count
        lw a4, .Lcs.at(a0); lw a5, .Lcs.at(a1)
        .if {swap}
            xor a3, a4, a5; and a3, a3, a2; xor a4, a4, a3; xor a5, a5, a3
            sw a4, .Lcs.at(a0); sw a5, .Lcs.at(a1)
        .else
            xor a5, a5, a4; and a5, a5, a2; xor a4, a4, a5
            sw a4, .Lcs.at(a0)
        .endif
        .set .Lcs.at, .Lcs.at + 4
    .endr
.endm

li t0, {words} / 4 * 16; add t0, t0, a0
1:  cs.choose 4
    addi a0, a0, 16; addi a1, a1, 16
    bne a0, t0, 1b
cs.choose ({words} & 3)
ret
.purgem cs.choose
