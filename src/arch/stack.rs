//! Overwriting the stack below the caller, and telling how the caller was optimised. Imports `word` alone.

/// Whether the core has register windows, and room at the top of each frame to spill them, which Rust cannot write.
const WINDOWS: bool = cfg!(target_arch = "xtensa");
/// The bytes below its caller that [`wipe_below`] may then miss: that room, and the frames of a destructor that calls it.
const GAP: usize = if WINDOWS { 128 } else { 0 };

/// Runs `work` where [`wipe_below`] will reach all of its frame.
#[inline(always)]
pub fn below_gap<T>(work: impl FnOnce() -> T) -> T {
    #[inline(never)]
    fn in_next_frame<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    if const { WINDOWS } {
        let gap = core::mem::MaybeUninit::<[u8; GAP]>::uninit();
        // Once its address is taken, the optimiser must keep all of it.
        super::barrier(gap.as_ptr() as usize as _);
        in_next_frame(work)
    } else {
        work()
    }
}

core::cfg_select! {
    all(not(miri), any(target_arch = "arm", target_arch = "riscv32")) => {
        /// Overwrites with zeros at least `bytes` bytes of stack below the caller, and fewer than 24 more.
        // SAFETY: it pushes zeros, as any function may, restores the stack pointer, and changes no saved register.
        #[unsafe(naked)]
        pub extern "C" fn wipe_below(bytes: usize) {
            #[cfg(target_arch = "arm")]
            core::arch::naked_asm!(
                "mov r12, sp; movs r1, #0; movs r2, #0; movs r3, #0",
                "1: push {{r1-r3}}; push {{r1-r3}}; subs r0, #24; bhi 1b",
                "mov sp, r12; bx lr",
            );
            #[cfg(target_arch = "riscv32")]
            core::arch::naked_asm!(
                "mv a1, sp; sub a0, sp, a0",
                "1: addi sp, sp, -16; sw zero, 12(sp); sw zero, 8(sp); sw zero, 4(sp); sw zero, 0(sp); bltu a0, sp, 1b",
                "mv sp, a1; ret",
            );
        }
    }
    _ => {
        /// Overwrites with zeros at least `bytes` bytes of stack below the caller.
        ///
        /// Rust has no local of variable size, so this takes a chain of frames. Between two of them lies padding that neither
        /// writes, which a second chain covers, since it begins with half a frame.
        #[inline(always)]
        pub fn wipe_below(bytes: usize) {
            // The frame in which `below_gap` keeps its gap is less than twice as large.
            let (bytes, zero) = (bytes.saturating_add(2 * GAP), if WINDOWS { barrier(0) } else { 0 });
            wipe_below_by_frames::<FRAME_WORDS>(bytes, zero, zero, zero, zero, zero);
            wipe_below_by_frames::<{ FRAME_WORDS / 2 }>(bytes, zero, zero, zero, zero, zero);
        }

        use super::{Word, barrier};

        const FRAME_WORDS: usize = 512 / size_of::<Word>();

        /// The last five arguments are zeros. A callee's register window still holds what the work left in it, and a deep
        /// chain of calls spills that to the stack. Six arguments overwrite them all. Elsewhere the optimiser drops the five.
        #[inline(never)]
        fn wipe_below_by_frames<const WORDS: usize>(bytes: usize, a: Word, b: Word, c: Word, d: Word, e: Word) {
            let zero = if WINDOWS { a | b | c | d | e } else { 0 };
            let mut frame = core::mem::MaybeUninit::<[Word; WORDS]>::uninit();
            if bytes > size_of_val(&frame) {
                wipe_below_by_frames::<FRAME_WORDS>(bytes.wrapping_sub(size_of_val(&frame)), zero, zero, zero, zero, zero);
            }
            for i in 0..WORDS {
                // SAFETY: the word lies within the local.
                unsafe { frame.as_mut_ptr().cast::<Word>().add(i).write_volatile(zero) };
            }
        }
    }
}

/// How the program that calls into this crate is compiled.
#[derive(Clone, Copy)]
pub enum Optimisation {
    /// With link-time optimisation.
    WholeProgram,
    /// One crate at a time.
    ByCrate,
    /// Not at all.
    None,
}

/// Finds how the calling code is compiled. With link-time optimisation, this folds to a constant.
///
/// Generic code is compiled with its user's settings, which no `cfg` shows. But two readings of the program counter agree only
/// if an optimiser has merged them.
#[inline(always)]
pub fn optimisation() -> Optimisation {
    let here = program_counter();
    if here != program_counter() {
        Optimisation::None
    } else if here == program_counter_in_this_crate() {
        Optimisation::WholeProgram
    } else {
        Optimisation::ByCrate
    }
}

/// This is neither generic nor `#[inline]`, so only the linker can put it in line in another crate.
fn program_counter_in_this_crate() -> usize {
    program_counter()
}

/// The address of an instruction, or 0 where stable Rust cannot read it. No such build has depths of its own for link-time
/// optimisation.
#[inline(always)]
fn program_counter() -> usize {
    #[allow(unused_macros)]
    macro_rules! read {
        ($template:literal) => {{
            let address;
            // SAFETY: the instruction only sets a register. `pure` lets the compiler use one reading for another, and the
            // readings decide nothing but the depth of a wipe.
            unsafe { core::arch::asm!($template, out(reg) address, options(pure, nomem, nostack, preserves_flags)) };
            address
        }};
    }
    core::cfg_select! {
        miri => 0,
        target_arch = "arm" => read!("mov {}, pc"),
        target_arch = "aarch64" => read!("adr {}, ."),
        any(target_arch = "riscv32", target_arch = "riscv64") => read!("auipc {}, 0"),
        all(target_arch = "x86_64", target_pointer_width = "64") => read!("lea {}, [rip]"),
        _ => 0,
    }
}
