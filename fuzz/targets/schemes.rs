//! Fuzzes BIP 340, hashing to curves and ristretto255.
#![no_main]

use test_support::properties::{input, schemes};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(schemes::CASES, bytes));
