// r8–r11 ← r8–r15 / 2^256 modulo the p of P-256, for a number below p·2^256.

// Montgomery's quotient q is the lowest word, and q·(p + 1) = q·2^96 + q·p₃·2^192. The new top word takes q's register.
.macro cs.round t0, t1, t2, t3
    mov rdx, \t0
    mulx rdi, rax, rcx
    add \t1, rax
    adc \t2, rdi
    mulx \t0, rax, rsi
    adc \t3, rax
    adc \t0, 0
.endm

mov rcx, 1 << 32
mov rsi, 0xffffffff00000001
cs.round r8, r9, r10, r11
cs.round r9, r10, r11, r8
cs.round r10, r11, r8, r9
cs.round r11, r8, r9, r10
.purgem cs.round

// The low half is now at most p. The high half is below p, so taking p from it always borrows.
mov ecx, 0xffffffff
sub r12, -1
sbb r13, rcx
sbb r14, 0
sbb r15, rsi

// Unless the sum of the halves repays that borrow, p goes back in.
mov rax, -1
add r8, r12
adc r9, r13
adc r10, r14
adc r11, r15
adc rax, 0
mov ecx, eax
and rsi, rax
add r8, rax
adc r9, rcx
adc r10, 0
adc r11, rsi
