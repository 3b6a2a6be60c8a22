//! Fuzzes prime and extension fields.
#![no_main]

use test_support::properties::{input, odd_fields};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(odd_fields::CASES, bytes));
