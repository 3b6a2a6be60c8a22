//! The adapter beside rs-matter's own RustCrypto back end.

mod operations;
mod pase;

use curvesmith_rs_matter::Curvesmith;
use rs_matter_crypto::{Crypto, TEST_DAC_PRIVKEY, WeakTestOnlyRand, backend::rustcrypto::RustCrypto};

fn theirs(seed: u32) -> impl Crypto {
    RustCrypto::new(WeakTestOnlyRand::new(seed), TEST_DAC_PRIVKEY)
}

fn ours(seed: u32) -> impl Crypto {
    Curvesmith::new(theirs(seed), TEST_DAC_PRIVKEY)
}
