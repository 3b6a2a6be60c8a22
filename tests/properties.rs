//! Seeded property tests against the reference model. The checks are those that the targets in `fuzz/` run, and each
//! takes its operands from bytes, so an input that fails here can be given to a target, and the other way round.
//!
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more inputs, or for others.

use proptest::prelude::any;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use test_support::properties::{binary_fields, curve25519, input, methods, odd_fields, parsers, protocols, recodings};

/// Runs each case whose name has this prefix on so many inputs.
fn hold(cases: &[input::Case], prefix: &str, inputs: u32) {
    let chosen: Vec<_> = cases.iter().enumerate().filter(|(_, (name, _))| name.starts_with(prefix)).collect();
    assert!(!chosen.is_empty());
    for (index, (name, _)) in chosen {
        let mut config = Config { failure_persistence: None, ..Config::default() };
        if std::env::var_os("PROPTEST_CASES").is_none() {
            config.cases = inputs;
        }
        config.rng_seed =
            RngSeed::Fixed(index as u64 ^ if let RngSeed::Fixed(seed) = config.rng_seed { seed << 8 } else { 0 });
        let whole = |bytes: &[u8]| [&[index as u8], bytes].concat();
        let outcome = TestRunner::new(config).run(&proptest::collection::vec(any::<u8>(), 512), |bytes| {
            input::run(cases, &whole(&bytes));
            Ok(())
        });
        match outcome {
            Ok(()) => {}
            Err(TestError::Fail(reason, bytes)) => panic!("{name}: {reason}\ninput: {}", hex::encode(whole(&bytes))),
            Err(error) => panic!("{name}: {error}"),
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
