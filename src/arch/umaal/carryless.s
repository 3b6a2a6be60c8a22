// The carry-less product of the three words at r1 and the three at r2, by Karatsuba's identity on each pair of words.
// It leaves the six words of the result in r3, r4, r5, r8, r9 and r10, and keeps no other register.
//
// A word's bits fall in four classes by their position modulo 4. In the integer product of two classes, every fourth
// bit begins a 4-bit counter, whose parity is a bit of the carry-less product. Class i times class j adds at most 8 to
// the counter at bit i + j + 28, and at most 7 to any other, so each is cut back before it can reach 16.
//
//   r3..r6: the classes of one word      r7..r10: those of the other      r0, lr: counters      r11, r12: the result

.macro cs.parities class, halves:vararg
    .irp half, \halves
        and \half, \half, #0x11111111 << \class
    .endr
.endm

// Adds two products that peak at the same counter to parities, and moves the new parities to the result. That counter's
// top bits lie in the high word, so clearing that word alone makes room for the second product.
.macro cs.last_two class, a, b, c, d
    umlal r0, lr, \a, \b
    cs.parities \class, lr
    umlal r0, lr, \c, \d
    cs.parities \class, r0, lr
    orr r11, r0
    orr r12, lr
.endm

// r11, r12 ← r6·r10.
.macro cs.word_product
    and r3, r6, #0x11111111
    and r4, r6, #0x22222222
    and r5, r6, #0x44444444
    and r6, r6, #0x88888888
    and r7, r10, #0x11111111
    and r8, r10, #0x22222222
    and r9, r10, #0x44444444
    and r10, r10, #0x88888888

    // Two products that peak at different counters fit as they are.
    umull r11, r12, r3, r8
    umlal r11, r12, r5, r10
    umull r0, lr, r4, r7
    umlal r0, lr, r6, r9
    eor r11, r0
    eor r12, lr
    cs.parities 1, r11, r12

    umull r0, lr, r3, r7
    umlal r0, lr, r4, r10
    cs.parities 0, r0, lr
    cs.last_two 0, r5, r9, r6, r8

    umull r0, lr, r3, r9
    umlal r0, lr, r6, r10
    cs.parities 2, r0, lr
    cs.last_two 2, r4, r8, r5, r7

    umull r0, lr, r3, r10
    cs.parities 3, lr
    umlal r0, lr, r4, r9
    cs.parities 3, r0, lr
    cs.last_two 3, r5, r8, r6, r7
.endm

// Loads the factors of a[i]·b[i], or of (a[i] + a[j])·(b[i] + b[j]). Narrow instructions come in pairs.
.macro cs.factors i, j
    ldr r10, [r2, #4 * \i]
    .ifb \j
        ldr.w r6, [r1, #4 * \i]
    .else
        ldr r6, [r1, #4 * \i]
        ldr r3, [r1, #4 * \j]
        ldr r4, [r2, #4 * \j]
        eors r6, r3
        eor r10, r4
    .endif
.endm

// Saves a term, after the next one's loads, which would wait for its stores, and then finds that one.
.macro cs.save_and_find low, high, i, j
    cs.factors \i, \j
    str r11, [sp, #4 * \low]
    str r12, [sp, #4 * \high]
    cs.word_product
.endm

// The terms wait on the stack, in the order of the registers that pop them.
push {{lr}}
sub sp, #40
cs.factors 0
cs.word_product
cs.save_and_find 3, 0, 1                // Term 0 in r3 and r0.
cs.save_and_find 4, 1, 2                // Term 1 in r4 and r1.
cs.save_and_find 5, 9, 0, 1             // Term 2 in r5 and r10.
cs.save_and_find 2, 6, 0, 2             // Term 0, 1 in r2 and r6.
cs.save_and_find 7, 8, 1, 2             // Term 0, 2 in r7 and r8.
pop {{r0-r8, r10}}

// Each a[i]·b[i] belongs to the three places from i up.
eors r4, r0
eors r5, r1
eor r9, r5, r10
eor r0, r9, r4
eor r9, r12
eors r4, r3
eors r5, r4
eors r4, r2
eors r5, r6
eors r5, r7
eor r8, r0
eor r8, r11
pop {{pc}}

.irp name, cs.parities, cs.last_two, cs.word_product, cs.factors, cs.save_and_find
    .purgem \name
.endr
