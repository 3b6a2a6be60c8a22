//! The traits of `spki`, through which `x509-cert` takes keys and signatures. They return values on the heap.

use crate::encoding::algorithm::Identifier;
use crate::encoding::impl_for::impl_for;
use crate::encoding::x509::X509Key;
use crate::encoding::{DerSignature, DerSigner, key_file::MAX_KEY_DER};
use crate::{Curve, Error, eddsa};
use spki::der::{self, Encode, asn1::BitString};
use spki::{
    AlgorithmIdentifierOwned, Document, DynSignatureAlgorithmIdentifier, EncodePublicKey, ObjectIdentifier, Result,
    SignatureBitStringEncoding, SubjectPublicKeyInfoRef,
};

/// The nearest of the errors of `spki`.
fn cause(error: Error) -> spki::Error {
    match error {
        Error::CurveNotNamed | Error::NoObjectIdentifier => spki::Error::AlgorithmParametersMissing,
        _ => spki::Error::KeyMalformed,
    }
}

impl_for! { public_keys:
    impl EncodePublicKey {
        fn to_public_key_der(&self) -> Result<Document> {
            Ok(Self::to_public_key_der(self, &mut [0; MAX_KEY_DER]).map_err(cause)?.try_into()?)
        }
    }
}

impl_for! { public_keys:
    /// This gives it `DecodePublicKey`.
    impl TryFrom<SubjectPublicKeyInfoRef<'_>> {
        type Error = spki::Error;

        fn try_from(info: SubjectPublicKeyInfoRef<'_>) -> Result<Self> {
            Self::from_der(&info.to_der()?).map_err(|error| match (error, info.algorithm.parameters_oid()) {
                (Error::WrongAlgorithm { .. }, _) => spki::Error::OidUnknown { oid: info.algorithm.oid },
                (Error::WrongCurve { .. }, Ok(oid)) => spki::Error::OidUnknown { oid },
                _ => cause(error),
            })
        }
    }
}

/// A signature's algorithm, which has no parameters.
fn identifier(Identifier { oid, .. }: Identifier) -> Result<AlgorithmIdentifierOwned> {
    Ok(AlgorithmIdentifierOwned { oid: ObjectIdentifier::from_bytes(oid).map_err(der::Error::from)?, parameters: None })
}

impl<C: Curve> DynSignatureAlgorithmIdentifier for DerSigner<'_, C> {
    fn signature_algorithm_identifier(&self) -> Result<AlgorithmIdentifierOwned> {
        identifier(Identifier::ecdsa::<C>())
    }
}

impl<S: eddsa::HasDefaultHash> DynSignatureAlgorithmIdentifier for eddsa::SigningKey<S> {
    fn signature_algorithm_identifier(&self) -> Result<AlgorithmIdentifierOwned> {
        identifier(eddsa::VerifyingKey::<S>::signature_algorithm())
    }
}

impl SignatureBitStringEncoding for DerSignature {
    fn to_bitstring(&self) -> der::Result<BitString> {
        BitString::from_bytes(self)
    }
}

impl<S: eddsa::Suite> SignatureBitStringEncoding for eddsa::Signature<S> {
    fn to_bitstring(&self) -> der::Result<BitString> {
        BitString::from_bytes(self.to_bytes().as_ref())
    }
}
