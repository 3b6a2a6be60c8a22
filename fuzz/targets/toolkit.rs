//! Fuzzes roots, powers, the forms of a point and sums of two products.
#![no_main]

use test_support::properties::{input, toolkit};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(toolkit::CASES, bytes));
