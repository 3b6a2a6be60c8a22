//! Choosing between values by SEL, which picks each byte of a word by one of the GE flags.

use crate::arch::{Kernels, Mask, Plain, Portable, Word, words, words_mut};

/// [`Kernels::assign_if`].
#[inline(always)]
pub fn assign_if<T: Plain>(mask: Mask, to: &mut T, from: &T) {
    let (to, from) = (words_mut(to), words(from));
    // SAFETY: both values have this many words.
    unsafe { assign_words(to.as_mut_ptr(), from.as_ptr(), mask.word(), from.len()) }
}

/// [`Kernels::lookup`].
#[inline(always)]
pub fn lookup<T: Plain>(out: &mut T, table: &[T], index: Word) {
    // The kernel counts in signed halves of a word, and steps by an immediate.
    if const { matches!(size_of::<T>(), 4..=256) } && matches!(table.len(), 1..=0x7fff) {
        // SAFETY: the kernel reads the table, which is not empty, writes `out`, and keeps `call!`'s convention.
        unsafe { call!(scan::<T>, out, table.as_ptr(), (table.len() as Word) << 16 | index & 0xffff) }
    } else {
        Portable::lookup(out, table, index);
    }
}

#[unsafe(naked)]
unsafe extern "C" fn assign_words(to: *mut Word, from: *const Word, mask: Word, count: usize) {
    kernel!(
        "   push {{r4-r6, lr}}",
        "   uadd8 r2, r2, r2", // Sets every GE flag if the mask is true.
        "   lsrs r3, #1",
        "   bcc 1f",
        "   ldr r2, [r0]",
        "   ldm r1!, {{r5}}",
        "   sel r2, r5, r2",
        "   stm r0!, {{r2}}",
        "1: cbz r3, 3f",
        "2: ldrd r2, r4, [r0]",
        "   ldm r1!, {{r5, r6}}",
        "   sel r2, r5, r2",
        "   sel r4, r6, r4",
        "   stm r0!, {{r2, r4}}",
        "   subs r3, #1",
        "   bne 2b",
        "3: pop {{r4-r6, pc}}",
    )
}

#[unsafe(naked)]
unsafe extern "C" fn scan<T: Plain>() {
    kernel!(include_str!("registers.s"), include_str!("scan.s"), words = const size_of::<T>() / size_of::<Word>())
}
