//! The kernels of this core.

pub use super::Portable as Native;
