//! Masked copies and table scans.

use crate::arch::{Mask, Plain, Word};

/// Copies the entry at `index` of the table from `first` to `end`, by reading all of it, block by block.
///
/// t0–t6 and a7 gather the block. a3 holds the address of the wanted block, which is only compared, a4 walks the table,
/// and a5 is the mask. Blocks are of one length, up to eight words, so the last may overlap the one before it.
///
/// # Safety
///
/// The table has at least one entry, which has at least one word.
#[unsafe(naked)]
pub unsafe extern "C" fn lookup<T: Plain>(out: &mut T, first: *const T, end: *const T, index: Word) {
    kernel!(T: "lookup(out, table, end, index)" =>
        r"
        .macro cs.each_word action
            .set .Lcs.at, 0
            .irp word, t0, t1, t2, t3, t4, t5, t6, a7
                .if .Lcs.at < {block}; \action \word; .endif
                .set .Lcs.at, .Lcs.at + 4
            .endr
        .endm
        .macro cs.clear word; li \word, 0; .endm
        .macro cs.gather word; lw a6, .Lcs.at(a4); and a6, a6, a5; add \word, \word, a6; .endm
        .macro cs.store word; sw \word, .Lcs.at(a0); .endm
        .macro cs.advance pointer, bytes
            .if \bytes < 2048; addi \pointer, \pointer, \bytes; .else; li a6, \bytes; add \pointer, \pointer, a6; .endif
        .endm

        addi sp, sp, -16
        li a6, {size}; mul a3, a3, a6; add a3, a3, a1
        li a5, {size} - {block}
    1:  sw a5, 0(sp)                                        // the bytes of an entry that lie beyond this block
        cs.each_word cs.clear
        mv a4, a1
    2:  xor a5, a4, a3; snez a5, a5; addi a5, a5, -1
        cs.each_word cs.gather
        cs.advance a4, {size}
        bltu a4, a2, 2b
        cs.each_word cs.store
        lw a5, 0(sp)
        li a6, {block}
        bgeu a5, a6, 3f
        mv a6, a5
    3:  add a0, a0, a6; add a1, a1, a6; add a3, a3, a6; sub a5, a5, a6
        bnez a6, 1b
        addi sp, sp, 16
        ret
        .purgem cs.each_word; .purgem cs.clear; .purgem cs.gather; .purgem cs.store; .purgem cs.advance
        ";
        size = const size_of::<T>(),
        block = const block(size_of::<T>() / size_of::<Word>()) * size_of::<Word>(),
    )
}

/// The shortest block with which the fewest passes cover an entry.
const fn block(words: usize) -> usize {
    if words == 0 { 0 } else { words.div_ceil(words.div_ceil(8)) }
}

/// Copies `from` to `to` if `mask` is true.
///
/// # Safety
///
/// A `T` has at least four words.
#[unsafe(naked)]
pub unsafe extern "C" fn assign_if<T: Plain>(to: &mut T, from: &T, mask: Mask) {
    kernel!(T: "assign_if(a, b, mask)" =>
        include_str!("blocks.s"); words = const size_of::<T>() / size_of::<Word>(), swap = const 0)
}

/// Exchanges `a` and `b` if `mask` is true.
///
/// # Safety
///
/// A `T` has at least four words.
#[unsafe(naked)]
pub unsafe extern "C" fn swap_if<T: Plain>(a: &mut T, b: &mut T, mask: Mask) {
    kernel!(T: "swap_if(a, b, mask)" =>
        include_str!("blocks.s"); words = const size_of::<T>() / size_of::<Word>(), swap = const 1)
}
