//! Choosing between values without a branch or an address that depends on the choice.

use crate::arch::{Mask, Plain, Word, words, words_mut};

/// Copies `from` to `to` if `mask` is true.
#[cfg_attr(compact, inline(never))]
#[cfg_attr(not(compact), inline)]
pub fn assign_if(mask: Mask, to: &mut [Word], from: &[Word]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to = mask.select(*from, *to);
    }
}

/// Exchanges `a` and `b` if `mask` is true.
#[inline]
pub fn swap_if(mask: Mask, a: &mut [Word], b: &mut [Word]) {
    for (a, b) in a.iter_mut().zip(b) {
        let difference = mask.word() & (*a ^ *b);
        *a ^= difference;
        *b ^= difference;
    }
}

/// Copies the entry at `index` by reading the whole table.
#[inline]
pub fn lookup<T: Plain>(out: &mut T, table: &[T], mut index: Word) {
    for entry in table {
        assign_if(Mask::if_zero(index), words_mut(out), words(entry));
        index = index.wrapping_sub(1);
    }
}
