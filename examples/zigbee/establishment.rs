//! One device's side of Smart Energy key establishment, through the crate's public API alone.

use crate::mmo::AesMmo;
use curvesmith::curves::{K283, legacy::K163};
use curvesmith::digest::Digest;
use curvesmith::ecmqv::{self, KeyPair};
use curvesmith::{ByteArray, Curve, Error, PublicKey, Scalar, SecretKey, ecdh::SharedSecret, kdf};

/// A cryptographic suite: a curve, and the layout of its certificates.
pub trait Suite: Curve {
    /// The bytes in a certificate.
    const CERTIFICATE_LENGTH: usize;
    /// Where its reconstruction point begins.
    const POINT_OFFSET: usize;
}

impl Suite for K163 {
    const CERTIFICATE_LENGTH: usize = 48;
    const POINT_OFFSET: usize = 0;
}

impl Suite for K283 {
    const CERTIFICATE_LENGTH: usize = 74;
    const POINT_OFFSET: usize = 37;
}

/// An ECQV implicit certificate. Its subject, issuer and validity are for the application to check.
pub struct Certificate<C: Suite> {
    reconstruction_point: PublicKey<C>,
    hash: Scalar<C>,
}

impl<C: Suite> Certificate<C> {
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() != C::CERTIFICATE_LENGTH {
            return Err(format!("expected {} bytes, found {}", C::CERTIFICATE_LENGTH, bytes.len()));
        }
        let point = PublicKey::from_sec1_bytes(&bytes[C::POINT_OFFSET..][..C::CompressedPoint::LEN]);
        let reconstruction_point = point.map_err(|error| error.to_string())?;
        Ok(Self { reconstruction_point, hash: Scalar::reduce(&AesMmo::digest(bytes)) })
    }

    /// The subject's public key e·P + Q_CA (SEC 4, section 3.5). Only a subject whom the CA certified has its secret.
    pub fn public_key(&self, authority: &PublicKey<C>) -> Result<PublicKey<C>, Error> {
        PublicKey::try_from(self.reconstruction_point.to_point() * self.hash + authority.to_point())
    }
}

/// What both devices end with.
pub struct Keys<C: Suite> {
    pub shared: SharedSecret<C>,
    /// The key of the MACs that confirm the exchange.
    pub mac_key: [u8; 16],
    pub link_key: [u8; 16],
}

/// ECMQV with the peer's certified key, and then the KDF. The initiator and the responder do the same.
pub fn establish<C: Suite>(
    secret: &SecretKey<C>,
    ephemeral: &KeyPair<C>,
    peer: &PublicKey<C>,
    peer_ephemeral: &PublicKey<C>,
) -> Result<Keys<C>, Error> {
    let (shared, mut keys) = (ecmqv::full(secret, ephemeral, peer, peer_ephemeral)?, [[0; 16]; 2]);
    kdf::x963::<AesMmo>(shared.raw_secret_bytes(), &[], keys.as_flattened_mut())?;
    Ok(Keys { shared, mac_key: keys[0], link_key: keys[1] })
}
