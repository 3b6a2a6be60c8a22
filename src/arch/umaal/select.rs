//! Choosing between values by SEL, which picks each byte of a word by one of the GE flags.
//!
//! SEL belongs to the DSP extension. Without that, and in a compact build, all is done by one masked copy.

use super::DSP;
use crate::arch::choices::SELECTION_KERNELS;
use crate::arch::kernels::Backend;
use crate::arch::{Kernels, Mask, Plain, Word, words, words_mut};

/// Whether `blocks.s` can serve.
pub const fn is_in_blocks<T>() -> bool {
    DSP && SELECTION_KERNELS && size_of::<T>().is_multiple_of(16) && size_of::<T>() <= 1024
}

/// The masked copy of any value.
#[inline]
pub fn assign_if<T: Plain>(mask: Mask, to: &mut T, from: &T) {
    let (to, from) = (words_mut(to), words(from));
    // SAFETY: both values have this many words.
    unsafe { assign_words(to.as_mut_ptr(), from.as_ptr(), mask.word(), from.len()) }
}

/// [`Kernels::lookup`]. It is forced in line, where the length of the table is a constant.
#[inline(always)]
pub fn lookup<T: Plain>(out: &mut T, table: &[T], mut index: Word) {
    // The kernel counts in signed halves of a word, and steps by an immediate.
    if const { DSP && SELECTION_KERNELS && matches!(size_of::<T>(), 4..=256) } && matches!(table.len(), 1..=0x7fff) {
        // SAFETY: the kernel reads the table, which is not empty, writes `out`, and keeps `call!`'s convention.
        unsafe { call!(scan::<T>, out, table.as_ptr(), (table.len() as Word) << 16 | index & 0xffff) }
    } else {
        for entry in table {
            Backend::assign_if(Mask::if_zero(index), out, entry);
            index = index.wrapping_sub(1);
        }
    }
}

#[unsafe(naked)]
unsafe extern "C" fn assign_words(to: *mut Word, from: *const Word, mask: Word, count: usize) {
    kernel!("assign_if(a, b, mask, words)" =>
        ".macro cs.choose to, from",
        ".if .Lcs.dsp",
        r"  sel \to, \from, \to",
        ".else",
        r"  eors \from, \to",
        r"  ands \from, lr",
        r"  eors \to, \from",
        ".endif",
        ".endm",
        "   push {{r4-r6, lr}}",
        ".if .Lcs.dsp",
        "   uadd8 r2, r2, r2", // Sets every GE flag if the mask is true.
        ".else",
        "   mov lr, r2",
        ".endif",
        "   lsrs r3, #1",
        "   bcc 1f",
        "   ldr r2, [r0]",
        "   ldm r1!, {{r5}}",
        "   cs.choose r2, r5",
        "   stm r0!, {{r2}}",
        "1: cbz r3, 3f",
        "2: ldrd r2, r4, [r0]",
        "   ldm r1!, {{r5, r6}}",
        "   cs.choose r2, r5",
        "   cs.choose r4, r6",
        "   stm r0!, {{r2, r4}}",
        "   subs r3, #1",
        "   bne 2b",
        "3: pop {{r4-r6, pc}}",
        ".purgem cs.choose",
    )
}

#[unsafe(naked)]
pub unsafe extern "C" fn blocks<T: Plain, const SWAP: bool>() {
    kernel!(T: "assign_if|swap_if[{swap}](a, b, mask) keeps=r6,r7" =>
        include_str!("blocks.s"); blocks = const size_of::<T>() / 16, swap = const SWAP as u8)
}

#[unsafe(naked)]
unsafe extern "C" fn scan<T: Plain>() {
    kernel!(T: "lookup(out, table, both) keeps=r6,r7" =>
        include_str!("registers.s"), include_str!("scan.s"); words = const size_of::<T>() / size_of::<Word>())
}
