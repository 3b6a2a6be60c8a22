// The whole product or square of three or four blocks, by Karatsuba's method on each pair of them (Weimerskirch and Paar,
// "Generalizations of the Karatsuba algorithm for efficient implementations"). A C function of out, a and b.
//
// With x = 2^128, Dᵢ = aᵢ·bᵢ and Mᵢⱼ = (aᵢ − aⱼ)(bᵢ − bⱼ), the product is (Σ Dᵢ·x^i)(Σ x^j) − Σ Mᵢⱼ·x^(i+j), over i < j.
// Each D is pushed, and then each |M|, in a product under its sign and an operand. Then the result is summed by blocks.

.set .Lcs.pair, 52 - 20 * {square}                          // the bytes that an M takes
.set .Lcs.depth, 0                                          // the bytes that lie below out, a and b

// Assembles `body i, j` for each i < j.
.macro cs.each_pair body
    .irp i, 0, 1, 2
        .irp j, 1, 2, 3
            .if \i < \j && \j < {blocks}; \body \i, \j; .endif
        .endr
    .endr
.endm
// Points to block i of a (operand 1) or of b (operand 2).
.macro cs.point to, operand, i
    ldr \to, [sp, #.Lcs.depth + 4 * \operand]
    .if \i; adds \to, #16 * \i; .endif
.endm
// r0-r3 ← the distance between two blocks, and r4 ← all ones if block j is the greater.
.macro cs.distance operand, i, j
    cs.point r7, \operand, \i
    .if \j == \i + 1
        ldm r7, {{r0-r7}}
    .else
        ldm r7!, {{r0-r3}}; adds r7, #16 * (\j - \i - 1); ldm r7, {{r4-r7}}
    .endif
    subs r0, r4; sbcs r1, r5; sbcs r2, r6; sbcs r3, r7
    sbcs r4, r4
    eors r0, r4; eors r1, r4; eors r2, r4; eors r3, r4
    subs r0, r4; sbcs r1, r4; sbcs r2, r4; sbcs r3, r4
.endm
.macro cs.push_middle i, j
    .if {square}
        cs.distance 1, \i, \j
    .else
        cs.distance 2, \i, \j
        push {{r0-r3}}; mov r8, r4
        .set .Lcs.depth, .Lcs.depth + 16
        cs.distance 1, \i, \j
        mov r5, r8; eors r4, r5; mvns r4, r4                // all ones if M is positive, and so is subtracted
        mov r7, sp
        push {{r4}}
        .set .Lcs.depth, .Lcs.depth + 4
    .endif
    bl {block}
    .set .Lcs.depth, .Lcs.depth + 32
.endm

// Block .Lcs.k of the result is summed in r0-r3, with a signed carry in r12.
.macro cs.add_diagonal at
    .if .Lcs.empty
        add r3, sp, #\at; ldm r3, {{r0-r3}}
        .if .Lcs.k > 1
            mov r4, r12; asrs r5, r4, #31
            adds r0, r4; adcs r1, r5; adcs r2, r5; adcs r3, r5
            movs r4, #0; adcs r5, r4; mov r12, r5
        .endif
        .set .Lcs.empty, 0
    .else
        add r7, sp, #\at; ldm r7, {{r4-r7}}
        adds r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7
        movs r4, #0; adcs r4, r4; add r12, r4
    .endif
.endm
.macro cs.take_middle i, j
    .set .Lcs.at, .Lcs.at - .Lcs.pair
    .if .Lcs.k == \i + \j || .Lcs.k == \i + \j + 1
        add r7, sp, #.Lcs.at + 16 * (.Lcs.k - \i - \j)
        .if {square}
            ldm r7, {{r4-r7}}
            subs r0, r4; sbcs r1, r5; sbcs r2, r6; sbcs r3, r7
            sbcs r6, r6
        .else
            ldr r6, [sp, #.Lcs.at + 32]
            lsrs r4, r6, #1                                 // the 1 that completes a negation
            ldm r7!, {{r4, r5}}; eors r4, r6; eors r5, r6; adcs r0, r4; adcs r1, r5
            ldm r7!, {{r4, r5}}; eors r4, r6; eors r5, r6; adcs r2, r4; adcs r3, r5
            movs r4, #0; adcs r6, r4
        .endif
        add r12, r6
    .endif
.endm

push {{r4-r7, lr}}
mov r4, r8; mov r5, r9; mov r6, r10; mov r7, r11
push {{r0-r2, r4-r7}}
.irp i, 0, 1, 2, 3
    .if \i < {blocks}
        .if {square} == 0; cs.point r7, 2, \i; .endif
        cs.point r3, 1, \i
        ldm r3, {{r0-r3}}
        bl {block}
        .set .Lcs.depth, .Lcs.depth + 32
    .endif
.endr
cs.each_pair cs.push_middle

movs r4, #0; mov r12, r4
.set .Lcs.k, 0
.rept 2 * {blocks}
    .set .Lcs.empty, 1
    .set .Lcs.at, .Lcs.depth
    .irp i, 0, 1, 2, 3
        .if \i < {blocks}
            .set .Lcs.at, .Lcs.at - 32
            .if \i <= .Lcs.k && .Lcs.k < \i + {blocks}; cs.add_diagonal .Lcs.at; .endif
            .if \i < .Lcs.k && .Lcs.k <= \i + {blocks}; cs.add_diagonal (.Lcs.at + 16); .endif
        .endif
    .endr
    cs.each_pair cs.take_middle
    cs.point r7, 0, .Lcs.k
    stm r7!, {{r0-r3}}
    .set .Lcs.k, .Lcs.k + 1
.endr

add sp, #.Lcs.depth + 12
pop {{r4-r7}}
mov r8, r4; mov r9, r5; mov r10, r6; mov r11, r7
pop {{r4-r7, pc}}
.purgem cs.each_pair; .purgem cs.point; .purgem cs.distance
.purgem cs.push_middle; .purgem cs.add_diagonal; .purgem cs.take_middle
