//! What each stack asks of an adapter, or of the library that it replaces, as entry points for the emulator in benches/mcu.
//! It has no allocator.
#![no_std]

#[macro_use]
extern crate entries;

#[allow(dead_code, reason = "each program takes a part")]
mod support;

#[cfg(any(feature = "salty-stand-in", feature = "salty", feature = "dalek"))]
mod boot;
#[cfg(feature = "lakers")]
mod edhoc;
#[cfg(feature = "embassy")]
mod embassy;
#[cfg(feature = "matter")]
mod matter;
#[cfg(any(feature = "stand-in", feature = "rustcrypto"))]
mod stand_in;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
