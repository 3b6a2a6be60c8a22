//! Words, masks, wiping, and the arithmetic kernels: one set per core, and their portable twins.
//!
//! This is the lowest layer and imports no other. All `unsafe` code and all assembly is here.
//!
//! A field calls [`Native`], which checks the contracts and asks the core's back end. That is one table, in the
//! `mod.rs` of the core's folder, which picks a kernel for the field's [`Shape`] at compile time.
#![allow(unsafe_code)]

#[cfg(not(kernels = "portable"))]
#[macro_use]
mod assembly;
#[macro_use]
mod kernels;

pub mod choices;
mod contracts;
mod layout;
mod mask;
mod modulus;
mod op;
mod plain;
pub mod portable;
mod scrubbed;
pub mod sha2;
pub mod shape;
mod stack;
pub mod uint;
#[cfg(target_arch = "x86_64")]
pub mod valgrind;
mod word;

#[cfg(any(kernels = "thumb1", kernels = "rv32"))]
mod common;
#[cfg(kernels = "rv32")]
mod rv32;
#[cfg(kernels = "thumb1")]
mod thumb1;
#[cfg(kernels = "umaal")]
mod umaal;
#[cfg(kernels = "x86_64")]
pub mod x86_64;

pub use contracts::Native;
pub use kernels::{Kernels, Portable};
pub use layout::{Constant, Overlay, Storage, Stored};
pub use mask::{Mask, publish};
pub use modulus::{FOLD_BITS, Folding, Modulus, Polynomial, Reduction, SMALL_FACTOR_BITS, SolinasSchedule};
pub use op::Op;
pub use plain::{
    Plain, Wiped, assign, copied, plain_struct, wipe, wipe_bytes, wipe_integers, words, words_mut, zero_bytes, zeroed,
};
pub use portable::divsteps::Transition;
pub use scrubbed::Scrubbed;
pub use shape::{Named, Shape};
pub use stack::{Optimisation, below_gap, optimisation, wipe_below};
pub use word::*;
