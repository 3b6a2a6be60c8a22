//! The textbook multiplications that the papers measure against. Each is right for every k below n and every point.

use super::entry::entry_vartime;
use curvesmith::__private::arch::uint;
use curvesmith::__private::arch::{SignedWord, bits_from, low_bits, words, zeroed};
use curvesmith::__private::group::law::Group;
use curvesmith::__private::group::parameters::{Parameters, Uint};
use curvesmith::__private::mul::interleave::{Walk, table_of};
use curvesmith::__private::mul::radix::Doubling;
use curvesmith::__private::mul::recode::sparse::Sparse;
use curvesmith::__private::mul::recode::split::Halves;
use curvesmith::__private::mul::table::{Size, Table};

/// k·P by the binary method: a doubling for every bit, and an addition for half of them.
pub fn double_and_add_vartime<G: Group>(k: &Uint<G::Curve>, p: &G::Point) -> G::Point {
    without_table::<G>(Sparse::binary(words(k), false), p)
}

/// k·P by the non-adjacent form, or addition-subtraction method: an addition for a third of the bits.
pub fn naf_vartime<G: Group>(k: &Uint<G::Curve>, p: &G::Point) -> G::Point {
    let mut digits: Sparse<_> = zeroed();
    digits.set_wnaf_vartime(k, 2, false);
    without_table::<G>(digits, p)
}

/// k·P by unsigned sliding windows of w bits, where `S` is 2^(w−1): an addition for one bit in w + 1.
pub fn sliding_vartime<G: Group, S: Size>(k: &Uint<G::Curve>, p: &G::Point) -> G::Point {
    if G::is_identity(p).declassify() {
        return *p;
    }
    // The windows slide up from the low end, so each is followed by room for the sign bit that `Sparse` keeps.
    let width = Table::<G, S>::LOG + 1;
    let (mut digits, mut place) = (Sparse::new(width + 1, false), 0);
    while place < G::Curve::N_BITS {
        if uint::bit(words(k), place) == 1 {
            digits.set(place, (bits_from(words(k), place) & low_bits(width)) as SignedWord);
            place += width;
        } else {
            place += 1;
        }
    }
    Walk::<Doubling<G>>::evaluate_vartime(&[(&[digits], table_of::<Doubling<G>, S>(p).entries())])
}

/// The value of digits that are −1, 0 or 1.
fn without_table<G: Group>(digits: Sparse<Halves<G::Curve>>, p: &G::Point) -> G::Point {
    entry_vartime::<G>(p).map_or(*p, |entry| Walk::<Doubling<G>>::evaluate_vartime(&[(&[digits], &[entry])]))
}
