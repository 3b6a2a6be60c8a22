//! Tables of points: their sizes as types, building one at run time, and reading one in constant time.

use super::recode::regular::Digit;
use crate::arch::{Kernels, Native, Overlay, Plain, assign, plain_struct, zeroed};
use crate::consteval::Tabulated;
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::law::{FieldOf, Group, TableEntry};
use crate::group::parameters::Parameters;

/// A power of two, as a type, because stable Rust cannot compute an array's length from a const parameter.
pub trait Size: 'static {
    /// The exponent.
    const LOG: usize;
    /// So many values.
    type Array<T: Plain>: Plain + AsRef<[T]> + AsMut<[T]>;
    /// Two fewer, or none.
    type AllButTwo<T: Plain>: Plain + AsRef<[T]> + AsMut<[T]>;

    /// The compile-time table `T`, in `BLOCKS` blocks of so many entries.
    fn in_flash<E: TableEntry, T: Tabulated, const BLOCKS: usize>() -> &'static [Self::Array<E>; BLOCKS];
}

/// The size `COUNT`.
pub struct Count<const COUNT: usize>;

macro_rules! sizes {
    ($($count:literal)+) => {$(
        impl Size for Count<$count> {
            const LOG: usize = usize::ilog2($count) as usize;
            type Array<T: Plain> = [T; $count];
            type AllButTwo<T: Plain> = [T; usize::saturating_sub($count, 2)];

            fn in_flash<E: TableEntry, T: Tabulated, const BLOCKS: usize>() -> &'static [[E; $count]; BLOCKS] {
                E::in_flash::<T, $count, BLOCKS>()
            }
        }
    )+};
}
sizes!(1 2 4 8 16 32 64 128 256 512);

plain_struct! {
    /// Entries that are each made over a denominator, and then all divided by one inversion.
    pub struct Entries[G: Group, S: Size, D: Plain] for [G, S, D] {
        entries: S::Array<G::Entry>,
        /// What the division needs of the denominators. After it, this memory serves as the entry that a lookup writes.
        spare: Overlay<D, G::Entry>,
    }
}

/// A table that keeps each entry's denominator.
pub type Table<G, S> = Entries<G, S, <S as Size>::Array<FieldOf<G>>>;

impl<G: Group, S: Size, D: Plain> Entries<G, S, D> {
    /// The base-2 logarithm of the entries in use, which on a tiny curve may be fewer than there is room for.
    pub const LOG: usize = G::Curve::DOMAIN.table_log(S::LOG);

    /// The entries, once they are divided.
    pub fn entries(&self) -> &[G::Entry] {
        self.entries.as_ref().get(..1 << Self::LOG).unwrap_or_default()
    }

    /// The entries once they are divided, and an entry to copy one into.
    pub fn entries_and_scratch(&mut self) -> (&[G::Entry], &mut G::Entry) {
        (self.entries.as_ref().get(..1 << Self::LOG).unwrap_or_default(), self.spare.later_mut())
    }

    /// The entries and their denominators, before the division.
    pub fn undivided(&mut self) -> (&mut [G::Entry], &mut D) {
        (self.entries.as_mut().get_mut(..1 << Self::LOG).unwrap_or_default(), self.spare.earlier_mut())
    }
}

impl<G: Group, S: Size> Table<G, S> {
    /// An entry and its denominator, before the division.
    pub fn get(&self, index: usize) -> Option<(&G::Entry, &FieldOf<G>)> {
        debug_assert!(index < 1 << S::LOG, "the table has no such entry");
        self.entries.as_ref().get(index).zip(self.spare.earlier().as_ref().get(index))
    }

    /// Sets an entry to a point other than the identity.
    #[inline]
    pub fn set(&mut self, index: usize, p: &G::Point) {
        debug_assert!(index < 1 << S::LOG, "the table has no such entry");
        debug_assert!(!G::is_identity(p).declassify(), "a table cannot hold the identity");
        let (entries, denominators) = (self.entries.as_mut(), self.spare.earlier_mut().as_mut());
        if let (Some(entry), Some(denominator)) = (entries.get_mut(index), denominators.get_mut(index)) {
            G::write_fraction(entry, denominator, p);
        }
    }

    /// Divides the first `count` entries, by Montgomery's trick: one inversion, and three products for each.
    #[inline(never)]
    pub fn divide(&mut self, count: usize) {
        debug_assert!(count <= 1 << S::LOG, "the table has fewer entries");
        let (mut earlier, product) = (zeroed::<S::Array<FieldOf<G>>>(), &mut { FieldOf::<G>::ONE });
        let (entries, z, earlier) = (self.entries.as_mut(), self.spare.earlier().as_ref(), earlier.as_mut());
        for i in 0..count {
            let (Some(z), Some(earlier)) = (z.get(i), earlier.get_mut(i)) else { break };
            assign(earlier, product);
            formula!(product *= z;);
        }
        product.invert_in_place();
        for i in (0..count).rev() {
            let (Some(entry), Some(z), Some(z_inverse)) = (entries.get_mut(i), z.get(i), earlier.get_mut(i)) else {
                break;
            };
            formula! {
                z_inverse *= product;   // (z₀ … zᵢ₋₁) / (z₀ … zᵢ)
                product *= z;           // 1 / (z₀ … zᵢ₋₁)
            }
            G::divide(entry, z_inverse);
        }
    }
}

/// Sets `entry` to the point for a secret digit, by reading the whole table.
#[cfg_attr(compact, inline(never))]
#[cfg_attr(not(compact), inline)]
pub fn select<G: Group>(entry: &mut G::Entry, table: &[G::Entry], digit: Digit) {
    Native::lookup(entry, table, digit.index);
    G::negate_entry_if(entry, digit.negative);
}

/// Adds an entry to a sum, which the `first` entry begins. Only an `exceptional` addition pays for being complete. It may
/// overwrite the entry.
#[inline(always)] // A call would cost the comb 0.3% of its time, and save no flash.
pub fn accumulate<G: Group>(sum: &mut G::Point, entry: &mut G::Entry, first: bool, exceptional: bool) {
    if first {
        G::load(sum, entry);
    } else if exceptional {
        G::add_mixed_complete(sum, entry);
    } else {
        G::add_mixed(sum, entry);
    }
}
