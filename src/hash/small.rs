//! SHA-256, SHA-384 and SHA-512 in little flash: the buffer, the padding (FIPS 180-4, section 5.1) and the traits of `digest`.

use crate::arch::sha2::{Sha2Word, fractions, halved};
use crate::arch::wipe_integers;
use core::fmt;
use digest::common::BlockSizeUser;
use digest::consts::{U32, U48, U64, U128};
use digest::{FixedOutput, FixedOutputReset, HashMarker, Output, OutputSizeUser, Reset, Update};

/// A hash under way.
#[derive(Clone)]
struct Hasher<W: Sha2Word> {
    /// The low and the high word of the number of bytes taken in.
    length: [u32; 2],
    state: [W; 8],
    /// The bytes since the last whole block, as big-endian words. Those of an unfinished word are at its low end.
    buffer: W::Block,
}

impl<W: Sha2Word> Hasher<W> {
    const BLOCK: usize = size_of::<W::Block>();

    /// The words of the buffer from the one that takes the next byte.
    #[inline(always)]
    fn unfilled(&mut self) -> &mut [u32] {
        self.buffer.as_mut().get_mut(self.length[0] as usize % Self::BLOCK / 4..).unwrap_or_default()
    }

    #[inline(never)]
    fn update(&mut self, mut bytes: &[u8]) {
        while let [byte, rest @ ..] = bytes {
            let (before, by_words) = (bytes.len(), self.length[0].is_multiple_of(4) && bytes.len() >= 4);
            if by_words {
                for word in self.unfilled() {
                    let Some((four, rest)) = bytes.split_first_chunk() else { break };
                    (*word, bytes) = (u32::from_be_bytes(*four), rest);
                }
            } else if let [word, ..] = self.unfilled() {
                (*word, bytes) = (*word << 8 | u32::from(*byte), rest);
            }
            self.length[0] = self.length[0].wrapping_add(before.wrapping_sub(bytes.len()) as u32);
            if (self.length[0] as usize).is_multiple_of(Self::BLOCK) {
                // The low word can wrap only at the end of a block.
                self.length[1] = self.length[1].wrapping_add((self.length[0] == 0).into());
                W::compress(&mut self.state, &self.buffer);
            }
        }
    }

    /// Pads the message with a one, zeros and two of its own words that count the bits, and writes the hash.
    #[inline(never)]
    fn finish(&mut self, hash: &mut [u8]) {
        let [low, high] = self.length;
        let [word, zeros @ ..] = self.unfilled() else { return };
        *word = (*word << 8 | 0x80) << (!low % 4 * 8);
        zeros.fill(0);
        if size_of_val(zeros) < 2 * size_of::<W>() {
            W::compress(&mut self.state, &self.buffer);
            self.buffer = W::EMPTY;
        }
        if let Some(end) = self.buffer.as_mut().last_chunk_mut() {
            *end = [high << 3 | low >> 29, low << 3];
        }
        W::compress(&mut self.state, &self.buffer);
        W::write(&self.state, hash);
    }
}

impl<W: Sha2Word> Drop for Hasher<W> {
    fn drop(&mut self) {
        wipe_integers(&mut self.state);
        wipe_integers(self.buffer.as_mut());
    }
}

macro_rules! hashes {
    ($($name:ident $text:literal: $word:ty, $block:ty, $output:ty, $initial:expr;)*) => {$(
        #[doc = concat!($text, ". The [module](super) has an example.")]
        #[derive(Clone)]
        pub struct $name(Hasher<$word>);

        impl Default for $name {
            #[inline(always)]
            fn default() -> Self {
                const { Self(Hasher { length: [0; 2], state: $initial, buffer: <$word>::EMPTY }) }
            }
        }

        impl HashMarker for $name {}

        impl BlockSizeUser for $name {
            type BlockSize = $block;
        }

        impl OutputSizeUser for $name {
            type OutputSize = $output;
        }

        impl Update for $name {
            fn update(&mut self, bytes: &[u8]) {
                self.0.update(bytes);
            }
        }

        impl FixedOutput for $name {
            fn finalize_into(mut self, hash: &mut Output<Self>) {
                self.0.finish(hash);
            }
        }

        impl Reset for $name {
            fn reset(&mut self) {
                *self = Self::default();
            }
        }

        impl FixedOutputReset for $name {
            fn finalize_into_reset(&mut self, hash: &mut Output<Self>) {
                self.0.finish(hash);
                self.reset();
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    )*};
}

hashes! {
    Sha256 "SHA-256": u32, U64, U32, halved(&fractions::<8>(2, 0));
    Sha384 "SHA-384": u64, U128, U48, fractions(2, 8);
    Sha512 "SHA-512": u64, U128, U64, fractions(2, 0);
}

#[cfg(test)]
mod tests {
    use super::{Sha256, Sha384, Sha512};
    use digest::{Digest, FixedOutputReset};

    /// Every length up to two blocks and a half, in one piece and in two, by one hasher that is reset in between.
    fn agrees<Ours: Digest + FixedOutputReset, Theirs: Digest>() {
        let (message, mut hash) = (core::array::from_fn::<_, 320, _>(|i| (i * i + i / 7) as u8), Ours::new());
        for length in 0..=message.len() {
            let (message, expected) = (&message[..length], Theirs::digest(&message[..length]));
            assert_eq!(Ours::digest(message)[..], expected[..], "{length} bytes");
            let (first, second) = message.split_at(length * length % 131 % (length + 1));
            Digest::update(&mut hash, first);
            Digest::update(&mut hash, second);
            assert_eq!(hash.finalize_reset()[..], expected[..], "{} and {} bytes", first.len(), second.len());
        }
    }

    #[test]
    fn each_hash_agrees_with_the_sha2_crate() {
        agrees::<Sha256, sha2::Sha256>();
        agrees::<Sha384, sha2::Sha384>();
        agrees::<Sha512, sha2::Sha512>();
    }

    #[test]
    fn the_length_is_right_beyond_four_gibibytes() {
        let mut hash = Sha256::new();
        let (mut state, mut blocks) = (hash.0.state, [[7; 64], [0; 64]]);
        hash.0.length = [64u32.wrapping_neg(), 2];
        hash.update([7; 65]);
        blocks[1][..2].copy_from_slice(&[7, 0x80]);
        blocks[1][56..].copy_from_slice(&(((3u64 << 32) + 1) * 8).to_be_bytes());
        sha2::block_api::compress256(&mut state, &blocks);
        assert_eq!(hash.finalize()[..], *state.map(u32::to_be_bytes).as_flattened());
    }
}
