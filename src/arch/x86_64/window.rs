//! The assembly that the prime-field products share: a window of `{n}` registers, and steps over its words.
//!
//! | Registers | Use |
//! |---|---|
//! | r8–r11, rbx, rbp, r12–r14 | The window: words 0 to 8 of a number. Those after r11 are saved if they are used |
//! | rdi, rsi, rdx, rcx | On entry: out, a, p and b. In a product, rdi is the word below the window |
//! | rax | Scratch |
//!
//! The assembler unrolls every loop, so the kernels have no branch, and address memory by their pointers alone.

use crate::arch::Word;

/// The signature of a kernel: out, a, p and b.
pub type Kernel = unsafe extern "sysv64" fn(*mut Word, *const Word, *const Word, *const Word);

/// The most words in the window.
pub const MAX_WORDS: usize = 9;

/// Joins lines of assembly.
macro_rules! lines {
    ($($line:expr),* $(,)?) => { concat!($($line, "\n"),*) };
}

/// Repeats lines for each word `\j` in a range, with its register as `\w`, and those of its neighbours as `\below`
/// and `\above`.
macro_rules! each {
    ($from:literal..$to:literal: $($line:expr),* $(,)?) => {
        lines!(
            ".macro cs.word j, below, w, above",
            concat!(r".if (\j >= (", $from, r")) && (\j < (", $to, "))"),
            $($line,)*
            ".endif",
            ".endm",
            "cs.word 0, rdi, r8, r9",
            "cs.word 1, r8, r9, r10",
            "cs.word 2, r9, r10, r11",
            "cs.word 3, r10, r11, rbx",
            "cs.word 4, r11, rbx, rbp",
            "cs.word 5, rbx, rbp, r12",
            "cs.word 6, rbp, r12, r13",
            "cs.word 7, r12, r13, r14",
            "cs.word 8, r13, r14, r15",
            ".purgem cs.word",
        )
    };
    (top: $($line:expr),* $(,)?) => { each!("{n} - 1".."{n}": $($line),*) };
    (all: $($line:expr),* $(,)?) => { each!("0".."{n}": $($line),*) };
}

/// Adds the number at an address to the window, or subtracts it: `chain!("add", "adc", "rcx")`.
macro_rules! chain {
    ($first:literal, $rest:literal, $address:literal) => {
        lines!(
            concat!($first, " r8, [", $address, "]"),
            each!("1".."{n}": concat!($rest, r" \w, [", $address, r" + 8*\j]")),
        )
    };
}

/// Loads the window from an address, by `mov` or a conditional move.
macro_rules! load {
    ($instruction:literal, $address:literal) => {
        each!(all: concat!($instruction, r" \w, [", $address, r" + 8*\j]"))
    };
}

/// Stores the window at an address.
macro_rules! store {
    ($address:literal) => {
        each!(all: concat!("mov [", $address, r" + 8*\j], \w"))
    };
}

/// The body of a kernel, between saving and restoring the window's registers.
macro_rules! function {
    ($($line:expr),* $(,)?) => {
        lines!(
            each!("4".."{n}": r"push \w"),
            $($line,)*
            ".set .Lcs.word, 9",
            ".irp w, r14, r13, r12, rbp, rbx",
            ".if .Lcs.word <= {n}",
            r"pop \w",
            ".endif",
            ".set .Lcs.word, .Lcs.word - 1",
            ".endr",
            "ret",
        )
    };
}
