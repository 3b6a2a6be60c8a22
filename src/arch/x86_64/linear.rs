//! Addition, subtraction and halving modulo p, in instructions that every x86-64 processor has.
//!
//! Each kernel takes `N` ≤ 9 words at a, p and b, and writes as many at out, which may be a or b: it reads both whole
//! before its first store. `window.rs` has the register map.

use crate::arch::Word;
use core::arch::naked_asm;

/// a + b mod p.
#[unsafe(naked)]
pub unsafe extern "sysv64" fn add<const N: usize>(out: *mut Word, a: *const Word, p: *const Word, b: *const Word) {
    naked_asm!(
        function!(
            "xor eax, eax",
            load!("mov", "rsi"),
            chain!("add", "adc", "rcx"),
            "adc eax, 0",
            subtract_once!("rdx", "rdi"),
            store!("rdi"),
        ),
        n = const N,
    )
}

/// a + b, not reduced.
#[unsafe(naked)]
pub unsafe extern "sysv64" fn add_lazy<const N: usize>(out: *mut Word, a: *const Word, p: *const Word, b: *const Word) {
    naked_asm!(function!(load!("mov", "rsi"), chain!("add", "adc", "rcx"), store!("rdi")), n = const N)
}

/// a − b mod p.
#[unsafe(naked)]
pub unsafe extern "sysv64" fn sub<const N: usize>(out: *mut Word, a: *const Word, p: *const Word, b: *const Word) {
    naked_asm!(
        function!(
            load!("mov", "rsi"),
            chain!("sub", "sbb", "rcx"),
            "sbb eax, eax",
            store!("rdi"),
            chain!("add", "adc", "rdx"),
            "test eax, eax",
            load!("cmovz", "rdi"),
            store!("rdi"),
        ),
        n = const N,
    )
}

/// a / 2 mod p: half of a or of a + p, whichever is even.
#[unsafe(naked)]
pub unsafe extern "sysv64" fn half<const N: usize>(out: *mut Word, a: *const Word, p: *const Word, b: *const Word) {
    naked_asm!(
        function!(
            "xor eax, eax",
            each!(all: r"mov \w, rax"),
            "test byte ptr [rsi], 1",
            load!("cmovnz", "rdx"),
            chain!("add", "adc", "rsi"),
            "adc eax, 0",
            each!("0".."{n} - 1": r"shrd \w, \above, 1"),
            each!(top: r"shrd \w, rax, 1"),
            store!("rdi"),
        ),
        n = const N,
    )
}
