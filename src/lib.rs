//! Constant-time elliptic-curve cryptography for firmware.
#![no_std]
#![deny(unsafe_code)]

#[doc(hidden)]
pub mod arch;
