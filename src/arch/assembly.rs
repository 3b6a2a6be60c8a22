//! What the back ends in assembly share: how a kernel is declared, and how it gets its operands. Imports nothing.
//!
//! All the assembly of a program may be joined into one text, the user's too. So each macro and register alias here
//! begins with `cs.` and each symbol with `.Lcs.`, and a kernel removes the macros that it defines. Comments leave the
//! prefix out. No kernel reads data from its own code, which execute-only memory forbids, but for one table in
//! `umaal/reduce.s`, which moves in such a build.

/// The body of a naked function: `kernel!(claim => templates; operands)`. Every kernel of every core is declared by it.
///
/// The claim tells the prover the operation and the arguments, in a section that is not loaded and that the linker
/// drops with the kernel. tools/prove/README.md has its form. Before it, the name of a generic parameter adds that one's
/// constants, and `M` also gives the templates the words of p as `{0}` to `{17}`. Only ELF has such a section, so on
/// x86-64 the claim is a comment unless the system is Linux or none.
///
/// Under link-time optimisation the assembler knows the target alone, and not the build's features. On RISC-V they are
/// named again. On Arm build.rs supplies a `.cpu` directive, which nothing can undo, and so names the build's own core.
macro_rules! kernel {
    (N: $claim:expr => $($rest:tt)*) => { kernel!(@[$claim, " n={0}"] [N] $($rest)*) };
    (T: $claim:expr => $($rest:tt)*) => { kernel!(@[$claim, " n={0}"] [size_of::<T>() / 4] $($rest)*) };
    (F: $claim:expr => $($rest:tt)*) => { kernel!(@[$claim, " n={0} fold={1}"] [N, F::FOLD] $($rest)*) };
    (P: $claim:expr => $($rest:tt)*) => {
        kernel!(@[$claim, " n={0} f={1},{2},{3},{4}"]
            [N, P::DEGREE, P::TERMS[0], P::TERMS[1], if P::TERMS.len() > 2 { P::TERMS[2] } else { 0 }] $($rest)*)
    };
    (M: $($rest:tt)*) => { kernel!(@M [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17] $($rest)*) };
    (@M [$($i:literal)*] $claim:expr => $($rest:tt)*) => {
        kernel!(@[$claim, " n={18} lazy={19} montgomery={20} p=" $(, "{", $i, "},")*]
            [$(if $i < N { M::P[$i % N] } else { 0 },)*
                N, M::LAZY as u8, crate::arch::Shape::of::<M, N>().montgomery as u8] $($rest)*)
    };
    (@[$($claim:expr),+] [$($constant:expr),*] $($template:expr),+ $(,)? $(; $($operands:tt)*)?) => {
        core::arch::naked_asm!(
            #[cfg(any(not(kernels = "x86_64"), target_os = "linux", target_os = "none"))]
            concat!(
                r#".macro cs.claim; .Lcs.at\@: .pushsection .curvesmith.kernels, "o", %progbits, .Lcs.at\@
                .dc.a .Lcs.at\@
                .asciz ""#, $($claim,)+ "\"; .popsection; .endm; cs.claim; .purgem cs.claim"
            ),
            #[cfg(not(any(not(kernels = "x86_64"), target_os = "linux", target_os = "none")))]
            concat!("/* ", $($claim,)+ " */"),
            #[cfg(kernels = "umaal")]
            concat!(env!("CURVESMITH_CPU_DIRECTIVE"), "\n.set .Lcs.dsp, 1"),
            #[cfg(no_dsp)]
            ".set .Lcs.dsp, 0",
            #[cfg(kernels = "rv32")]
            ".option push; .option relax; .option arch, +m",
            #[cfg(all(kernels = "rv32", target_feature = "c"))]
            ".option arch, +c",
            $($template,)+
            #[cfg(kernels = "rv32")]
            ".option pop",
            $(const $constant,)*
            $($($operands)*)?
        )
    };
    ($claim:expr => $($rest:tt)*) => { kernel!(@[$claim] [] $($rest)*) };
}

/// Runs a kernel on the pointers of an `Op` on `N` words: `run!(op, |out, a, b| kernel(out, a, b))`.
macro_rules! run {
    ($op:ident, |$out:ident, $a:ident, $b:pat_param| $kernel:expr) => {{
        let ($out, $a, $b) = $op.pointers::<N>();
        // SAFETY: an `Op` has `N` words behind each pointer, any two of which are equal or do not overlap. On a field
        // that its row of the table admits, the kernel asks for no more than that, and it writes all of `out`.
        unsafe {
            $kernel;
            $op.written()
        }
    }};
}
