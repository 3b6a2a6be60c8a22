//! The back end of a target that has no kernels of its own.

pub use super::Portable as Native;
