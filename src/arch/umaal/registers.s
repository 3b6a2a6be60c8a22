// Lets a kernel that is generic in its length compute which register holds a word.
//
//   slot      0   1   2   3   4   5    6    7    8   9   10  11  12  13
//   register  r3  r4  r5  r8  r9  r10  r11  r12  lr  r6  r7  r0  r1  r2
//
// The first eight are those that a kernel may use without saving anything or losing an argument.

// Makes `name` stand for the register in `slot`.
.macro cs.bind name, slot
    .unreq \name
    .set .Lcs.slot, 0
    .irp register, r3, r4, r5, r8, r9, r10, r11, r12, lr, r6, r7, r0, r1, r2
        .if .Lcs.slot == (\slot)
            \name .req \register
        .endif
        .set .Lcs.slot, .Lcs.slot + 1
    .endr
.endm

// Assembles `body` for each value of the symbol `counter` from `first` up to but not including `end`.
.macro cs.each counter, first, end, body:vararg
    .set \counter, \first
    .if (\end) > (\first)
        .rept (\end) - (\first)
            \body
            .set \counter, \counter + 1
        .endr
    .endif
.endm

// A wide load at an odd halfword does not pipeline with the one before. So whatever precedes a run of loads is wide too.
.macro cs.load_slot slot, base, index
    cs.bind cs.operand, \slot
    ldr.w cs.operand, [\base, #4 * (\index)]
.endm

.macro cs.store_slot slot, base, index
    cs.bind cs.operand, \slot
    str.w cs.operand, [\base, #4 * (\index)]
.endm

// Moves `count` words between slots and memory. A run of LDR takes a cycle each and one more, like LDM.
.macro cs.load_slots slot, count, base, index
    cs.each .Lcs.run, 0, \count, cs.load_slot (\slot + .Lcs.run), \base, (\index + .Lcs.run)
.endm

.macro cs.store_slots slot, count, base, index
    cs.each .Lcs.run, 0, \count, cs.store_slot (\slot + .Lcs.run), \base, (\index + .Lcs.run)
.endm

// Loads a constant, and keeps the flags.
.macro cs.constant register, value
    .if (\value) >= 0xffffff00
        mvn \register, #0xffffffff - (\value)
    .else
        movw \register, #(\value) & 0xffff
        .if (\value) >> 16
            movt \register, #(\value) >> 16
        .endif
    .endif
.endm

.macro cs.constant_slot slot, value
    cs.bind cs.operand, \slot
    cs.constant cs.operand, \value
.endm

// (low, high) ← low + high + a·b, as link `position` of a chain that `end_chain` closes on its last high word.
//
// Without UMAAL, the carry of low + high waits in the flags for the next link, and so such a chain spoils the flags.
.macro cs.mul_add position, low, high, a, b
    .if .Lcs.dsp
        umaal \low, \high, \a, \b
    .else
        .if (\position) == 0
            adds \low, \high
        .else
            adcs \low, \high
        .endif
        mov \high, #0
        umlal \low, \high, \a, \b
    .endif
.endm

.macro cs.end_chain high
    .if !.Lcs.dsp
        adc \high, \high, #0
    .endif
.endm

// A chain of one link, which keeps the carry flag. Without UMAAL it parks that in `a`, and `a` on the stack.
.macro cs.mul_add_keeping_carry low, high, a, b
    .if .Lcs.dsp
        umaal \low, \high, \a, \b
    .else
        str \a, [sp, #-4]!
        sbc \a, \a, \a
        adds \low, \high
        mov \high, #0
        adc \high, \high, #0
        negs \a, \a
        ldr \a, [sp], #4
        umlal \low, \high, \a, \b
    .endif
.endm

// (column, window) ← column + window + held·factor, where the window and the held number have `width` words, in the
// slots from .Lcs.window and from .Lcs.held. The low word leaves in `column`, so the window moves up one word in place.
// It is stored at word `index` of the stack, if one is given, and early, because a load waits for a store just before it.
.macro cs.row width, column, factor, index
    .set .Lcs.row, 0
    .rept \width
        cs.bind cs.held, .Lcs.held + .Lcs.row
        cs.bind cs.high, .Lcs.window + .Lcs.row
        .if .Lcs.row == 0
            cs.mul_add 0, \column, cs.high, cs.held, \factor
            .ifnb \index
                str.w \column, [sp, #4 * (\index)]
            .endif
        .else
            cs.bind cs.operand, .Lcs.window + .Lcs.row - 1
            cs.mul_add .Lcs.row, cs.operand, cs.high, cs.held, \factor
        .endif
        .set .Lcs.row, .Lcs.row + 1
    .endr
    cs.end_chain cs.high
.endm

// Assembles `body` for each strip of .Lcs.width words from .Lcs.base. Five is the widest whose window fits the registers.
.macro cs.each_strip length, body, widest=5
    .set .Lcs.base, 0
    .set .Lcs.strips, (\length + \widest - 1) / \widest
    .rept .Lcs.strips
        .set .Lcs.width, (\length - .Lcs.base + .Lcs.strips - 1) / .Lcs.strips
        .set .Lcs.held, 0
        .set .Lcs.window, .Lcs.width
        \body
        .set .Lcs.base, .Lcs.base + .Lcs.width
        .set .Lcs.strips, .Lcs.strips - 1
    .endr
.endm

// All kernels of a program may be assembled as one text, so each ends by removing its names.
.macro cs.forget macros:vararg
    .irp name, cs.bind, cs.each, cs.load_slot, cs.store_slot, cs.load_slots, cs.store_slots, cs.constant, cs.constant_slot, cs.row
        .purgem \name
    .endr
    .irp name, cs.operand, cs.held, cs.high, cs.word, cs.other
        .unreq \name
    .endr
    .irp name, cs.mul_add, cs.end_chain, cs.mul_add_keeping_carry, cs.each_strip, cs.forget, \macros
        .ifnb \name
            .purgem \name
        .endif
    .endr
.endm
