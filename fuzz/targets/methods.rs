//! Fuzzes the group law and every multiplication method.
#![no_main]

use test_support::properties::{input, methods};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(methods::CASES, bytes));
