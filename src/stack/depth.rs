//! How deep a guard wipes.
//!
//! Rust does not tell a program the size of its frames. So `python3 benches/mcu record-depths` measures each kind of work in
//! emulated firmware and writes `recorded.rs`, and `python3 benches/mcu depths` fails if any wipe is shallower than its work.

use super::recorded::RECORDS;
use super::work::{Kind, Work};
use crate::arch::Reduction;
use crate::consteval::{FieldKind, FieldSpec};

/// This build's class, as an index into a record, if the program is optimised. `benches/mcu/depths.py` names the classes.
const OPTIMISED: usize = {
    let kernels = [cfg!(kernels = "umaal"), cfg!(kernels = "thumb1"), cfg!(kernels = "rv32")];
    let level = [cfg!(opt_level = "s"), cfg!(opt_level = "z")];
    match (kernels, level, cfg!(debug_assertions)) {
        _ if cfg!(opt_level = "0") => 8,
        ([true, ..], [true, _] | [_, true], false) => level[1] as usize,
        ([_, true, _], [true, _] | [_, true], false) => 2 + level[1] as usize,
        ([.., true], [true, _] | [_, true], false) => 4 + level[1] as usize,
        _ => 6,
    }
};
/// The same if it is not, though its dependencies may be.
const UNOPTIMISED: usize = if cfg!(opt_level = "0") { 8 } else { 7 };
/// The records are from Cortex-M and RV32. Other machines have wider registers, or more to save in each frame.
const FACTOR: usize = if cfg!(any(target_arch = "arm", target_arch = "riscv32")) { 1 } else { 2 };

/// The bytes to wipe in an optimised program, and in one that is not.
#[derive(Clone, Copy)]
pub struct Depth([usize; 2]);

impl Depth {
    /// For work that only copies and moves a `T`, which an unoptimised program does many times.
    pub const fn of_moves<T>() -> Self {
        let (few, many) = (4 * size_of::<T>() + 160 * FACTOR, 8 * size_of::<T>() + 768 * FACTOR);
        Self([if cfg!(opt_level = "0") { many } else { few }, many])
    }

    /// For work whose frames also hold a `T`, of a size that its record does not go by.
    pub const fn plus<T>(self) -> Self {
        let extra = size_of::<T>() << if cfg!(curvesmith_record_depths) { 9 } else { 0 };
        Self([self.0[0] + extra, self.0[1] + extra])
    }

    /// For work of both kinds in turn. All of it is recorded as the first.
    pub const fn or(self, other: Self) -> Self {
        const fn deeper(a: usize, b: usize) -> usize {
            if a > b || cfg!(curvesmith_record_depths) { a } else { b }
        }
        Self([deeper(self.0[0], other.0[0]), deeper(self.0[1], other.0[1])])
    }

    #[inline(always)]
    pub(super) const fn bytes(self, optimised: bool) -> usize {
        if optimised { self.0[0] } else { self.0[1] }
    }
}

impl Work {
    /// The depth on a curve over this field.
    pub const fn on(self, field: &FieldSpec) -> Depth {
        let kind = match field.kind {
            FieldKind::Prime(Reduction::Montgomery) => Kind::Montgomery,
            FieldKind::Prime(Reduction::PseudoMersenne(_)) => Kind::PseudoMersenne,
            FieldKind::Prime(_) => Kind::Solinas,
            FieldKind::Extension => Kind::Extension,
            FieldKind::Binary => Kind::Binary,
        };
        self.depth(kind, field.bytes())
    }

    /// The depth with the hash `D`.
    #[cfg(feature = "digest")]
    pub const fn with<D>(self) -> Depth {
        self.depth(if cfg!(sha2_backend_soft = "compact") { Kind::SmallHash } else { Kind::Hash }, size_of::<D>())
    }

    const fn depth(self, kind: Kind, size: usize) -> Depth {
        if cfg!(curvesmith_record_depths) {
            // The recorder reads this in place of a depth, to learn which record the work belongs to.
            return Depth([1 << 31 | (self as usize) << 26 | (kind as usize) << 23 | size; 2]);
        }
        Depth([FACTOR * self.look_up(kind, size, OPTIMISED), FACTOR * self.look_up(kind, size, UNOPTIMISED)])
    }

    /// The record for this kind and size. Any other size takes the nearest record, grown in proportion and by a margin: frames
    /// are a fixed part and a number of elements, so they grow no faster than an element does.
    const fn look_up(self, kind: Kind, size: usize, class: usize) -> usize {
        let (mut records, mut least) = (RECORDS, usize::MAX);
        while let [(work, other, recorded_size, depths), rest @ ..] = records {
            let (recorded_size, depth) = (*recorded_size as usize, depths[class] as usize);
            if *work as u8 == self as u8 && depth > 0 {
                if *other as u8 == kind as u8 && recorded_size == size {
                    return depth;
                }
                let grown = depth * if size > recorded_size { size } else { recorded_size } / recorded_size;
                let more = match (kind, *other) {
                    (Kind::Binary, Kind::Binary) => 0,
                    // The products of a binary field keep a table on the stack.
                    (Kind::Binary, _) => 24 * size,
                    (Kind::SmallHash, Kind::Hash) => 3 * size,
                    _ => 0,
                };
                let bound = grown * 5 / 4 + 64 + more;
                least = if bound < least { bound } else { least };
            }
            records = rest;
        }
        assert!(least < usize::MAX, "this work has no recorded depth: run `python3 benches/mcu record-depths`");
        least
    }
}
