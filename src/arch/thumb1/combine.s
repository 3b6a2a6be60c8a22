// One carry chain over the eight words at r1 and r2: the instruction `first` on the lowest, and `next` on the others.
//
// It leaves words 0 and 1 in r12 and lr, r0 and words 2 and 3 on the stack, and the rest in r0, r1, r3 and r4.
.macro cs.combine first, next
    ldm r1!, {{r4, r5}}; ldm r2!, {{r6, r7}}
    \first r4, r6; \next r5, r7
    mov r12, r4; mov lr, r5
    ldm r1!, {{r4, r5}}; ldm r2!, {{r6, r7}}
    \next r4, r6; \next r5, r7
    push {{r0, r4, r5}}
    ldm r1, {{r0, r1, r3, r4}}; ldm r2, {{r2, r5-r7}}
    \next r0, r2; \next r1, r5; \next r3, r6; \next r4, r7
.endm
