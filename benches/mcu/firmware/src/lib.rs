//! Entry points for the emulator, from bytes to bytes. Each takes up to four pointers and returns whether it succeeded.
#![no_std]

#[macro_use]
extern crate entries;

/// Binds a reference to the secret that a constructor returns.
///
/// The measured images move it out of the `Result`, as most programs do. That move can leave a copy whatever the crate
/// does, so the images whose stack is searched only borrow it.
#[allow(unused_macros)]
macro_rules! secret {
    ($name:ident = $result:expr) => {
        #[cfg(not(feature = "planted"))]
        let $name = &$result.ok()?;
        #[cfg(feature = "planted")]
        let $name = $result;
        #[cfg(feature = "planted")]
        let $name = $name.as_ref().ok()?;
    };
}

/// Runs the constructor of a stepped operation and then every step, with a pause on both sides of each.
#[allow(unused_macros)]
macro_rules! in_steps {
    ($constructor:expr) => {{
        $crate::pause();
        let work = &mut $constructor;
        $crate::pause();
        loop {
            let poll = work.step();
            $crate::pause();
            if let core::task::Poll::Ready(outcome) = poll {
                break outcome;
            }
        }
    }};
}

#[cfg(feature = "sec1")]
mod sec1;
#[cfg(feature = "sec1")]
use sec1::*;

#[cfg(feature = "sec1")]
#[cfg_attr(feature = "curvesmith", path = "curvesmith.rs")]
#[cfg_attr(feature = "rustcrypto", path = "rustcrypto.rs")]
#[cfg_attr(feature = "rustcrypto13", path = "rustcrypto13.rs")]
mod operations;

#[cfg(feature = "bootloader")]
mod bootloader;
#[cfg(any(feature = "curve25519", feature = "dalek"))]
mod curve25519;
#[cfg(any(feature = "curve25519", feature = "hardened25519"))]
#[allow(dead_code, unused_imports, reason = "each image takes what it needs")]
mod edwards;
#[cfg(any(feature = "hardened", feature = "hardened25519"))]
mod hardened;
#[cfg(feature = "parsers")]
mod parsers;
#[cfg(feature = "planted")]
mod planted;
#[cfg(feature = "schemes")]
mod schemes;
#[cfg(feature = "secrets")]
mod secrets;
#[cfg(feature = "signing")]
mod signing;
#[cfg(feature = "steps")]
mod steps;

/// Where firmware would feed its watchdog. The emulator reads its clock at each call.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn pause() {
    // SAFETY: no instruction runs. The compiler must assume that it touches memory, so work stays on its side of it.
    #[cfg(not(target_arch = "xtensa"))]
    unsafe {
        core::arch::asm!("", options(nostack, preserves_flags));
    }
    // Xtensa has no `asm!`.
    #[cfg(target_arch = "xtensa")]
    core::hint::black_box(());
}

/// Stays in an image only if some path can panic.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn can_panic() -> ! {
    loop {
        core::hint::black_box(());
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    can_panic()
}

/// Copies without a path that can panic, at any opt-level.
fn put(out: &mut [u8], bytes: &[u8]) -> Option<()> {
    (out.len() == bytes.len()).then(|| out.iter_mut().zip(bytes).for_each(|(to, from)| put_byte(to, *from)))
}

/// Where the stack is searched, a copy must not become a `memcpy`, which keeps unaligned bytes in its frame.
#[inline(always)]
fn put_byte(to: &mut u8, byte: u8) {
    // SAFETY: a reference is valid for a write.
    if cfg!(feature = "planted") { unsafe { core::ptr::write_volatile(to, byte) } } else { *to = byte }
}
