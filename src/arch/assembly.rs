//! What the back ends in assembly share: how a kernel is declared, and how it gets its operands. Imports nothing.
//!
//! All the assembly of a program may be joined into one text, the user's too. So each macro and register alias here
//! begins with `cs.` and each symbol with `.Lcs.`, and a kernel removes the macros that it defines. Comments leave the
//! prefix out. No kernel reads data from its own code, which execute-only memory forbids, but for one table in
//! `umaal/reduce.s`, which moves in such a build.

/// The body of a naked function: `kernel!(templates; operands)`. Every kernel of every core is declared by it.
///
/// Under link-time optimisation the assembler knows the target alone, and not the build's features. On RISC-V they are
/// named again. On Arm build.rs supplies a `.cpu` directive, which nothing can undo, and so names the build's own core.
macro_rules! kernel {
    ($($template:expr),+ $(,)? $(; $($operands:tt)*)?) => {
        core::arch::naked_asm!(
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
            $($($operands)*)?
        )
    };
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
