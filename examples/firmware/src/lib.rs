//! What the two programs need of an emulated board: an entry point, a watchdog, and a meter of instructions and stack.
//!
//! Nothing here is specific to curvesmith. Output and the exit status reach the host by semihosting.
#![no_std]

#[cfg_attr(target_arch = "arm", path = "board/cortex_m.rs")]
#[cfg_attr(target_arch = "riscv32", path = "board/riscv.rs")]
mod board;
pub mod meter;
pub mod watchdog;

pub use board::entry;
