//! The path from hashing an image to jumping into it, written so that no single skipped instruction starts a bad one.
//!
//! `python3 benches/mcu glitches` holds this file to that. What a compiler makes of it decides, so check your own build too.

use core::hint::black_box;
use curvesmith::digest::Digest;
use curvesmith::hardened::{self, Verdict};
use curvesmith::hash::Sha256;
use curvesmith::{Curve, Error};

/// Calls `jump` with the address of the image if `signature` is that of `key` over it, and otherwise says why not.
pub fn boot<C: Curve, T>(
    key: &[u8],
    image: &[u8],
    signature: &[u8],
    jump: impl FnOnce(usize) -> T,
) -> Result<T, Error> {
    let digest = hash(image);
    let verdict = hardened::verify_prehash::<C>(key, &digest, signature);

    // One fault passes at most one of these. A glitched hash can miss the very bytes that were changed, and so give the
    // digest of the genuine image: only hashing again shows that.
    if verdict.to_word() == Verdict::GOOD && hash(image) == digest && verdict.to_word() == Verdict::GOOD {
        // A refusal that falls through to here gets an address far from the image.
        return Ok(jump(image.as_ptr().expose_provenance() ^ (verdict.to_word() ^ Verdict::GOOD) as usize));
    }
    Err(verdict.to_result().err().unwrap_or(Error::FaultDetected))
}

/// The image is hidden from the compiler, which could otherwise hash it only once.
#[inline(never)]
fn hash(image: &[u8]) -> [u8; 32] {
    Sha256::digest(black_box(image)).into()
}
