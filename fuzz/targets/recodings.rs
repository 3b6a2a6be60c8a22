//! Fuzzes the recodings, and the GLV and τ-adic splits.
#![no_main]

use test_support::properties::{input, recodings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(recodings::CASES, bytes));
