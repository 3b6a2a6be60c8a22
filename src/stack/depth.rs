//! How deep a guard wipes.
//!
//! Rust does not tell a program the size of its frames. So `python3 benches/mcu record-depths` measures each kind of work in
//! emulated firmware and writes `recorded.rs`, and `python3 benches/mcu depths` fails if any wipe is shallower than its work.

use super::recorded::RECORDS;
use super::work::{Kind, Work};
use crate::arch::{Optimisation, Reduction};
use crate::consteval::{Domain, FieldKind};
#[cfg(feature = "sha2")]
use crate::hash::is_own;

/// The class of this build, as an index into a record, for each kind of [`Optimisation`] of the program.
/// `benches/mcu/depths.py` names the classes.
const CLASSES: [usize; 3] = {
    let kernels = [cfg!(kernels = "umaal"), cfg!(kernels = "thumb1"), cfg!(kernels = "rv32")];
    let (z, for_size) = (cfg!(opt_level = "z") as usize, cfg!(any(opt_level = "s", opt_level = "z")));
    let whole_program = match kernels {
        _ if !for_size || cfg!(debug_assertions) => 6,
        [true, ..] => z,
        [_, true, _] => 2 + z,
        [.., true] => 4 + z,
        _ => 6,
    };
    if cfg!(opt_level = "0") { [8; 3] } else { [whole_program, 6, FIRST_UNOPTIMISED] }
};
/// The classes from this one on are those of unoptimised programs.
const FIRST_UNOPTIMISED: usize = 7;
/// The records are from Cortex-M and RV32. Other machines have wider registers, or more to save in each frame.
const FACTOR: usize = if cfg!(any(target_arch = "arm", target_arch = "riscv32")) { 1 } else { 2 };

/// The bytes to wipe, for each kind of [`Optimisation`].
#[derive(Clone, Copy)]
pub struct Depth([usize; 3]);

impl Depth {
    /// For work that only copies and moves a `T`, which an unoptimised program does many times.
    pub const fn of_moves<T>() -> Self {
        let (few, many) = (4 * size_of::<T>() + 320 * FACTOR, 8 * size_of::<T>() + 768 * FACTOR);
        Self(if cfg!(opt_level = "0") { [many; 3] } else { [few, few, many] })
    }

    /// For work whose frames also hold so many bytes that its record does not go by. An unoptimised program holds them twice.
    pub const fn plus(self, bytes: usize) -> Self {
        let Self([a, b, c]) = self;
        if cfg!(curvesmith_record_depths) {
            assert!(bytes < 1 << 17, "the recorder's key has too few bits");
            return Self([a + ((bytes / 16) << 9); 3]);
        }
        let least = if cfg!(opt_level = "0") { 2 * bytes } else { bytes };
        Self([a + least, b + least, c + 2 * bytes])
    }

    /// For work of both kinds in turn. All of it is recorded as the first.
    pub const fn or(self, Self(other): Self) -> Self {
        const fn deeper(a: usize, b: usize) -> usize {
            if a > b || cfg!(curvesmith_record_depths) { a } else { b }
        }
        Self([deeper(self.0[0], other[0]), deeper(self.0[1], other[1]), deeper(self.0[2], other[2])])
    }

    #[inline(always)]
    pub(super) const fn bytes(self, optimisation: Optimisation) -> usize {
        match optimisation {
            Optimisation::WholeProgram => self.0[0],
            Optimisation::ByCrate => self.0[1],
            Optimisation::None => self.0[2],
        }
    }
}

impl Work {
    /// The depth on this curve.
    pub const fn on(self, curve: &Domain) -> Depth {
        let field = curve.field;
        let kind = match field.kind {
            _ if curve.is_edwards() => Kind::Edwards,
            FieldKind::Prime(Reduction::Montgomery) if field.p.0[0] == u64::MAX => Kind::FriendlyMontgomery,
            FieldKind::Prime(Reduction::Montgomery) => Kind::Montgomery,
            FieldKind::Prime(Reduction::PseudoMersenne(_)) => Kind::PseudoMersenne,
            FieldKind::Prime(_) => Kind::Solinas,
            FieldKind::Extension => Kind::Extension,
            FieldKind::Binary => Kind::Binary,
        };
        let digits = match field.kind {
            _ if matches!(self, Work::Key) => 0,
            FieldKind::Prime(Reduction::Solinas(schedule)) => schedule.digits,
            FieldKind::Extension => field.degree,
            _ => 0,
        };
        self.depth(kind, field.bytes(), digits)
    }

