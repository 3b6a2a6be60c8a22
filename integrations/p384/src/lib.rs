#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(any(feature = "expose-field", feature = "hash2curve", feature = "test-vectors", feature = "voprf"))]
compile_error!("curvesmith's stand-in for p384 lacks the features expose-field, hash2curve, test-vectors and voprf");

pub use stand_in::p384::*;
