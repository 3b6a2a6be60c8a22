//! Secret and public keys, which every protocol shares.

mod public;
mod secret;

pub use public::PublicKey;
pub use secret::SecretKey;
