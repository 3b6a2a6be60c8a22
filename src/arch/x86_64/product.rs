//! Products and squares modulo p, with MULX and the two carry chains of ADCX and ADOX.
//!
//! A kernel is a product and then a reduction. The product leaves its low half at rsp and its high half in the window
//! (`window.rs` has the register map). The frame is 2n words of scratch, then the pointers p and out.
//! The result is stored last, so out may be a or b.

use super::window::{Kernel, MAX_WORDS};
use crate::arch::portable::reduce::reduce;
use crate::arch::{Modulus, Named, Shape, Word};

/// Adds rdx times the words from `$from` up of the number at rsi to the same words of the window, and moves the sum
/// down by one word. Each high half lands in the register that the step has just read, so no register is renamed.
macro_rules! row {
    ($from:literal) => {
        lines!(
            "xor eax, eax",
            each!($from.."{n}":
                concat!(r".if \j == (", $from, ")"),
                r"mov \below, \w",
                ".else",
                r"adox \below, \w",
                ".endif",
                r"mulx \w, rax, [rsi + 8*\j]",
                r"adcx \below, rax",
            ),
            each!(top: "mov eax, 0", r"adox \w, rax", r"adc \w, 0"),
        )
    };
}

/// `row!` on an empty window, which needs one carry chain.
macro_rules! first_row {
    ($from:literal) => {
        lines!(
            "xor eax, eax",
            each!($from.."{n}":
                concat!(r".if \j == (", $from, ")"),
                r"mulx \w, \below, [rsi + 8*\j]",
                ".else",
                r"mulx \w, rax, [rsi + 8*\j]",
                r"adc \below, rax",
                ".endif",
            ),
            each!(top: r"adc \w, 0"),
        )
    };
}

/// Repeats lines for each `.Lcs.row` from 1 to `$last`.
macro_rules! later_rows {
    ($last:literal: $($line:expr),* $(,)?) => {
        lines!(".set .Lcs.row, 1", concat!(".rept ", $last), $($line,)* ".set .Lcs.row, .Lcs.row + 1", ".endr")
    };
}

/// a·b, a row for each word of b.
macro_rules! product {
    () => {
        lines!(
            "mov rdx, [rcx]",
            first_row!("0"),
            "mov [rsp], rdi",
            later_rows!("{n} - 1": "mov rdx, [rcx + 8*.Lcs.row]", row!("0"), "mov [rsp + 8*.Lcs.row], rdi"),
        )
    };
}

/// One word of a square: twice word `$k` of the products off the diagonal, plus a half of the square of a word of a.
macro_rules! diagonal {
    ($k:literal, $register:literal) => {
        lines!(
            concat!(".if (", $k, ") % 2 == 0"),
            concat!("mov rdx, [rsi + 4*(", $k, ")]"),
            "mulx rcx, rax, rdx",
            ".endif",
            concat!(".if (", $k, ") == 2*{n} - 1"),
            concat!("mov ", $register, ", 0"),
            ".else",
            concat!("mov ", $register, ", [rsp + 8*(", $k, ")]"),
            ".endif",
            concat!("adcx ", $register, ", ", $register),
            concat!(".if (", $k, ") % 2 == 0"),
            concat!("adox ", $register, ", rax"),
            ".else",
            concat!("adox ", $register, ", rcx"),
            ".endif",
        )
    };
}

/// a², for n ≥ 2. Row i multiplies word i by the words above it, which completes words 2i + 1 and 2i + 2.
macro_rules! square {
    () => {
        lines!(
            "mov rdx, [rsi]",
            first_row!("1"),
            "mov [rsp + 8], r8",
            "mov [rsp + 16], r9",
            later_rows!("{n} - 2":
                "mov rdx, [rsi + 8*.Lcs.row]",
                row!(".Lcs.row + 1"),
                each!(".Lcs.row"..".Lcs.row + 2": r"mov [rsp + 8*(.Lcs.row + 1 + \j)], \w"),
            ),
            "mov rdx, [rsi]",
            "mulx rcx, rax, rdx",
            "mov [rsp], rax",
            "xor eax, eax",
            each!("1".."{n}": diagonal!(r"\j", "rdi"), r"mov [rsp + 8*\j], rdi"),
            each!(all: diagonal!(r"{n} + \j", r"\w")),
        )
    };
}

