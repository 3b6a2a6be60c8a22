// Montgomery's product, the sum and the difference in the least code, for 2 to 8 words and a modulus passed by pointer.
// They are C functions of out in r0, a in r1, b in r2, p in r3, and for the product −1/p on the stack.
//
// The number t is in the registers from r4. All three end in `settle`. The product's b may be any number of N words.

// Assembles `body` for each word of t from `first`, as `word`, with `below` the one under it and `other` the same word
// of the number at `source`, which passes through the registers `even` and `odd`.
.macro pass first, source, even, odd, body:vararg
    .set .Li, 0
    .irp register, r4, r5, r6, r7, r8, r9, r10, r11
        word .req \register
        .if (.Li >= \first) && (.Li < {n})
            .if (.Li - \first) % 2
                other .req \odd
            .elseif .Li + 1 < {n}
                other .req \even
                ldrd \even, \odd, [\source, #4 * .Li]
            .else
                other .req \even
                ldr \even, [\source, #4 * .Li]
            .endif
            \body
            .unreq other
        .endif
        .unreq word
        .unreq below
        below .req \register
        .set .Li, .Li + 1
    .endr
    .unreq below
.endm

.if {operation} == {MUL}
    // r12: the carry of t + a·b[i]      lr: b[i], then the quotient      the carry flag: the bit above t
    push {{r0, r4-r11, lr}}
    movs r0, r2
    adds r2, #4 * {n}                   // Clears the carry: no object ends at the top of the address space.
    push {{r0, r2}}                     // The next word of b, and its end.
    movs r4, #0
    .irp register, r5, r6, r7, r8, r9, r10, r11
        mov \register, r4
    .endr
1:  ldr lr, [r0], #4
    str r0, [sp]
    mov r12, #0
    pass 0, r1, r0, r2, umaal word, r12, other, lr
    ldr r2, [sp, #48]
    ldr r0, [r3]
    mul lr, r4, r2
    movs r2, #0
    umaal r2, r4, r0, lr
    pass 1, r3, r0, r2, umaal below, word, other, lr
    adcs r{last}, r12
    ldrd r0, r2, [sp]
    teq r0, r2
    bne 1b
    add sp, #8
    sbcs r1, r1
    movs r2, r3
    b {settle}
.elseif {operation} == {ADD}
    push {{r0, r4-r11, lr}}
    ldm r1, {{r4-r{last}}}
    adds r1, #0
    pass 0, r2, r0, r1, adcs word, other
    sbcs r1, r1
    movs r2, r3
    b {settle}
.elseif {operation} == {SUB}
    push {{r0, r4-r11, lr}}
    ldm r1, {{r4-r{last}}}
    mov r1, #-1
    b {settle}
.else
    // Subtracts the number at r2, adds p if the result is negative, and returns. r1 is the bit above t, less one.
    cmp r1, r1
    pass 0, r2, r0, r12, sbcs word, other
    movs r2, #0
    adcs r1, r2
    negs r1, r1
    pass 0, r3, r0, r12, umaal word, r2, other, r1
    pop {{r0}}
    stm r0, {{r4-r{last}}}
    pop {{r4-r11, pc}}
.endif

.purgem pass
