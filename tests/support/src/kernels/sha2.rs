//! The compression functions of SHA-2.

use super::operands::Source;
use curvesmith::__private::arch::sha2::{Sha2Word, portable};

#[inline]
pub fn check_all(source: &mut Source) {
    check::<u32>(source);
    check::<u64>(source);
}

/// Each state is the one that the block before has left, and guards lie around it.
fn check<W: Sha2Word + PartialEq>(source: &mut Source) {
    let (mut found, mut block) = ([[W::truncated(0xdead_beef); 8]; 3], W::EMPTY);
    let mut expected = found;
    for _ in 0..50 {
        block.as_mut().fill_with(|| source.word() as _);
        W::compress(&mut found[1], &block);
        portable::compress(&mut expected[1], &block);
        assert!(found == expected, "a hash differs from its twin on the block {:08x?}", block.as_ref());
    }
}
