//! The functions of include/curvesmith.h, which documents them. `curvesmith_p256_sign` is `p256::sign` here.
//!
//! All `unsafe` is in the modules that take C's arguments apart. Those of the curves have none of their own.
#![no_std]
// Each curve uses only some of the helpers.
#![cfg_attr(not(feature = "default"), allow(unused))]

mod header {
    //! The numbers in curvesmith.h, as build.rs names them.

    pub const fn by_width(narrow: usize, wide: usize) -> usize {
        if size_of::<usize>() > 4 { wide } else { narrow }
    }

    include!(concat!(env!("OUT_DIR"), "/header.rs"));
}

mod memory;

mod status;

mod arguments;

mod state;

mod export;

mod hash;

mod weierstrass;

#[cfg(feature = "ed25519")]
mod ed25519;
#[cfg(feature = "x25519")]
mod x25519;

// tests/prototypes.py restates each prototype of the header as a type that the function here must have.
#[cfg(prototypes)]
include!(env!("PROTOTYPES"));

/// Stays in a program only if some path seems able to panic, which is how the tests know that none does.
#[inline(never)]
fn can_panic() -> ! {
    loop {
        core::hint::black_box(());
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    can_panic()
}
