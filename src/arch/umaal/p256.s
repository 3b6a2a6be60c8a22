// Montgomery's reduction of the product t of eight.s, modulo p = 2^256 − 2^224 + 2^192 + 2^96 − 1.
//
// As p ≡ −1 modulo 2^96, the quotient's word q[j] is column j of the running sum t, and adding q[j]·p clears that
// column and adds q[j] to columns j + 3 and j + 6, and q[j]·(2^32 − 1) to column j + 7. Up to column 7, eight.s has
// added the first of these terms, so that t0..t5 are q0..q5.

// The flags carry the sum of the terms at j + 6, and r8 that of the terms at j + 7.
mov r8, #0
mov lr, #-1
adds r0, r1                             // q6
adcs r2, r7
cs.mul_add_keeping_carry r2, r8, r1, lr // q7
cs.mul_add_keeping_carry r3, r8, r7, lr
pop {{r1, r7}}                          // q2, q3
adcs r3, r1
adcs r4, r7
cs.mul_add_keeping_carry r4, r8, r1, lr
cs.mul_add_keeping_carry r5, r8, r7, lr
pop {{r1, r7}}                          // q4, q5
adcs r5, r1
adcs r6, r7
cs.mul_add_keeping_carry r6, r8, r1, lr
cs.mul_add_keeping_carry r9, r8, r7, lr
adcs r9, r0
adcs r10, r2
cs.mul_add_keeping_carry r10, r8, r0, lr
cs.mul_add_keeping_carry r11, r8, r2, lr
adcs r11, #0
adcs r12, r8
sbcs r1, r1

// Adds q5..q7 at columns 8..10 and subtracts p, in one chain: 2^256 − p has the words 1, 0, 0, −1, −1, −1, −2, 0.
cmp r1, r1
adcs r3, r7
adcs r4, r0
adcs r5, r2
adcs r6, lr
adcs r9, lr
adcs r10, lr
sbcs r11, #1
adcs r12, #0
adc r1, r1, #0                      // All ones if neither chain carried, so that the result is negative.

adds r3, r1
adcs r4, r1
adcs r5, r1
adcs r8, r6, #0
adcs r9, #0
adcs r10, #0
adcs r11, r11, r1, lsr #31
adc r12, r1
pop {{r0, r6, r7, lr}}
.if {compact}
    stm r0, {{r3-r5, r8-r12}}
.else
    cs.store_slots 0, 8, r0, 0
.endif
bx lr

cs.forget
