//! Fuzzes prime and extension fields.
#![no_main]

#[path = "../../tests/model/mod.rs"]
mod model;

#[path = "../../tests/properties/field.rs"]
mod field;
#[path = "../../tests/properties/input.rs"]
mod input;
#[path = "../../tests/properties/odd_fields.rs"]
mod odd_fields;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::run(odd_fields::CASES, bytes));
