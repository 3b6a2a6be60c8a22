//! Fuzzes ECDSA, ECDH and ECMQV.
#![no_main]

use test_support::properties::{input, protocols};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(protocols::CASES, bytes));
