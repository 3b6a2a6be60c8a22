//! Checks against the model that take their operands from bytes. `tests/properties.rs` draws those from a seed, and the
//! targets in `fuzz/` from libFuzzer. Each module lists its checks in `CASES`, which [`input::run`] takes.

pub mod binary_fields;
pub mod curve25519;
pub mod edwards;
mod field;
mod files;
mod group;
pub mod input;
pub mod methods;
pub mod odd_fields;
pub mod parsers;
pub mod protocols;
pub mod recodings;
pub mod schemes;
pub mod toolkit;
