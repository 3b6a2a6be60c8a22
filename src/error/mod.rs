//! The one error type. Imports nothing.

pub(crate) mod curve_id;

use core::fmt;
use curve_id::CurveId;

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The input has the wrong number of bytes.
    #[non_exhaustive]
    Length {
        /// The bytes that it should have.
        expected: usize,
        /// The bytes that it has.
        found: usize,
    },
    /// A secret key or a nonce is 0, or not below the order n.
    SecretOutOfRange,
    /// A scalar is not below the order n.
    ScalarOutOfRange,
    /// A coordinate is not below p, or has bits beyond a binary field's degree.
    CoordinateOutOfRange,
    /// The first byte of a SEC 1 point is not 2, 3 or 4.
    UnknownPointTag,
    /// A point is compressed, and its curve has no compressed form.
    NoCompressedForm,
    /// A point is not on the curve.
    NotOnCurve,
    /// A point is the identity, which is no public key.
    Identity,
    /// A point's order divides the cofactor.
    SmallOrder,
    /// A point is on the curve, but outside its subgroup of prime order.
    NotInSubgroup,
    /// A digest has no bytes.
    EmptyDigest,
    /// A signature's r or s is 0, or not below the order n.
    SignatureOutOfRange,
    /// A signature is not that of this key over this message.
    BadSignature,
    /// The given nonce makes r or s zero.
    UnusableNonce,
    /// The random number generator reported a failure.
    GeneratorFailed,
    /// The random number generator gave no usable value in so many tries that it must be stuck.
    GeneratorStuck,
    /// A declared curve's p is not prime.
    ModulusNotPrime,
    /// A declared curve's field polynomial is reducible.
    ReduciblePolynomial,
    /// A declared curve's n is not prime.
    OrderNotPrime,
    /// A declared curve's n·G is not the identity.
    WrongOrder,
    /// A declared curve's h·n is outside the Hasse bound.
    OutsideHasseBound,
    /// A declared curve's n is its field's characteristic, which makes logarithms easy.
    Anomalous,
    /// A declared curve's embedding degree is 100 or less, so that a pairing moves logarithms to a small field.
    SmallEmbeddingDegree,
    /// The caller's buffer cannot hold the result.
    #[non_exhaustive]
    BufferTooSmall {
        /// The bytes that the result takes.
        needed: usize,
    },
    /// The input ends too soon.
    Truncated,
    /// The input or the output is longer than its format allows, or a key file or a text of PEM is over 64 KiB.
    TooLong,
    /// An ECIES message was changed, or was made for another key or with other options.
    BadTag,
    /// A recovery id names no point for this signature.
    BadRecoveryId,
    /// The input breaks the rules of DER, or is not the structure that was expected.
    MalformedDer,
    /// A key's or a certificate's base64 is damaged, or a PEM block's last line does not match its first.
    MalformedPem,
    /// A file is not SPKI, SEC 1 or PKCS#8 in DER, and has no PEM block of those and no OpenSSH key.
    NoKeyFound,
    /// A key is for another curve.
    #[non_exhaustive]
    WrongCurve {
        /// The curve that the file gives.
        found: CurveId,
    },
    /// A key is for another algorithm.
    #[non_exhaustive]
    WrongAlgorithm {
        /// Its name, such as `"RSA"`, if it is a well-known one.
        found: Option<&'static str>,
    },
    /// A key file is encrypted.
    Encrypted,
    /// A file holds a public key, and a secret one is needed.
    ExpectedSecretKey,
    /// A file holds a secret key, and a public one is needed.
    ExpectedPublicKey,
    /// A file holds a certificate, not a bare key. `from_unverified_certificate_der` and its twin for PEM read those.
    Certificate,
    /// A key is in the format of OpenSSH, and is damaged or is not for Ed25519.
    OpenSshKey,
    /// The public key in a secret key's file is not that of its secret.
    KeyMismatch,
    /// A key file does not say which curve it is for.
    CurveNotNamed,
    /// A curve has no object identifier by which a key file could name it.
    NoObjectIdentifier,
    /// An Ed25519 point is not canonically encoded.
    NonCanonicalPoint,
    /// An Ed25519 signature's S is not below the order L.
    NonCanonicalScalar,
    /// X25519's result is all zeros, since the peer's key has small order.
    ZeroSharedSecret,
    /// An Ed25519ph context has over 255 bytes.
    ContextTooLong,
    /// Hardened verification was given a digest of zeros, as a failed hash engine leaves.
    ZeroDigest,
    /// A hardened computation failed its own check.
    FaultDetected,
    /// A file is not an X.509 certificate in DER, and has no PEM block of one.
    NoCertificateFound,
    /// A subject's name is over 60 KiB, or has an attribute that X.509 does not allow.
    BadSubject,
}

// Every fallible function returns an error, so its size costs flash in every image.
const _: () = assert!(size_of::<Error>() <= 3 * size_of::<usize>() || size_of::<usize>() < 4);

impl Error {
    /// Checks the length of an input.
    #[inline]
    pub(crate) fn check_length(bytes: &[u8], expected: usize) -> Result<(), Self> {
        if bytes.len() == expected { Ok(()) } else { Err(Self::Length { expected, found: bytes.len() }) }
    }

