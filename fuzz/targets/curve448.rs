//! Fuzzes Ed448 and X448. Their field is among those of `odd_fields`.
#![no_main]

use test_support::properties::{edwards, input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(edwards::CURVE448_CASES, bytes));
