//! Holds every kernel of a core against its portable twin. The first difference is a panic that shows the operands.
//!
//! It needs no `std`: the host runs it as a test, and examples/firmware runs it on emulated cores.
//! Each `check_all` is `#[inline]`, so that only a program which calls it waits for its code.

pub mod binary;
pub mod folded;
pub mod inversion;
mod operands;
pub mod prime;
pub mod select;
pub mod sha2;
mod twins;

pub use operands::Source;
