// Montgomery's product and the sums in little code, for any length and a modulus passed by pointer.
// They are C functions of out in r0, a in r1, b in r2, p in r3, and for the product −1/p on the stack.

// Subtracts the number at r2 from that at r1, and adds p if the result is negative. r11 is the bit above r1's, less one.
.macro cs.sub_mod
    mov r10, #-1
    bl {pass}
    adc r11, r11, #0
    rsb r10, r11, #0
    bl {pass}
.endm

// (r0, r4, r5) ← r0 + (r4, r5) + (r8, r9)·r2: word j of t, with two rows of the product.
.macro cs.product_rows j
    ldr lr, [r3, #4 * (\j)]
    ldr r0, [sp, #.Lcs.t + 4 * (\j)]
    ldr r2, [r1, #4 * (\j)]
    cs.mul_add 0, r0, r4, r8, r2
    cs.mul_add 1, r4, r5, r9, r2
    cs.end_chain r5
.endm

// The same word with two rows of the reduction too, whose window is r6 and r7.
.macro cs.all_rows j
    cs.product_rows \j
    cs.mul_add 0, r0, r6, r10, lr
    cs.mul_add 1, r6, r7, r11, lr
    cs.end_chain r7
    str r0, [sp, #.Lcs.t + 4 * (\j - 2)]
.endm

.macro cs.one_link low, high, a, b
    cs.mul_add 0, \low, \high, \a, \b
    cs.end_chain \high
.endm

// t ← (t + a·(r8, r9) + p·(r10, r11)) / 2^64, for the next two words of b and the quotient that makes this exact.
.macro cs.two_rows
    ldm r12!, {{r8, r9}}
    .irp register, r4, r5, r6, r7
        movs \register, #0
    .endr
    cs.product_rows 0
    ldr r11, [sp, #.Lcs.inverse]
    mul r10, r0, r11
    umlal r0, r6, r10, lr
    cs.product_rows 1
    cs.one_link r0, r6, r10, lr
    mul r11, r0, r11
    ldr r2, [r3]
    umlal r0, r7, r11, r2
    cs.one_link r6, r7, r11, lr
    cs.each .Lcs.j, 2, {n}, cs.all_rows .Lcs.j
    ldr r0, [sp, #.Lcs.top]
    lsrs r0, #1
    adcs r4, r6
    adcs r5, r7
    strd r4, r5, [sp, #.Lcs.top - 8]
.endm

// t ← (t + a·r8 + p·r10) / 2^32, as a loop over the offset r5.
.macro cs.one_row
    ldr r8, [r12], #4
    ldr r0, [sp, #.Lcs.t]
    ldr r2, [r1]
    ldr r4, [sp, #.Lcs.inverse]
    mla r0, r2, r8, r0
    mul r10, r0, r4
    movs r4, #0
    movs r5, #0
    movs r6, #0
    mov r7, sp
3:  ldr r0, [r7, #.Lcs.t]
    ldr r2, [r1, r5]
    cs.one_link r0, r4, r8, r2
    ldr r2, [r3, r5]
    cs.one_link r0, r6, r10, r2
    stm r7!, {{r0}}
    adds r5, #4
    cmp r5, #4 * {n}
    bne 3b
    ldr r0, [sp, #.Lcs.top]
    lsrs r0, #1
    adcs r4, r6
    str r4, [r7]
.endm

.if {operation} == {MUL}
    // The frame is a word for `one_row` to drop, t, the bit above t, the end of b, and the saved registers.
    .set .Lcs.t, 4
    .set .Lcs.top, .Lcs.t + 4 * {n}
    .set .Lcs.inverse, .Lcs.top + 48
    push {{r0, r4-r11, lr}}
    mov r12, r2
    adds r2, #4 * {n}
    push {{r2}}
    movs r0, #0
    movs r2, #{n} + 2
1:  push {{r0}}
    subs r2, #1
    bne 1b
2:
    .if {unrolled}
        cs.two_rows
    .else
        cs.one_row
    .endif
    adcs r0, r0
    str r0, [sp, #.Lcs.top]
    ldr r2, [sp, #.Lcs.top + 4]
    cmp r2, r12
    bne 2b
    sub r11, r0, #1
    ldr r0, [sp, #.Lcs.top + 8]
    add r1, sp, #.Lcs.t
    mov r2, r3
    cs.sub_mod
    add sp, #.Lcs.top + 12
    pop {{r4-r11, pc}}
.elseif {operation} == {PASS}
    // The number at r0 ← that at r1 + r10·that at r2, where r10 is −1, 0 or 1, with the carry in the flags. It leaves r1
    // at the result and r2 at p, for the next pass, and r9 at the result's end.
    add r9, r0, #4 * {n}
    asr r8, r10, #31
    cmn r8, r8
1:
    .if {unrolled}
        ldm r1!, {{r4, r5}}
        ldm r2!, {{r6, r7}}
        mla r6, r6, r10, r8
        mla r7, r7, r10, r8
        adcs r4, r6
        adcs r5, r7
        stm r0!, {{r4, r5}}
    .else
        ldm r1!, {{r4}}
        ldm r2!, {{r6}}
        mla r6, r6, r10, r8
        adcs r4, r6
        stm r0!, {{r4}}
    .endif
    teq r0, r9
    bne 1b
    sub r0, r0, #4 * {n}
    mov r1, r0
    mov r2, r3
    bx lr
.else
    push {{r3-r11, lr}}
    .if {operation} == {ADD}
        mov r10, #1
        bl {pass}
        sbc r11, r11, r11
        cs.sub_mod
    .elseif {operation} == {SUB}
        mov r11, #-1
        cs.sub_mod
    .else
        // a / 2 is half of a or of a + p, whichever is even.
        ldr r4, [r1]
        and r10, r4, #1
        mov r2, r3
        bl {pass}
    1:  ldr r4, [r9, #-4]!
        rrxs r4, r4
        str r4, [r9]
        teq r9, r0
        bne 1b
    .endif
    pop {{r3-r11, pc}}
.endif

cs.forget cs.sub_mod, cs.product_rows, cs.all_rows, cs.one_link, cs.two_rows, cs.one_row
