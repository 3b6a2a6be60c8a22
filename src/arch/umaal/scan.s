// Copies to r0 an entry of the table at r1. The high half of r2 is the table's length, and the low the secret index.
//
// Each pass gathers up to eight words of every entry, from the last entry down. It takes each entry whose number is at
// least the index, so the one that stays is the right one.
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

// The frame is out, the table's end, r2 as it came, and the pass's offset.
lsrs r3, r2, #16
mov r4, #4 * {words}
mla r1, r3, r4, r1
movs r3, #4 * ({words} - .Lcs.count)
push {{r0-r3, r6, r7, lr}}
pkhbt r2, r2, r2, lsl #16
1:  ldrh r0, [sp, #10]
    ldr r1, [sp, #4]
    str r3, [sp, #12]
    add r1, r3
    orr r0, r0, r0, lsl #16
    // Two entries to a turn, after one alone if their number is odd.
    lsrs r3, r0, #1
    bcc 2f
    sub.w r1, r1, #4 * {words}
    b 3f
    .p2align 2
2:  sub.w r1, r1, #8 * {words}
    cs.take {words}
3:  cs.take 0
    bne 2b
    ldr r0, [sp]
    ldr r1, [sp, #12]
    add r0, r1
    cs.store_slots 0, .Lcs.count, r0, 0
    subs r3, r1, #4 * .Lcs.count
    usat r3, #31, r3
    cmp r1, #0
    bne 1b
add sp, #16
pop {{r6, r7, pc}}

cs.forget cs.select_word, cs.take
