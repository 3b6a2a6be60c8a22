//! What a build trades between speed and flash, all in one place. Imports nothing.
//!
//! The opt-level picks one of three sizes. A *compact* build, at z, is the smallest: beside these choices, it keeps shared
//! loops out of line and unrolls none. A *lean* build, at s, has the fast kernels and small tables. Any other is the fastest.

const COMPACT: bool = cfg!(compact);
const LEAN: bool = cfg!(lean);
/// Whether the core is a Cortex-M4 or its like, whose code is so dense that a compact build has room for more.
const UMAAL: bool = cfg!(kernels = "umaal");
/// Whether the core is a Cortex-M0 or its like.
const THUMB1: bool = cfg!(kernels = "thumb1");

/// The value for a compact build, a lean one, the fastest on a microcontroller, or the fastest on a 64-bit machine.
const fn by_build(compact: usize, lean: usize, small: usize, large: usize) -> usize {
    if COMPACT {
        compact
    } else if LEAN {
        lean
    } else if cfg!(large_tables) {
        large
    } else {
        small
    }
}

/// Whether the tables of a prime curve are cut down. On other cores a product is so slow that a table is worth its flash.
const LEAN_TABLES: bool = LEAN && UMAAL;

/// The points on the stack for a secret scalar.
pub const WINDOW_POINTS: usize = by_build(4, if LEAN_TABLES { 4 } else { 8 }, 8, 16);
/// The same on a Koblitz curve, where additions are nearly all of the work.
pub const TAU_WINDOW_POINTS: usize = by_build(4, 8, 8, 16);
/// The points on the stack for a public scalar.
pub const SPARSE_POINTS: usize = by_build(4, 8, 8, 8);
/// The generator's multiples in flash for verification.
pub const GENERATOR_POINTS: usize = by_build(2, if LEAN_TABLES { 8 } else { 16 }, 32, 32);
/// The same on a binary curve.
pub const BINARY_GENERATOR_POINTS: usize = by_build(2, 16, 16, 32);
/// Whether k·G has a comb. If not, G is multiplied like any other point, which spares the comb and its table.
pub const COMB: bool = !COMPACT;
/// Whether X25519 finds a public key by Ed25519's comb, in half the ladder's time, and with all of that comb's code and table.
pub const X25519_COMB: bool = cfg!(large_tables);
/// The blocks of a comb in odd characteristic, where an addition is cheap beside a scan, so that they are many and small.
pub const COMB_BLOCKS: usize = if LEAN_TABLES { 2 } else { 4 };
/// The points in each of those blocks.
pub const COMB_POINTS: usize = if LEAN_TABLES { 8 } else { by_build(16, 16, 16, 32) };

/// Whether a prime field inverts by division steps, and not by Fermat's theorem.
pub const DIVISION_STEPS: bool = !COMPACT || UMAAL || THUMB1 || cfg!(kernels = "rv32");
/// Whether a folded field does so too. Its square roots need the code for a power anyway, and a power is short there.
pub const FOLDED_DIVISION_STEPS: bool = !COMPACT;
/// The division steps in one iteration of their loop with UMAAL. The number must divide 15.
pub const UNROLLED_DIVISION_STEPS: usize = if LEAN { 5 } else { 15 };
/// Whether adding a small multiple of a folded number is as fast as a plain addition.
pub const FOLDED_MULTIPLES: bool = UMAAL;
/// Whether sums may stay unreduced, and two products may share a reduction. Each takes a kernel of its own.
pub const LAZY_REDUCTION: bool = !COMPACT;
/// Whether public points on a binary curve may have a second set of formulas, over the comb's faster products.
pub const PUBLIC_FORMULAS: bool = !COMPACT;
/// Whether verification has code to compare x with r in projective coordinates, which spares it an inversion.
pub const PROJECTIVE_COMPARISON: bool = !COMPACT;
/// Whether public data has short cuts: past the places where no term has a digit, to tell points apart by their first word, and
/// to join a doubling to an addition.
pub const PUBLIC_SHORT_CUTS: bool = !COMPACT;

/// A hash's portable rounds are unrolled by eight if its word has at most this many bytes. That keeps its variables in
/// registers, where a core has enough.
pub const UNROLLED_HASH_WORD: usize = if COMPACT || THUMB1 {
    0
} else if LEAN {
    4
} else {
    8
};

/// Whether every prime field takes the smallest kernels, as a field of scalars always does, and squares by its product.
/// A core's table may make an exception.
pub const SMALL_PRIME_KERNELS: bool = COMPACT;
/// Whether binary fields may have kernels that are written out for each polynomial, where a core has such.
pub const UNROLLED_BINARY_KERNELS: bool = !COMPACT;
/// Whether masked copies and table scans have kernels, and do not share the portable loop.
pub const SELECTION_KERNELS: bool = !COMPACT;
/// Whether portable carry chains are written out for each length, and do not share one loop.
pub const UNROLLED_CARRIES: bool = !COMPACT;
/// Whether the columns of a product are written out, on a core that sums by columns. Unoptimised, each step would add to
/// the stack frame.
pub const UNROLLED_COLUMNS: bool = !COMPACT && !cfg!(any(debug_assertions, opt_level = "0"));
/// Whether the products in them are too, which takes too much flash if each is more than a few instructions.
pub const UNROLLED_PRODUCTS: bool = UNROLLED_COLUMNS && !cfg!(any(short_products, shifted_products));
/// Whether values are copied and cleared by two small loops. The compiler's `memcpy` and `memset` take a kilobyte.
pub const OWN_COPIES: bool = COMPACT;
/// Whether a number is read a word at a time, and only its short top word by bytes.
pub const WHOLE_WORD_READS: bool = !COMPACT;
/// Whether a public number enters a `Result` word by word. As a whole it would leave by unaligned copies, through the stack.
pub const WORDWISE_RESULTS: bool = COMPACT || LEAN;
/// Whether a value of up to 128 bytes is copied in halves, which the compiler moves in line at three times the speed.
pub const SPLIT_COPIES: bool = UMAAL;
/// Whether a sum may be compiled in line. In a debug build, each copy would add to its caller's stack frame.
pub const SUMS_IN_LINE: bool = !COMPACT && !cfg!(debug_assertions);
