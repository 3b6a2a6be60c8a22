//! The compression functions for the Cortex-M4, M7 and M33, which take half the time of the compiler's code.
//!
//! Each is a C function that reads the block and a constant for each round at `k`, and rewrites the state.

#[unsafe(naked)]
pub unsafe extern "C" fn sha256(state: &mut [u32; 8], block: &[u32; 16], k: *const u32) {
    kernel!("sha256(state, block, k)" => include_str!("sha256.s"))
}

#[unsafe(naked)]
pub unsafe extern "C" fn sha512(state: &mut [u64; 8], block: &[u32; 32], k: *const u64) {
    kernel!("sha512(state, block, k)" => include_str!("sha512.s"))
}