    /// The depth with the hash `D`.
    #[cfg(feature = "digest")]
    pub const fn with<D: digest::OutputSizeUser>(self) -> Depth {
        // SHAKE's state is as large as SHA-512's, so only its longer output tells it apart.
        if size_of::<digest::Output<D>>() > 64 {
            return self.depth(Kind::Sponge, size_of::<D>(), 0);
        }
        // A program may ask the `sha2` crate for a form that keeps a whole schedule on the stack.
        let schedule = if cfg!(sha2_backend_soft = "compact") { 640 } else { 0 };
        let foreign = self.depth(Kind::Hash, size_of::<D>(), 0).plus(schedule);
        #[cfg(feature = "sha2")]
        if is_own::<D>() {
            // Where a `u64` is aligned to four bytes, as on 32-bit x86, that crate's SHA-256 has the layout of ours.
            let is_ambiguous = is_own::<sha2::Sha256>() || is_own::<sha2::Sha512>();
            let own = self.depth(Kind::OwnHash, size_of::<D>(), 0);
            return if is_ambiguous { own.or(foreign) } else { own };
        }
        foreign
    }

    /// `digits` are those of a Solinas field or the coefficients of an extension, and otherwise 0.
    const fn depth(self, kind: Kind, size: usize, digits: usize) -> Depth {
        if cfg!(curvesmith_record_depths) {
            // The recorder reads this in place of a depth, to learn which record the work belongs to.
            assert!((self as usize) < 32 && (kind as usize) < 16 && size < 512, "the recorder's key has too few bits");
            return Depth([1 << 31 | (self as usize) << 26 | (kind as usize) << 22 | size; 3]);
        }
        let [a, b, c] = CLASSES;
        Depth([
            self.look_up(kind, size, digits, a),
            self.look_up(kind, size, digits, b),
            self.look_up(kind, size, digits, c),
        ])
    }

    /// The record for this kind and size. Any other takes the nearest record, grown in proportion and by a margin: frames are a
    /// fixed part and a number of elements, so they grow no faster than an element does.
    const fn look_up(self, kind: Kind, size: usize, digits: usize, class: usize) -> usize {
        let (mut records, mut nearest, mut bound) = (RECORDS, usize::MAX, 0);
        while let [(work, other, recorded_size, depths), rest @ ..] = records {
            let (recorded_size, depth) = (*recorded_size as usize, depths[class] as usize);
            // Edwards curves have other protocols, so only their methods compare with other curves'.
            let alike = matches!(self, Work::Method) || matches!(kind, Kind::Edwards) == matches!(other, Kind::Edwards);
            // The crate's own hashes take far less than others on some cores, and so are no guide to them. Nor is a sponge.
            let bounds = kind as u8 == *other as u8 || !matches!(other, Kind::OwnHash | Kind::Sponge);
            if *work as u8 == self as u8 && depth > 0 && alike && bounds {
                if *other as u8 == kind as u8 && recorded_size == size {
                    return FACTOR * depth;
                }
                // The products of a binary field keep a table on the stack.
                let more = match (kind, other) {
                    (Kind::Binary, Kind::Binary) => 0,
                    (Kind::Binary, _) if !matches!(self, Work::Key) => 24 * size,
                    _ => 0,
                };
                let grown = depth * if size > recorded_size { size } else { recorded_size } / recorded_size;
                let unlike = more > 0 || !matches!(kind, Kind::Binary) && matches!(other, Kind::Binary);
                let (distance, grown) =
                    (size.abs_diff(recorded_size) + unlike as usize * 1000, grown * 5 / 4 + 64 + more);
                if distance < nearest || distance == nearest && grown > bound {
                    (nearest, bound) = (distance, grown);
                }
            }
            records = rest;
        }
        assert!(bound > 0, "this work has no recorded depth: run `python3 benches/mcu record-depths`");
        // Such a field's arithmetic is written out for each digit, and unoptimised, no two of its steps share a local.
        FACTOR * (bound + digits * if class >= FIRST_UNOPTIMISED { 512 } else { 16 })
    }
}

#[cfg(all(test, feature = "sha2"))]
mod tests {
    use super::{Kind, Work};

    fn is_wiped_as_foreign<D: digest::OutputSizeUser>() {
        for work in [Work::NonceHash, Work::MacHash, Work::KdfHash, Work::EddsaKeyHash, Work::EddsaHash] {
            let (wiped, recorded) = (work.with::<D>().0, work.depth(Kind::Hash, size_of::<D>(), 0).0);
            assert!(wiped.iter().zip(&recorded).all(|(wiped, recorded)| wiped >= recorded), "{wiped:?} < {recorded:?}");
        }
    }

    /// Only a 32-bit target has hashes of this crate's own to mistake them for.
    #[test]
    fn the_sha2_crates_hashes_are_wiped_as_deep_as_their_records() {
        is_wiped_as_foreign::<sha2::Sha256>();
        is_wiped_as_foreign::<sha2::Sha512>();
    }
}
