//! The kernels that choose between values, on lengths around each core's block of words.

use super::operands::Source;
use super::twins::{assert_same, guard};
use curvesmith::__private::arch::{Kernels, Mask, Native, Portable, Word, words};

/// The words of stack for a table.
const ROOM: usize = 1024;

#[inline]
pub fn check_all(source: &mut Source) {
    macro_rules! check {
        ($($words:literal)*) => { $(check::<$words>(concat!($words, " words"), source);)* };
    }
    check!(1 2 3 4 5 6 8 9 10 12 14 16 17 18 24 27 28 29 34 36 54 64 65);
    #[cfg(feature = "every-length")]
    check!(7 11 13 15 20 21 22 26 30 32 39 48 51 63 76 114);
}

#[inline(never)]
fn check<const N: usize>(name: &str, source: &mut Source) {
    let mut room = [0; ROOM];
    room.fill_with(|| source.word());
    let entries = room.as_chunks::<N>().0;
    let (a, b) = (entries[0], entries[1]);

    for mask in [Mask::NO, Mask::YES] {
        let (mut found, mut expected) = ([guard(), a, guard(), b, guard()], [guard(), a, guard(), b, guard()]);
        Native::assign_if(mask, &mut found[1], &entries[2]);
        Portable::assign_if(mask, &mut expected[1], &entries[2]);
        assert_same("assign_if", name, &[&[mask.word()]], words(&found), words(&expected));

        let ([_, x, _, y, _], [_, u, _, v, _]) = (&mut found, &mut expected);
        Native::swap_if(mask, x, y);
        Portable::swap_if(mask, u, v);
        assert_same("swap_if", name, &[&[mask.word()]], words(&found), words(&expected));
    }

    // A comb of 10 teeth has the longest table.
    for length in [1, 2, 3, 4, 8, 16, 32, 512].map(|length| entries.len().min(length)) {
        for index in 0..length as Word {
            let (mut found, mut expected) = ([guard::<[Word; N]>(); 3], [guard(); 3]);
            Native::lookup(&mut found[1], &entries[..length], index);
            Portable::lookup(&mut expected[1], &entries[..length], index);
            assert_same("lookup", name, &[&[length as Word, index]], words(&found), words(&expected));
            assert_same("lookup", name, &[&[length as Word, index]], &found[1], &entries[index as usize]);
        }
    }
}
