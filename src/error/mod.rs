//! The one error type. Imports `bytes` alone.

pub(crate) mod curve_id;

use core::fmt;
use curve_id::CurveId;

/// Declares [`Error`] and its `Display` form from one list. A variant with no fields has its message as its documentation, and
/// any other has an expression that gives its message or writes it to the formatter `$f`.
macro_rules! errors {
    ($f:ident; $(
        $(#[$attribute:meta])*
        $name:ident $(: $message:literal)?
        // `defmt` knows a primitive type by its name, which a `ty` would hide from it.
        $({ $($(#[$doc:meta])* $field:ident: $type:ident $(<$argument:ty>)?,)+ } => $display:expr)?,
    )+) => {
        /// Why an input was refused. The text in quotes is a variant's `Display` form.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Error {$(
            $(#[doc = concat!("“", $message, "”.")])?
            $(#[$attribute])*
            $name $({ $($(#[$doc])* $field: $type $(<$argument>)?),+ })?,
        )+}

        impl fmt::Display for Error {
            fn fmt(&self, $f: &mut fmt::Formatter<'_>) -> fmt::Result {
                $f.write_str(match self { $(Self::$name $({ $($field),+ })? => $($message)? $($display)?,)+ })
            }
        }
    };
}

errors! { f;
    /// The input has the wrong number of bytes.
    #[non_exhaustive]
    Length {
        /// The bytes that it should have.
        expected: usize,
        /// The bytes that it has.
        found: usize,
    } => return write!(f, "expected {expected} bytes, found {found}"),
    SecretOutOfRange: "the secret key or nonce is 0, or not below the curve's order",
    ScalarOutOfRange: "the scalar is not below the curve's order",
    /// It is not below p, or has bits beyond a binary field's degree.
    CoordinateOutOfRange: "a coordinate is out of range for the field",
    UnknownPointTag: "the point does not begin with a SEC 1 tag: 02, 03 or 04",
    NoCompressedForm: "this curve's points have no compressed form",
    NotOnCurve: "the point is not on the curve",
    /// That is no public key.
    Identity: "the point is the identity",
    /// Its order divides the cofactor.
    SmallOrder: "the point has small order, so it is outside the prime-order subgroup",
    NotInSubgroup: "the point is outside the prime-order subgroup",
    EmptyDigest: "the digest is empty",
    SignatureOutOfRange: "the signature's r or s is 0, or not below the curve's order",
    BadSignature: "the signature does not match the key and the message",
    UnusableNonce: "the nonce makes r or s zero: sign with another",
    GeneratorFailed: "the random number generator failed",
    /// It gave no usable value in many tries.
    GeneratorStuck: "the random number generator is stuck on unusable values",
    /// This and the next six are about a declared curve, and come from [`validate`](crate::curves::validate).
    ModulusNotPrime: "the field's modulus is not prime",
    ReduciblePolynomial: "the field's polynomial is reducible",
    OrderNotPrime: "the order n is not prime",
    WrongOrder: "n times the generator is not the identity",
    OutsideHasseBound: "h times n is outside the Hasse bound",
    /// Its n is its field's characteristic, which makes logarithms easy.
    Anomalous: "the curve is anomalous",
    /// A pairing then moves logarithms to a small field.
    SmallEmbeddingDegree: "the embedding degree is 100 or less",
    /// The caller's buffer cannot hold the result.
    #[non_exhaustive]
    BufferTooSmall {
        /// The bytes that the result takes.
        needed: usize,
    } => return write!(f, "the buffer is too small: {needed} bytes are needed"),
    Truncated: "the input is cut short",
    TooLong: "the data is too long: the limits are 64 KiB for a key file or a text of PEM, 1,280 bytes in the PEM block of a \
        key or a request, and 2^32 - 1 hashes for the KDF",
    /// Only ECIES has tags.
    BadTag: "the tag does not match: the message was changed, or is for another key or other options",
    BadRecoveryId: "the recovery id names no point for this signature",
    MalformedDer: "the DER is malformed, or is not the expected structure",
    MalformedPem: "the base64 is damaged, or the PEM block's END line does not match its BEGIN line",
    /// Nor does the file hold an OpenSSH key.
    NoKeyFound: "no key was found: expected SPKI, SEC 1 or PKCS#8, in DER, or in PEM where PEM is read",
    /// A key is for another curve.
    #[non_exhaustive]
    WrongCurve {
        /// The curve that the file gives.
        found: CurveId,
    } => return write!(f, "the key is for another curve: {found}"),
    /// A key is for another algorithm.
    #[non_exhaustive]
    WrongAlgorithm {
        /// Its name, such as `"RSA"`, if it is a well-known one.
        found: Option<&'static str>,
    } => match found {
        Some(name) => return write!(f, "the key is for another algorithm: {name}"),
        None => "the key is for another algorithm, which is not supported",
    },
    Encrypted: "the key is encrypted: decrypt it with `openssl pkey -in FILE`, \
        or a copy of an OpenSSH key with `ssh-keygen -p -N '' -f FILE`",
    ExpectedSecretKey: "the file holds a public key, but a secret key is needed",
    ExpectedPublicKey: "the file holds a secret key, but a public key is needed: get it with `openssl pkey -pubout -in FILE`, \
        or from an OpenSSH key with `ssh-keygen -y -f FILE`",
    /// `from_unverified_certificate_der` and its twin for PEM read those.
    Certificate: "the file holds a certificate: get its public key with `openssl x509 -pubkey -noout -in FILE`",
    OpenSshKey: "the key is in OpenSSH's format, and is not an intact Ed25519 key: convert a copy of an ECDSA key with \
        `ssh-keygen -p -m PKCS8 -f FILE`, or its public key with `ssh-keygen -e -m PKCS8 -f FILE`",
    KeyMismatch: "the public key in the file does not match its secret key",
    CurveNotNamed: "the key file does not say which curve it is for",
    NoObjectIdentifier: "the curve has no object identifier, which a key file needs: declare it with `oid`",
    /// The point is an Ed25519 or Ed448 key, the R of such a signature, or one of ristretto255.
    NonCanonicalPoint: "the point is not canonically encoded",
    NonCanonicalScalar: "the signature's S is not canonical: it is not below the order L",
    /// This is for X25519 and X448.
    ZeroSharedSecret: "the shared secret is all zeros, since the peer's key has small order",
    /// This is for Ed25519 and Ed448.
    ContextTooLong: "the context is too long: the limit is 255 bytes",
    /// A failed hash engine leaves zeros.
    ZeroDigest: "the digest is all zeros, which hardened verification refuses",
    FaultDetected: "a fault was detected: the computation failed its own check",
    NoCertificateFound: "no certificate was found: expected X.509, in DER, or in PEM where PEM is read",
    BadSubject: "the subject is over 60 KiB, or has a bad OID, or a value that is empty, too long for its attribute \
        (64 characters in CN, O and OU), or has characters that the attribute does not allow",
    /// This is for hashing to a curve.
    EmptyTag: "the domain separation tag is empty",
    /// A signer of pieces was given two different messages.
    MessageChanged: "the second reading of the message differs from the first, or is missing",
    BadAltName: "an alternative name is not a host, mailbox or URI in ASCII, or the names and the subject are over 60 KiB",
    BadChallengePassword: "the challenge password is empty, or has over 255 characters",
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

impl core::error::Error for Error {}
