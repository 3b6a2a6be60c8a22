//! The calls of embassy-boot's `verify_and_mark_updated`, which hashes an image two bytes at a time.

use core::hint::black_box;

#[cfg(feature = "salty-stand-in")]
use salty_stand_in as salty;

entries! {
    fn verify(key: &[u8; 32], image: &[u8; 4096], signature: &[u8; 64], length: &u32) {
        let pieces = image.get(..*length as usize)?.chunks(2).map(black_box);
        core::cfg_select! {
            feature = "dalek" => {
                use ed25519_dalek::{Digest, Sha512, Signature, Verifier, VerifyingKey};

                let (key, mut hash) = (VerifyingKey::from_bytes(key).ok()?, Sha512::new());
                pieces.for_each(|piece| hash.update(piece));
                key.verify(&hash.finalize(), &Signature::from_bytes(signature)).ok()
            }
            _ => {
                let (key, mut hash) = (salty::PublicKey::try_from(key).ok()?, salty::Sha512::new());
                pieces.for_each(|piece| hash.update(piece));
                key.verify(&hash.finalize(), &signature.into()).ok()
            }
        }
    }
}
