@ Small functions with and without leaks. In each, r0 points to a secret word, and r1 to 256 public bytes.
.syntax unified
.cpu cortex-m4
.fpu fpv4-sp-d16
.thumb

.macro function name
.global \name
.type \name, %function
\name:
.endm

@ Turns the secret's lowest bit into a mask in r2.
.macro mask
    ldr r2, [r0]
    sbfx r2, r2, #0, #1
.endm

.macro branch_on register
    cmp \register, #0
    beq 9f
    nop
9:
.endm

function selects
    ldr r2, [r0]
    movs r0, #2
    cmp r2, #5
    it lo
    movlo r0, #3
    @ Both values have this bit.
    and r0, #2
    branch_on r0
    bx lr

function branches
    ldr r2, [r0]
    branch_on r2
    bx lr

function branches_on_a_selection
    ldr r2, [r0]
    movs r3, #0
    cmp r2, #5
    it lo
    movlo r3, #1
    branch_on r3
    bx lr

function loads_if
    ldr r2, [r0]
    cmp r2, #5
    it lo
    ldrlo r3, [r1]
    bx lr

function jumps
    ldr r2, [r0]
    and r2, #2
    add pc, r2
    nop
    nop
    bx lr

function looks_up_and_divides
    ldrb r2, [r0]
    ldrb r3, [r1, r2]
    udiv r0, r1, r2
    bx lr

function stores
    ldrb r2, [r0]
    strb r0, [r1, r2]
    bx lr

function multiplies_long
    ldr r2, [r0]
    umull r2, r3, r2, r2
    bx lr

function multiplies
    ldr r2, [r0]
    muls r2, r2, r2
    bx lr

function goes_through_the_fpu
    ldr r2, [r0]
    vmov d0, r1, r2
    vpush {d0}
    pop {r2, r3}
    branch_on r3
    bx lr

function restores_secret_flags
    ldr r2, [r0]
    cmp r2, #0
    mrs r3, apsr
    cmp r1, #0
    msr apsr_nzcvq, r3
    beq 1f
    nop
1:  bx lr

function reads_what_was_left
    ldr r2, [sp, #-8]
    branch_on r2
    bx lr

function declassifies
    mask
curvesmith.public.r2.mask.1:
    nop
    branch_on r2
    bx lr

function jumps_past_the_marker
    mask
    b 1f
curvesmith.public.r2.mask.2:
    nop
1:  branch_on r2
    bx lr

@ The tests' secret is odd, and only an even one gets as far as the second verdict.
function leaks_after_two_other_verdicts
    mask
curvesmith.public.r2.mask.3:
    nop
    cbnz r2, 1f
    ldr r3, [r0]
    sbfx r2, r3, #1, #1
curvesmith.public.r2.mask.4:
    nop
    cbz r2, 1f
    branch_on r3
1:  bx lr

function declassifies_no_mask
    ldr r2, [r0]
curvesmith.public.r2.mask.5:
    nop
    bx lr

function branches_on_a_result
    ldr r2, [r0]
    str r2, [r1]
curvesmith.public.r1.4.6:
    nop
    ldr r2, [r1]
    branch_on r2
    bx lr

function branches_beside_a_result
    ldr r2, [r0]
    str r2, [r1]
    str r2, [r1, #4]
curvesmith.public.r1.4.7:
    nop
    ldr r2, [r1, #4]
    branch_on r2
    bx lr

function leaves_a_result
    ldr r2, [r0]
    push {r2}
    mov r3, sp
curvesmith.public.r3.4.8:
    nop
    add sp, #4
    bx lr

@ The rest call one function twice, so that its effect could be replayed wrongly.
function tests_memory
    ldr r2, [r1]
    branch_on r2
    bx lr

function changes_memory_between_calls
    push {r4, lr}
    movs r4, #2
1:  bl tests_memory
    ldr r2, [r0]
    str r2, [r1]
    subs r4, #1
    bne 1b
    pop {r4, pc}

function tests_r5
    push {r5}
    pop {r3}
    branch_on r3
    bx lr

function changes_a_register_between_calls
    push {r4, r5, lr}
    movs r4, #2
    movs r5, #0
1:  bl tests_r5
    ldr r5, [r0]
    subs r4, #1
    bne 1b
    pop {r4, r5, pc}

function saves_r5
    push {r5, lr}
    pop {r5, pc}

function has_a_secret_pushed
    push {r4, r5, lr}
    movs r4, #2
    movs r5, #0
1:  bl saves_r5
    ldr r5, [r0]
    subs r4, #1
    bne 1b
    pop {r4, r5, pc}

function exchanges
    push {r2, r3}
    pop {r3}
    pop {r2}
    bx lr

function branches_on_an_exchanged_register
    push {r4, lr}
    ldr r2, [r0]
    movs r3, #0
    bl exchanges
    branch_on r3
    pop {r4, pc}

function pops_for_its_caller
    pop {r4, pc}

function calls_for_a_tail_call
    push {r4, lr}
    bl pops_for_its_caller

function makes_many_such_calls
    push {r4, lr}
    mov r4, #2000
1:  bl calls_for_a_tail_call
    subs r4, #1
    bne 1b
    pop {r4, pc}

@ Returns its fifth argument.
function takes_five
    ldr r0, [sp]
    bx lr

function overruns
    ldr r2, [r0, #4]
    bx lr

function calls_the_system
    mrs r2, basepri
    bx lr
