//! Runs a kernel and its twin on the same operands, with the result in each place where an `Op` can put it.

use core::hint::black_box;
use curvesmith::__private::arch::{Kernels, Native, Op, Plain, Portable, Word, words, words_mut, zeroed};

/// The sets of operands per kernel and field. A debug build takes some twenty times as long over each.
pub const ROUNDS: usize = if cfg!(debug_assertions) { 48 } else { 300 };

/// The further products and squares per field, each on uniform and on carry-heavy operands. The fields that have kernels
/// of their own get so many that a fault in one product of 3,000 escapes once in a thousand seeds.
pub const fn sweep(tuned: bool) -> usize {
    match (cfg!(debug_assertions), tuned) {
        (true, _) => ROUNDS,
        (false, true) => 21_000,
        (false, false) => 1_000,
    }
}

pub type Kernel<T> = for<'out, 'input> fn(Op<'out, 'input, T>) -> &'out mut T;

/// A kernel of this core, and its portable twin.
pub struct Twins<T> {
    pub name: &'static str,
    pub native: Kernel<T>,
    pub portable: Kernel<T>,
}

/// The [`Twins`] of a method of `Kernels`.
macro_rules! twins {
    ($kernel:ident) => {
        $crate::kernels::twins::Twins {
            name: stringify!($kernel),
            native: Native::$kernel,
            portable: Portable::$kernel,
        }
    };
}
pub(crate) use twins;

impl<T: Plain> Twins<T> {
    /// Compares the two on a and b, and on a and a.
    pub fn compare(&self, field: &str, a: &T, b: &T) {
        self.compare_in(5, field, a, b);
    }

    /// Compares the two on a and b alone.
    pub fn compare_apart(&self, field: &str, a: &T, b: &T) {
        self.compare_in(3, field, a, b);
    }

    /// Compares the results alone, which is fast enough for a [`sweep`].
    #[inline(never)]
    pub fn compare_results(&self, field: &str, a: &T, b: &T) {
        let [found, expected] = &mut [*a, *a];
        let (found, expected) = ((self.native)(Op::left(found, b)), (self.portable)(Op::left(expected, b)));
        assert_same(self.name, field, &[words(a), words(b)], words(found), words(expected));
    }

    /// Guards lie around each value, and show a write beyond either end.
    #[inline(never)]
    fn compare_in(&self, ways: usize, field: &str, a: &T, b: &T) {
        for aliasing in 0..ways {
            let (mut found, mut expected) = ([guard(); 7], [guard(); 7]);
            for (row, kernel) in [(&mut found, self.native), (&mut expected, self.portable)] {
                (row[1], row[3]) = (*a, *b);
                let [_, a, _, b, _, out, _] = row;
                black_box(kernel)(match aliasing {
                    0 => Op::new(out, a, b),
                    1 => Op::left(a, b),
                    2 => Op::right(a, b),
                    3 => Op::new(out, a, a),
                    _ => Op::both(a),
                });
            }
            assert_same(self.name, field, &[words(a), words(b)], words(&found), words(&expected));
        }
    }
}

/// A value that a kernel is unlikely to write.
pub fn guard<T: Plain>() -> T {
    let mut value = zeroed();
    words_mut(&mut value).fill(0xdead_beef);
    value
}

/// Ends the test if a kernel has left other words than its twin.
#[inline(never)]
pub fn assert_same(kernel: &str, case: &str, operands: &[&[Word]], found: &[Word], expected: &[Word]) {
    assert!(Native::NAME != Portable::NAME, "this build has no kernels of its own to hold against the twins");
    assert!(
        found.iter().eq(expected),
        "{kernel} differs from its twin on {case}\noperands {operands:08x?}\nfound    {found:08x?}\nexpected {expected:08x?}"
    );
}
