//! rs-matter's elliptic-curve operations on curvesmith: keys, ECDSA, ECDH and SPAKE2+'s arithmetic.
//! Hashes, ciphers and random numbers stay with the back end that [`Curvesmith`] wraps.
//!
//! ```
//! use curvesmith_rs_matter::Curvesmith;
//! # mod rs_matter { pub use rs_matter_crypto as crypto; }
//! use rs_matter::crypto::{Crypto, SigningSecretKey, default_crypto};
//!
//! # let rng = rs_matter_crypto::WeakTestOnlyRand::new_default();
//! # let attestation_key = rs_matter_crypto::TEST_DAC_PRIVKEY;
//! let crypto = Curvesmith::new(default_crypto(rng, attestation_key), attestation_key);
//!
//! // Hand `&crypto` to `Matter::run`, or use it directly.
//! let mut buffer = [0; 256];
//! let request = crypto.generate_secret_key()?.csr(&mut buffer)?;
//! # Ok::<(), rs_matter_utils::error::Error>(())
//! ```
#![no_std]

mod arithmetic;
mod error;
mod keys;

pub use arithmetic::{Point, Scalar};
pub use keys::{PublicKey, SecretKey};

use error::translate;
use rs_matter_crypto::{
    CanonEcPointRef, CanonEcScalarRef, CanonPkcPublicKeyRef, CanonPkcSecretKeyRef, CanonUint320Ref, Crypto,
    CryptoSensitiveRef,
};
use rs_matter_utils::error::Error;

/// A back end whose elliptic-curve operations are curvesmith's, and whose others are those of `B`.
pub struct Curvesmith<'k, B> {
    base: B,
    attestation_key: CanonPkcSecretKeyRef<'k>,
}

impl<'k, B: Crypto> Curvesmith<'k, B> {
    /// Wraps a back end. `attestation_key` is the secret key of the device's attestation certificate.
    pub const fn new(base: B, attestation_key: CanonPkcSecretKeyRef<'k>) -> Self {
        Self { base, attestation_key }
    }
}

/// Leaves types, and the functions that make them, to the wrapped back end.
macro_rules! delegate {
    ($($type:ident $function:ident),*) => {$(
        type $type<'a> = B::$type<'a> where Self: 'a;

        fn $function(&self) -> Result<Self::$type<'_>, Error> {
            self.base.$function()
        }
    )*};
}

/// Names our types, none of which borrows from the back end.
macro_rules! types {
    ($($name:ident = $type:ty),*) => {$(type $name<'a> = $type where Self: 'a;)*};
}

impl<B: Crypto> Crypto for Curvesmith<'_, B> {
    delegate!(Rand rand, WeakRand weak_rand, Hash hash, Hash1 hash1, Kdf kdf, PbKdf pbkdf, Aead aead);
    types!(PublicKey = PublicKey, SecretKey = SecretKey, SigningSecretKey = SecretKey);
    types!(EcScalar = Scalar, EcPoint = Point);

    type Hmac<'a>
        = B::Hmac<'a>
    where
        Self: 'a;

    fn hmac<const N: usize>(&self, key: CryptoSensitiveRef<'_, N>) -> Result<Self::Hmac<'_>, Error> {
        self.base.hmac(key)
    }

    fn pub_key(&self, key: CanonPkcPublicKeyRef<'_>) -> Result<PublicKey, Error> {
        curvesmith::ecdsa::VerifyingKey::from_sec1_bytes(key.access()).map(PublicKey).map_err(translate)
    }

    fn secret_key(&self, key: CanonPkcSecretKeyRef<'_>) -> Result<SecretKey, Error> {
        curvesmith::ecdsa::SigningKey::from_slice(key.access()).map(SecretKey).map_err(translate)
    }

    fn generate_secret_key(&self) -> Result<SecretKey, Error> {
        curvesmith::ecdsa::SigningKey::random(&mut self.base.rand()?).map(SecretKey).map_err(translate)
    }

    fn singleton_singing_secret_key(&self) -> Result<SecretKey, Error> {
        self.secret_key(self.attestation_key)
    }

    fn ec_scalar(&self, scalar: CanonEcScalarRef<'_>) -> Result<Scalar, Error> {
        curvesmith::Scalar::from_slice(scalar.access()).map(Scalar::new).map_err(translate)
    }

    /// SPAKE2+ calls the group's order p.
    fn ec_scalar_mod_p(&self, number: CanonUint320Ref<'_>) -> Result<Scalar, Error> {
        Ok(Scalar::new(curvesmith::Scalar::reduce(number.access())))
    }

    fn generate_ec_scalar(&self) -> Result<Scalar, Error> {
        curvesmith::Scalar::random(&mut self.base.rand()?).map(Scalar::new).map_err(translate)
    }

    fn ec_point(&self, point: CanonEcPointRef<'_>) -> Result<Point, Error> {
        Ok(Point::new(self.pub_key(point)?.0.as_public_key().to_point()))
    }

    fn ec_generator_point(&self) -> Result<Point, Error> {
        Ok(Point::new(curvesmith::Point::GENERATOR))
    }
}
