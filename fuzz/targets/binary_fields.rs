//! Fuzzes binary fields.
#![no_main]

use test_support::properties::{binary_fields, input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(binary_fields::CASES, bytes));
