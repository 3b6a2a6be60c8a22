//! Copying and filling bytes by plain loops. The stores are volatile, so that none is dropped or becomes a call of `memcpy`.

/// # Safety
///
/// Both have that many bytes, and they do not overlap.
#[inline(never)]
pub unsafe fn copy(to: *mut u8, from: *const u8, mut length: usize) {
    while length > 0 {
        length -= 1;
        // SAFETY: the caller vouches for this byte of both.
        unsafe { to.add(length).write_volatile(from.add(length).read()) };
    }
}

/// # Safety
///
/// That many bytes may be written.
#[inline(never)]
pub unsafe fn fill(to: *mut u8, mut length: usize, byte: u8) {
    while length > 0 {
        length -= 1;
        // SAFETY: the caller vouches for this byte.
        unsafe { to.add(length).write_volatile(byte) };
    }
}

/// The routines of Arm's run-time ABI that the compiler calls, for a build for size. Rust's own take 1.4 KB. Sealing makes these
/// private too.
#[cfg(small_memory_routines)]
mod aeabi {
    use super::{copy, fill};

    /// Exports a routine under each of its names. Those with a number are for aligned memory.
    macro_rules! routines {
        ($($name:ident),+: $parameters:tt => $body:expr) => {$(
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name $parameters {
                // SAFETY: the ABI has the caller vouch for that many bytes.
                unsafe { $body }
            }
        )+};
    }

    routines!(__aeabi_memcpy, __aeabi_memcpy4, __aeabi_memcpy8: (to: *mut u8, from: *const u8, n: usize) => copy(to, from, n));
    routines!(__aeabi_memset, __aeabi_memset4, __aeabi_memset8: (to: *mut u8, n: usize, byte: i32) => fill(to, n, byte as u8));
    routines!(__aeabi_memclr, __aeabi_memclr4, __aeabi_memclr8: (to: *mut u8, n: usize) => fill(to, n, 0));
}
