// r8–r15 ← the product of the four words at rsi and those at rcx, or the square of those at rsi.

// (t0, …, t4) ← (t0, …, t3) + rdx·(x0, …, x3). The products of the odd words lie end to end, and so do those of the even
// words, so each pair joins by one chain. That takes fewer additions with carry than ADCX and ADOX do, and only two
// ports run those.
.macro cs.row t0, t1, t2, t3, t4, x0, x1, x2, x3
    mulx rdi, rax, \x1
    add \t1, rax
    adc \t2, rdi
    mulx \t4, rax, \x3
    adc \t3, rax
    adc \t4, 0
    mulx rdi, rax, \x0
    add \t0, rax
    adc \t1, rdi
    mulx rdi, rax, \x2
    adc \t2, rax
    adc \t3, rdi
    adc \t4, 0
.endm

.if {square}
    // The products off the diagonal, in r9–r14.
    mov rdx, [rsi]
    mulx r10, r9, [rsi + 8]
    mulx r11, rax, [rsi + 16]
    add r10, rax
    mulx r12, rax, [rsi + 24]
    adc r11, rax
    mulx rcx, r8, rdx
    mov rdx, [rsi + 8]
    mulx rdi, r15, [rsi + 16]
    mulx r13, rax, [rsi + 24]
    adc r12, rax
    mov rdx, [rsi + 16]
    mulx r14, rax, [rsi + 24]
    adc r13, rax
    adc r14, 0
    add r11, r15
    adc r12, rdi
    adc r13, 0
    adc r14, 0

    // One chain doubles them, and the other adds the diagonal, which began in r8 and rcx.
    xor r15d, r15d
    adcx r9, r9
    adox r9, rcx
    mov rdx, [rsi + 8]
    mulx rdi, rax, rdx
    adcx r10, r10
    adox r10, rax
    adcx r11, r11
    adox r11, rdi
    mov rdx, [rsi + 16]
    mulx rdi, rax, rdx
    adcx r12, r12
    adox r12, rax
    adcx r13, r13
    adox r13, rdi
    mov rdx, [rsi + 24]
    mulx rdi, rax, rdx
    adcx r14, r14
    adox r14, rax
    adcx r15, r15
    adox r15, rdi
.else
    mov rdx, [rcx]
    mulx r9, r8, [rsi]
    mulx r10, rax, [rsi + 8]
    add r9, rax
    mulx r11, rax, [rsi + 16]
    adc r10, rax
    mulx r12, rax, [rsi + 24]
    adc r11, rax
    adc r12, 0
    mov rdx, [rcx + 8]
    cs.row r9, r10, r11, r12, r13, [rsi], [rsi+8], [rsi+16], [rsi+24]
    mov rdx, [rcx + 16]
    cs.row r10, r11, r12, r13, r14, [rsi], [rsi+8], [rsi+16], [rsi+24]
    mov rdx, [rcx + 24]
    cs.row r11, r12, r13, r14, r15, [rsi], [rsi+8], [rsi+16], [rsi+24]
.endif
