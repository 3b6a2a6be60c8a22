//! The functions under the drivers, held to the drivers' contracts and to other libraries.

mod curve25519;

/// embassy-crypto's errors.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Error {
    InvalidKey,
    InvalidSignature,
    Hardware,
}

impl curvesmith_embassy_crypto::Errors for Error {
    type Error = Self;
    const INVALID_KEY: Self = Self::InvalidKey;
    const INVALID_SIGNATURE: Self = Self::InvalidSignature;
    const HARDWARE_ERROR: Self = Self::Hardware;
}

fn changed<const N: usize>(mut bytes: [u8; N]) -> [u8; N] {
    bytes[N / 2] ^= 1;
    bytes
}

mod p256 {
    use ::p256 as reference;
    use curvesmith::curves::P256 as C;
    include!("nist.rs");
}

mod p384 {
    use ::p384 as reference;
    use curvesmith::curves::P384 as C;
    include!("nist.rs");
}
