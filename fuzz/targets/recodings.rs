//! Fuzzes the recodings, and the GLV and τ-adic splits.
#![no_main]

#[path = "../../tests/model/mod.rs"]
mod model;

#[path = "../../tests/properties/group.rs"]
mod group;
#[path = "../../tests/properties/input.rs"]
mod input;
#[path = "../../tests/properties/recodings.rs"]
mod recodings;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(recodings::CASES, bytes));
