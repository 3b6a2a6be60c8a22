//! The four operations in Emil Lenngren's P-256 assembly for the Cortex-M4, as `p256-cortex-m4-sys` ships it.

use crate::{Digest, Number, Sec1, Shared, Signed};
use p256_cortex_m4_sys::{p256_ecdh_calc_shared_secret, p256_keygen, p256_sign, p256_verify};

/// The first 32 bytes as a number, lowest word first.
fn words(bytes: &[u8]) -> [u32; 8] {
    core::array::from_fn(|i| u32::from_be_bytes(bytes[28 - 4 * i..][..4].try_into().unwrap()))
}

fn write(out: &mut [u8], first: [u32; 8], second: [u32; 8]) {
    for (chunk, word) in out.chunks_mut(4).zip(first.iter().rev().chain(second.iter().rev())) {
        chunk.copy_from_slice(&word.to_be_bytes());
    }
}

entries! {
    fn keygen(out: &mut Sec1, secret: &Number) {
        let (mut x, mut y) = ([0; 8], [0; 8]);
        // SAFETY: each pointer is to 32 bytes, as the function expects.
        let done = unsafe { p256_keygen(x.as_mut_ptr(), y.as_mut_ptr(), words(secret).as_ptr()) };
        out[0] = 4;
        done.then(|| write(&mut out[1..], x, y))
    }

    fn sign(out: &mut Signed, secret: &Number, nonce: &Number, digest: &Digest) {
        let (mut r, mut s, d, k) = ([0; 8], [0; 8], words(secret), words(nonce));
        // SAFETY: as in `keygen`.
        let done = unsafe { p256_sign(r.as_mut_ptr(), s.as_mut_ptr(), digest.as_ptr(), 32, d.as_ptr(), k.as_ptr()) };
        done.then(|| write(out, r, s))
    }

    fn verify(public: &Sec1, digest: &Digest, signature: &Signed) {
        let (x, y, r, s) = (words(&public[1..]), words(&public[33..]), words(signature), words(&signature[32..]));
        // SAFETY: as in `keygen`.
        unsafe { p256_verify(x.as_ptr(), y.as_ptr(), digest.as_ptr(), 32, r.as_ptr(), s.as_ptr()) }.then_some(())
    }

    fn ecdh(out: &mut Shared, secret: &Number, peer: &Sec1) {
        let (d, x, y) = (words(secret), words(&peer[1..]), words(&peer[33..]));
        // SAFETY: as in `keygen`.
        unsafe { p256_ecdh_calc_shared_secret(out.as_mut_ptr(), d.as_ptr(), x.as_ptr(), y.as_ptr()) }.then_some(())
    }
}
