//! A second Rust archive that uses the crate, and so has kernels of the same names as the library's.
#![no_std]

use curvesmith::{PublicKey, curves::P256};

#[unsafe(no_mangle)]
extern "C" fn neighbour_accepts(key: &[u8; 65]) -> bool {
    PublicKey::<P256>::from_sec1_bytes(key).is_ok()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
