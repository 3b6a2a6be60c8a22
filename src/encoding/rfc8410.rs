//! What a key file holds for EdDSA and for the functions of RFC 7748 (RFC 8410): the key's own bytes, and no parameters.

use super::algorithm::{Algorithm, Identifier};
use super::der::{NULL, OCTET_STRING, Reader, Writer};
use super::key_file::{self, KeyFile};
use super::keys::{Claim, PublicKeyFile, SecretKeyFile, equal};
use crate::{Error, x25519};

/// Whether the parameters are NULL, as Java 11 writes them, and not absent.
fn is_null(parameters: Reader<'_>) -> Result<bool, Error> {
    if matches!(parameters.0, [] | NULL) { Ok(!parameters.0.is_empty()) } else { Err(Error::MalformedDer) }
}

/// Copies the secret. If the file has a public key, it copies that too, and returns true.
#[inline(never)]
fn read_secret(file: &KeyFile<'_>, secret: &mut [u8], public: &mut [u8]) -> Result<bool, Error> {
    let mut found = file.secret.ok_or(Error::ExpectedSecretKey)?;
    // Java 11 also leaves out the octet string. Without its NULL, bytes that could be a key too short are taken for one.
    let (is_bare, short) =
        (!file.is_der || is_null(file.parameters)?, [OCTET_STRING, secret.len().wrapping_sub(2) as u8]);
    if found.len() != secret.len() || !is_bare && equal(found, &short) {
        let mut wrapped = Reader(found);
        found = wrapped.item(OCTET_STRING)?;
        wrapped.end()?;
    }
    Error::check_length(found, secret.len())?;
    Writer::new(secret).put(found);
    match file.public {
        None => return Ok(false),
        Some([0, key @ ..] | key) if key.len() == public.len() => Writer::new(public).put(key),
        Some(_) => return Err(Error::KeyMismatch),
    }
    Ok(true)
}

macro_rules! key_files {
    ($algorithm:ident, #[$has_public:meta] $public:ty, #[$has_secret:meta] $secret:ty: $get_public:ident) => {
        #[$has_public]
        impl PublicKeyFile for $public {
            type Bytes = [u8; 32];
            const ALGORITHM: Algorithm = Algorithm::$algorithm;

            fn identifier() -> Result<Identifier, Error> {
                Ok(Identifier { oid: Self::ALGORITHM.oid(), curve: None })
            }

            #[inline]
            fn decode(parameters: Reader<'_>, key: &[u8]) -> Result<Self, Error> {
                is_null(parameters).and_then(|_| Self::from_slice(key))
            }

            fn encode(&self) -> Self::Bytes {
                self.to_bytes()
            }
        }

        #[$has_secret]
        impl SecretKeyFile for $secret {
            type Bytes = [u8; 32];
            type Public = $public;
            const FIELD: &'static crate::consteval::FieldSpec =
                <crate::curves::curve25519::Edwards25519 as crate::group::parameters::Parameters>::DOMAIN.field;

            fn decode(file: &KeyFile<'_>, secret: &mut Self::Bytes) -> Result<Claim<Self>, Error> {
                let mut claim: <$public as PublicKeyFile>::Bytes = crate::ByteArray::ZERO;
                Ok(read_secret(file, secret.as_mut(), claim.as_mut())?.then_some(claim))
            }

            #[inline]
            fn public(&self) -> $public {
                self.$get_public()
            }

            fn write_pkcs8(&self, identifier: &Identifier, writer: &mut Writer<'_>) {
                key_file::write_pkcs8(writer, identifier, &|writer| writer.item(OCTET_STRING, self.seed().as_ref()));
            }
        }
    };
}

key_files!(X25519, #[cfg(true)] x25519::PublicKey, #[cfg(true)] x25519::SecretKey: public_key);
key_files!(
    Ed25519,
    #[cfg(feature = "digest")] crate::ed25519::VerifyingKey,
    #[cfg(feature = "sha2")] crate::ed25519::SigningKey: verifying_key
);
