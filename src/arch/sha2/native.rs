//! Each core's compression functions. Those of Cortex-M take about half the time of the compiler's code.
//!
//! A kernel is a C function that reads the block and a constant for each round at `k`, and rewrites the state. The calls are
//! forced in line, since they only pick one.

use super::Sha2Word;

#[inline(always)]
pub fn sha256(state: &mut [u32; 8], block: &<u32 as Sha2Word>::Block) {
    core::cfg_select! {
        // SAFETY: there is a constant for each round.
        any(kernels = "umaal", kernels = "thumb1") => unsafe { sha256_kernel(state, block, u32::K.as_ptr().cast()) },
        _ => super::portable::compress(state, block),
    }
}

#[inline(always)]
pub fn sha512(state: &mut [u64; 8], block: &<u64 as Sha2Word>::Block) {
    core::cfg_select! {
        // SAFETY: there is a constant for each round.
        kernels = "umaal" => unsafe { sha512_kernel(state, block, u64::K.as_ptr().cast()) },
        _ => super::portable::compress(state, block),
    }
}

#[cfg(kernels = "thumb1")]
#[unsafe(naked)]
unsafe extern "C" fn sha256_kernel(state: &mut [u32; 8], block: &[u32; 16], k: *const u32) {
    kernel!("sha256(state, block, k)" => include_str!("thumb1_sha256.s"))
}

#[cfg(kernels = "umaal")]
#[unsafe(naked)]
unsafe extern "C" fn sha256_kernel(state: &mut [u32; 8], block: &[u32; 16], k: *const u32) {
    kernel!("sha256(state, block, k)" => include_str!("thumb2_sha256.s"))
}

#[cfg(kernels = "umaal")]
#[unsafe(naked)]
unsafe extern "C" fn sha512_kernel(state: &mut [u64; 8], block: &[u32; 32], k: *const u64) {
    kernel!("sha512(state, block, k)" => include_str!("thumb2_sha512.s"))
}