    /// An input as an array, if it has that length.
    #[inline]
    pub(crate) fn as_array<B: crate::ByteArray>(bytes: &[u8]) -> Result<&B, Self> {
        crate::bytes::view(bytes).ok_or(Self::Length { expected: B::LEN, found: bytes.len() })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Length { expected, found } => return write!(f, "expected {expected} bytes, found {found}"),
            Self::SecretOutOfRange => "the secret key or nonce is 0, or not below the curve's order",
            Self::ScalarOutOfRange => "the scalar is not below the curve's order",
            Self::CoordinateOutOfRange => "a coordinate is out of range for the field",
            Self::UnknownPointTag => "the point does not begin with a SEC 1 tag: 02, 03 or 04",
            Self::NoCompressedForm => "this curve's points have no compressed form",
            Self::NotOnCurve => "the point is not on the curve",
            Self::Identity => "the point is the identity",
            Self::SmallOrder => "the point has small order, so it is outside the prime-order subgroup",
            Self::NotInSubgroup => "the point is outside the prime-order subgroup",
            Self::EmptyDigest => "the digest is empty",
            Self::SignatureOutOfRange => "the signature's r or s is 0, or not below the curve's order",
            Self::BadSignature => "the signature does not match the key and the message",
            Self::UnusableNonce => "the nonce makes r or s zero: sign with another",
            Self::GeneratorFailed => "the random number generator failed",
            Self::GeneratorStuck => "the random number generator is stuck on unusable values",
            Self::ModulusNotPrime => "the field's modulus is not prime",
            Self::ReduciblePolynomial => "the field's polynomial is reducible",
            Self::OrderNotPrime => "the order n is not prime",
            Self::WrongOrder => "n times the generator is not the identity",
            Self::OutsideHasseBound => "h times n is outside the Hasse bound",
            Self::Anomalous => "the curve is anomalous",
            Self::SmallEmbeddingDegree => "the embedding degree is 100 or less",
            Self::BufferTooSmall { needed } => return write!(f, "the buffer is too small: {needed} bytes are needed"),
            Self::Truncated => "the input is cut short",
            Self::TooLong => {
                "the data is too long: the limits are 64 KiB for a key file or a text of PEM, 1,280 bytes in a key's PEM block, \
                 and 2^32 - 1 hashes for the KDF"
            }
            Self::BadTag => "the tag does not match: the message was changed, or is for another key or other options",
            Self::BadRecoveryId => "the recovery id names no point for this signature",
            Self::MalformedDer => "the DER is malformed, or is not the expected structure",
            Self::MalformedPem => "the base64 is damaged, or the PEM block's END line does not match its BEGIN line",
            Self::NoKeyFound => "no key was found: expected SPKI, SEC 1 or PKCS#8, in DER, or in PEM where PEM is read",
            Self::WrongCurve { found } => return write!(f, "the key is for another curve: {found}"),
            Self::WrongAlgorithm { found: Some(name) } => {
                return write!(f, "the key is for another algorithm: {name}");
            }
            Self::WrongAlgorithm { found: None } => "the key is for another algorithm, which is not supported",
            Self::Encrypted => "the key is encrypted: decrypt it with `openssl pkey -in FILE`, \
                 or a copy of an OpenSSH key with `ssh-keygen -p -N '' -f FILE`",
            Self::ExpectedSecretKey => "the file holds a public key, but a secret key is needed",
            Self::ExpectedPublicKey => {
                "the file holds a secret key, but a public key is needed: get it with `openssl pkey -pubout -in FILE`, \
                 or from an OpenSSH key with `ssh-keygen -y -f FILE`"
            }
            Self::Certificate => {
                "the file holds a certificate: get its public key with `openssl x509 -pubkey -noout -in FILE`"
            }
            Self::OpenSshKey => "the key is in OpenSSH's format, and is not an intact Ed25519 key: convert a copy of an ECDSA key with \
                 `ssh-keygen -p -m PKCS8 -f FILE`, or its public key with `ssh-keygen -e -m PKCS8 -f FILE`",
            Self::KeyMismatch => "the public key in the file does not match its secret key",
            Self::CurveNotNamed => "the key file does not say which curve it is for",
            Self::NoObjectIdentifier => {
                "the curve has no object identifier, which a key file needs: declare it with `oid`"
            }
            Self::NonCanonicalPoint => "the point is not canonically encoded",
            Self::NonCanonicalScalar => "the signature's S is not canonical: it is not below the order L",
            Self::ZeroSharedSecret => "the shared secret is all zeros, since the peer's key has small order",
            Self::ContextTooLong => "the context is too long: the limit is 255 bytes",
            Self::ZeroDigest => "the digest is all zeros, which hardened verification refuses",
            Self::FaultDetected => "a fault was detected: the computation failed its own check",
            Self::NoCertificateFound => "no certificate was found: expected X.509, in DER, or in PEM where PEM is read",
            Self::BadSubject => {
                "the subject is over 60 KiB, or has a bad OID, or a value that is empty, too long for its attribute \
                 (64 characters in CN, O and OU), or has characters that the attribute does not allow"
            }
        })
    }
}

impl core::error::Error for Error {}
