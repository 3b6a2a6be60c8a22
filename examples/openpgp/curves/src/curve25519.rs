//! Ed25519 and X25519 (RFC 9580, 5.5.5), and gpg's older forms of them, Ed25519Legacy and Curve25519Legacy.

use crate::scheme::{Error, Number, Point, Purpose, Random, Scheme, Secret, copy, halves, join};
use curvesmith::{ed25519, x25519};
use zeroize::Zeroizing;

pub struct Curve25519<const LEGACY: bool>;

impl<const LEGACY: bool> Scheme for Curve25519<LEGACY> {
    const SIGNING_ALGORITHM: u8 = if LEGACY { 22 } else { 27 };
    const AGREEING_ALGORITHM: u8 = if LEGACY { 18 } else { 25 };
    const BITS: usize = 253;

    fn generate(purpose: Purpose, random: Random) -> Result<(Secret, Point), Error> {
        let mut secret = Zeroizing::new([0; 32]);
        if !random(&mut *secret) {
            return Err(Error::Random);
        }
        let public = if purpose == Purpose::Sign {
            ed25519::SigningKey::from_bytes(&secret).verifying_key().to_bytes()
        } else {
            if LEGACY {
                // X25519 would clamp it anyway, but gpg wants it stored so.
                (secret[0], secret[31]) = (secret[0] & 0x7f | 0x40, secret[31] & 0xf8);
            }
            agreeing_key(&*secret, LEGACY)?.public_key().to_bytes()
        };
        let mut point = copy(prefix(LEGACY), Error::Point)?;
        point.extend_from_slice(&public).or(Err(Error::Point))?;
        Ok((Secret::new(copy(&*secret, Error::Secret)?), point))
    }

    /// The digest is Ed25519's message.
    fn sign(secret: &[u8], digest: &[u8]) -> Result<[Number; 2], Error> {
        halves(&ed25519::SigningKey::from_bytes(&*secret_bytes(secret)?).sign(digest).to_bytes())
    }

    fn verify(point: &[u8], digest: &[u8], signature: [&[u8]; 2]) -> Result<(), Error> {
        let key = ed25519::VerifyingKey::from_bytes(point_bytes(point, LEGACY)?).or(Err(Error::Point))?;
        let signature = ed25519::Signature::from_bytes(&join(signature).ok_or(Error::Signature)?);
        key.verify(digest, &signature).or(Err(Error::Signature))
    }

    fn agree(secret: &[u8], point: &[u8]) -> Result<Secret, Error> {
        let peer = x25519::PublicKey::from_bytes(point_bytes(point, LEGACY)?);
        let shared = x25519::diffie_hellman(&agreeing_key(secret, LEGACY)?, &peer).or(Err(Error::Point))?;
        copy(shared.raw_secret_bytes(), Error::Secret).map(Secret::new)
    }
}

fn secret_bytes(number: &[u8]) -> Result<Zeroizing<[u8; 32]>, Error> {
    join([number]).map(Zeroizing::new).ok_or(Error::Secret)
}

/// The legacy form is big-endian, which is the reverse of the native one.
fn agreeing_key(number: &[u8], is_legacy: bool) -> Result<x25519::SecretKey, Error> {
    let mut bytes = secret_bytes(number)?;
    if is_legacy {
        bytes.reverse();
    }
    Ok(x25519::SecretKey::from_bytes(&bytes))
}

/// What stands before a point.
fn prefix(is_legacy: bool) -> &'static [u8] {
    if is_legacy { &[0x40] } else { &[] }
}

fn point_bytes(point: &[u8], is_legacy: bool) -> Result<&[u8; 32], Error> {
    point.strip_prefix(prefix(is_legacy)).and_then(|bytes| bytes.try_into().ok()).ok_or(Error::Point)
}
