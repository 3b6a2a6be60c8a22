// All ones in rax if the number at rdi is below that at rsi, and otherwise zero: the borrow of their difference.

clc
.set .Lcs.at, 0
.rept {n}
    mov rax, [rdi + .Lcs.at]
    sbb rax, [rsi + .Lcs.at]
    .set .Lcs.at, .Lcs.at + 8
.endr
sbb rax, rax
ret
