//! Generators and hashes from other versions of `rand_core` and `digest`. To the compiler, such a type just lacks our traits.

use crate::rustc::{accepts, refuses};

/// A function that makes the call, in which `rng` and `D` have these bounds.
fn program(rng: &str, hash: &str, call: &str) -> String {
    format!(
        "#![allow(unused)]
        use curvesmith::{{curves::P256, *}};
        pub fn call<D: {hash}>(rng: &mut impl {rng}, key: &ecdsa::SigningKey<P256>, seed: &ed25519::SigningKey) {{ {call}; }}
        pub trait Old {{}}"
    )
}

const RNG: &str = "rand_core::TryCryptoRng";
const HASH: &str = "digest::Digest<OutputSize = digest::consts::U64> + digest::common::BlockSizeUser";

const WITH_RNG: [&str; 3] = [
    "SecretKey::<P256>::random(rng)",
    "seed.sign_hedged(rng, b\"\")",
    "hardened::public_key(rng, key.as_secret_key())",
];
const WITH_HASH: [&str; 4] = [
    "key.sign_with_hash::<D>(b\"\", None)",
    "seed.sign_with_hash::<D>(b\"\")",
    "kdf::x963::<D>(b\"\", b\"\", &mut [])",
    "ecies::Ecies::<D>::new()",
];

#[test]
fn the_other_crates_own_bounds_are_enough() {
    accepts(&program(RNG, HASH, &[WITH_RNG.join(";"), WITH_HASH.join(";")].join(";")));
}

#[test]
fn another_generator_is_sent_to_the_with_form() {
    for call in WITH_RNG {
        refuses(&program("Old", HASH, call), "such as 0.6, call this function's `_with` form");
    }
}

#[test]
fn another_hash_is_sent_to_ours() {
    for call in WITH_HASH {
        refuses(&program(RNG, "Old", call), "such as 0.10, use a type from `curvesmith::hash`");
    }
}
