//! The kinds of key that sign an image.

use curvesmith::digest::Digest;
use curvesmith::{Curve, Error, ecdsa, ed25519};

/// A public key, and how MCUboot uses its algorithm.
pub trait Key {
    /// The kind of the TLV that holds a signature.
    const TLV: u16;
    /// Whether it can sign the image itself, in place of its hash.
    const MAY_BE_PURE: bool;
    /// The hash that imgtool uses unless it is given another.
    type Hash: Digest;
    type Signature;

    /// Writes the SubjectPublicKeyInfo, by which an image names its signer.
    fn to_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error>;
    fn read_signature(value: &[u8]) -> Result<Self::Signature, Error>;
    fn verify_digest(&self, digest: &[u8], signature: &Self::Signature) -> Result<(), Error>;
}

impl<C: Curve> Key for ecdsa::VerifyingKey<C> {
    const TLV: u16 = 0x22;
    const MAY_BE_PURE: bool = false;
    type Hash = ecdsa::BuiltInHash<C>;
    type Signature = ecdsa::Signature<C>;

    fn to_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        self.to_public_key_der(buffer)
    }

    fn read_signature(value: &[u8]) -> Result<Self::Signature, Error> {
        ecdsa::Signature::from_der_zero_padded(value)
    }

    fn verify_digest(&self, digest: &[u8], signature: &Self::Signature) -> Result<(), Error> {
        self.verify_prehash(digest, signature)
    }
}

impl Key for ed25519::VerifyingKey {
    const TLV: u16 = 0x24;
    const MAY_BE_PURE: bool = true;
    type Hash = curvesmith::hash::Sha256;
    type Signature = ed25519::Signature;

    fn to_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        self.to_public_key_der(buffer)
    }

    fn read_signature(value: &[u8]) -> Result<Self::Signature, Error> {
        ed25519::Signature::from_slice(value)
    }

    /// The digest is the message of plain Ed25519. This is not Ed25519ph.
    fn verify_digest(&self, digest: &[u8], signature: &Self::Signature) -> Result<(), Error> {
        self.verify(digest, signature)
    }
}
