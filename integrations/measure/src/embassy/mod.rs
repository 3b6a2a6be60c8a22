//! The functions under embassy-crypto's drivers.

#[cfg(feature = "Curve25519")]
mod curve25519;
#[cfg(not(feature = "Curve25519"))]
mod nist;

struct Codes;

impl curvesmith_embassy_crypto::Errors for Codes {
    type Error = u8;
    const INVALID_KEY: u8 = 1;
    const INVALID_SIGNATURE: u8 = 2;
    const HARDWARE_ERROR: u8 = 3;
}
