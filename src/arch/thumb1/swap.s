// Exchanges the words at r0 and r1 under the mask in r2, four at a time and then the rest.

.macro cs.exchange x, y
    eors \y, \x; movs r3, \y; ands r3, r2; eors \x, r3; eors \y, \x
.endm

push {{r4-r7, lr}}
cs.constant r3, ({words} / 4 * 16); adds r3, r0; mov r12, r3
1:  .rept 2
        ldm r0!, {{r4, r5}}; ldm r1!, {{r6, r7}}
        subs r0, #8; subs r1, #8
        cs.exchange r4, r6; cs.exchange r5, r7
        stm r0!, {{r4, r5}}; stm r1!, {{r6, r7}}
    .endr
    cmp r0, r12
    bne 1b
.rept {words} & 3
    ldr r4, [r0]; ldr r6, [r1]
    cs.exchange r4, r6
    stm r0!, {{r4}}; stm r1!, {{r6}}
.endr
pop {{r4-r7, pc}}
.purgem cs.constant; .purgem cs.exchange
