//! Keys as X.509 signs with them: the identifier of their algorithm, and the form of their signatures.

use super::algorithm::Identifier;
use super::keys::PublicKeyFile;
use crate::{ByteArray, eddsa};
#[cfg(feature = "sha2")]
use {
    super::der,
    crate::{Curve, ecdsa},
};

/// The `VerifyingKey` of ECDSA or EdDSA.
pub trait X509Key: PublicKeyFile {
    /// The scheme's `Signature`.
    type Signature;
    /// The bytes in its longest signature.
    const LONGEST: usize;

    fn signature_algorithm() -> Identifier;
    fn encode_signature(signature: &Self::Signature) -> impl AsRef<[u8]> + use<Self>;
}

/// The `SigningKey` of ECDSA or EdDSA.
pub trait X509Signer {
    type Key: X509Key;

    fn key(&self) -> Self::Key;
    fn sign_x509(&self, message: &[u8]) -> <Self::Key as X509Key>::Signature;
}

#[cfg(feature = "sha2")]
impl<C: Curve> X509Key for ecdsa::VerifyingKey<C> {
    type Signature = ecdsa::Signature<C>;
    const LONGEST: usize = der::size(2 * der::size(C::ORDER_BITS / 8 + 1));

    fn signature_algorithm() -> Identifier {
        Identifier::ecdsa::<C>()
    }

    fn encode_signature(signature: &Self::Signature) -> impl AsRef<[u8]> + use<C> {
        signature.to_der()
    }
}

impl<S: eddsa::Suite> X509Key for eddsa::VerifyingKey<S> {
    type Signature = eddsa::Signature<S>;
    const LONGEST: usize = S::SignatureBytes::LEN;

    /// RFC 8410 gives keys and signatures one identifier.
    fn signature_algorithm() -> Identifier {
        Identifier { oid: const { Self::ALGORITHM.oid() }, curve: None }
    }

    fn encode_signature(signature: &Self::Signature) -> impl AsRef<[u8]> + use<S> {
        signature.to_bytes()
    }
}

macro_rules! signer {
    ($scheme:ident, $bound:path) => {
        impl<T: $bound> X509Signer for $scheme::SigningKey<T> {
            type Key = $scheme::VerifyingKey<T>;

            fn key(&self) -> Self::Key {
                self.verifying_key()
            }

            fn sign_x509(&self, message: &[u8]) -> $scheme::Signature<T> {
                self.sign(message)
            }
        }
    };
}
#[cfg(feature = "sha2")]
signer!(ecdsa, Curve);
signer!(eddsa, eddsa::HasDefaultHash);
