//! Fuzzes Curve25519's field, Ed25519 and X25519.
#![no_main]

use test_support::properties::{curve25519, input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(curve25519::CASES, bytes));
