//! The toolkit, BIP 340, hashing to curves and ristretto255: against the model, against published figures, and under the traits
//! of other crates.

mod figures;
mod traits;

use test_support::properties::input::hold;
use test_support::properties::{schemes, toolkit};

#[test]
fn the_toolkit_matches_the_model() {
    hold(toolkit::CASES, "", 48);
}

#[test]
fn bip_340_matches_the_model() {
    hold(schemes::CASES, "schnorr", 32);
}

#[test]
fn hashing_to_curves_matches_the_model() {
    hold(schemes::CASES, "hashing", 32);
}

#[test]
fn ristretto255_matches_the_model() {
    hold(schemes::CASES, "ristretto255", 96);
}
