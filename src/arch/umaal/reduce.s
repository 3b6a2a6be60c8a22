// Reduces the product H·R + L that product.s left on the stack, for R = 2^(32N), stores it, and returns from the call.
//
// The frame is L, H, six words of scratch, and the saved out, r6, r7 and lr.

// Holds the .Lwidth words of c·2^`shift`, where p = R/2^`shift` − c, below an empty window in the top slots.
.macro hold_gap shift
    .set .Lwidth, {gap_words}
    .set .Lwindow, 14 - .Lwidth
    .set .Lheld, 14 - 2 * .Lwidth
    each .Lj, 0, .Lwidth, constant_slot (.Lwindow + .Lj), 0
    each .Lj, 0, .Lwidth, gap_word (.Lheld + .Lj), .Lj, \shift
.endm

.macro gap_word slot, index, shift
    modulus_word \index
    .if (\index) == 0
        .set .Lp, .Lp - 1
    .endif
    constant_slot \slot, ((0xffffffff - .Lp) << \shift)
.endm

// L ← (L + q·p) / 2^(32·.Lwidth), for the q of .Lwidth words that makes the division exact.
// The first rows hold the low words of p and find q. The others hold q, and stream the rest of p.
//
//   r0: the factor      r7: the column      r1: p      r2: −1/p
.macro montgomery_strip
    load_slots .Lwindow, .Lwidth, sp, 0
    load_slots .Lheld, .Lwidth, r1, 0
    bind word, .Lwindow
    .set .Lj, 0
    .rept {n}
        .if .Lj < .Lwidth
            mul r0, word, r2
            str r0, [sp, #4 * (2 * {n} + .Lj)]
            movs r7, #0
            row .Lwidth, r7, r0
        .else
            .if .Lj == .Lwidth
                load_slots .Lheld, .Lwidth, sp, (2 * {n})
            .endif
            ldr r0, [r1, #4 * .Lj]
            ldr r7, [sp, #4 * .Lj]
            row .Lwidth, r7, r0, (.Lj - .Lwidth)
        .endif
        .set .Lj, .Lj + 1
    .endr
    store_slots .Lwindow, .Lwidth, sp, ({n} - .Lwidth)
.endm

// Assembles `body` for each word in the slots from 0, with `other` as the same word of the number `index` words from `base`.
.macro each_word base, index, body:vararg
    .set .Li, 0
    .rept {n}
        .if .Li % 3 == 0
            .set .Lcount, {n} - .Li
            .if .Lcount > 3
                .set .Lcount, 3
            .endif
            load_slots 8, .Lcount, \base, (\index + .Li)
        .endif
        bind word, .Li
        bind other, (8 + .Li % 3)
        \body
        .set .Li, .Li + 1
    .endr
.endm

// The words of p, at the label 1.
.macro modulus_table
    .p2align 2
1:
    .set .Li, 0
    .rept {n}
        modulus_word .Li
        .word .Lp
        .set .Li, .Li + 1
    .endr
.endm

// Any odd p. The strips leave L ≤ p, and H < p, so one modular sum finishes. Where that fits the registers it is faster
// here, with p at hand in memory, than in linear.s.
.macro montgomery
    // ADR reaches 4,095 bytes, and beyond that the assembler wraps it without a word. With UMAAL the longest strips are
    // shorter than that, so p can lie after the return. Without it they are not.
    adr.w r1, 1f
    .if !.Ldsp
        b 2f
        modulus_table
    2:
    .endif
    constant r2, {neg_inverse}
    each_strip {n}, montgomery_strip
    .if {n} <= 8
        load_slots 0, {n}, sp, 0
        each_word sp, {n}, chain .Li, adds.w, adcs.w, word, other
        sbc r0, r0, r0
        each_word r1, 0, chain .Li, subs.w, sbcs.w, word, other
        adc r0, r0, #0
        rsb r0, r0, #0                  // 1 if the sum had no carry and the difference has a borrow.
        mov r2, #0
        each_word r1, 0, mul_add .Li, word, r2, other, r0
        ldr.w r0, [sp, #{frame}]
        store_slots 0, {n}, r0, 0
    .else
        ldr r0, [sp, #{frame}]
        mov r1, sp
        add r2, sp, #4 * {n}
        bl {add}
    .endif
.endm

// p = R − c for a short c. For the q that makes R divide t + q·c, the result is (t + q·c)/R − q, plus p if negative.
.macro montgomery_near_power
    // r3: the column      r4: the word of q, which takes the column's place in L      r5: 1/p
    hold_gap 0
    constant r5, (0x100000000 - {neg_inverse})
    bind word, .Lwindow
    .set .Lj, 0
    .rept {n}
        ldr r3, [sp, #4 * .Lj]
        adds r4, r3, word
        .if {neg_inverse} == 1
            negs r4, r4
        .else
            muls r4, r5, r4
        .endif
        str r4, [sp, #4 * .Lj]
        row .Lwidth, r3, r4
        .set .Lj, .Lj + 1
    .endr

    // H + window − q, with the sum's carry in `high` and the borrow in the flags. `held` is 1, and `other` a word of q.
    lay_out (.Lwindow - 3)
    bind high, .Lwindow - 1
    bind held, .Lwindow - 2
    bind other, .Lwindow - 3
    mov high, #0
    mov held, #1
    .set .Lj, 0
    .rept {n}
        bind_word .Lj
        ldr word, [sp, #4 * ({n} + .Lj)]
        ldr other, [sp, #4 * .Lj]
        .if .Lj < .Lwidth
            bind operand, .Lwindow + .Lj
        .elseif .Lj == .Lwidth
            mov held, #0
        .endif
        mul_add_keeping_carry word, high, held, operand
        chain .Lj, subs.w, sbcs.w, word, other
        keep .Lj, sp
        .set .Lj, .Lj + 1
    .endr
    finish
.endm

// p = 2^k − c for a short c, with k = 32N − `shift`. L + H·c·2^`shift` is congruent to the product: call it y·2^k + x.
// Then x + y·c is below 2p, and the result is x + (y + 1)·c − 2^k, plus p if that is negative.
.macro fold shift
    hold_gap \shift
    .set .Lspare, .Lheld - .Lwidth
    lay_out .Lspare
    load_slots 0, ({n} - .Lspilled), sp, .Lspilled
    .set .Li, 0
    .rept {n}
        .if .Li % .Lwidth == 0
            load_slots .Lspare, .Lwidth, sp, ({n} + .Li)
        .endif
        fetch .Li, sp
        bind other, (.Lspare + .Li % .Lwidth)
        row .Lwidth, word, other
        keep .Li, sp
        .set .Li, .Li + 1
    .endr
    .if \shift
        // Here c and y are one word each.
        lsl.w r2, r2, #\shift
        orr r2, r2, word, lsr #32 - \shift
        bfc word, #32 - \shift, #\shift
        lsr.w r1, r1, #\shift
    .endif

    // The old window is y, and the new one starts as c.
    .set .Ly, .Lwindow
    .set .Lwindow, .Lspare
    .set .Lj, 0
    .rept .Lwidth
        bind high, .Lwindow + .Lj
        bind held, .Lheld + .Lj
        mov.w high, held
        .set .Lj, .Lj + 1
    .endr
    .set .Li, 0
    .rept {n}
        fetch .Li, sp
        .if .Li < .Lwidth
            bind other, .Ly + .Li
            row .Lwidth, word, other
        .elseif .Li < 2 * .Lwidth
            bind other, .Lwindow + .Li - .Lwidth
            chain (.Li - .Lwidth), adds.w, adcs.w, word, other
        .else
            adcs word, word, #0
        .endif
        keep .Li, sp
        .set .Li, .Li + 1
    .endr
    .if \shift
        subs word, word, #1 << (32 - \shift)
    .endif
    finish
.endm

// Adds p unless the carry is set, and stores the result.
.macro finish
    sbcs r1, r1
    ldr r0, [sp, #{frame}]
    add_back sp
.endm

.if {method} == {MONTGOMERY}
    montgomery
.elseif {method} == {MONTGOMERY_NEAR_POWER}
    montgomery_near_power
.elseif {method} == {P384}
    p384
.else
    fold {spare_bits}
.endif
add sp, #{frame} + 4
pop {{r6, r7, pc}}

.if {method} == {MONTGOMERY} && .Ldsp
    modulus_table
.endif

forget_modular hold_gap, gap_word, montgomery_strip, each_word, modulus_table, montgomery, montgomery_near_power, fold, finish, p384, p384_columns, p384_upper
