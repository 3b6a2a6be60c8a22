// Arithmetic in a binary field, with out in r0, a in r1 and b in r2. A product or a square goes on the stack, and then
// on to the reduction.
//
// The frame is the product, of two blocks of three words for each block of a, then a block for each of two factors, the
// pointers a and b, and the saved out, r6, r7 and lr.

.set .Lcs.blocks, ({n} + 2) / 3
.set .Lcs.factors, 6 * .Lcs.blocks
.set .Lcs.pointers, 4 * (.Lcs.factors + 6)
.set .Lcs.frame, .Lcs.pointers + 8
.set .Lcs.top, (2 * {degree} - 2) / 32

.macro cs.xor_slot to, from
    cs.bind cs.word, \to
    cs.bind cs.other, \from
    eor.w cs.word, cs.word, cs.other
.endm

.macro cs.xor_slots to, from, count
    cs.each .Lcs.run, 0, \count, cs.xor_slot (\to + .Lcs.run), (\from + .Lcs.run)
.endm

.macro cs.sum
    .set .Lcs.i, 0
    .rept ({n} + 3) / 4
        .set .Lcs.count, {n} - .Lcs.i
        .if .Lcs.count > 4
            .set .Lcs.count, 4
        .endif
        cs.load_slots 0, .Lcs.count, r1, .Lcs.i
        cs.load_slots 4, .Lcs.count, r2, .Lcs.i
        cs.xor_slots 0, 4, .Lcs.count
        cs.store_slots 0, .Lcs.count, r0, .Lcs.i
        .set .Lcs.i, .Lcs.i + 4
    .endr
    bx lr
.endm

// Points `pointer` to the sum of the blocks i < j of its factor, or to block i if i = j. Pads a short last block.
.macro cs.factor pointer, place, i, j
    .set .Lcs.count, {n} - 3 * \j
    .if .Lcs.count > 3
        .set .Lcs.count, 3
    .endif
    .if (\i == \j) && (.Lcs.count == 3)
        .if \i
            add.w \pointer, \pointer, #12 * \i
        .endif
    .else
        .if \i == \j
            cs.load_slots 0, .Lcs.count, \pointer, (3 * \i)
            cs.each .Lcs.run, .Lcs.count, 3, cs.constant_slot .Lcs.run, 0
        .else
            cs.load_slots 0, 3, \pointer, (3 * \i)
            cs.load_slots 3, .Lcs.count, \pointer, (3 * \j)
            cs.xor_slots 0, 3, .Lcs.count
        .endif
        cs.store_slots 0, 3, sp, \place
        add.w \pointer, sp, #4 * \place
    .endif
.endm

