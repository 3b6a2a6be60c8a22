// a + b·factor modulo p = 2^448 − 2^224 − 1, with out in r0, a in r1, b in r2 and the small factor in r3.
//
// As in p448.s, the top words give a quotient q, and p is added if the sum less q·p is negative.
//
//   r4: the carry      r5: q      r8, r9: words of a      r10, r11: words of b

ldr.w r8, [r1, #4 * 13]
ldr.w r10, [r2, #4 * 13]
mov r5, #2 << {factor_bits}             // More than the lower words carry into the top one.
cs.mul_add 0, r8, r5, r10, r3
cs.end_chain r5
mov.w r4, r5

.set .Lcs.i, 0
.rept 14
    .if .Lcs.i % 2 == 0
        cs.load_slots 3, 2, r1, .Lcs.i
        cs.load_slots 5, 2, r2, .Lcs.i
    .elseif .Lcs.i == 7
        cs.end_chain r4
        add.w r4, r4, r5
    .endif
    cs.bind cs.word, (3 + .Lcs.i % 2)
    cs.bind cs.other, (5 + .Lcs.i % 2)
    cs.mul_add (.Lcs.i % 7), cs.word, r4, cs.other, r3
    str.w cs.word, [r0, #4 * .Lcs.i]
    .set .Lcs.i, .Lcs.i + 1
.endr
cs.end_chain r4
cmp r4, r5
sbcs r1, r1

cs.lay_out 8
cs.load_slots 0, (14 - .Lcs.spilled), r0, .Lcs.spilled
cs.add_back r0
bx lr

cs.forget_modular
