//! Fuzzes every parser.
#![no_main]

#[path = "../../tests/model/mod.rs"]
mod model;

#[path = "../../tests/properties/files.rs"]
mod files;
#[path = "../../tests/properties/group.rs"]
mod group;
#[path = "../../tests/properties/input.rs"]
mod input;
#[path = "../../tests/properties/parsers.rs"]
mod parsers;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(parsers::CASES, bytes));
