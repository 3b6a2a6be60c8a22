//! The kernels in safe Rust. They serve every target that has none of its own, and are what the others are tested against.
//!
//! A compact build keeps the routines that take their modulus as an argument out of line, so that the two fields of a
//! curve share them. Other builds inline them, so that the modulus is a constant. That is why the pieces of a kernel
//! are forced in line: left to the compiler at opt-level s, P-224 takes over a third longer on RV32.

pub mod binary;
mod columns;
pub mod division;
pub mod divsteps;
pub mod folded;
pub mod integer;
pub mod prime;
pub mod reduce;
pub mod select;
mod unroll;

pub(crate) use unroll::unroll;
