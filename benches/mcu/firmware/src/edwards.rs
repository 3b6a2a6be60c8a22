//! The curve of the entry points that were named for Curve25519, which is Curve448 with that feature.

core::cfg_select! {
    feature = "curve448" => {
        pub use curvesmith::hardened::{ed448 as hardened_eddsa, verify_ed448 as hardened_verification};
        pub use curvesmith::{ed448 as eddsa, x448 as xdh};
        const LENGTHS: (usize, usize) = (57, 56);
    }
    _ => {
        pub use curvesmith::hardened::{ed25519 as hardened_eddsa, verify_ed25519 as hardened_verification};
        pub use curvesmith::{ed25519 as eddsa, x25519 as xdh};
        const LENGTHS: (usize, usize) = (32, 32);
    }
}

/// A key that signs or verifies.
pub type Seed = [u8; LENGTHS.0];
/// A key that agrees, or the secret that it agrees.
pub type Key = [u8; LENGTHS.1];
pub type Signed = [u8; 2 * LENGTHS.0];
/// A message or a context.
pub type Message = [u8; 32];
