//! curvesmith's curves, chosen at run time. Each is a Cargo feature, so that firmware holds only those that it names.
//!
//! The compiler computes a curve's tables in the crate that uses it. In a crate of their own, that happens once.
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![cfg_attr(not(feature = "all"), allow(dead_code, unused_imports))]

mod curve25519;
mod scheme;
mod sec1;

pub use scheme::{Error, Number, Point, Purpose, Random, Secret};

use curve25519::Curve25519;
use curvesmith::curves;
use scheme::Scheme;
use sec1::Sec1;

/// Declares [`Curve`], and `dispatch!(curve, S => expression)`, in which `S` is that curve's [`Scheme`].
macro_rules! curves {
    ($($name:literal $variant:ident: $scheme:ty, $($oid:literal),+;)*) => {
        /// A curve, for both signing and key agreement.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Curve {
            $(#[cfg(feature = $name)] #[doc = $name] $variant,)*
        }

        impl Curve {
            /// The curves in this build.
            pub const ALL: &[Self] = &[$(#[cfg(feature = $name)] Self::$variant,)*];

            /// Its name, which is gpg's if gpg has the curve.
            pub fn name(self) -> &'static str {
                match self { $(#[cfg(feature = $name)] Self::$variant => $name,)* }
            }

            /// The object identifier in a key packet.
            pub fn oid(self, purpose: Purpose) -> &'static [u8] {
                let oids: &[&[u8]] = match self { $(#[cfg(feature = $name)] Self::$variant => &[$($oid),+],)* };
                if purpose == Purpose::Sign { oids.first() } else { oids.last() }.copied().unwrap_or_default()
            }
        }

        macro_rules! dispatch {
            ($curve:expr, $S:ident => $body:expr) => {
                match $curve { $(#[cfg(feature = $name)] Curve::$variant => { type $S = $scheme; $body })* }
            };
        }
    };
}

// The identifiers are those of RFC 9580, 9.2, and of SEC 2. Where there are two, the first is for signing.
curves! {
    "cv25519" Cv25519: Curve25519<true>,
        b"\x2b\x06\x01\x04\x01\xda\x47\x0f\x01", b"\x2b\x06\x01\x04\x01\x97\x55\x01\x05\x01";
    "nistp256" NistP256: Sec1<curves::P256>, b"\x2a\x86\x48\xce\x3d\x03\x01\x07";
    "nistp384" NistP384: Sec1<curves::P384>, b"\x2b\x81\x04\x00\x22";
    "nistp521" NistP521: Sec1<curves::P521>, b"\x2b\x81\x04\x00\x23";
    "brainpoolP256r1" BrainpoolP256r1: Sec1<curves::BrainpoolP256r1>, b"\x2b\x24\x03\x03\x02\x08\x01\x01\x07";
    "brainpoolP384r1" BrainpoolP384r1: Sec1<curves::BrainpoolP384r1>, b"\x2b\x24\x03\x03\x02\x08\x01\x01\x0b";
    "brainpoolP512r1" BrainpoolP512r1: Sec1<curves::BrainpoolP512r1>, b"\x2b\x24\x03\x03\x02\x08\x01\x01\x0d";
    "secp256k1" Secp256k1: Sec1<curves::Secp256k1>, b"\x2b\x81\x04\x00\x0a";
    "sect283k1" Sect283k1: Sec1<curves::K283>, b"\x2b\x81\x04\x00\x10";
    "x25519" X25519: Curve25519<false>, b"";
}

impl Curve {
    /// OpenPGP's number for the algorithm that serves this purpose (RFC 9580, 9.1).
    pub fn algorithm(self, purpose: Purpose) -> u8 {
        match purpose {
            Purpose::Sign => dispatch!(self, S => S::SIGNING_ALGORITHM),
            Purpose::Agree => dispatch!(self, S => S::AGREEING_ALGORITHM),
        }
    }

    /// Whether it has algorithms of its own. Then a key has no object identifier, and each number is 32 bare bytes.
    pub fn is_native(self) -> bool {
        self.oid(Purpose::Sign).is_empty()
    }

    /// The bits in the order of the group.
    pub fn bits(self) -> usize {
        dispatch!(self, S => S::BITS)
    }

    /// A new secret, and its public point.
    pub fn generate(self, purpose: Purpose, random: Random) -> Result<(Secret, Point), Error> {
        dispatch!(self, S => S::generate(purpose, random))
    }

    /// The r and s of a signature.
    pub fn sign(self, secret: &[u8], digest: &[u8]) -> Result<[Number; 2], Error> {
        dispatch!(self, S => S::sign(secret, digest))
    }

    /// Checks the r and s of a signature.
    pub fn verify(self, point: &[u8], digest: &[u8], signature: [&[u8]; 2]) -> Result<(), Error> {
        dispatch!(self, S => S::verify(point, digest, signature))
    }

    /// The secret that is shared with the owner of `point`.
    pub fn agree(self, secret: &[u8], point: &[u8]) -> Result<Secret, Error> {
        dispatch!(self, S => S::agree(secret, point))
    }
}