/// Montgomery's reduction around n rounds, each of which adds the multiple of p (at rsi) that clears the window's
/// lowest word, and drops that word. The rounds take the low half to at most p, and the high half is below p.
macro_rules! montgomery {
    ($($rounds:expr),* $(,)?) => {
        lines!(
            "mov rsi, [rsp + 16*{n}]",
            store!("rsp + 8*{n}"),
            load!("mov", "rsp"),
            $($rounds,)*
            "xor eax, eax",
            chain!("add", "adc", "rsp + 8*{n}"),
            "adc eax, 0",
            store!("rsp"),
            chain!("sub", "sbb", "rsi"),
            "sbb eax, 0",
            load!("cmovc", "rsp"),
        )
    };
}

/// Montgomery's reduction for any p, where `{constant}` is −1/p.
macro_rules! any_montgomery {
    () => {
        montgomery!("mov rcx, {constant}", ".rept {n}", "mov rdx, r8", "imul rdx, rcx", row!("0"), ".endr")
    };
}

/// Montgomery's reduction for P-384, where q = t₀·(2^32 + 1) and q·p = q·2^384 − q·c. The words of c are −p₀, p₀ and 1,
/// and the lowest word of q·c is t₀. The new top word takes the register of t₀.
macro_rules! p384 {
    () => {
        montgomery!(
            ".macro cs.round t0, t1, t2, t3, t4, t5",
            r"mov rdx, \t0",
            r"shl \t0, 32",
            r"add rdx, \t0",
            r"mov \t0, rdx",
            "mov rdi, -0xffffffff",
            "mulx rdi, rdi, rdi",
            "mulx rcx, rax, [rsi]",
            "add rdi, rax",
            "adc rcx, rdx",
            "mov eax, 0",
            "adc eax, eax",
            r"sub \t1, rdi",
            r"sbb \t2, rcx",
            r"sbb \t3, rax",
            r"sbb \t4, 0",
            r"sbb \t5, 0",
            r"sbb \t0, 0",
            ".endm",
            "cs.round r8, r9, r10, r11, rbx, rbp",
            "cs.round r9, r10, r11, rbx, rbp, r8",
            "cs.round r10, r11, rbx, rbp, r8, r9",
            "cs.round r11, rbx, rbp, r8, r9, r10",
            "cs.round rbx, rbp, r8, r9, r10, r11",
            "cs.round rbp, r8, r9, r10, r11, rbx",
            ".purgem cs.round",
        )
    };
}

/// Reduction modulo p = 2^k − c, for n ≥ 3, where `{constant}` is c and k = 64n − `{spare}`.
///
/// The first fold uses 2^(64n) ≡ c·2^spare, and leaves h·2^k + low with h ≤ 2^spare + 4c. Then x = low + h·c is below
/// 2p, and x + c reaches 2^k just if x ≥ p. So the result is x + c less either 2^k or c.
macro_rules! pseudo_mersenne {
    () => {
        lines!(
            "mov rdx, {constant} << {spare}",
            "xor edi, edi",
            each!(all: r"mulx rax, \w, \w", r"adcx \w, [rsp + 8*\j]", r"adox \w, rdi", "mov rdi, rax"),
            "mov eax, 0",
            "adox rdi, rax",
            ".if {spare}",
            "adc rdi, 0",
            "mov rsi, (1 << (64 - {spare})) - 1",
            each!(top: r"shld rdi, \w, {spare}", r"and \w, rsi"),
            "inc rdi",
            "mov rdx, {constant}",
            ".else",
            "adc rdi, 1",
            ".endif",
            "mulx rcx, rdi, rdi",
            "add r8, rdi",
            "adc r9, rcx",
            each!("2".."{n}": r"adc \w, 0"),
            ".if {spare}",
            each!(top: r"bt \w, 64 - {spare}"),
            ".endif",
            "cmovc rdx, rax",
            "sub r8, rdx",
            each!("1".."{n}": r"sbb \w, 0"),
            ".if {spare}",
            each!(top: r"and \w, rsi"),
            ".endif",
        )
    };
}

/// Solinas's reduction for P-192, where c = 2^192 − p = 2^64 + 1. It ends as `pseudo_mersenne!` does.
macro_rules! p192 {
    () => {
        lines!(
            // With the high half as (t₃, t₄, t₅), add (t₃, t₃, 0), (0, t₄, t₄) and (t₅, t₅, t₅). rax counts h + 1.
            "mov eax, 1",
            "mov rcx, [rsp]",
            "mov rdx, [rsp + 8]",
            "mov rsi, [rsp + 16]",
            "add rcx, r8",
            "adc rdx, r8",
            "adc rsi, r9",
            "adc eax, 0",
            "mov r8, r10",
            "add r9, r10",
            "adc r10, 0",
            "adc eax, 0",
            "add r8, rcx",
            "adc r9, rdx",
            "adc r10, rsi",
            "adc eax, 0",
            "add r8, rax",
            "adc r9, rax",
            "adc r10, 0",
            "setnc al",
            "sub r8, rax",
            "sbb r9, rax",
            "sbb r10, 0",
        )
    };
}

