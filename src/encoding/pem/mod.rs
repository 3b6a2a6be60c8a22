//! Key files in PEM (RFC 7468): DER in base64, between a BEGIN line and an END line.

mod block;
mod boundary;
mod certificate;
mod public;
mod read;
#[cfg(feature = "sha2")]
mod request;
mod secret;
mod text;
mod write;

use super::algorithm::Algorithm;
use crate::Error;
use crate::error::curve_id::CurveId;

/// Needs the feature `pem`.
impl CurveId {
    /// The curve of the first secret key in a text, or else of its first public key. It takes DER too.
    ///
    /// ```
    /// use curvesmith::{SecretKey, curves::P256, encoding::CurveId};
    ///
    /// # let mut buffer = [0; 241];
    /// # let file = SecretKey::<P256>::from_slice(&[7; 32])?.to_pkcs8_pem(&mut buffer)?;
    /// assert_eq!(CurveId::from_pem(file)?.to_string(), "secp256r1");
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::MalformedPem`], [`Error::OpenSshKey`], or those of [`from_der`](Self::from_der).
    pub fn from_pem(file: impl AsRef<[u8]>) -> Result<Self, Error> {
        read::with_der(Algorithm::Ec, file.as_ref(), None, Self::from_der)
    }
}
