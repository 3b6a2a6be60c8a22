//! What a key file holds for EdDSA and for the functions of RFC 7748 (RFC 8410): the key's own bytes, and no parameters.

use super::algorithm::{Algorithm, Identifier};
use super::der::{NULL, OCTET_STRING, Reader, Writer};
use super::impl_for::impl_for;
use super::key_file::{self, KeyFile};
use super::keys::{Claim, PublicKeyFile, SecretKeyFile};
use crate::bytes::equal;
use crate::consteval::Domain;
#[cfg(feature = "digest")]
use crate::eddsa;
use crate::group::parameters::Parameters;
use crate::{ByteArray, Error, xdh};

/// Whether the parameters are NULL, as Java 11 writes them, and not absent.
fn is_null(parameters: Reader<'_>) -> Result<bool, Error> {
    if matches!(parameters.0, [] | NULL) { Ok(!parameters.0.is_empty()) } else { Err(Error::MalformedDer) }
}

/// Copies the secret. If the file has a public key, it copies that too, and returns true.
#[inline(never)]
fn read_secret(file: &KeyFile<'_>, secret: &mut [u8], public: &mut [u8]) -> Result<bool, Error> {
    let mut found = file.secret.ok_or(Error::ExpectedSecretKey)?;
    // Java 11 also leaves out the octet string. Without its NULL, bytes that begin as that of a shorter key would are taken
    // for one. That test is public, because the caller gets an error.
    let may_be_wrapped = file.is_der && !is_null(file.parameters)?;
    let shorter = [OCTET_STRING, secret.len().wrapping_sub(2) as u8];
    if found.len() != secret.len() || may_be_wrapped && equal(found, &shorter).declassify() {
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

impl_for! { rfc8410_public_keys:
    impl PublicKeyFile {
        type Bytes = S::Bytes;
        const ALGORITHM: Algorithm = Algorithm::of_suite(S::OID);

        fn identifier() -> Result<Identifier, Error> {
            Ok(Identifier { oid: const { Self::ALGORITHM.oid() }, curve: None })
        }

        fn decode(parameters: Reader<'_>, key: &[u8]) -> Result<Self, Error> {
            is_null(parameters).and_then(|_| Self::from_slice(key))
        }

        fn encode(&self) -> S::Bytes {
            self.to_bytes()
        }
    }
}

macro_rules! secret_key_file {
    ($secret:ty where S: $suite:path, $public:ty, $get_public:ident, $curve:ty) => {
        impl<S: $suite> SecretKeyFile for $secret {
            type Bytes = S::Bytes;
            type Public = $public;
            const CURVE: &'static Domain = <$curve>::DOMAIN;

            fn decode(file: &KeyFile<'_>, secret: &mut S::Bytes) -> Result<Claim<Self>, Error> {
                let mut claim = S::Bytes::ZERO;
                Ok(read_secret(file, secret.as_mut(), claim.as_mut())?.then_some(claim))
            }

            fn public(&self) -> $public {
                self.$get_public()
            }

            fn write_pkcs8(&self, identifier: &Identifier, writer: &mut Writer<'_>) {
                key_file::write_pkcs8(writer, identifier, &|writer| writer.item(OCTET_STRING, self.seed().as_ref()));
            }
        }
    };
}

secret_key_file!(xdh::SecretKey<S> where S: xdh::Suite, xdh::PublicKey<S>, public_key, S::__Edwards);
#[cfg(feature = "digest")]
secret_key_file!(eddsa::SigningKey<S> where S: eddsa::HasDefaultHash, eddsa::VerifyingKey<S>, verifying_key, S::__Curve);
