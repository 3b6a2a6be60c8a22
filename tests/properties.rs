//! Seeded property tests against the reference model. The checks are those that the targets in `fuzz/` run, and each
//! takes its operands from bytes, so an input that fails here can be given to a target, and the other way round.
//!
//! `TEST_CASES` and `TEST_SEED` ask for more inputs, or for others. `cargo +nightly fuzz tmin` shortens one that fails.

use test_support::properties::input::hold;
use test_support::properties::{binary_fields, curve25519, methods, odd_fields, parsers, protocols, recodings};

#[test]
fn prime_fields_match_the_model() {
    hold(odd_fields::CASES, "prime", 96);
}

#[test]
fn extension_fields_match_the_model() {
    hold(odd_fields::CASES, "extension", 8);
}

#[test]
fn binary_fields_match_the_model() {
    hold(binary_fields::CASES, "", 32);
}

#[test]
fn recodings_and_splits_give_back_their_scalar() {
    hold(recodings::CASES, "", 96);
}

#[test]
fn every_method_matches_affine_arithmetic() {
    hold(methods::CASES, "", 12);
}

#[test]
fn protocols_match_the_model() {
    hold(protocols::CASES, "", 8);
}

#[test]
fn curve25519_matches_the_model() {
    hold(curve25519::CASES, "field", 512);
    hold(curve25519::CASES, "decoding", 96);
    hold(curve25519::CASES, "protocol", 24);
}

#[test]
fn whatever_is_parsed_survives_being_written_and_read() {
    hold(parsers::CASES, "", 32);
}
