//! The table scan by AVX2, four words at a time.

use crate::arch::{Plain, Word};
use core::arch::asm;
use core::arch::x86_64::*;

const BYTES: usize = size_of::<__m256i>();
/// The most vectors in an entry that stay in registers.
const MAX_VECTORS: usize = 7;

/// Whether [`lookup`] takes entries of this type.
pub const fn fits<T>() -> bool {
    BYTES <= size_of::<T>() && size_of::<T>() <= MAX_VECTORS * BYTES
}

/// Copies the entry at `index` by reading the whole table, of fewer than 2^32 entries.
///
/// # Safety
///
/// The processor has AVX2, and `T` [`fits`].
#[inline(never)]
#[target_feature(enable = "avx2")]
pub unsafe fn lookup<T: Plain>(out: &mut T, table: &[T], index: Word) {
    // The last vector ends where the entry does, so it may overlap the one before.
    let offset = |i: usize| (i * BYTES).min(size_of::<T>().wrapping_sub(BYTES));
    let mut found = [_mm256_setzero_si256(); MAX_VECTORS];
    let mut distance = _mm256_set1_epi32(index as i32);
    // Entries are joined in fours, so that `found` and `distance` are not a chain of steps that each wait for the last.
    let mut read = |entries: &[T]| {
        let mut kept = [_mm256_setzero_si256(); MAX_VECTORS];
        for (place, entry) in entries.iter().enumerate() {
            let mut mask = _mm256_cmpeq_epi32(distance, _mm256_set1_epi32(place as i32));
            // SAFETY: the template is a comment, which hides the mask from the optimiser.
            unsafe { asm!("/* {0} */", inout(ymm_reg) mask, options(pure, nomem, nostack, preserves_flags)) };
            for (i, kept) in kept.iter_mut().enumerate().take(size_of::<T>().div_ceil(BYTES)) {
                // SAFETY: the vector lies within the entry.
                let vector = unsafe { _mm256_loadu_si256((&raw const *entry).byte_add(offset(i)).cast()) };
                *kept = _mm256_or_si256(*kept, _mm256_and_si256(mask, vector));
            }
        }
        for (found, kept) in found.iter_mut().zip(kept).take(size_of::<T>().div_ceil(BYTES)) {
            *found = _mm256_xor_si256(*found, kept);
        }
        distance = _mm256_sub_epi32(distance, _mm256_set1_epi32(4));
    };
    let (fours, rest) = table.as_chunks::<4>();
    for four in fours {
        read(four);
    }
    read(rest);
    for (i, found) in found.iter().enumerate().take(size_of::<T>().div_ceil(BYTES)) {
        // SAFETY: the vector lies within `out`, which may hold any words.
        unsafe { _mm256_storeu_si256((&raw mut *out).byte_add(offset(i)).cast(), *found) };
    }
}
