// Reduces the product H·R + L that product.s left on the stack, for R = 2^(32N), stores it, and returns from the call.
//
// The frame is L, H, six words of scratch, and the saved out, r6, r7 and lr.

// Holds the .Lcs.width words of c·2^`shift`, where p = R/2^`shift` − c, below an empty window in the top slots.
.macro cs.hold_gap shift
    .set .Lcs.width, {gap_words}
    .set .Lcs.window, 14 - .Lcs.width
    .set .Lcs.held, 14 - 2 * .Lcs.width
    cs.each .Lcs.j, 0, .Lcs.width, cs.constant_slot (.Lcs.window + .Lcs.j), 0
    cs.each .Lcs.j, 0, .Lcs.width, cs.gap_word (.Lcs.held + .Lcs.j), .Lcs.j, \shift
.endm

.macro cs.gap_word slot, index, shift
    cs.modulus_word \index
    .if (\index) == 0
        .set .Lcs.p, .Lcs.p - 1
    .endif
    cs.constant_slot \slot, ((0xffffffff - .Lcs.p) << \shift)
.endm

// L ← (L + q·p) / 2^(32·.Lcs.width), for the q of .Lcs.width words that makes the division exact.
// The first rows hold the low words of p and find q. The others hold q, and stream the rest of p.
//
//   r0: the factor      r7: the column      r1: p      r2: −1/p
.macro cs.montgomery_strip
    cs.load_slots .Lcs.window, .Lcs.width, sp, 0
    cs.load_slots .Lcs.held, .Lcs.width, r1, 0
    cs.bind cs.word, .Lcs.window
    .set .Lcs.j, 0
    .rept {n}
        .if .Lcs.j < .Lcs.width
            mul r0, cs.word, r2
            str r0, [sp, #4 * (2 * {n} + .Lcs.j)]
            movs r7, #0
            cs.row .Lcs.width, r7, r0
        .else
            .if .Lcs.j == .Lcs.width
                cs.load_slots .Lcs.held, .Lcs.width, sp, (2 * {n})
            .endif
            ldr r0, [r1, #4 * .Lcs.j]
            ldr r7, [sp, #4 * .Lcs.j]
            cs.row .Lcs.width, r7, r0, (.Lcs.j - .Lcs.width)
        .endif
        .set .Lcs.j, .Lcs.j + 1
    .endr
    cs.store_slots .Lcs.window, .Lcs.width, sp, ({n} - .Lcs.width)
.endm

// Assembles `body` for each word in the slots from 0, with `other` as the same word of the number `index` words from `base`.
.macro cs.each_word base, index, body:vararg
    .set .Lcs.i, 0
    .rept {n}
        .if .Lcs.i % 3 == 0
            .set .Lcs.count, {n} - .Lcs.i
            .if .Lcs.count > 3
                .set .Lcs.count, 3
            .endif
            cs.load_slots 8, .Lcs.count, \base, (\index + .Lcs.i)
        .endif
        cs.bind cs.word, .Lcs.i
        cs.bind cs.other, (8 + .Lcs.i % 3)
        \body
        .set .Lcs.i, .Lcs.i + 1
    .endr
.endm

// The words of p, at the label 1.
.macro cs.modulus_table
    .p2align 2
1:
    .set .Lcs.i, 0
    .rept {n}
        cs.modulus_word .Lcs.i
        .word .Lcs.p
        .set .Lcs.i, .Lcs.i + 1
    .endr
.endm

// Any odd p. The strips leave L ≤ p, and H < p, so one modular sum finishes. Where that fits the registers it is faster
// here, with p at hand in memory, than in linear.s.
.macro cs.montgomery
    // ADR reaches 4,095 bytes, and beyond that the assembler wraps it without a word. With UMAAL the longest strips are
    // shorter than that, so p can lie after the return. Without it they are not.
    .if {execute_only}
        // p lies with the program's data, at a distance that needs no fixed address.
        .pushsection .rodata.curvesmith_modulus, "a"
        cs.modulus_table
        .popsection
        movw r1, :lower16:(1b - (2f + 4))
        movt r1, :upper16:(1b - (2f + 4))
    2:  add r1, pc
    .elseif .Lcs.dsp
        adr.w r1, 1f
    .else
        adr.w r1, 1f
        b 2f
        cs.modulus_table
    2:
    .endif
    cs.constant r2, {neg_inverse}
    cs.each_strip {n}, cs.montgomery_strip
    .if {n} <= 8
        cs.load_slots 0, {n}, sp, 0
        cs.each_word sp, {n}, cs.chain .Lcs.i, adds.w, adcs.w, cs.word, cs.other
        sbc r0, r0, r0
        cs.each_word r1, 0, cs.chain .Lcs.i, subs.w, sbcs.w, cs.word, cs.other
        adc r0, r0, #0
        rsb r0, r0, #0                  // 1 if the sum had no carry and the difference has a borrow.
        mov r2, #0
        cs.each_word r1, 0, cs.mul_add .Lcs.i, cs.word, r2, cs.other, r0
        ldr.w r0, [sp, #{frame}]
        cs.store_slots 0, {n}, r0, 0
    .else
        ldr r0, [sp, #{frame}]
        mov r1, sp
        add r2, sp, #4 * {n}
        bl {add}
    .endif
.endm

// p = R − c for a short c. For the q that makes R divide t + q·c, the result is (t + q·c)/R − q, plus p if negative.
.macro cs.montgomery_near_power
    // r3: the column      r4: the word of q, which takes the column's place in L      r5: 1/p
    cs.hold_gap 0
    cs.constant r5, (0x100000000 - {neg_inverse})
    cs.bind cs.word, .Lcs.window
    .set .Lcs.j, 0
    .rept {n}
        ldr r3, [sp, #4 * .Lcs.j]
        adds r4, r3, cs.word
        .if {neg_inverse} == 1
            negs r4, r4
        .else
            muls r4, r5, r4
        .endif
        str r4, [sp, #4 * .Lcs.j]
        cs.row .Lcs.width, r3, r4
        .set .Lcs.j, .Lcs.j + 1
    .endr

    // H + window − q, with the sum's carry in `high` and the borrow in the flags. `held` is 1, and `other` a word of q.
    cs.lay_out (.Lcs.window - 3)
    cs.bind cs.high, .Lcs.window - 1
    cs.bind cs.held, .Lcs.window - 2
    cs.bind cs.other, .Lcs.window - 3
    mov cs.high, #0
    mov cs.held, #1
    .set .Lcs.j, 0
    .rept {n}
        cs.bind_word .Lcs.j
        ldr cs.word, [sp, #4 * ({n} + .Lcs.j)]
        ldr cs.other, [sp, #4 * .Lcs.j]
        .if .Lcs.j < .Lcs.width
            cs.bind cs.operand, .Lcs.window + .Lcs.j
        .elseif .Lcs.j == .Lcs.width
            mov cs.held, #0
        .endif
        cs.mul_add_keeping_carry cs.word, cs.high, cs.held, cs.operand
        cs.chain .Lcs.j, subs.w, sbcs.w, cs.word, cs.other
        cs.keep .Lcs.j, sp
        .set .Lcs.j, .Lcs.j + 1
    .endr
    cs.finish
.endm

// p = 2^k − c for a short c, with k = 32N − `shift`. L + H·c·2^`shift` is congruent to the product: call it y·2^k + x.
// Then x + y·c is below 2p, and the result is x + (y + 1)·c − 2^k, plus p if that is negative.
.macro cs.fold shift
    cs.hold_gap \shift
    .set .Lcs.spare, .Lcs.held - .Lcs.width
    cs.lay_out .Lcs.spare
    cs.load_slots 0, ({n} - .Lcs.spilled), sp, .Lcs.spilled
    .set .Lcs.i, 0
    .rept {n}
        .if .Lcs.i % .Lcs.width == 0
            cs.load_slots .Lcs.spare, .Lcs.width, sp, ({n} + .Lcs.i)
        .endif
        cs.fetch .Lcs.i, sp
        cs.bind cs.other, (.Lcs.spare + .Lcs.i % .Lcs.width)
        cs.row .Lcs.width, cs.word, cs.other
        cs.keep .Lcs.i, sp
        .set .Lcs.i, .Lcs.i + 1
    .endr
    .if \shift
        // Here c and y are one word each.
        lsl.w r2, r2, #\shift
        orr r2, r2, cs.word, lsr #32 - \shift
        bfc cs.word, #32 - \shift, #\shift
        lsr.w r1, r1, #\shift
    .endif

    // The old window is y, and the new one starts as c.
    .set .Lcs.y, .Lcs.window
    .set .Lcs.window, .Lcs.spare
    .set .Lcs.j, 0
    .rept .Lcs.width
        cs.bind cs.high, .Lcs.window + .Lcs.j
        cs.bind cs.held, .Lcs.held + .Lcs.j
        mov.w cs.high, cs.held
        .set .Lcs.j, .Lcs.j + 1
    .endr
    .set .Lcs.i, 0
    .rept {n}
        cs.fetch .Lcs.i, sp
        .if .Lcs.i < .Lcs.width
            cs.bind cs.other, .Lcs.y + .Lcs.i
            cs.row .Lcs.width, cs.word, cs.other
        .elseif .Lcs.i < 2 * .Lcs.width
            cs.bind cs.other, .Lcs.window + .Lcs.i - .Lcs.width
            cs.chain (.Lcs.i - .Lcs.width), adds.w, adcs.w, cs.word, cs.other
        .else
            adcs cs.word, cs.word, #0
        .endif
        cs.keep .Lcs.i, sp
        .set .Lcs.i, .Lcs.i + 1
    .endr
    .if \shift
        subs cs.word, cs.word, #1 << (32 - \shift)
    .endif
    cs.finish
.endm

// Adds p unless the carry is set, and stores the result.
.macro cs.finish
    sbcs r1, r1
    ldr r0, [sp, #{frame}]
    cs.add_back sp
.endm

.if {method} == {MONTGOMERY}
    cs.montgomery
.elseif {method} == {MONTGOMERY_NEAR_POWER}
    cs.montgomery_near_power
.elseif {method} == {P384}
    cs.p384
.elseif {method} == {P448}
    cs.p448
.else
    cs.fold {spare_bits}
.endif
add sp, #{frame} + 4
pop {{r6, r7, pc}}

.if {method} == {MONTGOMERY} && .Lcs.dsp && !{execute_only}
    cs.modulus_table
.endif

.irp name, cs.hold_gap, cs.gap_word, cs.montgomery_strip, cs.each_word, cs.modulus_table, cs.montgomery, cs.fold
    .purgem \name
.endr
cs.forget_modular cs.montgomery_near_power, cs.finish, cs.p384, cs.p384_columns, cs.p384_upper, cs.p448, cs.p448_half, cs.p448_low
