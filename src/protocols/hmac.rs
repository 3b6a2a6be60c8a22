//! HMAC (RFC 2104), for keys as long as the hash, which are all that RFC 6979 and ECIES have.
//!
//! The `hmac` crate keeps two states and a block on the stack, and at opt-level z a path to the panic handler.

use digest::common::{Block, BlockSizeUser};
use digest::typenum::Unsigned;
use digest::{Digest, Output};

/// The tag of a message in parts. The key is the start of `key`.
#[inline(never)]
pub fn hmac<D: Digest + BlockSizeUser>(key: &[u8], message: &[&[u8]]) -> Output<D> {
    const { assert!(D::OutputSize::USIZE <= D::BlockSize::USIZE, "a hash is no longer than its block") };
    let (mut tag, mut block) = (Output::<D>::default(), Block::<D>::default());
    block.iter_mut().zip(key.get(..tag.len()).unwrap_or(key)).for_each(|(to, from)| *to = *from);
    for (pad, inner) in [(0x36, true), (0x36 ^ 0x5c, false)] {
        let (mut hash, (words, rest)) = (D::new(), block.as_chunks_mut());
        for word in words {
            *word = (u32::from_ne_bytes(*word) ^ u32::from_ne_bytes([pad; 4])).to_ne_bytes();
        }
        rest.iter_mut().for_each(|byte| *byte ^= pad);
        hash.update(block.as_slice());
        let outer = [tag.as_slice()];
        for part in if inner { message } else { &outer } {
            hash.update(*part);
        }
        hash.finalize_into(&mut tag);
    }
    tag
}
