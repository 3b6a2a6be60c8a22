// A number of N words, and its sums with the modulus p, whose words are known to the assembler.
//
// The top words stay in the slots from 0. The .Lcs.spilled words below them pass through the next slot on their way to and
// from memory. A mask lives in r1, and r2 holds the words of p that are no immediates.

// Shares the number between memory and at most `slots` slots, which end below r0.
.macro cs.lay_out slots
    .set .Lcs.spilled, 0
    .if {n} > (\slots)
        .set .Lcs.spilled, {n} - (\slots) + 1
    .endif
.endm

// Makes `word` stand for the register of word `index`.
.macro cs.bind_word index
    .if (\index) < .Lcs.spilled
        cs.bind cs.word, {n} - .Lcs.spilled
    .else
        cs.bind cs.word, \index - .Lcs.spilled
    .endif
.endm

.macro cs.fetch index, home
    cs.bind_word \index
    .if (\index) < .Lcs.spilled
        ldr.w cs.word, [\home, #4 * (\index)]
    .endif
.endm

.macro cs.keep index, home
    .if (\index) < .Lcs.spilled
        str.w cs.word, [\home, #4 * (\index)]
    .endif
.endm

// Sets .Lcs.p to a word of p.
.macro cs.modulus_word index
    .set .Lcs.place, 0
    .irp value, {0},{1},{2},{3},{4},{5},{6},{7},{8},{9},{10},{11},{12},{13},{14},{15},{16},{17}
        .if .Lcs.place == (\index)
            .set .Lcs.p, \value
        .endif
        .set .Lcs.place, .Lcs.place + 1
    .endr
.endm

// One link of a carry chain on `word`: the instruction `first` at position 0, and `next` above it.
.macro cs.chain position, first, next, source:vararg
    .if (\position) == 0
        \first cs.word, \source
    .else
        \next cs.word, \source
    .endif
.endm

// Adds word `index` of p under the mask. A run of ones from either end of the word is a shift of the mask.
.macro cs.add_masked index
    cs.modulus_word \index
    .set .Lcs.right, 0
    .set .Lcs.left, 0
    .set .Lcs.shift, 1
    .rept 31
        .if .Lcs.p == (0xffffffff >> .Lcs.shift)
            .set .Lcs.right, .Lcs.shift
        .elseif .Lcs.p == ((0xffffffff << .Lcs.shift) & 0xffffffff)
            .set .Lcs.left, .Lcs.shift
        .endif
        .set .Lcs.shift, .Lcs.shift + 1
    .endr
    .if .Lcs.p == 0
        adcs cs.word, cs.word, #0
    .elseif .Lcs.p == 0xffffffff
        cs.chain \index, adds, adcs, r1
    .elseif .Lcs.right
        cs.chain \index, adds, adcs, cs.word, r1, lsr #.Lcs.right
    .elseif .Lcs.left
        cs.chain \index, adds, adcs, cs.word, r1, lsl #.Lcs.left
    .else
        cs.constant r2, .Lcs.p
        and r2, r2, r1
        cs.chain \index, adds, adcs, r2
    .endif
.endm

// Adds p under the mask, and stores the sum at r0.
.macro cs.add_back home
    .set .Lcs.i, 0
    .rept {n}
        cs.fetch .Lcs.i, \home
        cs.add_masked .Lcs.i
        str cs.word, [r0, #4 * .Lcs.i]
        .set .Lcs.i, .Lcs.i + 1
    .endr
.endm

.macro cs.forget_modular macros:vararg
    cs.forget \macros, cs.lay_out, cs.bind_word, cs.fetch, cs.keep, cs.modulus_word, cs.chain, cs.add_masked, cs.add_back, cs.forget_modular
.endm
