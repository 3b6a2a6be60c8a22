//! Built for a microcontroller, this compiles the three stacks over the stand-ins.
#![no_std]

#[cfg(target_os = "none")]
pub use trouble_host::{BondInformation, LongTermKey};
