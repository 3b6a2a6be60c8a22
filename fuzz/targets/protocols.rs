//! Fuzzes ECDSA, ECDH and ECMQV.
#![no_main]

#[path = "../../tests/model/mod.rs"]
mod model;

#[path = "../../tests/properties/group.rs"]
mod group;
#[path = "../../tests/properties/input.rs"]
mod input;
#[path = "../../tests/properties/protocols.rs"]
mod protocols;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(protocols::CASES, bytes));
