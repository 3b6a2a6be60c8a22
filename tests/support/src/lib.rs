//! What the tests and the fuzzers share: a reference model, small curves, checks of the crate against that model, and checks
//! of the kernels against their twins. Without the feature `std`, only what firmware can run is left.
#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "std")]
pub mod curves;
pub mod kernels;
#[cfg(feature = "std")]
pub mod model;
#[cfg(feature = "std")]
pub mod properties;
