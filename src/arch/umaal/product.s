// The whole product of a at r1 and b at r2, or the square of a, which goes on the stack for reduce.s to finish.
//
// Each strip holds a few words of a and a window of the sum, and streams the other factor past them. Each row's spare
// addend brings in the word that the strip before left in that column.
//
//   slots from 0: the held words, then the window      r7, r0: the column and the factor      r6, lr: the next two

.macro cs.load_column register, index
    .if .Lcs.base
        ldr.w \register, [sp, #4 * (.Lcs.base + \index)]
    .else
        mov \register, #0
    .endif
.endm

// The rows of the words of `factors` from `first` on, two to a run of loads where the strip leaves room.
.macro cs.stream factors, first
    .set .Lcs.j, \first
    .rept {n}
        .set .Lcs.pair, (.Lcs.width < 5) && (.Lcs.j + 1 < {n})
        .if .Lcs.j < {n}
            ldr.w r0, [\factors, #4 * .Lcs.j]
            .if .Lcs.pair
                ldr lr, [\factors, #4 * .Lcs.j + 4]
                cs.load_column r6, (.Lcs.j + 1)
            .endif
            cs.load_column r7, .Lcs.j
            cs.row .Lcs.width, r7, r0, (.Lcs.base + .Lcs.j)
            .if .Lcs.pair
                cs.row .Lcs.width, r6, lr, (.Lcs.base + .Lcs.j + 1)
            .endif
            .set .Lcs.j, .Lcs.j + 1 + .Lcs.pair
        .endif
    .endr
    cs.store_slots .Lcs.window, .Lcs.width, sp, (.Lcs.base + {n})
.endm

.macro cs.product_strip
    cs.each .Lcs.j, 0, .Lcs.width, cs.constant_slot (.Lcs.window + .Lcs.j), 0
    cs.load_slots .Lcs.held, .Lcs.width, r1, .Lcs.base
    cs.stream r2, 0
.endm

// The same as a loop, with r6 at the column and lr at the factor, which leaves room for four held words.
.macro cs.looped_strip
    cs.each .Lcs.j, 0, .Lcs.width, cs.constant_slot (.Lcs.window + .Lcs.j), 0
    cs.load_slots .Lcs.held, .Lcs.width, r1, .Lcs.base
    add r6, sp, #4 * .Lcs.base
    mov lr, r2
1:  ldr r0, [lr], #4
    .if .Lcs.base
        ldr r7, [r6]
    .else
        movs r7, #0
    .endif
    cs.row .Lcs.width, r7, r0
    stm r6!, {{r7}}
    add r0, sp, #4 * (.Lcs.base + {n})
    cmp r6, r0
    bne 1b
    cs.store_slots .Lcs.window, .Lcs.width, r6, 0
.endm

// Row j of a square is a[j]·(a[j]·B^j + 2·(a mod B^j))·B^j, for B = 2^32. So each held word is doubled after its own
// row, along one carry chain, and the bit that it loses makes a[j + 1] the spare addend beside a[j + 1]².
.macro cs.square_strip
    cs.load_slots .Lcs.held, .Lcs.width, r1, .Lcs.base
    .set .Lcs.j, 0
    .rept .Lcs.width
        cs.bind cs.word, .Lcs.held + .Lcs.j
        cs.bind cs.other, .Lcs.window + .Lcs.j
        .if .Lcs.base + .Lcs.j == 0
            umull r7, cs.other, cs.word, cs.word
        .else
            cs.load_column r7, (.Lcs.base + .Lcs.j)
            .if .Lcs.j == 0
                sbc cs.other, cs.other, cs.other
                bic cs.other, cs.word, cs.other
            .endif
            cs.row (.Lcs.j + 1), r7, cs.word
        .endif
        str.w r7, [sp, #4 * (2 * .Lcs.base + .Lcs.j)]
        .if .Lcs.j + 1 < .Lcs.width
            cs.bind cs.held, .Lcs.held + .Lcs.j + 1
            cs.bind cs.other, .Lcs.window + .Lcs.j + 1
            and cs.other, cs.held, cs.word, asr #31
        .endif
        .if .Lcs.base + .Lcs.j == 0
            adds.w cs.word, cs.word, cs.word
        .elseif .Lcs.base + .Lcs.j + 1 < {n}
            adcs.w cs.word, cs.word, cs.word
        .endif
        .set .Lcs.j, .Lcs.j + 1
    .endr
    cs.stream r1, (.Lcs.base + .Lcs.width)
.endm

push {{r0, r6, r7, lr}}
sub sp, #{frame}
.if {square}
    cs.each_strip {n}, cs.square_strip
.elseif {looped}
    cs.each_strip {n}, cs.looped_strip, 4
.else
    cs.each_strip {n}, cs.product_strip
.endif
b {reduce}

cs.forget cs.load_column, cs.stream, cs.product_strip, cs.looped_strip, cs.square_strip
