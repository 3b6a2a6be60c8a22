//! What the examples share. `image` and `gate` are the parts of a bootloader, and are written to be copied into firmware.
#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "std")]
pub mod cli;
pub mod gate;
pub mod image;
