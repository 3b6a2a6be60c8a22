//! The KiB of stack to wipe after each operation on a secret. A protocol stack makes these calls, so its user cannot.
//!
//! curvesmith wipes after its own products. These depths cover the frames around those, which are this package's and
//! RustCrypto's. `integrations/measure/leaks.py` searches for what they miss.

/// With debug assertions, the program that instantiates our generic code may be unoptimised even if this package is not.
const BUILD: usize = if cfg!(unoptimised) { 6 } else { 1 + cfg!(debug_assertions) as usize };
/// Other machines have wider registers, or more to save in each frame.
const MACHINE: usize = if cfg!(any(target_arch = "arm", target_arch = "riscv32")) { 1 } else { 2 };

/// Scales a depth that suits 256-bit numbers to this curve and this build.
const fn scaled(kib: usize) -> usize {
    (kib * super::Number::BITS).div_ceil(256) * BUILD * MACHINE
}

/// The frames around a product also hold its table.
pub(crate) const PRODUCT: usize = scaled(2);
#[cfg(feature = "ecdh")]
pub(crate) const AGREEMENT: usize = scaled(2);
#[cfg(feature = "ecdsa")]
pub(crate) const SIGNATURE: usize = scaled(3);
