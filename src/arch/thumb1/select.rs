//! Masked copies and table scans.

use crate::arch::{Mask, Plain, Word};

/// Copies the entry at `index` of the table from `first` to `end`, by reading all of it, four words at a time.
///
/// r0–r3 gather the block, r6 is the mask and r7 walks the table. r8 holds the address of the wanted block, which is
/// only compared. The last block overlaps the one before it if an entry is not a whole number of them.
///
/// # Safety
///
/// The table has at least one entry. An entry has at least four words.
#[unsafe(naked)]
pub unsafe extern "C" fn lookup<T: Plain>(out: &mut T, first: *const T, end: *const T, index: Word) {
    kernel!(T: "lookup(out, table, end, index)" =>
        include_str!("constant.s"),
        r"
        push {{r4-r7, lr}}
        mov r4, r8; mov r5, r9
        push {{r0, r1, r4, r5}}
        mov r12, r2
        cs.constant r7, {size}
        muls r3, r7, r3; adds r3, r1; mov r8, r3
        subs r7, #16; mov lr, r7                            // from the end of a block to the start of the next entry's
    1:  mov r9, r7                                          // the block's offset, falling
        add r8, r7
        ldr r0, [sp, #4]; adds r7, r0
        movs r0, #0; movs r1, #0; movs r2, #0; movs r3, #0
    2:  mov r6, r8; eors r6, r7; subs r6, #1; sbcs r6, r6
        ldm r7!, {{r4, r5}}; ands r4, r6; ands r5, r6; orrs r0, r4; orrs r1, r5
        ldm r7!, {{r4, r5}}; ands r4, r6; ands r5, r6; orrs r2, r4; orrs r3, r5
        add r7, lr
        cmp r7, r12
        blo 2b
        mov r7, r9
        ldr r4, [sp]; adds r4, r7
        stm r4!, {{r0-r3}}
        mov r4, r8; subs r4, r7; mov r8, r4
        cmp r7, #0
        beq 3f
        subs r7, #16
        bhs 1b
        movs r7, #0
        b 1b
    3:  pop {{r0, r1, r4, r5}}
        mov r8, r4; mov r9, r5
        pop {{r4-r7, pc}}
        .purgem cs.constant
        ";
        size = const size_of::<T>(),
    )
}

/// Copies `from` to `to` if `mask` is true.
///
/// # Safety
///
/// A `T` has at least four words.
#[unsafe(naked)]
pub unsafe extern "C" fn assign_if<T: Plain>(to: &mut T, from: &T, mask: Mask) {
    kernel!(T: "assign_if(a, b, mask)" =>
        include_str!("constant.s"),
        r"
        push {{r4-r7, lr}}
        cs.constant r3, ({words} / 2)
    1:  ldr r4, [r0]; ldr r5, [r0, #4]
        ldm r1!, {{r6, r7}}
        eors r6, r4; ands r6, r2; eors r4, r6
        eors r7, r5; ands r7, r2; eors r5, r7
        stm r0!, {{r4, r5}}
        subs r3, #1
        bne 1b
        .if {words} & 1
            ldr r4, [r0]; ldr r6, [r1]
            eors r6, r4; ands r6, r2; eors r4, r6
            str r4, [r0]
        .endif
        pop {{r4-r7, pc}}
        .purgem cs.constant
        ";
        words = const size_of::<T>() / size_of::<Word>(),
    )
}

/// Exchanges `a` and `b` if `mask` is true.
///
/// # Safety
///
/// A `T` has at least four words.
#[unsafe(naked)]
pub unsafe extern "C" fn swap_if<T: Plain>(a: &mut T, b: &mut T, mask: Mask) {
    kernel!(T: "swap_if(a, b, mask)" =>
        include_str!("constant.s"), include_str!("swap.s"); words = const size_of::<T>() / size_of::<Word>())
}
