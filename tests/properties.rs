//! Seeded property tests against the reference model. The checks are those that the targets in `fuzz/` run, and each
//! takes its operands from bytes, so an input that fails here can be given to a target, and the other way round.
//!
//! `TEST_CASES` and `TEST_SEED` ask for more inputs, or for others. `cargo +nightly fuzz tmin` shortens one that fails.

use chacha20::ChaCha8Rng;
use curvesmith::rand_core::{Rng, SeedableRng};
use std::panic::catch_unwind;
use test_support::properties::{binary_fields, curve25519, input, methods, odd_fields, parsers, protocols, recodings};

/// Runs each case whose name has this prefix on so many inputs.
fn hold(cases: &[input::Case], prefix: &str, inputs: u64) {
    let setting = |name, default| std::env::var(name).map_or(default, |number| number.parse().expect(name));
    let chosen: Vec<_> = cases.iter().enumerate().filter(|(_, (name, _))| name.starts_with(prefix)).collect();
    assert!(!chosen.is_empty());
    for (index, (name, _)) in chosen {
        let mut random = ChaCha8Rng::seed_from_u64(setting("TEST_SEED", 0) << 8 | index as u64);
        for _ in 0..setting("TEST_CASES", inputs) {
            let mut bytes = [index as u8; 513];
            random.fill_bytes(&mut bytes[1..]);
            assert!(catch_unwind(|| input::run(cases, &bytes)).is_ok(), "{name} fails on {}", hex::encode(bytes));
        }
    }
}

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
