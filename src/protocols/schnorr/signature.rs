//! The bytes of a signature, and the hashes that both sides compute.

use crate::Error;
use crate::arch::{uint, words, words_mut, zeroed};
use crate::curves::Secp256k1;
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::types::suite::public_bytes;
use digest::{Digest, consts::U32};

public_bytes! {
    /// A signature r ‖ s: any 64 bytes. Verification checks their form.
    Signature([u8; 64])
}

/// The hash of some parts, after the tag's own hash twice.
#[inline(never)]
pub fn tagged_hash<D: Digest<OutputSize = U32>>(tag: &[u8], parts: &[&[u8]]) -> [u8; 32] {
    let (tag, mut hash) = (D::digest(tag), D::new());
    for parts in [&[&tag[..]; 2], parts] {
        parts.iter().for_each(|part| hash.update(part));
    }
    hash.finalize().into()
}

/// A hash modulo n.
#[inline]
pub fn reduced(hash: &[u8; 32]) -> Number<Secp256k1> {
    let mut number: Number<Secp256k1> = zeroed();
    number.set_leading_bits(hash, usize::MAX);
    number
}

/// Reads 32 bytes, which must be below n.
#[inline]
pub fn read_number(bytes: &[u8]) -> Result<Number<Secp256k1>, Error> {
    let mut number = zeroed();
    uint::read(words_mut(&mut number), bytes);
    // The verdict is public, because the caller gets it.
    if uint::less(words(&number), &Secp256k1::N).declassify() { Ok(number) } else { Err(Error::ScalarOutOfRange) }
}

/// e, from the x of the nonce's point and that of the key.
pub fn challenge<D: Digest<OutputSize = U32>>(r: &[u8], key: &[u8], message: &[u8]) -> Number<Secp256k1> {
    reduced(&tagged_hash::<D>(b"BIP0340/challenge", &[r, key, message]))
}

/// Taproot's t, from the x of the internal key.
pub fn tweak<D: Digest<OutputSize = U32>>(
    key: &[u8],
    merkle_root: Option<&[u8; 32]>,
) -> Result<Number<Secp256k1>, Error> {
    read_number(&tagged_hash::<D>(b"TapTweak", &[key, merkle_root.map_or(&[], |root| root)]))
}
