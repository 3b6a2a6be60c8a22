// r8–r11 ← a number congruent to r8–r15 modulo 2^256 − f, in the twin's steps.

mov edx, {fold}
cs.row r8, r9, r10, r11, rcx, r12, r13, r14, r15
imul rcx, rdx
add r8, rcx
adc r9, 0
adc r10, 0
adc r11, 0
lea rax, [r8 + rdx]
cmovc r8, rax
