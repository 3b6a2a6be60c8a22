//! Entry points for the emulator, from bytes to bytes. Each takes up to four pointers and returns whether it succeeded.
#![no_std]

// `build.py` writes this file: the curve `C`, the byte lengths `FIELD` and `ORDER`, and a public key `KEY`.
include!(env!("FIRMWARE_CURVE"));

/// Exports functions whose bodies give an `Option<()>`.
macro_rules! entries {
    ($($(#[$attribute:meta])* fn $name:ident($($argument:ident: $type:ty),*) $body:block)*) => {$(
        $(#[$attribute])*
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $type),*) -> bool {
            fn body($($argument: $type),*) -> Option<()> $body
            body($($argument),*).is_some()
        }
    )*};
}

#[cfg_attr(feature = "curvesmith", path = "curvesmith.rs")]
#[cfg_attr(feature = "emill", path = "emill.rs")]
#[cfg_attr(feature = "rustcrypto", path = "rustcrypto.rs")]
mod operations;

#[cfg(feature = "bootloader")]
mod bootloader;
#[cfg(feature = "parsers")]
mod parsers;
#[cfg(feature = "secrets")]
mod secrets;
#[cfg(feature = "steps")]
mod steps;

type Digest = [u8; 32];
type Number = [u8; ORDER];
type Shared = [u8; FIELD];
type Sec1 = [u8; 2 * FIELD + 1];
type Signed = [u8; 2 * ORDER];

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
#[cfg(not(feature = "emill"))]
fn put(out: &mut [u8], bytes: &[u8]) -> Option<()> {
    (out.len() == bytes.len()).then(|| out.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from))
}
