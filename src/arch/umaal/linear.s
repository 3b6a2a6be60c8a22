// Sums, differences and halves modulo p, with out in r0, a in r1 and b in r2. The words that do not fit the registers
// wait in out, which is safe because each word of a and b is read before that word is written.

cs.lay_out 8

// Eight words fill the slots exactly. Moving them in blocks takes a few more cycles, and half the flash.
.set .Lcs.blocks, {compact} && ({n} == 8)

// Makes `other` stand for a slot, where r1 and r2 count as slots 8 and 9: they are free after their last loads.
.macro cs.bind_other slot
    .if (\slot) < 8
        cs.bind cs.other, \slot
    .else
        cs.bind cs.other, \slot + 4
    .endif
.endm

// The number ← a ∘ b, in runs that load as many words of both as there are free registers.
.macro cs.combine first, next
    .set .Lcs.i, 0
    .rept {n}
        .set .Lcs.count, {n} - .Lcs.i
        .set .Lcs.to, .Lcs.i - .Lcs.spilled
        .set .Lcs.end, 10
        .if .Lcs.i < .Lcs.spilled
            .set .Lcs.count, .Lcs.spilled - .Lcs.i
            .set .Lcs.to, 0
        .endif
        .if (.Lcs.i < .Lcs.spilled) || (.Lcs.to + 2 * .Lcs.count > 10)
            .set .Lcs.end, 8
            .if .Lcs.to + 2 * .Lcs.count > 8
                .set .Lcs.count, (8 - .Lcs.to) / 2
            .endif
        .endif
        cs.load_slots .Lcs.to, .Lcs.count, r1, .Lcs.i
        .set .Lcs.j, 0
        .rept .Lcs.count
            cs.bind_other .Lcs.end - .Lcs.count + .Lcs.j
            ldr.w cs.other, [r2, #4 * (.Lcs.i + .Lcs.j)]
            .set .Lcs.j, .Lcs.j + 1
        .endr
        .set .Lcs.j, 0
        .rept .Lcs.count
            cs.bind cs.word, .Lcs.to + .Lcs.j
            cs.bind_other .Lcs.end - .Lcs.count + .Lcs.j
            cs.chain .Lcs.i, \first\().w, \next\().w, cs.word, cs.other
            cs.keep .Lcs.i, r0
            .set .Lcs.i, .Lcs.i + 1
            .set .Lcs.j, .Lcs.j + 1
        .endr
    .endr
.endm

.macro cs.combine_blocks first, next
    ldm r1!, {{r3-r5, r8}}
    ldm r2!, {{r9-r12}}
    \first r3, r9
    \next r4, r10
    \next r5, r11
    \next r8, r12
    ldm r1, {{r9-r12}}
    .irp register, r9, r10, r11, r12
        ldm r2!, {{r1}}
        \next \register, r1
    .endr
.endm

.macro cs.load_and_combine first, next
    .if .Lcs.blocks
        cs.combine_blocks \first, \next
    .else
        cs.combine \first, \next
    .endif
.endm

// Adds p under the mask, and stores the sum.
.macro cs.finish
    .if .Lcs.blocks
        cs.each .Lcs.i, 0, {n}, cs.add_masked_word .Lcs.i
        stm r0, {{r3-r5, r8-r12}}
    .else
        cs.add_back r0
    .endif
.endm

.macro cs.add_masked_word index
    cs.bind_word \index
    cs.add_masked \index
.endm

// r1 ← all ones if there was a borrow. It is wide where loads follow.
.macro cs.borrow_mask
    .if .Lcs.spilled
        sbc r1, r1, r1
    .else
        sbcs r1, r1
    .endif
.endm

.macro cs.double_word index
    cs.bind_word \index
    cs.chain \index, adds.w, adcs.w, cs.word, cs.word
.endm

// For up to eight words.
.macro cs.load_number base
    .if {n} == 8
        ldm \base, {{r3-r5, r8-r12}}
    .else
        cs.load_slots 0, {n}, \base, 0
    .endif
.endm

.macro cs.negate_word index
    cs.bind_word \index
    eor cs.word, cs.word, r2
    cs.chain \index, subs.w, sbcs.w, cs.word, r2
.endm

.macro cs.triple_word index
    cs.bind_word \index
    umaal cs.word, lr, cs.word, r2
.endm

.macro cs.halve_word index
    cs.bind_word \index
    rrxs cs.word, cs.word
.endm

// The words of a come in pairs, through r2 and r6.
.macro cs.subtract_from_a index
    cs.bind_word \index
    .if (\index) % 2
        sbcs.w cs.word, r6, cs.word
    .else
        ldr r2, [r1, #4 * (\index)]
        .if (\index) + 1 < {n}
            ldr r6, [r1, #4 * (\index) + 4]
        .endif
        cs.chain \index, subs.w, sbcs.w, r2, cs.word
    .endif
.endm

.macro cs.subtract_modulus_word index
    cs.fetch \index, r0
    cs.modulus_word \index
    .if (.Lcs.p < 256) || (.Lcs.p == 0xffffffff)
        cs.chain \index, subs, sbcs, cs.word, #.Lcs.p
    .else
        cs.constant r2, .Lcs.p
        cs.chain \index, subs, sbcs, r2
    .endif
    cs.keep \index, r0
.endm

.macro cs.increment_word index
    cs.bind_word \index
    .if (\index) == 7
        adds cs.word, cs.word, #1
    .else
        adcs cs.word, cs.word, #0
    .endif
.endm

.if {operation} == {ADD} && {p448}
    // Subtracting p = 2^448 − 2^224 − 1 is adding 1 to each half, and the high half is the one in the registers.
    cmp.w r0, r0
    cs.combine adcs, adcs
    cs.borrow_mask
    cs.each .Lcs.i, 7, 14, cs.increment_word .Lcs.i
    adc r1, r1, #0                      // All ones if neither had a carry.
    cs.finish
.elseif {operation} == {ADD}
    cs.load_and_combine adds, adcs
    cs.borrow_mask
    cs.each .Lcs.i, 0, {n}, cs.subtract_modulus_word .Lcs.i
    adc r1, r1, #0                      // All ones if the sum had no carry and the difference has a borrow.
    cs.finish
.elseif {operation} == {ADD_LAZY}
    cs.load_and_combine adds, adcs
    cs.store_slots 0, ({n} - .Lcs.spilled), r0, .Lcs.spilled
.elseif {operation} == {SUB}
    cs.load_and_combine subs, sbcs
    cs.borrow_mask
    cs.finish
.elseif {operation} == {SUB_TWICE}
    // For up to eight words. a − 2b is above −2p, so p is added back twice. lr is the word above the number.
    push.w {{r6, lr}}
    cs.load_number r2
    cs.each .Lcs.i, 0, {n}, cs.double_word .Lcs.i
    sbc lr, lr, lr
    cs.each .Lcs.i, 0, {n}, cs.subtract_from_a .Lcs.i
    mvn lr, lr
    sbc lr, lr, #0
    asr r1, lr, #31
    cs.each .Lcs.i, 0, {n}, cs.add_masked_word .Lcs.i
    adc r1, lr, #0
    cs.finish
    pop {{r6, pc}}
.elseif {operation} == {THREE_HALVES}
    // For up to eight words. Half of 3a or of 3a + p, whichever is even, is below 2p. lr is the word above the number.
    push.w {{lr}}
    cs.load_number r1
    mov lr, #0
    movs r2, #2
    sbfx r1, r3, #0, #1
    cs.each .Lcs.i, 0, {n}, cs.triple_word .Lcs.i
    cs.each .Lcs.i, 0, {n}, cs.add_masked_word .Lcs.i
    adc lr, lr, #0
    lsrs lr, lr, #1
    cs.each .Lcs.i, 0, {n}, cs.halve_word ({n} - 1 - .Lcs.i)
    cs.each .Lcs.i, 0, {n}, cs.subtract_modulus_word .Lcs.i
    sbc r1, lr, #0
    cs.finish
    pop {{pc}}
.elseif {operation} == {NEGATE_IF}
    // For up to eight words, with a mask in the place of b. (a ^ mask) − mask is a or −a.
    cs.load_number r1
    cs.each .Lcs.i, 0, {n}, cs.negate_word .Lcs.i
    cs.borrow_mask
    cs.finish
.elseif .Lcs.blocks
    // a / 2 is half of a or of a + p, whichever is even.
    ldm r1, {{r3-r5, r8-r12}}
    sbfx r1, r3, #0, #1
    cs.each .Lcs.i, 0, {n}, cs.add_masked_word .Lcs.i
    .irp register, r12, r11, r10, r9, r8, r5, r4, r3
        rrxs \register, \register
    .endr
    stm r0, {{r3-r5, r8-r12}}
.else
    cs.load_slots 0, ({n} - .Lcs.spilled), r1, .Lcs.spilled
    .if .Lcs.spilled
        push {{r6}}
        mov r6, r1
    .endif
    .set .Lcs.i, 0
    .rept {n}
        cs.fetch .Lcs.i, r6
        .if .Lcs.i == 0
            sbfx r1, cs.word, #0, #1
        .endif
        cs.add_masked .Lcs.i
        cs.keep .Lcs.i, r0
        .set .Lcs.i, .Lcs.i + 1
    .endr
    .rept {n}
        .set .Lcs.i, .Lcs.i - 1
        cs.fetch .Lcs.i, r0
        rrxs cs.word, cs.word
        str cs.word, [r0, #4 * .Lcs.i]
    .endr
    .if .Lcs.spilled
        pop {{r6}}
    .endif
.endif
.if {operation} != {SUB_TWICE} && {operation} != {THREE_HALVES}
    bx lr
.endif

.purgem cs.load_number; .purgem cs.negate_word; .purgem cs.triple_word; .purgem cs.halve_word
.purgem cs.double_word; .purgem cs.subtract_from_a; .purgem cs.bind_other; .purgem cs.combine; .purgem cs.combine_blocks
cs.forget_modular cs.load_and_combine, cs.finish, cs.add_masked_word, cs.borrow_mask, cs.subtract_modulus_word, cs.increment_word
