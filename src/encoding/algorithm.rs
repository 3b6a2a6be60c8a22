//! The AlgorithmIdentifier (RFC 5280, section 4.1.1.2), which says what kind of key or signature follows it.

use super::der::{OID, SEQUENCE, Writer};
use super::oid::Oid;
use crate::Error;

pub const RSA: Error = Error::WrongAlgorithm { found: Some("RSA") };
pub const DSA: Error = Error::WrongAlgorithm { found: Some("DSA") };

/// The algorithms whose keys are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Algorithm {
    /// ECDSA or ECDH, on the curve of SEC 1 that the parameters give.
    Ec,
    X25519,
    X448,
    Ed25519,
    Ed448,
}

impl Algorithm {
    /// Its object identifier: id-ecPublicKey, 1.2.840.10045.2.1, or one of RFC 8410's, 1.3.101.110 to 113.
    pub const fn oid(self) -> &'static [u8] {
        match self {
            Self::Ec => &[0x2a, 0x86, 0x48, 0xce, 0x3d, 2, 1],
            Self::X25519 => &[0x2b, 0x65, 110],
            Self::X448 => &[0x2b, 0x65, 111],
            Self::Ed25519 => &[0x2b, 0x65, 112],
            Self::Ed448 => &[0x2b, 0x65, 113],
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Ec => "ECDSA or ECDH",
            Self::X25519 => "X25519",
            Self::X448 => "X448",
            Self::Ed25519 => "Ed25519",
            Self::Ed448 => "Ed448",
        }
    }

    /// The algorithm of an object identifier, or else an error that says what the key is.
    pub const fn from_oid(oid: &[u8]) -> Result<Self, Error> {
        match oid {
            // RFC 5480 also has id-ecDH and id-ecMQV, 1.3.132.1.12 and 13, for the same keys with a narrower use.
            [0x2a, 0x86, 0x48, 0xce, 0x3d, 2, 1] | [0x2b, 0x81, 4, 1, 12 | 13] => Ok(Self::Ec),
            [0x2b, 0x65, 110] => Ok(Self::X25519),
            [0x2b, 0x65, 111] => Ok(Self::X448),
            [0x2b, 0x65, 112] => Ok(Self::Ed25519),
            [0x2b, 0x65, 113] => Ok(Self::Ed448),
            // Under 1.2.840.113549.1 are PKCS#1, and the password schemes of PKCS#5 and PKCS#12.
            [0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 1, 1, _] => Err(RSA),
            [0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 1, 5 | 12, ..] => Err(Error::Encrypted),
            // 1.2.840.10040.4.1.
            [0x2a, 0x86, 0x48, 0xce, 0x38, 4, 1] => Err(DSA),
            _ => Err(Error::WrongAlgorithm { found: None }),
        }
    }

    /// The algorithm of a suite, by its dotted object identifier. It is for compile time, where an unknown one stops the build.
    pub const fn of_suite(dotted: &str) -> Self {
        let Ok(algorithm) = Self::from_oid(Oid::new(dotted).as_bytes()) else { panic!("RFC 8410 has no such OID") };
        algorithm
    }

    /// Refuses it if another is wanted. In a program that wants only one, the code for the others then folds away.
    #[inline]
    pub fn check(self, wanted: Option<Self>) -> Result<Self, Error> {
        if wanted.unwrap_or(self) == self { Ok(self) } else { Err(Error::WrongAlgorithm { found: Some(self.name()) }) }
    }
}

/// An AlgorithmIdentifier to write.
#[derive(Clone, Copy)]
pub struct Identifier {
    pub oid: &'static [u8],
    /// The object identifier of the curve, if the algorithm takes one as its parameters.
    pub curve: Option<&'static [u8]>,
}

impl Identifier {
    /// ECDSA with the curve's default hash: ecdsa-with-SHA256, 384 or 512 (RFC 5758, section 3.2).
    #[cfg(feature = "sha2")]
    pub fn ecdsa<C: crate::Curve>() -> Self {
        // They are 1.2.840.10045.4.3.2, 3 and 4.
        let oid = match <crate::ecdsa::BuiltInHash<C> as digest::Digest>::output_size() {
            32 => &[0x2a, 0x86, 0x48, 0xce, 0x3d, 4, 3, 2],
            48 => &[0x2a, 0x86, 0x48, 0xce, 0x3d, 4, 3, 3],
            _ => &[0x2a, 0x86, 0x48, 0xce, 0x3d, 4, 3, 4],
        };
        Self { oid, curve: None }
    }

    pub fn write(&self, writer: &mut Writer<'_>) {
        writer.nested(SEQUENCE, &|writer| {
            writer.item(OID, self.oid);
            self.curve.iter().for_each(|curve| writer.item(OID, curve));
        });
    }
}
