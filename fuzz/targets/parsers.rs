//! Fuzzes every parser.
#![no_main]

use test_support::properties::{input, parsers};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(parsers::CASES, bytes));
