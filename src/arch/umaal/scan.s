// Copies to r0 an entry of the table at r1. The table's length is the high half of r2, and the secret index its low half.
//
// Each pass gathers up to eight words of every entry, from the last entry down. It takes each entry whose number is at
// least the index, so the one that stays is the right one.
//
//   slots 0..7: the words      slots 8..10: those just loaded      r1: the entry
//   r0: the entry's number plus one      r2: the index; each of these two is in both halves of its register

.macro select_word to, from
    bind word, \to
    bind other, \from
    sel word, word, other
.endm

push {{r0, r2, r6, r7, lr}}
pkhbt r2, r2, r2, lsl #16
.set .Lfirst, 0
.set .Lpasses, ({words} + 7) / 8
.rept .Lpasses
    .set .Lcount, ({words} - .Lfirst + .Lpasses - 1) / .Lpasses
    ldrh r0, [sp, #6]
    movw r3, #4 * {words}
    mla r1, r0, r3, r1
    orr r0, r0, r0, lsl #16
1:  subs r1, #4 * {words}
    ssub16 r6, r2, r0                   // Sets the GE flags for the entries below the index.
    .set .Li, 0
    .rept (.Lcount + 2) / 3
        .set .Lloaded, .Lcount - .Li
        .if .Lloaded > 3
            .set .Lloaded, 3
        .endif
        load_slots 8, .Lloaded, r1, (.Lfirst + .Li)
        each .Lj, 0, .Lloaded, select_word (.Li + .Lj), (8 + .Lj)
        .set .Li, .Li + 3
    .endr
    subs r0, #0x10001
    bne 1b
    ldr r0, [sp]
    store_slots 0, .Lcount, r0, .Lfirst
    .set .Lfirst, .Lfirst + .Lcount
    .set .Lpasses, .Lpasses - 1
.endr
add sp, #8
pop {{r6, r7, pc}}

forget select_word