/// No reduction: the result has 2n words.
macro_rules! unreduced {
    () => {
        lines!("mov rdi, [rsp + 16*{n} + 8]", store!("rdi + 8*{n}"), load!("mov", "rsp"),)
    };
}

/// Declares the kernel that is a product, or a square, and then this reduction.
macro_rules! product_kernel {
    ($name:ident $(, $operand:ident = $value:expr)*) => {
        product_kernel!("mul|square[{square}](out, a, modulus, b)" => $name $(, $operand = $value)*);
    };
    ($claim:literal => $name:ident $(, $operand:ident = $value:expr)*) => {
        #[unsafe(naked)]
        unsafe extern "sysv64" fn $name<M: Modulus<N>, const N: usize, const SQUARE: bool>(
            out: *mut Word,
            a: *const Word,
            p: *const Word,
            b: *const Word,
        ) {
            kernel!(M: $claim =>
                function!(
                    "push rdi",
                    "push rdx",
                    "sub rsp, 16*{n}",
                    ".if {square}",
                    square!(),
                    ".else",
                    product!(),
                    ".endif",
                    $name!(),
                    "mov rdi, [rsp + 16*{n} + 8]",
                    store!("rdi"),
                    "add rsp, 16*{n} + 16",
                );
                n = const N,
                square = const (SQUARE && N > 1) as u8,
                $($operand = const $value,)*
            )
        }
    };
}
product_kernel!(any_montgomery, constant = M::NEG_INVERSE as i64);
product_kernel!(p384);
product_kernel!(pseudo_mersenne, constant = Shape::of::<M, N>().offset, spare = Shape::of::<M, N>().spare_bits);
product_kernel!(p192);
product_kernel!("wide_mul|wide_square[{square}](out, a, _, b)" => unreduced);

/// Whether `pseudo_mersenne!` covers the modulus: c·2^spare and h + 1 must each fit a word.
const fn folds_by_words<M: Modulus<N>, const N: usize>() -> bool {
    let Shape { offset: c, spare_bits: spare, .. } = Shape::of::<M, N>();
    N >= 3 && c != 0 && c < 1 << 60 && c.leading_zeros() as usize >= spare
}

/// Writes the reduced product of a and b, or if `SQUARE`, where b is a, by a faster way.
///
/// # Safety
///
/// The pointers are those of an `Op` on `M`, and the processor has BMI2 and ADX.
#[inline(always)]
pub unsafe fn multiply<M: Modulus<N>, const N: usize, const SQUARE: bool>(out: *mut M, a: *const M, b: *const M) {
    const { assert!(N <= MAX_WORDS) };
    // `if const` keeps the kernels that do not fit the modulus from being assembled.
    let kernel: Kernel = if const { matches!(Shape::of::<M, N>().named, Named::P384) } {
        p384::<M, N, SQUARE>
    } else if const { matches!(Shape::of::<M, N>().named, Named::P192) } {
        p192::<M, N, SQUARE>
    } else if const { Shape::of::<M, N>().montgomery } {
        any_montgomery::<M, N, SQUARE>
    } else if const { folds_by_words::<M, N>() } {
        pseudo_mersenne::<M, N, SQUARE>
    } else {
        // SAFETY: the caller's promise is the same.
        return unsafe { reduce_in_rust::<M, N, SQUARE>(out, a, b) };
    };
    // SAFETY: each pointer is to `N` words, which is all that a kernel touches, and the caller vouches for the rest.
    unsafe { kernel(out.cast(), a.cast(), const { &M::P }.as_ptr(), b.cast()) }
}

/// [`multiply`] for a modulus that has no reduction here.
#[inline(never)]
unsafe fn reduce_in_rust<M: Modulus<N>, const N: usize, const SQUARE: bool>(out: *mut M, a: *const M, b: *const M) {
    let mut wide = [[0; N]; 2];
    // SAFETY: the kernel writes the 2N words of `wide` and does not read p. `out` is to an `M`.
    unsafe {
        unreduced::<M, N, SQUARE>(wide.as_mut_ptr().cast(), a.cast(), core::ptr::null(), b.cast());
        out.write(reduce(&mut wide));
    }
}
