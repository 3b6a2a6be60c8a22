// Copies to r0 an entry of the table at r1. The high half of r2 is the table's length, and the low the secret index.
//
// Each pass gathers up to eight words of every entry, from the last entry down. After that one it takes each entry whose
// number is at least the index, so the one that stays is the right one.
//
//   slots 0..7: the words      slots 8..10: those just loaded      r1: the entry
//   r0: the entry's number plus one      r2: the index; each of these two is in both halves of its register

.macro cs.select_word to, from
    cs.bind cs.word, \to
    cs.bind cs.other, \from
    sel cs.word, cs.word, cs.other
.endm

// The passes are of one width, from the top words down, so the last may overlap the one before.
.set .Lcs.passes, ({words} + 7) / 8
.set .Lcs.count, ({words} + .Lcs.passes - 1) / .Lcs.passes

// Takes in the entry that lies `offset` words above r1.
.macro cs.take offset
    ssub16 r6, r2, r0                   // Sets the GE flags for the entries below the index.
    .set .Lcs.i, 0
    .rept (.Lcs.count + 2) / 3
        .set .Lcs.loaded, .Lcs.count - .Lcs.i
        .if .Lcs.loaded > 3
            .set .Lcs.loaded, 3
        .endif
        cs.load_slots 8, .Lcs.loaded, r1, (\offset + .Lcs.i)
        cs.each .Lcs.j, 0, .Lcs.loaded, cs.select_word (.Lcs.i + .Lcs.j), (8 + .Lcs.j)
        .set .Lcs.i, .Lcs.i + 3
    .endr
    subs r0, #0x10001
.endm

// The frame is out, the last entry, its number, and the pass's offset.
lsrs r3, r2, #16
subs r3, #1
mov r4, #4 * {words}
mla r1, r3, r4, r1
orr r3, r3, r3, lsl #16
movs r4, #4 * ({words} - .Lcs.count)
pkhbt r2, r2, r2, lsl #16
push {{r0, r1, r3, r4, r6, r7, lr}}
1:  add r1, r4
    str r4, [sp, #12]
    mov r0, r3
    lsrs r6, r3, #1
    cs.load_slots 0, .Lcs.count, r1, 0
    beq 4f
    // Two entries per iteration, after one alone if an odd number is left.
    sub.w r1, r1, #4 * {words}
    bcs 3f
    add.w r1, r1, #4 * {words}
    .p2align 2
2:  sub.w r1, r1, #8 * {words}
    cs.take {words}
3:  cs.take 0
    bne 2b
4:  ldr r0, [sp]
    ldr r6, [sp, #12]
    ldr r1, [sp, #4]
    ldr r7, [sp, #8]
    add r0, r6
    cmp r6, #0
    cs.store_slots 0, .Lcs.count, r0, 0
    mov r3, r7
    sub r4, r6, #4 * .Lcs.count
    .if {words} % .Lcs.count
        usat r4, #31, r4
    .endif
    bne 1b
add sp, #16
pop {{r6, r7, pc}}

cs.forget cs.select_word, cs.take