// Leaves the product of two such factors in the slots 0..5.
.macro cs.block_product i, j
    .if \j
        ldrd r1, r2, [sp, #.Lcs.pointers]
    .endif
    cs.factor r1, .Lcs.factors, \i, \j
    cs.factor r2, (.Lcs.factors + 3), \i, \j
    bl {carryless}
.endm

.macro cs.diagonal_term i
    cs.block_product \i, \i
    cs.store_slots 0, 6, sp, (6 * \i)
.endm

// Each a[i]·b[i] belongs to as many places from i up as there are blocks: a running sum, and then the total less that.
// This does one word of every block.
.macro cs.spread_diagonal lane
    cs.each .Lcs.j, 0, (2 * .Lcs.blocks), cs.load_slot .Lcs.j, sp, (3 * .Lcs.j + \lane)
    cs.each .Lcs.j, 1, (2 * .Lcs.blocks), cs.xor_slot .Lcs.j, (.Lcs.j - 1)
    cs.each .Lcs.j, 1, .Lcs.blocks, cs.store_slot (2 * .Lcs.j), sp, (3 * .Lcs.j + \lane)
    cs.each .Lcs.j, 0, (.Lcs.blocks - 1), cs.xor_slot (2 * .Lcs.j), (2 * .Lcs.blocks - 1)
    cs.each .Lcs.j, 0, (.Lcs.blocks - 1), cs.store_slot (2 * .Lcs.j), sp, (3 * (.Lcs.blocks + .Lcs.j) + \lane)
.endm

.macro cs.cross_term i, j
    cs.block_product \i, \j
    cs.load_slots 6, 6, sp, (3 * (\i + \j))
    cs.xor_slots 0, 6, 6
    cs.store_slots 0, 6, sp, (3 * (\i + \j))
.endm

// Karatsuba's identity on every pair of blocks:
// a[i]·b[j] + a[j]·b[i] = (a[i] + a[j])·(b[i] + b[j]) + a[i]·b[i] + a[j]·b[j].
.macro cs.product
    str r1, [sp, #.Lcs.pointers]
    str r2, [sp, #.Lcs.pointers + 4]
    cs.each .Lcs.i, 0, .Lcs.blocks, cs.diagonal_term .Lcs.i
    cs.each .Lcs.i, 0, 3, cs.spread_diagonal .Lcs.i
    cs.each .Lcs.i, 1, .Lcs.blocks, cs.each .Lcs.j, 0, .Lcs.i, cs.cross_term .Lcs.j, .Lcs.i
.endm

// Puts a zero between every two bits of a word. In the integer square of every fourth bit, the products off the
// diagonal come in pairs, and so leave the lowest bit of each 4-bit counter alone. Two squares peak at 8 + 7.
.macro cs.spread index
    .if (\index) % 4 == 0
        .set .Lcs.count, {n} - \index
        .if .Lcs.count > 4
            .set .Lcs.count, 4
        .endif
        cs.load_slots 3, .Lcs.count, r1, \index
    .endif
    cs.bind cs.word, (3 + \index % 4)
    and r0, cs.word, #0x11111111
    umull r2, r3, r0, r0
    and r0, cs.word, #0x44444444
    umlal r2, r3, r0, r0
    and r0, cs.word, #0x22222222
    umull r4, r5, r0, r0
    and r0, cs.word, #0x88888888
    umlal r4, r5, r0, r0
    cs.merge r2, r4, (2 * \index)
    cs.merge r3, r5, (2 * \index + 1)
.endm

.macro cs.merge even, odd, index
    .if \index <= .Lcs.top
        and \even, \even, #0x11111111
        and \odd, \odd, #0x44444444
        orrs \even, \odd
        str \even, [sp, #4 * \index]
    .endif
.endm

// Makes `other` stand for a word of the product's part above x^m. The top ten stay in the slots 0..9. The others are
// loaded to r7 if even and r1 if odd, unless they are there already.
.macro cs.high_word index
    .if .Lcs.top - \index < 10
        cs.bind cs.other, .Lcs.top - \index
    .elseif \index % 2
        cs.bind cs.other, 12
        .if .Lcs.odd != \index
            ldr.w cs.other, [sp, #4 * \index]
            .set .Lcs.odd, \index
        .endif
    .else
        cs.bind cs.other, 10
        .if .Lcs.even != \index
            ldr.w cs.other, [sp, #4 * \index]
            .set .Lcs.even, \index
        .endif
    .endif
.endm

// For the term x^(m − gap), adds to `word`, which is word .Lcs.i, its share of the high part shifted down by `gap` bits.
.macro cs.gather gap
    .set .Lcs.source, .Lcs.i + \gap / 32
    .set .Lcs.shift, \gap % 32
    .if (.Lcs.source >= {n} - 1) && (32 * .Lcs.source + .Lcs.shift <= 2 * {degree} - 2)
        cs.high_word .Lcs.source
        eor cs.word, cs.word, cs.other, lsr #.Lcs.shift
    .endif
    .set .Lcs.source, .Lcs.source + 1
    .if .Lcs.shift && (32 * .Lcs.source + .Lcs.shift > {degree}) && (.Lcs.source <= .Lcs.top)
        cs.high_word .Lcs.source
        eor cs.word, cs.word, cs.other, lsl #32 - .Lcs.shift
    .endif
.endm

// Goes down the words. Every gap is at least a word, so each word gathers from higher ones alone, which are final.
.macro cs.reduce
    .set .Lcs.even, -1
    .set .Lcs.odd, -1
    .set .Lcs.i, .Lcs.top
    ldr.w r0, [sp, #.Lcs.frame]
    .rept 10
        .if .Lcs.i >= {n} - 1
            cs.load_slot (.Lcs.top - .Lcs.i), sp, .Lcs.i
            .set .Lcs.i, .Lcs.i - 1
        .endif
    .endr
    .set .Lcs.resident, .Lcs.i + 1
    .set .Lcs.i, .Lcs.top
    .rept .Lcs.top + 1
        .if .Lcs.i >= .Lcs.resident
            cs.bind cs.word, .Lcs.top - .Lcs.i
        .else
            cs.bind cs.word, 13
            ldr.w cs.word, [sp, #4 * .Lcs.i]
        .endif
        .irp gap, {gap0}, {gap1}, {gap2}, {gap3}
            .if \gap
                cs.gather \gap
            .endif
        .endr
        .if .Lcs.i == {n} - 1
            ubfx r1, cs.word, #0, #{degree} % 32
            str.w r1, [r0, #4 * .Lcs.i]
            eor.w cs.word, cs.word, r1
            .set .Lcs.odd, -1
        .endif
        .if .Lcs.i < {n} - 1
            str.w cs.word, [r0, #4 * .Lcs.i]
        .elseif .Lcs.i < .Lcs.resident
            str.w cs.word, [sp, #4 * .Lcs.i]
        .endif
        .set .Lcs.i, .Lcs.i - 1
    .endr
    add sp, #.Lcs.frame + 4
    pop {{r6, r7, pc}}
.endm

.if {operation} == {ADD}
    cs.sum
.elseif {operation} == {REDUCE}
    cs.reduce
.else
    push {{r0, r6, r7, lr}}
    sub sp, #.Lcs.frame
    .if {operation} == {SQUARE}
        cs.each .Lcs.i, 0, {n}, cs.spread .Lcs.i
    .else
        cs.product
    .endif
    b {reduce}
.endif

.irp name, cs.xor_slot, cs.xor_slots, cs.sum, cs.factor, cs.block_product, cs.diagonal_term, cs.spread_diagonal, cs.cross_term, cs.product
    .purgem \name
.endr
cs.forget cs.spread, cs.merge, cs.high_word, cs.gather, cs.reduce
